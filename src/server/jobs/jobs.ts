// Work that may take long enough to stall other requests. Each job runs in a worker thread.
import type { Command } from "../../engine/tournament/commands.ts";
import { readEntries } from "../../files/entries/read.ts";
import { readResults } from "../../files/results/read.ts";
import type { TableOptions } from "../../files/sheets/table.ts";
import { logOf, type Tournament } from "../../library/tournament.ts";

export interface JobContext {
  /** The worker's own copy of the tournament that the job was run `on`. A job must not change it. */
  tournament(): Tournament;
  signal: AbortSignal;
  onProgress(progress: number): void;
}

interface Upload {
  content: Uint8Array;
  options: TableOptions<string>;
  accept?: boolean;
}

export const JOBS = {
  decide: (input: { command: Command; stamp: { at: number; by?: string } }, { tournament }: JobContext) =>
    logOf(tournament()).decide(input.command, input.stamp),

  preview: (command: Command, { tournament }: JobContext) => tournament().preview(command),

  readEntries: ({ content, options }: Upload) => readEntries(content, options),

  readResults: ({ content, options }: Upload) => readResults(content, options),
};
