import { DrawsheetError } from "../../engine/errors.ts";
import { nextRoundInput } from "../../files/trf/pair.ts";
import { writeAtomically } from "../disk.ts";
import { printData } from "../output.ts";
import type { PairJob } from "./arguments.ts";
import { loadTrf, pairedBoards, tryToPair } from "./io.ts";

export async function pair(job: PairJob): Promise<number> {
  const trf = loadTrf(job);
  const input = nextRoundInput(trf);
  const paired = tryToPair(input);
  if (job.list) writeAtomically(job.list, (await import("./check-list.ts")).checkList(trf, input, paired));
  if (paired instanceof DrawsheetError) {
    // The last round's pairs must not be left there for a program to take as this round's.
    if (job.output) writeAtomically(job.output, "");
    throw paired;
  }
  const boards = pairedBoards(trf, paired);
  const text = `${boards.length}\n${boards.map((board) => `${board.join(" ")}\n`).join("")}`;
  if (job.output) writeAtomically(job.output, text);
  else printData(text);
  return 0;
}
