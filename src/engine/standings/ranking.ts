import type { Step } from "./catalogue.ts";
import {
  type Criterion,
  type Encounter,
  type Fraction,
  isEncounter,
  levelSets,
  type Measure,
} from "./criterion.ts";
import type { Sheet } from "./sheet.ts";

export interface Place {
  player: number;
  rank: number;
  /** The step that puts this player below the one above, or `null`. */
  step: number | null;
}

/** One step of the procedure on one sheet. Values are worked out when first needed. */
interface Column {
  value(player: number): number | null;
  split(tied: readonly number[]): number[][];
}

/** Values closer than this may be one fraction, rounded in two ways. */
const NEAR = 1e-10;
const FEW = 16;

function measureColumn(sheet: Sheet, measure: Measure): Column {
  const direction = measure.lowestFirst ? -1 : 1;
  /** Higher is better, and undefined is lowest of all. */
  const keys = Array<number>(sheet.entrants.length).fill(Number.NaN);
  const fractions = new Map<number, Fraction>();

  function key(player: number): number {
    if (Number.isNaN(keys[player])) {
      const value = measure.value(sheet, player);
      keys[player] = value === null ? Number.NEGATIVE_INFINITY : direction * value;
    }
    return keys[player];
  }

  function fraction(player: number, exact: NonNullable<Measure["exact"]>): Fraction {
    const known = fractions.get(player) ?? exact(sheet, player);
    fractions.set(player, known);
    return known;
  }

  function compare(a: number, b: number): number {
    const gap = keys[b] - keys[a];
    if (Number.isNaN(gap)) return 0;
    if (!measure.exact || Math.abs(gap) > NEAR) return gap;
    const [first, second] = [fraction(a, measure.exact), fraction(b, measure.exact)];
    return direction * Number(second[0] * first[1] - first[0] * second[1]);
  }

  return {
    value: (player) => (key(player) === Number.NEGATIVE_INFINITY ? null : direction * keys[player]),
    split(tied) {
      for (const player of tied) key(player);
      if (measure.exact || tied.length < FEW) return levelSets(tied, compare);
      // A large set has few different values, and sorting only those is much faster.
      const byKey = new Map<number, number[]>();
      for (const player of tied) {
        const set = byKey.get(keys[player]);
        if (set) set.push(player);
        else byKey.set(keys[player], [player]);
      }
      return [...byKey.values()].sort((a, b) => compare(a[0], b[0]));
    },
  };
}

/** Its values are the points in a player's first mini-table, and undefined for those it never reached. */
function encounterColumn(sheet: Sheet, encounter: Encounter): Column {
  const values = new Map<number, number>();
  return {
    value: (player) => values.get(player) ?? null,
    split: (tied) =>
      encounter.split(sheet, tied, (rows) => {
        for (const { player, points } of rows) if (!values.has(player)) values.set(player, points);
      }),
  };
}

export function columnOf(sheet: Sheet, criterion: Criterion): Column {
  return isEncounter(criterion) ? encounterColumn(sheet, criterion) : measureColumn(sheet, criterion);
}

/** Works down a list of steps, each acting only inside a set of players who are still level. */
export class Ranking {
  readonly places: Place[] = [];
  readonly #columns: readonly Column[];
  readonly #field: readonly number[];

  constructor(sheet: Sheet, steps: readonly Step[], field = sheet.entrants.map((_, player) => player)) {
    this.#field = field;
    this.#columns = steps.map(({ criterion }) => columnOf(sheet, criterion));
    this.#place(field, 0, null);
  }

  value(step: number, player: number): number | null {
    return this.#columns[step].value(player);
  }

  /** For each step, everyone who was level with `player` when it began. */
  tiedSets(player: number): (readonly number[])[] {
    let tied = this.#field;
    return this.#columns.map((column) => {
      const before = tied;
      if (tied.length > 1) tied = column.split(tied).find((set) => set.includes(player)) ?? [player];
      return before;
    });
  }

  #place(tied: readonly number[], step: number, decidedAt: number | null): void {
    if (tied.length > 1 && step < this.#columns.length) {
      this.#columns[step].split(tied).forEach((set, index) => {
        this.#place(set, step + 1, index === 0 ? decidedAt : step);
      });
      return;
    }
    const rank = this.places.length + 1;
    tied.forEach((player, index) => {
      this.places.push({ player, rank, step: index === 0 ? decidedAt : null });
    });
  }
}
