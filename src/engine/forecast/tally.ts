import type { Outlook, Prospect } from "./types.ts";

/** A little wider than the usual 1.96, since Wilson's interval then falls short of 95% at some rates. */
const Z = 2.24;

/** What became of one player over many endings. */
export class Tally {
  endings = 0;
  /** `open` until something is proven. */
  outlook: Outlook = "open";
  #weight = 0;
  #successes = 0;
  #seen = { in: false, out: false };

  /** `share` is 1 in the top places, 0 outside them, and in between for a tie across the line. */
  add(share: number, weight: number): void {
    this.endings++;
    this.#weight += weight;
    this.#successes += weight * share;
    this.#seen.in ||= share > 0;
    this.#seen.out ||= share < 1;
  }

  /** The outlooks that no ending has contradicted. */
  get candidates(): ("in" | "out")[] {
    return (["in", "out"] as const).filter((outlook) => !this.#seen[outlook === "in" ? "out" : "in"]);
  }

  prospect(exact: boolean): Prospect {
    const { outlook } = this;
    if (outlook !== "open") return { probability: Number(outlook === "in"), margin: 0, outlook };
    if (this.endings === 0) return { probability: 0.5, margin: 0.5, outlook };
    const probability = Math.min(1, this.#successes / this.#weight);
    return { probability, margin: exact ? 0 : wilsonMargin(probability, this.endings), outlook };
  }
}

/** The distance to the far end of Wilson's interval, which stays above zero for an outcome never seen. */
function wilsonMargin(rate: number, samples: number): number {
  const pull = Z ** 2 / samples;
  const centre = (rate + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return Math.abs(centre - rate) + radius;
}
