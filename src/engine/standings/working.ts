import type { RoundKind } from "../points.ts";
import type { GameLine } from "../ratings/cards.ts";
import type { NamedPlayer, Sheet } from "./sheet.ts";

/** One line of a tie-break's arithmetic. */
export interface Term {
  round: number | null;
  opponent: NamedPlayer | null;
  /** What the line is, in words. */
  text: string;
  /** The figure as it is written down, before any cut or division. */
  amount: number;
  /** What it adds to the tie-break: 0 if it is cut, and its share if the tie-break is an average. */
  value: number;
  cut: boolean;
}

export const formatNumber = (value: number, decimals = 4): string => String(Number(value.toFixed(decimals)));

export const pointsText = (points: number): string =>
  `${formatNumber(points)} ${points === 1 ? "point" : "points"}`;

const PLAYED = { win: "beat", draw: "drew with", loss: "lost to" };
const UNPLAYED: Record<Exclude<RoundKind, "played">, string> = {
  "forfeit-win": "won by forfeit against",
  "forfeit-loss": "lost by forfeit to",
  "pairing-bye": "bye",
  "full-bye": "full-point bye",
  "half-bye": "half-point bye",
  "zero-bye": "absent",
};

/** Collects terms. Calculations write `working?.add(…)`, so a plain table never builds any. */
export class Working {
  readonly terms: Term[] = [];
  /** The division in an average or a rate, and how many of the terms come before it. */
  division: { by: number; terms: number } | null = null;
  readonly #sheet: Sheet;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  /** What one round contributes. */
  add(entry: GameLine, amount: number, detail = "", cut = false): void {
    const opponent = entry.opponent === null ? null : this.#sheet.named(entry.opponent);
    const words = entry.kind === "played" ? PLAYED[entry.outcome] : UNPLAYED[entry.kind];
    const verb = opponent ? words : words.replace(/ (to|against)$/, "");
    const text = [`Round ${entry.round}, ${verb}`, opponent?.name, detail && `(${detail})`];
    const value = cut ? 0 : amount;
    this.terms.push({
      round: entry.round,
      opponent,
      text: text.filter(Boolean).join(" "),
      amount,
      value,
      cut,
    });
  }

  /** A term that belongs to no game. */
  note(text: string, amount: number, round: number | null = null, cut = false): void {
    this.terms.push({ round, opponent: null, text, amount, value: cut ? 0 : amount, cut });
  }

  /** Divides the terms so far. */
  divide(by: number): void {
    for (const term of this.terms) term.value /= by;
    this.division = { by, terms: this.terms.length };
  }
}

/** A mean rounded to `decimals`, halves upward; undefined over nothing. `total` is in thousandths. */
export function roundedMean(
  total: number,
  count: number,
  decimals: number,
  working?: Working,
): number | null {
  if (count === 0) return null;
  const rounded = Math.round(total / (count * 10 ** (3 - decimals))) / 10 ** decimals;
  const rounding = rounded - total / (count * 1000);
  working?.divide(count);
  if (rounding !== 0) working?.note("Rounding", rounding);
  return rounded;
}
