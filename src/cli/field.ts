import { existsSync } from "node:fs";
import { refuse } from "../engine/errors.ts";
import { LIMITS, requireWithin } from "../engine/limits.ts";
import type { PlayerInput } from "../engine/tournament/options.ts";
import { toPlayer } from "../files/entries/players.ts";
import type { Entry } from "../files/entries/types.ts";
import { decodeText } from "../files/text.ts";
import { readTrf } from "../files/trf/read.ts";
import { warn } from "./output.ts";
import { entriesIn, inFile, type ReadingFlags } from "./reading.ts";
import { readSource, type Source, tournamentIn } from "./source.ts";

/** The entrants of a list, a TRF or an earlier event. */
export async function entrantsOf(source: Source, flags: ReadingFlags): Promise<Entry[]> {
  const { path, kind, content } = source;
  if (kind === "table") return entriesIn(path, content, flags).entries;
  if (kind === "event")
    return (await tournamentIn(source)).players.map(({ id: _, ...player }, index) => ({
      row: index + 1,
      ...player,
    }));
  const { players } = inFile(path, () => readTrf(decodeText(content, { encoding: flags.encoding }).text));
  return players.map(({ number, name, rating }) => ({ row: number, name, rating: rating ?? undefined }));
}

const refuseTooFew = (count: number): never =>
  refuse("too-few-players", `A tournament needs at least two players, not ${count}.`);

/** What `--players` names: a file, or a number of players. */
export async function readField(list: string, flags: ReadingFlags): Promise<Entry[]> {
  if (!/^[+-]?[\d.,]*\d$/.test(list) || existsSync(list)) {
    const entries = await entrantsOf(readSource(list, flags), flags);
    return entries.length < 2 ? refuseTooFew(entries.length) : entries;
  }
  if (!/^\d+$/.test(list))
    refuse("invalid-input", `The number of players must be a whole number from 2 up, not ${list}.`);
  if (Number(list) < 2) refuseTooFew(Number(list));
  requireWithin(Number(list), LIMITS.entrants, "entrants");
  return Array.from({ length: Number(list) }, (_, index) => ({
    row: index + 1,
    name: `Player ${index + 1}`,
  }));
}

export function toPlayers(entries: readonly Entry[], stages: readonly { format: string }[]): PlayerInput[] {
  const swiss = stages.some(({ format }) => format === "swiss" || format === "dutch");
  if (!swiss && entries.some(({ byes }) => byes))
    warn("The requests for byes were left out: only a Swiss has them.");
  return entries.map((entry) => toPlayer(entry, { swiss }));
}
