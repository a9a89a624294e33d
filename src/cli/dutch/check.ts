import { DrawsheetError, refuse } from "../../engine/errors.ts";
import type { DutchInput } from "../../engine/pairing/dutch/input.ts";
import { inBoardOrder } from "../../engine/pairing/dutch/pair.ts";
import type { PairedRound } from "../../engine/pairing/round.ts";
import { dutchInput } from "../../files/trf/pair.ts";
import { pairsOfRound } from "../../files/trf/pairing.ts";
import type { Trf } from "../../files/trf/types.ts";
import { writeAtomically } from "../disk.ts";
import { harmless, print } from "../output.ts";
import { type CheckJob, stem } from "./arguments.ts";
import { checkList } from "./check-list.ts";
import { type Board, boardsOf, loadTrf, pairedBoards, tryToPair } from "./io.ts";

const ROUND_DIFFERS = 6;

export function check(job: CheckJob): number {
  const trf = loadTrf(job);
  if (job.round !== undefined && job.round > trf.pairedRounds) {
    refuse("unknown-round", `Round ${job.round} cannot be checked: the file has ${trf.pairedRounds}.`);
  }
  const rounds = job.round ? [job.round] : Array.from({ length: trf.pairedRounds }, (_, round) => round + 1);
  const announce = (round: number) => print(`${harmless(stem(job.input))}: Round #${round}`);
  let [list, differs] = ["", false];
  for (const round of rounds) {
    const input = dutchInput(trf, round);
    const paired = tryToPair(input);
    const report =
      paired instanceof DrawsheetError
        ? [`No valid pairing exists for round ${round}.`]
        : differences(trf, input, paired);
    announce(round);
    if (report.length > 0) print(`${report.join("\n")}\n`);
    differs ||= report.length > 0;
    if (job.list) list += `Round #${round}\n${checkList(trf, input, paired)}`;
  }
  // bbpPairings also names a coming round for which byes are entered, and scripts count its lines.
  if (!job.round && trf.players.some(({ entries }) => entries[trf.pairedRounds]))
    announce(trf.pairedRounds + 1);
  print("");
  if (job.list) writeAtomically(job.list, list);
  return differs ? ROUND_DIFFERS : 0;
}

/** The boards that only one side has, in two columns. */
function differences(trf: Trf, input: DutchInput, paired: PairedRound): string[] {
  const due = pairedBoards(trf, paired);
  const { pairs, byes } = pairsOfRound(trf, input.round);
  const dueKeys = new Set(due.map(String));
  const written = pairs.map(([white, black]): PairedRound["pairs"][number] => {
    const { entries, number } = trf.players[white];
    // A forfeit written without colours agrees with either order. bbpPairings lists the lower seed first.
    const turned =
      entries[input.round - 1]?.side === null && !dueKeys.has(`${number},${trf.players[black].number}`);
    return { players: turned ? [black, white] : [white, black], reasons: [] };
  });
  const actual = boardsOf(
    trf,
    inBoardOrder(written, input.players).map(({ players }) => players),
    byes,
  );
  const actualKeys = new Set(actual.map(String));
  const left = due.filter((board) => !actualKeys.has(String(board)));
  const right = actual.filter((board) => !dueKeys.has(String(board)));
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `    ${cell(left[row])}${" ".repeat(16)}${cell(right[row])}`.trimEnd(),
  );
  return rows.length === 0 ? [] : ["  Checker pairings        Tournament pairings ", ...rows];
}

const cell = (board: Board | undefined): string =>
  board?.map((rank) => String(rank).padStart(3)).join(" - ") ?? " ".repeat(9);
