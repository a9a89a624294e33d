// The portable form of a tournament: its log, under a format version.
import { z } from "zod";
import { DrawsheetError, refuse } from "../errors.ts";
import { canonicalCode } from "../standings/catalogue.ts";
import { type LogEntry, logEntry } from "./events.ts";
import { TournamentLog } from "./log.ts";
import { findGame } from "./settings.ts";
import type { Plugins } from "./state.ts";
import { tablesOf } from "./tables.ts";
import { validate } from "./validate.ts";

/** Raise it when older releases could misread a log. Every earlier version must go on opening. */
export const LOG_VERSION = 1;

export interface TournamentFile {
  format: "drawsheet";
  version: number;
  /** Guards against damage. A file that was repaired by hand opens once this is removed. */
  checksum?: string;
  /** Its shape is not part of the API: read a file with `Tournament.fromJSON`. */
  log: unknown[];
}

const envelope = z.object({
  version: z.int().min(1),
  checksum: z.string().optional(),
  log: z.array(z.unknown()).min(1),
});

export function toFile({ entries }: TournamentLog): TournamentFile {
  const log: unknown[] = entries.map((entry) => JSON.parse(JSON.stringify(entry)));
  return { format: "drawsheet", version: LOG_VERSION, checksum: checksumOf(log), log };
}

export function fromFile(value: unknown, plugins: Plugins): TournamentLog {
  if (typeof value !== "object" || value === null || !("format" in value) || value.format !== "drawsheet") {
    const hint = typeof value === "string" ? " If it is JSON text, parse it first." : "";
    refuse("damaged-file", `This is not a Drawsheet tournament file.${hint}`);
  }
  if ("version" in value && typeof value.version === "number" && value.version > LOG_VERSION) {
    refuse(
      "newer-file",
      `This file has format version ${value.version}, and this Drawsheet reads up to ${LOG_VERSION}. Update Drawsheet to open it.`,
    );
  }
  const file = orDamaged("", () => validate(envelope, value, "Its outline"));
  const log = new TournamentLog(plugins);
  for (const [index, given] of file.log.entries()) {
    orDamaged(` at entry ${index + 1}`, () => replay(log, validate(logEntry, given, "The entry")));
  }
  if (file.checksum !== undefined && file.checksum !== checksumOf(file.log)) {
    refuse(
      "damaged-file",
      'The tournament file is damaged: it has changed since it was saved. Use a backup; or, if you edited it on purpose, remove its "checksum".',
    );
  }
  for (const { tiebreaks } of log.state.rules)
    for (const code of tiebreaks) canonicalCode(code, plugins.tiebreaks);
  for (const { game } of log.state.settings.stages) if (game) findGame(plugins, game);
  // Nothing vouches for a file that was edited by hand, so see that its tables can be worked out.
  if (file.checksum === undefined)
    for (const stage of log.state.stages)
      orDamaged(` in stage ${stage.number}`, () => tablesOf(log.state, stage));
  return log;
}

/** `apply` trusts its events, so what it would pass over in silence is checked here. */
function replay(log: TournamentLog, entry: LogEntry): void {
  const { state } = log;
  if ((entry.events[0].type === "created") !== (state.revision === 0))
    refuse("damaged-file", "A log starts with its one creation.");
  log.append(entry);
  if (state.rules.length !== state.settings.stages.length || state.stages.length > state.rules.length) {
    refuse("damaged-file", "Its stages do not match its settings.");
  }
  if (
    state.touched.some(
      ({ outcome, players }) => outcome && !players.every((id) => id && state.playersById.has(id)),
    )
  ) {
    refuse("damaged-file", "It gives a result to a match that lacks a player.");
  }
}

function orDamaged<Value>(where: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const cause =
      error instanceof DrawsheetError ? error.message : "It does not follow from what comes before.";
    return refuse("damaged-file", `The tournament file is damaged${where}. ${cause}`);
  }
}

/** FNV-1a over the values, so that spacing and the order of keys, which tools change freely, do not count. */
function checksumOf(log: readonly unknown[]): string {
  const mix = (hash: number, part: number) => Math.imul(hash ^ part, 0x01000193) >>> 0;
  const hashOf = (value: unknown): number => {
    if (Array.isArray(value))
      return value.reduce((hash: number, item) => mix(hash, hashOf(item)), 0x811c9dc5);
    if (typeof value === "object" && value !== null) {
      return Object.entries(value).reduce((sum, pair) => (sum + hashOf(pair)) >>> 0, 0);
    }
    const text = String(value);
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
    return (hash ^ (hash >>> 15)) >>> 0;
  };
  return hashOf(log).toString(16).padStart(8, "0");
}
