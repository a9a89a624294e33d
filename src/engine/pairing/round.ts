import type { CardEntry } from "../card.ts";
import type { Millipoints } from "../points.ts";

/** A player as a Swiss system sees them. Lists of these are in pairing-number order, top seed first. */
export interface PairingPlayer {
  /** Points so far, adjustments included, virtual points not. */
  score: Millipoints;
  rating: number | null;
  card: readonly CardEntry[];
  /** False for anyone left out of this round: withdrawn, on a requested bye, or paired by hand. */
  present: boolean;
}

/** A fact that justifies a pair or a bye, recorded when it is made. */
export interface Reason<Player = number> {
  code: string;
  players: Player[];
  values?: number[];
}

/** Turns a reason into a sentence, given the names of its players. */
export type ReasonTexts = Record<string, (names: readonly string[], values: readonly number[]) => string>;

/** Players are indexes into the list that was paired. */
export interface PairedRound {
  /** The algorithm and its version, such as `swiss/1`. */
  algorithm: string;
  /** In table order. The first of `players` is at home or has White. */
  pairs: { players: [number, number]; reasons: Reason[] }[];
  bye: { player: number; reasons: Reason[] } | null;
  /** What concerns the round as a whole: a look-ahead fallback, a rematch that could not be avoided. */
  notes: Reason[];
}
