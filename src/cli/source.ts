import { basename, extname } from "node:path";
import { refuse } from "../engine/errors.ts";
import { LIMITS } from "../engine/limits.ts";
import { kindOf } from "../files/kind.ts";
import type { TournamentOptions } from "../library/create.ts";
import type { Tournament } from "../library/tournament.ts";
import { type RuleFlags, ruleOptions } from "./arguments.ts";
import { readInput } from "./disk.ts";
import { inFile, type ReadingFlags, resultOptions, settle } from "./reading.ts";

export interface Source {
  path: string;
  kind: ReturnType<typeof kindOf>;
  content: Uint8Array;
}

export function readSource(path: string, { encoding }: ReadingFlags = {}): Source {
  const content = readInput(path);
  if (content.length === 0) refuse("no-rows", `${path === "-" ? "The input" : path} is empty.`);
  return { path, content, kind: inFile(path, () => kindOf(content, encoding)) };
}

/** A name for an event that was given none. */
export const nameFrom = (path: string): string =>
  path === "-" ? "Results" : basename(path, extname(path)).slice(0, LIMITS.nameLength);

/** An event file, a TRF or a table of results, as a tournament. Only now is the library loaded. */
export async function tournamentIn(
  { path, content }: Source,
  flags: ReadingFlags & RuleFlags = {},
  settings: Partial<TournamentOptions> = {},
): Promise<Tournament> {
  const { openTournament } = await import("../files/open.ts");
  return inFile(path, () => {
    const { tournament, notices } = openTournament(content, {
      options: resultOptions(flags),
      accept: flags.accept,
      settings: { name: nameFrom(path), ...ruleOptions(flags), ...settings },
    });
    settle(notices, flags);
    return tournament;
  });
}

/** For a command that only looks. */
export const lookAt = (path: string): Promise<Tournament> => tournamentIn(readSource(path));

export const ANY_EVENT = "an event file, a TRF or a table of results";
