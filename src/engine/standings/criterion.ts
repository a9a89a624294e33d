import type { Sheet } from "./sheet.ts";
import type { Working } from "./working.ts";

export interface TiebreakInfo {
  code: string;
  label: string;
  description: string;
  /** Its values are fractions of 1, best shown as percentages. */
  rate?: boolean;
}

export type Fraction = readonly [numerator: bigint, denominator: bigint];

/**
 * What a step depends on, beyond the tied players' own wins, draws and losses. A forecast needs this to
 * tell what is certain.
 * - `goals`: sums and differences of their own scores
 * - `game-rate`: a ratio of their own scores
 * - `incidents`: cards and shoot-outs in their own matches
 * - `field`: other players' wins, draws and losses
 * - `elo`: those, their order, and perhaps the margins
 */
export type Reads = "goals" | "game-rate" | "incidents" | "field" | "elo" | "anything";

interface Dependencies {
  reads?: Reads;
  /** For a step that may read anything: whether these players' values were found without any score. */
  ignoresScores?(sheet: Sheet, players: readonly number[]): boolean;
}

/** A step that gives each player a value of their own. */
export interface Measure extends TiebreakInfo, Dependencies {
  lowestFirst?: boolean;
  /** Undefined values are `null`, and rank last. The terms go to `working`, when someone asks for them. */
  value(sheet: Sheet, player: number, working?: Working): number | null;
  /** For a value that floating point only approximates. It settles near ties. */
  exact?(sheet: Sheet, player: number): Fraction;
}

export interface MiniRow {
  player: number;
  played: number;
  points: number;
  difference: number;
  scored: number;
  /** In a direct encounter with games missing: the points after winning them all. */
  atBest?: number;
}

/** A step whose verdict depends on who is tied. */
export interface Encounter extends TiebreakInfo, Dependencies {
  /** For a mini-table: the figures that it compares in turn, a row a player; `null` if it does not apply. */
  figures?(sheet: Sheet, tied: readonly number[]): number[][] | null;
  /** It starts again inside any smaller set that it leaves level. */
  reapplied?: boolean;
  /** The tied players in sets still level, best first. `onTable` sees each mini-table that was used. */
  split(sheet: Sheet, tied: readonly number[], onTable?: (rows: readonly MiniRow[]) => void): number[][];
  /** The terms of a player's points in the mini-table of `tied`. */
  explain(sheet: Sheet, player: number, tied: readonly number[], working: Working): void;
}

export type Criterion = Measure | Encounter;

export const isEncounter = (criterion: Criterion): criterion is Encounter => "split" in criterion;

/** Sorts stably, and gathers the items that compare as equal. */
export function levelSets<T>(items: readonly T[], compare: (a: T, b: T) => number): T[][] {
  const sets: T[][] = [];
  let current: T[] = [];
  for (const item of items.toSorted(compare)) {
    if (current.length > 0 && compare(current[0], item) === 0) current.push(item);
    else {
      current = [item];
      sets.push(current);
    }
  }
  return sets;
}
