import type { TournamentOptions } from "../library/create.ts";
import type { Tournament } from "../library/tournament.ts";
import { readEvent } from "./event.ts";
import { kindOf } from "./kind.ts";
import { inRowOrder, type Notice, requireSound, warning } from "./notices.ts";
import { findMisspellings } from "./results/checks.ts";
import type { ResultField } from "./results/columns.ts";
import { tournamentFromResults } from "./results/continue.ts";
import { readResults } from "./results/read.ts";
import type { TableOptions } from "./sheets/table.ts";
import { decodeText, type FileContent } from "./text.ts";
import { importTrf } from "./trf/import.ts";

export interface OpenOptions {
  options?: TableOptions<ResultField>;
  /** Take a table as it is read, in spite of doubts about who is in it. */
  accept?: boolean;
  /** For a table of results, which says nothing of the event's name or rules. */
  settings?: Partial<TournamentOptions>;
}

/** Opens an event file, a TRF or a table of results as a tournament that can go on. */
export function openTournament(
  content: FileContent,
  { options = {}, accept, settings }: OpenOptions = {},
): { tournament: Tournament; notices: Notice[] } {
  const kind = kindOf(content, options.encoding);
  if (kind === "event") return { tournament: readEvent(content), notices: [] };
  if (kind === "trf") {
    const { tournament, warnings } = importTrf(decodeText(content, { encoding: options.encoding }).text);
    return { tournament, notices: warnings.map((text) => warning("trf-repaired", null, text)) };
  }
  const table = readResults(content, options);
  const notices = inRowOrder(table.notices.concat(settings?.players ? [] : findMisspellings(table.results)));
  requireSound(notices, { accept });
  const name = settings?.name ?? "Imported results";
  return { tournament: tournamentFromResults(table.results, { ...settings, name }), notices };
}
