import blossom from "edmonds-blossom-fixed";
import { describe, expect, test } from "vitest";
import {
  lexicographicUnits,
  maximumMatching,
  maximumWeightPerfectMatching,
  WeightedGraph,
} from "../../src/engine/pairing/matching/index.ts";
import { seededRandom } from "../../src/engine/random.ts";

function randomGraph(seed, largest, scale = (weight) => BigInt(weight)) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const graph = new WeightedGraph(1 + below(largest));
  const density = Math.max(random() ** 2, 3 / graph.size);
  const range = [2, 5, 30, 1000][below(4)];
  // Points on a line, as scores are, nest blossoms far more deeply than independent weights do.
  const places = random() < 0.5 ? Array.from({ length: graph.size }, () => below(range)) : null;
  for (let a = 0; a < graph.size; a++) {
    for (let b = 0; b < a; b++) {
      const weight = places ? range - Math.abs(places[a] - places[b]) - below(2) : below(range) - 1;
      if (random() < density) graph.addEdge(a, b, scale(weight, below));
    }
  }
  return graph;
}

const edgesOf = ({ tails, weights }) =>
  weights.map((weight, edge) => [tails[2 * edge], tails[2 * edge + 1], weight]);

function weightOf(graph, mates) {
  const used = edgesOf(graph).filter(([a, b]) => mates[a] === b && mates[b] === a);
  expect(2 * used.length).toBe([...mates].filter((mate) => mate >= 0).length);
  return used.reduce((sum, [, , weight]) => sum + weight, 0n);
}

function exhaustive(graph) {
  const edges = edgesOf(graph);
  const best = (vertex, taken) => {
    if (vertex < 0) return 0n;
    if (taken & (1 << vertex)) return best(vertex - 1, taken);
    let most = null;
    for (const [a, b, weight] of edges) {
      const rest = a === vertex && !(taken & (1 << b)) ? best(vertex - 1, taken | (1 << b)) : null;
      if (rest !== null && (most === null || rest + weight > most)) most = rest + weight;
    }
    return most;
  };
  return best(graph.size - 1, 0);
}

const peer = (graph, largest = false) =>
  blossom(
    edgesOf(graph).map(([a, b, weight]) => [a, b, Number(weight)]),
    largest,
  );
const matchedCount = (mates) => [...mates].filter((mate) => mate >= 0).length;

describe("weighted matching", () => {
  test("equals exhaustive search, with weights of 400 bits", () => {
    for (let seed = 0; seed < 1000; seed++) {
      const graph = randomGraph(seed, 10, (weight, below) => (BigInt(weight) << 400n) + BigInt(below(3)));
      const perfect = maximumWeightPerfectMatching(graph);
      expect(perfect && weightOf(graph, perfect.mates)).toBe(exhaustive(graph));
    }
  });

  test("equals another implementation, with or without a guess, and its duals cover every edge", () => {
    let solved = 0;
    for (let seed = 0; seed < 400; seed++) {
      const graph = randomGraph(seed, 70);
      const largest = peer(graph, true);
      const guess = seed % 2 ? peer(graph) : undefined;
      const solution = maximumWeightPerfectMatching(graph, guess);
      const expected = matchedCount(largest) === graph.size ? weightOf(graph, largest) : null;
      expect(solution && weightOf(graph, solution.mates)).toBe(expected);
      if (!solution) continue;
      solved++;
      const wrong = edgesOf(graph).filter(([a, b, weight]) =>
        solution.mates[a] === b ? solution.slack(a, b, weight) !== 0n : solution.slack(a, b, weight) < 0n,
      );
      expect(wrong).toEqual([]);
    }
    expect(solved).toBeGreaterThan(100);
  });

  test("one unit of a criterion outweighs everything below it", () => {
    const [first, second, third] = lexicographicUnits([3, 10, 2n ** 70n]);
    expect(third).toBe(1n);
    expect(second).toBeGreaterThan(2n ** 70n);
    expect(first).toBeGreaterThan(10n * second + 2n ** 70n);
  });
});

describe("maximum matching over a predicate", () => {
  test("is as large as another implementation's", () => {
    for (let seed = 0; seed < 600; seed++) {
      const graph = randomGraph(seed, 60, () => 1n);
      const edges = new Set(edgesOf(graph).flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
      const mates = maximumMatching(graph.size, (a, b) => edges.has(`${a} ${b}`));
      expect(weightOf(graph, mates)).toBe(weightOf(graph, peer(graph)));
    }
  });

  test("repairs a dense field of 10,000 without looking at most pairs", () => {
    let calls = 0;
    const mates = maximumMatching(10_000, (a, b) => ++calls > 0 && (a < 9900 || b < 9900));
    expect(matchedCount(mates)).toBe(10_000);
    expect(calls).toBeLessThan(100_000);
  });
});
