import { LIMITS } from "../engine/limits.ts";
import { fromLog, logOf, Tournament } from "../library/tournament.ts";
import { decodeText, type FileContent, parseJson } from "./text.ts";

/** Opens the portable JSON file. A damaged one, or one from a newer Drawsheet, is refused. */
export function readEvent(content: FileContent): Tournament {
  return Tournament.fromJSON(parseJson(decodeText(content, { limit: LIMITS.eventFileBytes }).text));
}

/** One line for each entry of the log, so that two copies of a file can be compared. */
export function writeEvent(tournament: Tournament): string {
  const { log, ...envelope } = tournament.toJSON();
  const entries = log.map((entry) => JSON.stringify(entry)).join(",\n");
  return `${JSON.stringify(envelope).slice(0, -1)},"log":[\n${entries}\n]}\n`;
}

/** A copy to try things on. */
export function copyOf(tournament: Tournament): Tournament {
  const { entries, state } = logOf(tournament);
  return fromLog(entries, state.plugins.tiebreaks);
}
