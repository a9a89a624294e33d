import type { TournamentOptions } from "../library/create.ts";
import type { Tournament } from "../library/tournament.ts";
import { readEvent } from "./event.ts";
import { kindOf } from "./kind.ts";
import { inRowOrder, type Notice, quote, requireSound, warning } from "./notices.ts";
import { findMisspellings } from "./results/checks.ts";
import type { ResultField } from "./results/columns.ts";
import { tournamentFromResults } from "./results/continue.ts";
import { playerIds } from "./results/fixtures.ts";
import { readResults } from "./results/read.ts";
import { withoutUngrouped } from "./results/rounds.ts";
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
  const tournament = tournamentFromResults(withoutUngrouped(table.results, notices), { ...settings, name });
  return { tournament, notices: notices.concat(absentees(tournament)) };
}

/** A table does not say whether someone who missed the last Swiss round has left. */
function absentees(tournament: Tournament): Notice[] {
  const stage = tournament.summary().stages.find(({ swiss, status }) => swiss && status === "running");
  if (!stage) return [];
  const present = new Set(
    tournament.matches({ stage: stage.number, round: stage.currentRound }).flatMap(playerIds),
  );
  const absent = tournament
    .entries()
    .filter(({ id, byes }) => !present.has(id) && !byes.some(({ round }) => round === stage.currentRound));
  if (absent.length === 0 || stage.number > 1) return [];
  const names = absent.slice(0, 5).map(({ name }) => quote(name));
  const who = names.join(", ") + (absent.length > 5 ? ` and ${absent.length - 5} more` : "");
  const text = `${who} missed round ${stage.currentRound}, and will be paired again unless withdrawn.`;
  return [warning("absent-players", null, text)];
}
