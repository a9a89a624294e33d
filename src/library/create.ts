import type { z } from "zod";
import { refuse } from "../engine/errors.ts";
import type { Tiebreak } from "../engine/standings/index.ts";
import { TournamentLog } from "../engine/tournament/log.ts";
import { id, playerList, type StageOptions, tournamentSettings } from "../engine/tournament/options.ts";
import type { Plugins } from "../engine/tournament/state.ts";
import { validate } from "../engine/tournament/validate.ts";
import { GAMES } from "../games/index.ts";
import { findPreset } from "./presets.ts";

export const createOptions = tournamentSettings.partial({ stages: true, randomSeed: true }).extend({
  /** Leave it out to open an empty registration. */
  players: playerList.optional(),
  preset: id.optional(),
});

type WithOwnTiebreaks<Options> = Omit<Options, "tiebreaks"> & { tiebreaks?: readonly (string | Tiebreak)[] };

export interface TournamentOptions extends WithOwnTiebreaks<Omit<z.infer<typeof createOptions>, "stages">> {
  stages?: readonly WithOwnTiebreaks<StageOptions>[];
}

export const pluginsWith = (tiebreaks: readonly Tiebreak[] = []): Plugins => ({ tiebreaks, games: GAMES });

const isTiebreak = (value: unknown): value is Tiebreak =>
  typeof value === "object" && value !== null && "value" in value && typeof value.value === "function";

/** Puts codes in the place of a programmer's own tie-breaks, which are collected in `own`. */
function withCodes(options: unknown, own: Tiebreak[]): unknown {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return options;
  const plain: Record<string, unknown> = { ...options };
  if (Array.isArray(plain.stages)) plain.stages = plain.stages.map((stage) => withCodes(stage, own));
  if (Array.isArray(plain.tiebreaks)) {
    own.push(...plain.tiebreaks.filter(isTiebreak));
    plain.tiebreaks = plain.tiebreaks.map((tiebreak) => (isTiebreak(tiebreak) ? tiebreak.code : tiebreak));
  }
  return plain;
}

export function createLog(options: TournamentOptions, by?: string): TournamentLog {
  const own: Tiebreak[] = [];
  const { players, preset, ...given } = validate(
    createOptions,
    withCodes(options, own),
    "Cannot create the tournament",
  );
  const chosen = {
    ...(preset === undefined ? {} : findPreset(preset).options(players?.length ?? 0)),
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  const stages =
    given.stages ?? chosen.stages ?? refuse("invalid-input", "A tournament needs `stages`, or a `preset`.");
  const randomSeed = given.randomSeed ?? Math.floor(Math.random() * 2 ** 31);
  return TournamentLog.create(
    pluginsWith(own),
    { name: given.name, ...chosen, stages, randomSeed },
    players,
    { at: Date.now(), by },
  );
}
