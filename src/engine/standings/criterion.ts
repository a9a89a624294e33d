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

/** A step that gives each player a value of their own. */
export interface Measure extends TiebreakInfo {
  lowestFirst?: boolean;
  /** It depends on goals or games, and not only on who won. */
  readsScores?: boolean;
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
export interface Encounter extends TiebreakInfo {
  readsScores?: boolean;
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
