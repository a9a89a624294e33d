import { refuse } from "../../engine/errors.ts";
import type { DutchInput } from "../../engine/pairing/dutch/input.ts";
import { pairDutch } from "../../engine/pairing/dutch/pair.ts";
import { quoted } from "./lines.ts";
import { pairingInputOf } from "./pairing.ts";
import { readTrf } from "./read.ts";
import type { Trf } from "./types.ts";

/** Players are given by their starting ranks in the file. */
export interface TrfPairing {
  round: number;
  /** In board order. */
  pairs: { white: number; black: number }[];
  /** Who has the pairing-allocated bye. */
  bye: number | null;
  /** What was repaired in reading the file. */
  warnings: string[];
}

/** Pairs the next round of the event in a TRF text by the FIDE Dutch system. */
export function pairTrf(text: string): TrfPairing {
  if (typeof text !== "string") refuse("invalid-input", "pairTrf takes the text of a TRF, as a string.");
  const trf = readTrf(text);
  const input = nextRoundInput(trf);
  const { pairs, bye } = pairDutch(input);
  const rank = (player: number) => trf.players[player].number;
  return {
    round: input.round,
    pairs: pairs.map(({ players: [white, black] }) => ({ white: rank(white), black: rank(black) })),
    bye: bye && rank(bye.player),
    warnings: trf.warnings,
  };
}

/** The coming round, if the file says enough to pair it. */
export function nextRoundInput(trf: Trf): DutchInput {
  if (trf.plannedRounds === null) {
    refuse("trf-no-round-count", 'Pairing needs the planned number of rounds: add a line such as "142 9".');
  }
  if (trf.pairedRounds >= trf.plannedRounds) {
    refuse("trf-no-round-left", `All ${trf.plannedRounds} planned rounds have been paired.`);
  }
  return dutchInput(trf, trf.pairedRounds + 1);
}

/** Drafts of TRF-2026 called the current edition of the rules 2025. */
export const isCurrentDutch = (code: string): boolean => /^FIDE_DUTCH(_202[56])?(_BAKU)?$/i.test(code);

/** A round of the file, or the coming one, refused where the Dutch system cannot rightly pair it. */
export function dutchInput(trf: Trf, round: number): DutchInput {
  const { systemCode } = trf.details;
  if (systemCode !== undefined && !isCurrentDutch(systemCode)) {
    const only = "only the current Dutch system (FIDE_DUTCH) is paired";
    refuse("trf-other-system", `Record 192 asks for ${quoted(systemCode)}, but ${only}.`);
  }
  if (trf.hasTeams) refuse("trf-other-system", "This is a team event, and only individual ones are paired.");
  if (trf.pendingPoints === null) requireResults(trf, round - 1);
  return pairingInputOf(trf, round);
}

function requireResults(trf: Trf, rounds: number): void {
  for (const { number, entries } of trf.players) {
    const open = entries.findIndex((entry) => entry?.result === "?");
    if (open < 0 || open >= rounds) continue;
    refuse("trf-result-missing", `Player ${number} has no result in round ${open + 1} yet.`);
  }
}
