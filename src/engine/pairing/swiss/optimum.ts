import { NONE, type Solution } from "../matching/index.ts";
import type { Costs } from "./costs.ts";
import { type Batch, Workbench } from "./workbench.ts";

/** How many tables of each sort the search starts with. */
const SAMPLE = 2;

export interface Optimum {
  mates: Int32Array;
  /** False for a pair that is in no cheapest round. */
  admits(a: number, b: number, cost: bigint): boolean;
}

/** Tables of the draft between the same two kinds of player, at the floor price. */
interface Sort {
  /** For each table that is still as drafted, its seat of the first kind. */
  resting: number[];
  taken: number;
}

/**
 * The cheapest round of all, solved on as few players as the proof needs. Most of a large draft is a few
 * sorts of table over and over, so only a sample of each is searched. The rest stay as drafted if they can
 * borrow duals from the sample: that extends its proof of optimality to the whole field.
 */
export function cheapestRound(costs: Costs, draft: Int32Array): Optimum {
  const workbench = new Workbench(costs, draft);
  const { sorts, irregular } = sortTables(costs, draft);
  let wanted = [...irregular, ...sorts.flatMap(takeMore)];
  for (;;) {
    workbench.add(wanted);
    const { solution, batches } = workbench.solve();
    const lenders = workbench.vertices.slice();
    const lend = lender(costs, workbench, solution, batches);
    wanted = sorts.flatMap((sort) => {
      const [sample] = sort.resting;
      const pair = sample === undefined ? [] : lend(sample, draft[sample]);
      if (!pair) return takeMore(sort);
      for (const seat of sort.resting) [lenders[seat], lenders[draft[seat]]] = pair;
      return [];
    });
    const slack = (a: number, b: number, cost: bigint) => solution.slack(lenders[a], lenders[b], -cost);
    if (wanted.length === 0) wanted = takeByeRivals(costs, draft, sorts, slack);
    if (wanted.length > 0) continue;
    const mates = draft.slice();
    for (const [vertex, seat] of workbench.seats.entries())
      mates[seat] = workbench.seats[solution.mates[vertex]];
    return { mates, admits: (a, b, cost) => slack(a, b, cost) === 0n };
  }
}

function sortTables(costs: Costs, draft: Int32Array): { sorts: Sort[]; irregular: number[] } {
  const { kinds, field } = costs;
  const byKinds = new Map<number, Map<number, Sort>>();
  const irregular: number[] = [];
  for (let seat = 0; seat < draft.length; seat++) {
    const mate = draft[seat];
    if (mate < seat) continue;
    if (
      mate === field.bye ||
      !field.isFresh(seat, mate) ||
      costs.of(seat, mate) !== costs.floor(seat, mate)
    ) {
      irregular.push(seat);
      continue;
    }
    const first = kinds[seat] <= kinds[mate] ? seat : mate;
    const byOther = byKinds.get(kinds[first]) ?? new Map<number, Sort>();
    const sort = byOther.get(kinds[draft[first]]) ?? { resting: [], taken: 0 };
    byKinds.set(kinds[first], byOther.set(kinds[draft[first]], sort));
    sort.resting.push(first);
  }
  return { sorts: [...byKinds.values()].flatMap((byOther) => [...byOther.values()]), irregular };
}

/** From the lowest tables, and more each time. */
function takeMore(sort: Sort): number[] {
  const tables = sort.resting.splice(-Math.max(SAMPLE, 2 * sort.taken));
  sort.taken += tables.length;
  return tables;
}

/** Finds two vertices whose duals fit a table: tight between them, and inside the same blossoms. */
function lender(costs: Costs, { seats }: Workbench, solution: Solution, batches: readonly Batch[]) {
  const models = new Map<number, number[]>();
  for (const { vertices, isModel } of batches) {
    const kind = costs.kinds[seats[vertices[0]]];
    if (isModel && !models.get(kind)?.push(vertices[0])) models.set(kind, [vertices[0]]);
  }
  return (a: number, b: number): number[] | null => {
    const weight = -costs.floor(a, b);
    for (const first of models.get(costs.kinds[a]) ?? []) {
      for (const second of models.get(costs.kinds[b]) ?? []) {
        const together = solution.nests[first] === solution.nests[second];
        if (together && solution.slack(first, second, weight) === 0n) return [first, second];
      }
    }
    return null;
  };
}

/** The bye's price differs from seat to seat, so each resting seat is checked against it. */
function takeByeRivals(
  costs: Costs,
  draft: Int32Array,
  sorts: readonly Sort[],
  slack: (a: number, b: number, cost: bigint) => bigint,
): number[] {
  const { field } = costs;
  if (field.bye === NONE) return [];
  const isRival = (seat: number) =>
    field.mayTakeBye(seat) && slack(seat, field.bye, costs.of(seat, field.bye)) < 0n;
  return sorts.flatMap((sort) => {
    const at = sort.resting.findLastIndex((seat) => isRival(seat) || isRival(draft[seat]));
    if (at < 0) return [];
    sort.resting.push(...sort.resting.splice(at, 1));
    return takeMore(sort);
  });
}
