import type { Millipoints } from "../../points.ts";
import { COST_STEP_BITS } from "../matching/kinds/optima.ts";
import { CRITERIA, type Criterion } from "./criteria.ts";
import type { DutchFacts } from "./facts.ts";

/**
 * Writes C6 to C21 as the digits of one number, the first criterion highest, so that the cheapest
 * pairing is the best. A criterion that compares scores has a digit for each.
 */
export class Prices {
  private readonly digits: { criterion: Criterion; units: Map<Millipoints, bigint> }[];

  /** `scores` are those of the bracket and of the next, and no count exceeds `largestCount`. */
  constructor(scores: ReadonlySet<Millipoints>, largestCount: number) {
    const rising = [...scores].sort((one, other) => one - other);
    const width = BigInt(largestCount.toString(2).length);
    let unit = 1n << COST_STEP_BITS;
    this.digits = CRITERIA.toReversed().map((criterion) => {
      const units = new Map<Millipoints, bigint>();
      for (const score of rising) {
        units.set(score, unit);
        if (criterion.byScore) unit <<= width;
      }
      if (!criterion.byScore) unit <<= width;
      return { criterion, units };
    });
  }

  /** The sum over the criteria of what `count` finds, entered under the score of `player`. */
  of(player: DutchFacts, count: (criterion: Criterion) => boolean | number | undefined): bigint {
    let price = 0n;
    for (const { criterion, units } of this.digits) {
      const found = count(criterion);
      if (found) price += BigInt(found) * (units.get(player.score) ?? 0n);
    }
    return price;
  }
}
