import { expect, test } from "vitest";
import { SWISS_REASONS } from "../../src/engine/pairing/swiss/index.ts";
import { shuffled } from "../../src/engine/random.ts";
import { cycleLength, repeaters, SwissEvent } from "./event.ts";
import { Oracle, tablesOf } from "./oracle.ts";

function reRank(event) {
  event.options.ranking = shuffled([...event.players.keys()], event.random);
  return event.options.ranking;
}

test("pairing by rank gives the first round without a rematch, in the order of the standings", () => {
  const seen = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const count = 3 + (seed % 12);
    const event = new SwissEvent(count, { pairBy: "rank", sides: false, randomSeed: seed });
    while (event.round <= cycleLength(count)) {
      event.options.rounds = event.round;
      const ranking = reRank(event);
      const oracle = new Oracle(event.input);
      const first = oracle.rounds(oracle.fresh, count % 2 ? [...ranking, null] : ranking).next().value;
      if (!first) break;
      const paired = event.pair();
      expect(tablesOf(paired).sort(), `seed ${seed}, round ${event.round}`).toEqual(first.sort());
      for (const { code, players, values } of [...paired.pairs, paired.bye].flatMap(
        (table) => table?.reasons ?? [],
      )) {
        seen.add(code);
        expect(SWISS_REASONS[code](players.map(String), values ?? [])).not.toMatch(/undefined|NaN/);
        if (code === "ranks" || code === "bye-rank")
          expect(values).toEqual(players.map((player) => ranking.indexOf(player) + 1));
        if (code === "met" || code === "needed-below") expect(oracle.fresh(...players)).toBe(code !== "met");
      }
      event.play(paired);
    }
  }
  expect([...seen].sort()).toEqual(["bye-had", "bye-rank", "met", "needed-below", "ranks"]);
});

test.each([
  [11, { bye: "random" }],
  [12, { clubs: ["Kings", "Kings", "Kings"] }],
  [17, {}],
])("%i players paired by rank play a full cycle with no repeat: %j", (count, settings) => {
  const event = new SwissEvent(count, { pairBy: "rank", ...settings });
  while (event.round <= cycleLength(count)) {
    reRank(event);
    event.play();
  }
  expect(repeaters(event.players)).toEqual([]);
});

test("pairing by rank keeps clubmates apart", () => {
  const event = new SwissEvent(4, { pairBy: "rank", sides: false, rounds: 1, clubs: ["Kings", "Kings"] });
  expect(tablesOf(event.pair()).map(String)).toEqual(["0,2", "1,3"]);
});
