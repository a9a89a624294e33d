// How much work a forecast gets. It is counted and never timed, so every machine gives the same answer.
import { isKnockout } from "../formats/index.ts";
import { optionsOf } from "../tournament/state.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** A unit of work is a microsecond or less. */
const COST = { ending: 20, result: 3, cardLine: 0.1, bracketLine: 1.5, pairingOnePlayer: 80 };
const WORK = { enumeration: 4e6, simulation: 1e6, largeSimulation: 6e6 };
/** The positions that the search for proofs may visit, times the lines on the cards of each. */
const PROOF_LINES = 3e6;
/** A large event gets more work, to come near the `wanted` number. */
const SAMPLES = { least: 20, wanted: 200, most: 4000 };
/** A group of four is enumerated from the start, however many groups there are. */
const ALWAYS_ENUMERATED = 3 ** 6;

export interface Effort {
  matchesLeft: number;
  mayDraw: boolean;
  /** Whether there are few enough combinations of wins, draws and losses to visit them all. */
  areFew: boolean;
  samples: number;
  positions: number;
}

/** What is left to play in one of so many `groups`, and how closely it can be looked at. */
export function effortFor(rehearsal: Rehearsal, groups: number): Effort {
  const { state, stage, ids, roundsToPair } = rehearsal;
  const knockout = isKnockout(state, stage);
  const open = rehearsal.open().filter(({ fixture }) => !knockout || fixture.number !== undefined);
  const unpaired = roundsToPair * Math.floor(ids.length / 2);
  const matchesLeft = open.length + unpaired;
  const mayDraw = !knockout && optionsOf(state, stage).series?.level !== "first-win";
  const cardLines = 2 * (stage.rounds.reduce((total, round) => total + round.length, 0) + unpaired) + 1;
  const ending =
    COST.ending + COST.result * matchesLeft + (knockout ? COST.bracketLine : COST.cardLine) * cardLines;
  // A round that is due now is paired once for all the samples.
  const pairings = open.length > 0 ? roundsToPair : Math.max(0, roundsToPair - 1);
  const sample = groups * (ending + COST.pairingOnePlayer * ids.length * pairings);
  const atLength = Math.min(SAMPLES.wanted, WORK.largeSimulation / sample);
  return {
    matchesLeft,
    mayDraw,
    areFew:
      (mayDraw ? 3 : 2) ** matchesLeft <= Math.max(ALWAYS_ENUMERATED, WORK.enumeration / groups / ending),
    samples: Math.round(Math.min(SAMPLES.most, Math.max(SAMPLES.least, atLength, WORK.simulation / sample))),
    positions: PROOF_LINES / cardLines,
  };
}
