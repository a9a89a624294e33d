import type { Millipoints, RoundKind } from "./points.ts";

/** One line of a player's pairing card. Pairing and tie-breaks both read these, and nothing else. */
export interface CardEntry {
  /** From 1. In a Swiss a card has one entry for each round, in order; missed rounds are byes. */
  round: number;
  kind: RoundKind;
  /** The opponent's index in the list of players that holds this card; `null` for any bye. */
  opponent: number | null;
  /** 0 is at home or White. Forfeits keep the side that was scheduled; byes have `null`. */
  side: 0 | 1 | null;
  /** A shoot-out is a `draw` where draws are allowed. Byes count as what they stand for. */
  outcome: "win" | "draw" | "loss";
  points: Millipoints;
  /** Goals, or games won in a series, for and against. Both are 0 in an unplayed round. */
  scored: number;
  conceded: number;
  drawnGames: number;
  shootout?: "won" | "lost";
  /** The order in which results came in, for ratings that apply them one by one. */
  sequence?: number;
}
