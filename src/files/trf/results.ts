import type { CardEntry } from "../../engine/card.ts";
import {
  type Millipoints,
  type PointSystem,
  type RoundKind,
  toMillipoints,
  unplayedPoints,
} from "../../engine/points.ts";
import type { TrfEntry } from "./types.ts";

/** What each result code means. `W`, `D` and `L` are games too short to rate. */
export const RESULTS = {
  "1": { kind: "played", outcome: "win" },
  "=": { kind: "played", outcome: "draw" },
  "0": { kind: "played", outcome: "loss" },
  W: { kind: "played", outcome: "win" },
  D: { kind: "played", outcome: "draw" },
  L: { kind: "played", outcome: "loss" },
  /** Paired, with no result yet. */
  "?": { kind: "played", outcome: "draw" },
  "+": { kind: "forfeit-win", outcome: "win" },
  "-": { kind: "forfeit-loss", outcome: "loss" },
  U: { kind: "pairing-bye", outcome: "win" },
  F: { kind: "full-bye", outcome: "win" },
  H: { kind: "half-bye", outcome: "draw" },
  Z: { kind: "zero-bye", outcome: "loss" },
} as const satisfies Record<string, { kind: RoundKind; outcome: CardEntry["outcome"] }>;

export type TrfResult = keyof typeof RESULTS;

export const isResult = (code: string): code is TrfResult => Object.hasOwn(RESULTS, code);

export const isBye = (result: TrfResult): boolean => RESULTS[result].kind.endsWith("-bye");

export const bye = (result: TrfResult): TrfEntry => ({ opponent: null, side: null, result });

/** Whether the player was in the round's pairing, as opposed to having been left out of it. */
export const tookPart = (entry: TrfEntry | null | undefined): boolean =>
  entry != null && (entry.opponent !== null || entry.result === "U");

/** A game without a result is worth nothing yet. */
export function entryPoints(entry: TrfEntry, system: PointSystem): Millipoints {
  if (entry.points !== undefined) return entry.points;
  if (entry.result === "?") return 0;
  const { kind, outcome } = RESULTS[entry.result];
  return kind === "played" ? toMillipoints(system[outcome]) : unplayedPoints(kind, system);
}

export function sumPoints(entries: readonly (TrfEntry | null)[], system: PointSystem): Millipoints {
  return entries.reduce((sum, entry) => sum + (entry ? entryPoints(entry, system) : 0), 0);
}
