import { expect, test } from "vitest";
import { rankTable } from "../../src/engine/standings/index.ts";
import { randomRounds, table, values } from "./tables.ts";

const rounds = ["A 2-1 B, C 1-1-1 D, E U", "A 0-2 E, B 0-2 C, D U", "A U, E 2-0 C, B Z, D Z"];
const of = (name, rules = "magic") =>
  values(table(rounds, { rules, tiebreaks: ["MW", "OMW", "GW", "OGW"] }), name);

test("a bye is won 2-0, and is no opponent", () => {
  expect(of("A")).toMatchObject({ MW: 6 / 9, GW: 12 / 21 });
  expect(of("A").OMW).toBeCloseTo((0.33 + 1) / 2, 11);
  expect(of("A", "magic-melee").OGW).toBeCloseTo((1 / 3 + 1) / 2, 11);
});

test("a player who dropped is measured over their own rounds, drawn games included", () => {
  expect(of("D")).toMatchObject({ MW: 4 / 6, GW: 10 / 15 });
});

test("opponents' wins count each meeting, and the opponents' byes", () => {
  const input = table([...rounds, "A 2-0 E"], { tiebreaks: ["OWINS", "OPTS", "GAMES"] });
  expect(values(input, "A")).toEqual({ OWINS: 0 + 3 + 3, OPTS: 6, GAMES: 2 + 0 + 1 + 2 });
});

test("rates are level exactly when their fractions are", () => {
  const input = table(randomRounds(5, { size: 400, rounds: 7, untidy: 0 }), {
    rules: "magic-melee",
    tiebreaks: ["-PTS", "OMW"],
  });
  // With seven rounds each and a floor of 7/21, every rate is a whole number of 21sts.
  const matchPoints = input.entrants.map(({ card }) =>
    Math.max(
      7,
      card.reduce((sum, entry) => sum + entry.points / 1000, 0),
    ),
  );
  const totals = input.entrants.map(({ card }) =>
    card.reduce((sum, entry) => sum + matchPoints[entry.opponent], 0),
  );
  for (const { entrant, rank } of rankTable(input)) {
    expect(rank).toBe(1 + totals.filter((total) => total > totals[entrant]).length);
  }
});

test("rates too close for floating point are still told apart", () => {
  const input = table(["A 0-1 X, B 0-1 Y", "X 999999-1 Z, Y 1000000-1 W"], { tiebreaks: ["-PTS", "OGW"] });
  const [first, second] = rankTable(input).filter((row) => row.entrant < 2);
  expect([first.entrant, second.rank - first.rank > 0]).toEqual([1, true]);
});
