import type { PairingPlayer } from "../round.ts";
import type { Witness } from "./witness.ts";

export interface SwissInput {
  players: readonly PairingPlayer[];
  round: number;
  /** The announced length, or `null` to plan to the end of the cycle. */
  rounds: number | null;
  order: "fold" | "adjacent" | "random";
  sides: boolean;
  bye: "lowest" | "random";
  pairBy: "score" | "rating" | "rank";
  /** Player indexes, best first: the order inside a score group, or to pair by rank. By default pairing-number order. */
  ranking?: readonly number[];
  /** By player. Clubmates are kept apart where that costs no rematch. */
  clubs?: readonly (string | null)[];
  /** Sets of players to keep apart likewise. */
  apart?: readonly (readonly number[])[];
  /** When false, the odd player out is left unpaired, with a note. */
  allowBye?: boolean;
  /** When false, last round's floats are ignored, so that the standings alone decide who floats. */
  rotateFloats?: boolean;
  randomSeed: number;
  /** As the previous round returned it. It is only a hint, and need not fit the field any more. */
  witness?: Witness;
}
