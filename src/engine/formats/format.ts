import type { PairedRound, PairingPlayer, ReasonTexts } from "../pairing/round.ts";
import type { TableRow } from "../standings/types.ts";
import type { System } from "../tournament/cards.ts";
import type { Fixture, Seating } from "../tournament/events.ts";
import type { StageOptions } from "../tournament/options.ts";
import type { GroupPairing, MatchState, StageState, State } from "../tournament/state.ts";
import type { RoundOutline } from "../views/types.ts";

/** A match within one group. The core puts the stage and group before its id, and before those in its slots. */
export type Plan = Omit<Fixture, "group">;

/** One group's turn to be paired. `ids` and `players` are in pairing-number order. */
export interface PairingRequest {
  state: State;
  stage: StageState;
  group: number;
  round: number;
  ids: readonly string[];
  players: readonly PairingPlayer[];
  /** Sets of players to keep apart in this round, as indexes. */
  apart: number[][];
  /** The current table, best first, as indexes. */
  ranking(): number[];
}

/** What sets one format apart. Results, series, withdrawals and corrections are the core's, for all alike. */
export interface Format {
  label: string;
  /** How results are counted: a knockout needs a winner, and a Swiss is paired round by round. */
  system: System;
  /** The rule set used when the organiser names none. */
  defaultRules?: string;
  /** The rounds that a group of this size makes, without planning them. */
  outline(size: number, options: StageOptions): RoundOutline[];
  /** The matches that are known from the start. */
  plan(seats: Seating["seats"], options: StageOptions): Plan[];
  /** Pairs one round of a Swiss. */
  pair?(request: PairingRequest): PairedRound & Pick<GroupPairing, "witness">;
  /** Sentences for the reasons that `pair` records. */
  reasons?: ReasonTexts;
  /** Orders a group in another way than by its table. `ids` gives each row's player. */
  rank?(
    rows: readonly TableRow[],
    ids: readonly string[],
    matches: readonly MatchState[],
    lots: StageState["lots"],
  ): TableRow[];
}

/** The base-2 logarithm, rounded up, in integers. */
export const roundsToHalve = (size: number): number => (size <= 1 ? 0 : 32 - Math.clz32(size - 1));
