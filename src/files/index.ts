// `drawsheet/files`: the command line's readers and exports, for programs.
import { refuse } from "../engine/errors.ts";
import type { PlayerInput } from "../engine/tournament/options.ts";
import type { TournamentOptions } from "../library/create.ts";
import type { Tournament } from "../library/tournament.ts";
import type { EntryField } from "./entries/columns.ts";
import { toPlayer } from "./entries/players.ts";
import { readEntries } from "./entries/read.ts";
import { type Notice, requireSound } from "./notices.ts";
import { openTournament } from "./open.ts";
import type { ResultField } from "./results/columns.ts";
import { readResults } from "./results/read.ts";
import { resultCommands } from "./results/report.ts";
import type { TableOptions } from "./sheets/table.ts";
import type { FileContent } from "./text.ts";

export { type Exported, type ExportOptions, exportTournament } from "./export/index.ts";

export interface ReadOptions<Field extends string> extends TableOptions<Field> {
  /** Take the file as it is read, in spite of doubts about who is in it. */
  accept?: boolean;
}

/** Reads an entry list into the `players` that `Tournament.create` takes. */
export function readPlayers(
  content: FileContent,
  { accept, ...options }: ReadOptions<EntryField> = {},
): { players: Exclude<PlayerInput, string>[]; warnings: string[] } {
  const { entries, notices } = readEntries(checked(content), options);
  const warnings = warningsOf(notices, accept);
  return { players: entries.map((entry) => toPlayer(entry, { swiss: true })), warnings };
}

/** Opens an event file, a TRF or a table of results, ready to go on. `settings` is for a table, which has none. */
export function importTournament(
  content: FileContent,
  { accept, settings, ...options }: ReadOptions<ResultField> & { settings?: Partial<TournamentOptions> } = {},
): { tournament: Tournament; warnings: string[] } {
  const { tournament, notices } = openTournament(checked(content), { options, accept, settings });
  return { tournament, warnings: warningsOf(notices, accept) };
}

/** Enters a table or lines of results, all or nothing, as one step to undo. */
export function importResults(
  tournament: Tournament,
  content: FileContent,
  { accept, ...options }: ReadOptions<ResultField> = {},
): { warnings: string[] } {
  const { results, notices } = readResults(checked(content), options);
  const warnings = warningsOf(notices, accept);
  tournament.execute(resultCommands(tournament, results));
  return { warnings };
}

function checked(content: FileContent): FileContent {
  if (typeof content === "string" || content instanceof Uint8Array) return content;
  return refuse("invalid-input", "Give a file's content as a string or a Uint8Array.");
}

function warningsOf(notices: readonly Notice[], accept = false): string[] {
  requireSound(notices, { accept });
  return notices.map(({ message }) => message);
}
