import { describe, expect, it } from "vitest";
import { chooseExchange } from "../../src/engine/pairing/dutch/exchange.ts";
import { range } from "../../src/engine/pairing/dutch/field.ts";
import { maximumWeightPerfectMatching, WeightedGraph } from "../../src/engine/pairing/matching/index.ts";
import { cheapestMatching } from "../../src/engine/pairing/matching/kinds/cheapest.ts";
import { Optima } from "../../src/engine/pairing/matching/kinds/optima.ts";
import { seededRandom } from "../../src/engine/random.ts";

/** `drift` makes a vertex's kind follow its number, as acceleration does. */
function randomGraph(seed, size, drift = 0) {
  const random = seededRandom(seed, "kinds");
  const below = (limit) => Math.floor(random() * limit);
  const count = 2 + below(7);
  const kinds = range(0, size).map((vertex) =>
    random() < drift ? Math.floor((vertex * count) / size) : below(count),
  );
  const [dearest, barring] = [[2, 3, 50][below(3)], [0, 0.05, 0.3, 0.7][below(4)]];
  const costs = range(0, count ** 2).map(() => (random() < 0.2 ? null : 4n * BigInt(below(dearest))));
  const barred = range(0, size ** 2).map(() => random() < barring);
  return {
    vertices: range(0, size),
    size,
    kind: (vertex) => kinds[vertex],
    cost: (a, b) => costs[Math.min(kinds[a], kinds[b]) * count + Math.max(kinds[a], kinds[b])],
    barred: (a, b) => barred[Math.min(a, b) * size + Math.max(a, b)],
  };
}

const isEdge = (graph, a, b) => a !== b && graph.cost(a, b) !== null && !graph.barred(a, b);

/** The same graph written out edge by edge, for the general solver. */
function plainOptimum(graph, cost = graph.cost) {
  const plain = new WeightedGraph(graph.size);
  for (const a of graph.vertices) {
    for (const b of range(a + 1, graph.size)) if (isEdge(graph, a, b)) plain.addEdge(a, b, -cost(a, b));
  }
  return maximumWeightPerfectMatching(plain)?.mates;
}

function total(graph, mate, cost = graph.cost) {
  expect(graph.vertices.every((a) => mate[mate[a]] === a && isEdge(graph, a, mate[a]))).toBe(true);
  return graph.vertices.reduce((sum, a) => (a < mate[a] ? sum + cost(a, mate[a]) : sum), 0n);
}

describe("matching by kinds, against the general solver", () => {
  it("finds the least cost, or proves that there is no perfect matching", () => {
    let impossible = 0;
    for (let seed = 0; seed < 600; seed++) {
      const graph = randomGraph(seed, 2 + 2 * (seed % 20));
      const [result, expected] = [cheapestMatching(graph), plainOptimum(graph)];
      if (expected) {
        expect(total(graph, result.mate), `seed ${seed}`).toBe(total(graph, expected));
        continue;
      }
      impossible++;
      const { oddSets, reachable } = result;
      const leaks = (set) =>
        graph.vertices.some(
          (b) => !set.includes(b) && !reachable.includes(b) && set.some((a) => isEdge(graph, a, b)),
        );
      expect(oddSets.length).toBeGreaterThan(reachable.length);
      expect(oddSets.filter((set) => set.length % 2 === 0 || leaks(set))).toEqual([]);
    }
    expect(impossible).toBeGreaterThan(20);
  });

  it("steers to the first of the cheapest matchings", () => {
    for (let seed = 0; seed < 300; seed++) {
      const graph = randomGraph(seed, 4 + 2 * (seed % 14));
      const inOrder = (a, b) => (graph.cost(a, b) << 200n) + (BigInt(b) << BigInt(6 * (graph.size - a)));
      const expected = plainOptimum(graph, inOrder);
      if (!expected) continue;
      const optima = new Optima(graph);
      const free = new Set(graph.vertices);
      for (const vertex of free) {
        free.delete(vertex);
        free.delete([...free].find((other) => optima.steer(vertex, [other])));
        optima.settle(vertex);
      }
      expect(optima.mate, `seed ${seed}`).toEqual(expected);
    }
  });

  it("finds the first exchange, even of dozens of players", () => {
    let large = 0;
    for (let seed = 0; seed < 80; seed++) {
      const graph = randomGraph(seed, 40 + 2 * (seed % 40), 0.8);
      const half = graph.size / 2;
      const bit = (at) => 1n << BigInt(at);
      // 4.3.2: how many enter S1; the sum of S1; the highest numbers leaving; the lowest entering.
      const byRules = (a, b) =>
        (graph.cost(a, b) << 400n) +
        (a >= half ? bit(350) - bit(graph.size - a) : 0n) +
        (BigInt(a) << 300n) -
        (b < half ? bit(150 + b) : 0n);
      const expected = plainOptimum(graph, byRules);
      if (!expected) continue;
      const optima = new Optima(graph);
      chooseExchange(optima, graph, graph.vertices, half);
      expect(total(graph, optima.mate, byRules), `seed ${seed}`).toBe(total(graph, expected, byRules));
      if (graph.vertices.filter((a) => a >= half && a < expected[a]).length > 8) large++;
    }
    expect(large).toBeGreaterThan(10);
  });
});
