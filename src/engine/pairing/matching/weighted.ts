import { Blossoms } from "./blossoms.ts";
import { NONE, type WeightedGraph } from "./graph.ts";
import { TreeSearch } from "./search.ts";
import { Solution } from "./solution.ts";

const FIRST_PATIENCE = 8;

/**
 * The heaviest matching that leaves no vertex out, or `null` if there is none. Weights may be negative.
 * `guess` never changes the total weight, but a good one leaves little to search for, and tends to be kept.
 */
export function maximumWeightPerfectMatching(
  graph: WeightedGraph,
  guess: ArrayLike<number> = [],
): Solution | null {
  const blossoms = startingPoint(graph, guess);
  return settleAll(graph, blossoms) ? new Solution(blossoms, graph.tails) : null;
}

/** Short searches go first. Taken in plain order, each would sweep again all that the last had made tight. */
function settleAll(graph: WeightedGraph, blossoms: Blossoms): boolean {
  const search = new TreeSearch(graph, blossoms);
  let roots = Array.from({ length: graph.size }, (_, vertex) => vertex);
  for (let patience = FIRST_PATIENCE; roots.length > 0; patience *= 4) {
    const postponed: number[] = [];
    for (const root of roots) {
      const node = blossoms.outermost(root);
      if (blossoms.matched[node] !== NONE || blossoms.exposed[node] !== root) continue;
      const outcome = search.settle(node, patience);
      if (outcome === "stuck") return false;
      if (outcome === "postponed") postponed.push(root);
    }
    roots = postponed;
  }
  return true;
}

function startingPoint(graph: WeightedGraph, mates: ArrayLike<number>): Blossoms {
  const { tails, weights } = graph;
  const duals = heaviestEdges(graph);
  const blossoms = new Blossoms(tails, duals);
  const { matched } = blossoms;
  for (let arc = 0; arc < tails.length; arc += 2) {
    const [a, b] = [tails[arc], tails[arc + 1]];
    if (mates[a] !== b || matched[a] !== NONE || matched[b] !== NONE) continue;
    if (duals[a] + duals[b] !== 2n * weights[arc >> 1]) continue;
    matched[a] = arc;
    matched[b] = arc + 1;
  }
  return blossoms;
}

function heaviestEdges({ size, tails, weights }: WeightedGraph): bigint[] {
  const heaviest = new Array<bigint>(size).fill(0n);
  const seen = new Uint8Array(size);
  for (let arc = 0; arc < tails.length; arc++) {
    const vertex = tails[arc];
    if (!seen[vertex] || weights[arc >> 1] > heaviest[vertex]) heaviest[vertex] = weights[arc >> 1];
    seen[vertex] = 1;
  }
  return heaviest;
}
