import type { TableRules } from "../../engine/standings/types.ts";

/** 0 is the first-named player, who is at home or has White. */
export type SideIndex = 0 | 1;
export type Pair = [number, number];

export interface PlayedOutcome {
  score: Pair;
  drawnGames?: number;
  shootout?: Pair;
  /** Settles a level score. */
  winner?: SideIndex;
}

export interface ForfeitOutcome {
  /** Who did not play. */
  forfeit: SideIndex[];
  /** After a double forfeit in a knockout: who goes on all the same. */
  winner?: SideIndex;
}

/** A result in terms of sides, since a file knows nothing of players' ids. */
export type Outcome = PlayedOutcome | ForfeitOutcome;

/** `pairing` is the bye of an odd field; the others were asked for, or stand for an absence. */
export type ByeKind = "pairing" | "full" | "half" | "zero" | "loss";

/** A match or a bye. What the file does not say is `null`. */
export interface ResultRow {
  /** Where it stands in the file. */
  row: number;
  stage: number | null;
  round: number | null;
  group: string | null;
  table: number | null;
  /** A match's id or number. */
  match: string | null;
  /** Two names; one for a bye; none where only `table` or `match` says who played. */
  players: string[];
  /** `null` for a bye, and for a match that is still to be played. */
  result: Outcome | null;
  bye: ByeKind | null;
}

export const BLANK_ROW = {
  stage: null,
  round: null,
  group: null,
  table: null,
  match: null,
  result: null,
  bye: null,
} as const;

/** The same result with the players named the other way round. */
export function reversed(outcome: Outcome): Outcome {
  const other = (side: SideIndex): SideIndex => (side === 0 ? 1 : 0);
  const winner = outcome.winner === undefined ? {} : { winner: other(outcome.winner) };
  if ("forfeit" in outcome) return { forfeit: outcome.forfeit.map(other).sort(), ...winner };
  const { score, shootout } = outcome;
  return {
    ...outcome,
    score: [score[1], score[0]],
    ...(shootout && { shootout: [shootout[1], shootout[0]] }),
    ...winner,
  };
}

/** Who did better in the match itself, leaving aside any shoot-out; `null` if neither did. */
export function leaderOf(outcome: Outcome): SideIndex | null {
  if ("forfeit" in outcome) return outcome.forfeit.length === 2 ? null : outcome.forfeit[0] === 0 ? 1 : 0;
  const [home, away] = outcome.score;
  return home === away ? null : home > away ? 0 : 1;
}

/** "Draw" is read as ½-½, but there are no half goals and no half games. */
export function inScoring(outcome: Outcome, scoring: TableRules["scoring"]): Outcome {
  if (scoring === "result" || "forfeit" in outcome || outcome.score.some((score) => score !== 0.5))
    return outcome;
  return { ...outcome, score: [0, 0], ...(scoring === "games" && { drawnGames: outcome.drawnGames ?? 1 }) };
}
