// Work that may take long enough to stall other requests. Each job runs in a worker thread.

import { refuse } from "../../engine/errors.ts";
import type { Command } from "../../engine/tournament/commands.ts";
import { readEntries } from "../../files/entries/read.ts";
import { type ExportOptions, exportTournament } from "../../files/export/index.ts";
import { requireSound, summarise } from "../../files/notices.ts";
import { type OpenOptions, openTournament } from "../../files/open.ts";
import { readResults } from "../../files/results/read.ts";
import { resultCommands } from "../../files/results/report.ts";
import type { TableOptions } from "../../files/sheets/table.ts";
import type { TournamentOptions } from "../../library/create.ts";
import { logOf, Tournament } from "../../library/tournament.ts";
import { pack } from "../../store/packing.ts";
import type { Question } from "../forecasts.ts";
import { RATING_JOBS } from "./ratings.ts";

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

const open = ({ content, ...options }: Upload & Pick<OpenOptions, "settings">) =>
  openTournament(content, options);

export const JOBS = {
  create: ({ options, by }: { options: TournamentOptions; by?: string }) =>
    pack(Tournament.create(options, { by })),

  decide: (input: { command: Command; stamp: { at: number; by?: string } }, { tournament }: JobContext) =>
    logOf(tournament()).decide(input.command, input.stamp),

  preview: (command: Command, { tournament }: JobContext) => tournament().preview(command),

  readEntries: ({ content, options }: Upload) => readEntries(content, options),

  readResults: ({ content, options }: Upload) => readResults(content, options),

  resultCommands({ content, options, accept }: Upload, { tournament }: JobContext) {
    const { results, notices } = readResults(content, options);
    requireSound(notices, { accept });
    if (results.every(({ result }) => !result)) refuse("no-results", "The file has no result filled in.");
    return resultCommands(tournament(), results);
  },

  previewImport(upload: Parameters<typeof open>[0]) {
    const { tournament, notices } = open(upload);
    return { summary: tournament.summary(), warnings: summarise(notices) };
  },

  import: (upload: Parameters<typeof open>[0]) => pack(open(upload).tournament),

  export: (options: ExportOptions, { tournament }: JobContext) => exportTournament(tournament(), options),

  async chances(question: Question, { tournament, signal, onProgress }: JobContext) {
    const { revision } = tournament();
    return { revision, chances: await tournament().chances({ ...question, signal, onProgress }) };
  },

  ...RATING_JOBS,
};
