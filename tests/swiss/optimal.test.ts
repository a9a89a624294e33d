import { describe, expect, test } from "vitest";
import { maximumWeightPerfectMatching, WeightedGraph } from "../../src/engine/pairing/matching/index.ts";
import { Costs } from "../../src/engine/pairing/swiss/costs.ts";
import { Field } from "../../src/engine/pairing/swiss/field.ts";
import { pairSwiss } from "../../src/engine/pairing/swiss/index.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { churn, cycleLength, RESULTS, repeaters, SwissEvent, variedEvent } from "./event.ts";
import { Oracle, tablesOf } from "./oracle.ts";

/** Raise it for a long run. */
const DEPTH = Number(process.env.SWISS_TEST_DEPTH ?? 1);
const results = Object.keys(RESULTS);

describe("with no round to follow", () => {
  test("up to 14 players, each round equals exhaustive search on priorities 1 to 4", () => {
    for (let seed = 0; seed < 78 * DEPTH; seed++) {
      const event = variedEvent(seed, 2 + (seed % 13));
      for (let round = 1; round <= 9; round++) {
        if (seed % 2) churn(event, 14);
        event.options.rounds = round;
        const oracle = new Oracle(event.input);
        const paired = event.pair();
        expect(tablesOf(paired).flat().sort()).toEqual(oracle.seats.toSorted());
        expect(oracle.costOfPaired(paired), `seed ${seed}, round ${round}`).toEqual(oracle.exhaustive());
        event.play(paired);
      }
    }
  });

  test("up to 200 players, each round costs what a dense blossom finds", () => {
    for (let seed = 0; seed < 8 * DEPTH; seed++) {
      const count = [21, 30, 45, 64, 77, 100, 131, 200][seed % 8];
      const event = variedEvent(seed, count, {
        rounds: 7,
        pairBy: "score",
        clubs: undefined,
        apart: undefined,
      });
      for (let round = 1; round <= 7; round++) {
        if (seed % 3 === 0) churn(event);
        const paired = event.pair();
        if (count < 100 || round === 2 + (seed % 6)) {
          const oracle = new Oracle(event.input);
          expect(oracle.costOfPaired(paired), `seed ${seed}, round ${round}`).toEqual(oracle.denseBlossom());
        }
        event.play(paired);
      }
    }
  });

  test("with large clubs, ratings or a random bye, searching a sample costs what searching every pair does", () => {
    for (let seed = 0; seed < 12 * DEPTH; seed++) {
      const count = 70 + ((seed * 13) % 41);
      const random = seededRandom(seed, "clubs");
      const share = [0.3, 0.5, 0.6, 0.9][seed % 4];
      const clubs = Array.from({ length: count }, () =>
        random() < share ? "Kings" : `Club ${random() < 0.7}`,
      );
      const event = variedEvent(seed, count, { rounds: 4, clubs, bye: seed % 3 ? "lowest" : "random" });
      while (event.round <= 4) {
        const costs = new Costs(new Field(event.input));
        const { size, bye } = costs.field;
        const graph = new WeightedGraph(size);
        for (let a = 0; a < size; a++) {
          for (let b = 0; b < a; b++)
            if (a !== bye || costs.field.mayTakeBye(b)) graph.addEdge(a, b, -costs.of(a, b));
        }
        const seats = new Map([...costs.field.players.entries()].map(([seat, player]) => [player, seat])).set(
          null,
          bye,
        );
        const cost = tablesOf(event.play()).reduce(
          (sum, [a, b]) => sum + costs.of(seats.get(a), seats.get(b)),
          0n,
        );
        expect(cost, `seed ${seed}`).toBe(costs.ofRound(maximumWeightPerfectMatching(graph).mates));
      }
    }
  });
});

describe("looking ahead", () => {
  test("up to 10 players, each round is the best that can still be completed", () => {
    for (let seed = 0; seed < 42 * DEPTH; seed++) {
      const count = 5 + (seed % 6);
      const length = cycleLength(count) - (seed % 7 === 0 ? 1 : 0);
      const event = variedEvent(seed, count, { rounds: seed % 7 === 1 ? null : length });
      for (let round = 1; round <= length; round++) {
        const oracle = new Oracle(event.input);
        const paired = event.pair();
        const best = oracle.bestThatCompletes(length - round);
        expect(oracle.costOfPaired(paired), `seed ${seed}, round ${round}`).toEqual(best);
        event.play(paired);
      }
    }
  });

  const fields = [...Array.from({ length: 22 }, (_, index) => index + 3), 40, 64];
  test.each(fields)("%i players play a full cycle with no rematch and no second bye", (count) => {
    for (let seed = 0; seed < (count > 24 ? 1 : results.length) * DEPTH; seed++) {
      const rounds = (seed + count) % 2 ? null : cycleLength(count);
      const event = new SwissEvent(count, {
        rounds,
        results: results[seed % results.length],
        randomSeed: seed,
      });
      while (event.round <= cycleLength(count)) event.play();
      expect(repeaters(event.players)).toEqual([]);
      expect(event.players.every(({ card }) => card.length === cycleLength(count))).toBe(true);
    }
  });

  test.each([2, 3, 5, 6, 9, 12])("%i players meet once in each cycle", (count) => {
    const event = new SwissEvent(count, { bye: "random", randomSeed: count });
    for (let cycle = 1; cycle <= 3; cycle++) {
      while (event.round <= cycle * cycleLength(count)) event.play();
      expect(repeaters(event.players, cycle)).toEqual([]);
    }
  });

  test("a witness that is stale or damaged is never trusted", () => {
    const foreign = new SwissEvent(12).play().witness;
    const damaged = [
      foreign,
      { players: [0, 0, 99, -1], rounds: ["", "zz!!", "000000000"] },
      { rounds: 3 },
      undefined,
    ];
    for (const [seed, witness] of damaged.entries()) {
      const event = new SwissEvent(10, { rounds: 9, randomSeed: seed });
      while (event.round <= 9) event.play(pairSwiss({ ...event.input, witness }));
      expect(repeaters(event.players)).toEqual([]);
    }
  });

  test("the same input, read back from JSON, gives the same round and is left untouched", () => {
    const event = variedEvent(3, 13, { rounds: 13, order: "random", bye: "random" });
    while (event.round <= 13) {
      const saved = JSON.stringify(event.input);
      const paired = event.pair();
      expect(JSON.stringify(event.input)).toBe(saved);
      expect(pairSwiss(JSON.parse(saved))).toEqual(paired);
      event.play(paired);
    }
  });
});
