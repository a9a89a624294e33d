/** Points in thousandths, so that sums and comparisons are exact. */
export type Millipoints = number;

export const toMillipoints = (points: number): Millipoints => Math.round(points * 1000);
export const fromMillipoints = (points: Millipoints): number => points / 1000;

/** What each outcome is worth, in ordinary points. */
export interface PointSystem {
  win: number;
  draw: number;
  loss: number;
  /** The bye that a Swiss pairing gives. By default a win. */
  bye?: number;
  /** A loss by forfeit. By default 0. */
  forfeit?: number;
  /** A round missed without a bye. By default 0. */
  absence?: number;
}

/** What a player's round was. Every kind but the first is unplayed, and carries no side. */
const ROUND_KINDS = [
  "played",
  "forfeit-win",
  "forfeit-loss",
  "pairing-bye",
  "full-bye",
  "half-bye",
  "zero-bye",
] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

/** The worth of a round that was not played. */
export function unplayedPoints(kind: Exclude<RoundKind, "played">, system: PointSystem): Millipoints {
  const points = {
    "forfeit-win": system.win,
    "forfeit-loss": system.forfeit ?? 0,
    "pairing-bye": system.bye ?? system.win,
    "full-bye": system.win,
    "half-bye": system.draw,
    "zero-bye": system.absence ?? 0,
  };
  return toMillipoints(points[kind]);
}
