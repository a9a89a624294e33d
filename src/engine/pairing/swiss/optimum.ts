import { maximumWeightPerfectMatching, type Solution, WeightedGraph } from "../matching/index.ts";
import type { Costs } from "./costs.ts";

/** How many other batches each batch is joined to in one pass. */
const JOINS_PER_PASS = 3;

/** Seats that neither the prices nor the duals tell apart, save for whom they have met. */
type Batch = number[];

/**
 * The cheapest round of all, found without listing every pair. It is solved over a few pairs for each
 * player; the duals then either prove that no other pair could improve it, or show which pairs to add.
 */
export function cheapestRound(costs: Costs, draft: Int32Array): Solution {
  const graph = neighbourhood(costs, draft);
  for (;;) {
    const solution = maximumWeightPerfectMatching(graph, draft);
    if (!solution) throw new Error("The draft is a whole round, so a perfect matching must exist.");
    if (!addPromisingPairs(costs, graph, solution)) return solution;
  }
}

/** The draft's pairs, every possible bye, and the exchanges between neighbours in the ranking. */
function neighbourhood(costs: Costs, draft: Int32Array): WeightedGraph {
  const { size, bye, players } = costs.field;
  const graph = new WeightedGraph(size);
  const join = (a: number, b: number) => graph.addEdge(a, b, -costs.of(a, b));
  const count = players.length;
  for (let seat = 0; seat < count; seat++)
    if (seat < draft[seat] && draft[seat] !== bye) join(seat, draft[seat]);
  for (let seat = 0; seat < count; seat++) {
    for (let near = seat + 1; near <= seat + 2 && near < count; near++) {
      if (draft[near] !== seat && draft[near] !== bye) join(seat, draft[near]);
    }
  }
  for (let seat = 1; seat < count; seat++) join(seat - 1, seat);
  for (const seat of costs.byeOrder) join(seat, bye);
  return graph;
}

/** False when there is none to add, which proves the solution optimal. */
function addPromisingPairs(costs: Costs, graph: WeightedGraph, solution: Solution): boolean {
  const known = graph.weights.length;
  const batches = sortIntoBatches(costs, solution);
  for (const [place, batch] of batches.entries()) {
    let joins = 0;
    for (const other of promisingBatches(costs, solution, batches, place)) {
      if (joinBatches(costs, graph, solution, batch, other) && ++joins === JOINS_PER_PASS) break;
    }
  }
  return graph.weights.length > known;
}

/** In the order of the score groups. */
function sortIntoBatches({ field, kinds }: Costs, { duals, nests }: Solution): Batch[] {
  const batches: Batch[] = [];
  const index = new Map<number, Map<bigint, Batch>>();
  for (const [seat, kind] of kinds.entries()) {
    const key = kind * field.size + nests[seat];
    const byDual = index.get(key) ?? new Map<bigint, Batch>();
    index.set(key, byDual);
    if (byDual.get(duals[seat])?.push(seat)) continue;
    const batch = [seat];
    byDual.set(duals[seat], batch);
    batches.push(batch);
  }
  return batches;
}

/**
 * The batches against which this one's floor price has negative slack, the worst first. Such a pair costs
 * less than the larger of its two duals, so it is found from that end, and within that gap in score.
 */
function promisingBatches(costs: Costs, solution: Solution, batches: Batch[], place: number): Batch[] {
  const [seat] = batches[place];
  const { duals } = solution;
  const { groupOf } = costs.field;
  const reach = -duals[seat];
  const found: { batch: Batch; slack: bigint }[] = [];
  for (const step of [1, -1]) {
    let group = -1;
    for (let at = step > 0 ? place : place - 1; at >= 0 && at < batches.length; at += step) {
      const [other] = batches[at];
      if (groupOf[other] !== group && costs.ofGap(seat, other) >= reach) break;
      group = groupOf[other];
      if (duals[other] < duals[seat]) continue;
      const slack = solution.slack(seat, other, -costs.floor(seat, other));
      if (slack < 0n) found.push({ batch: batches[at], slack });
    }
  }
  return found.sort((a, b) => Number(a.slack - b.slack)).map(({ batch }) => batch);
}

/** Gives each seat of the smaller batch a pair in the other whose real price is promising too, if it has one. */
function joinBatches(
  costs: Costs,
  graph: WeightedGraph,
  solution: Solution,
  first: Batch,
  second: Batch,
): boolean {
  const [few, many] = first.length <= second.length ? [first, second] : [second, first];
  const known = graph.weights.length;
  for (const [place, seat] of few.entries()) {
    // Spread over the larger batch, and differently in each pass.
    const start = Math.floor((place * many.length) / few.length) + known;
    for (let step = 0; step < many.length; step++) {
      const other = many[(start + step) % many.length];
      if (other === seat) continue;
      const weight = -costs.of(seat, other);
      if (solution.slack(seat, other, weight) >= 0n) continue;
      graph.addEdge(seat, other, weight);
      break;
    }
  }
  return graph.weights.length > known;
}
