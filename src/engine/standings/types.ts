import type { CardEntry } from "../card.ts";
import type { Millipoints, PointSystem } from "../points.ts";
import type { EloSettings } from "../ratings/elo.ts";

/** A player as a table sees them. Lists of these are in seed order. */
export interface Entrant {
  /** Passed on to explanations and custom tie-breaks. By default the seed, as text. */
  id?: string;
  name: string;
  rating: number | null;
  card: readonly CardEntry[];
  /** Deductions and bonuses, added to the points on the card. */
  adjustment: Millipoints;
  /** Higher is better. */
  fairPlay: number;
  /** A recorded lot; the lowest ranks first. It orders only players who all have one. */
  lot: number | null;
}

export type { EloSettings };

/** The rules that a stage is ranked by. A tournament stores them, so they are plain JSON. */
export interface TableRules {
  /** The named rule set that they came from, if any. */
  name: string | null;
  points: PointSystem;
  /**
   * Codes, in order. The table ranks by points first, unless the list holds `PTS`, which then takes
   * that place; a list that starts with `-PTS` does not rank by points at all.
   */
  tiebreaks: readonly string[];
  /** The codes that compare players of different groups, where they are not simply `tiebreaks`. */
  acrossGroups?: readonly string[];
  /** The edition of FIDE C.07 that governs unplayed rounds. */
  edition: 2024 | 2026;
  /** The floor under Magic's rates, as numerator and denominator. */
  rateFloor: readonly [number, number];
  /** How results are typed in: goals and shoot-out, games won, lost and drawn, or 1-0 and ½-½. */
  scoring: "goals" | "games" | "result";
  elo?: EloSettings;
}

export interface TableInput {
  system: "swiss" | "round-robin";
  entrants: readonly Entrant[];
  /** The rounds paired so far. */
  rounds: number;
  /** The rounds announced, where that is known. */
  length?: number | null;
  /** How often each pair is due to meet in a round robin. */
  cycles: number;
  rules: TableRules;
}

export interface TableRow {
  /** The index in `entrants`. */
  entrant: number;
  /** Players whom nothing separates share a rank, and are listed in seed order. */
  rank: number;
  points: number;
  /** Games, forfeits and pairing byes; a requested bye or an absence is not counted. */
  played: number;
  won: number;
  drawn: number;
  lost: number;
  for: number;
  against: number;
  /** The rules' list without `PTS` and `-PTS`. `null` is undefined, such as an average over no games. */
  tiebreaks: { code: string; value: number | null }[];
  /** What puts this row below the one above: `PTS`, a tie-break's code, or `null` for a tie or the top row. */
  decidedBy: string | null;
}
