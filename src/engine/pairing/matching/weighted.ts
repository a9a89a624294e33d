import { Blossoms } from "./blossoms.ts";
import { NONE, type WeightedGraph } from "./graph.ts";
import { TreeSearch } from "./search.ts";
import { Solution } from "./solution.ts";

/**
 * Where to start: an earlier solution on the same vertices, or a guess at the mates. The total weight found
 * never depends on it, but a good start leaves little to search for, and tends to be kept among equals.
 */
export type Start = Solution | ArrayLike<number>;

const FIRST_PATIENCE = 8;

/** The matching of the greatest total weight, of whatever size. */
export function maximumWeightMatching(graph: WeightedGraph, start?: Start): Solution {
  const blossoms = startingPoint(graph, start, false);
  settleAll(graph, blossoms, false);
  return new Solution(blossoms, graph.tails);
}

/** The heaviest matching that leaves no vertex out, or `null` if there is none. Weights may be negative. */
export function maximumWeightPerfectMatching(graph: WeightedGraph, start?: Start): Solution | null {
  const blossoms = startingPoint(graph, start, true);
  return settleAll(graph, blossoms, true) ? new Solution(blossoms, graph.tails) : null;
}

/** Short searches go first. Taken in plain order, each would sweep again all that the last had made tight. */
function settleAll(graph: WeightedGraph, blossoms: Blossoms, perfect: boolean): boolean {
  const search = new TreeSearch(graph, blossoms, perfect);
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

function startingPoint(graph: WeightedGraph, start: Start | undefined, perfect: boolean): Blossoms {
  const { tails, weights } = graph;
  let duals = start instanceof Solution ? repairedDuals(graph, start) : heaviestEdges(graph);
  if (!perfect) duals = duals.map((dual) => (dual < 0n ? 0n : dual));
  const blossoms = new Blossoms(tails, duals);
  const mates = (start instanceof Solution ? start.mates : start) ?? [];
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

/** Raises the first end of each edge that has become too heavy for the earlier duals. */
function repairedDuals({ tails, weights }: WeightedGraph, earlier: Solution): bigint[] {
  const duals = earlier.flatDuals();
  for (let arc = 0; arc < tails.length; arc += 2) {
    const needed = 2n * weights[arc >> 1] - duals[tails[arc + 1]];
    if (needed > duals[tails[arc]]) duals[tails[arc]] = needed;
  }
  return duals;
}
