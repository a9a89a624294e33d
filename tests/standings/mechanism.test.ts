import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  explainPlace,
  RULE_SETS,
  rankTable,
  resolveRules,
  TIEBREAKS,
} from "../../src/engine/standings/index.ts";
import { order, randomRatings, randomRounds, table, values } from "./tables.ts";

const CODES = TIEBREAKS.map(({ code }) => code);
const DEPEND_ON_THE_TIE = /^(DE|H2H.*|SO|LOT)$/;

const tables = (codes) =>
  fc
    .record({
      seed: fc.nat(),
      size: fc.integer({ min: 2, max: 20 }),
      rounds: fc.integer({ min: 1, max: 7 }),
      system: fc.constantFrom("swiss", "round-robin"),
      rules: fc.constantFrom(...RULE_SETS.map(({ name }) => name)),
      tiebreaks: fc.shuffledSubarray(codes, { minLength: 1, maxLength: 5 }),
      unfinished: fc.nat(3),
    })
    .map(({ seed, unfinished, size, rounds, ...options }) => {
      const played = randomRounds(seed, { size, rounds, system: options.system });
      played.push(played.pop().split(", ").toSpliced(1, unfinished).join(", "));
      return table(played, { ...options, players: randomRatings(seed, size) });
    });

const total = (terms) => terms.reduce((sum, term) => sum + term.value, 0);

test("a rank is one more than the number of players with better values", () => {
  const lowestFirst = ["LOSSES", "TPN", "RTNG/R"];
  const key = (row) => [
    row.points,
    ...row.tiebreaks.map(({ code, value }) =>
      value === null ? -1e9 : lowestFirst.includes(code) ? -value : value,
    ),
  ];
  const isBetter = (a, b) => a.map((value, step) => value - b[step]).find((gap) => gap !== 0) > 0;
  const codes = CODES.filter((code) => !DEPEND_ON_THE_TIE.test(code) && !code.endsWith("PTS"));
  fc.assert(
    fc.property(tables(codes), (input) => {
      const rows = rankTable(input);
      expect(rows.map((row) => row.rank)).toEqual(
        rows.map((row) => 1 + rows.filter((other) => isBetter(key(other), key(row))).length),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("the terms of every explanation add up to the value in the table", () => {
  fc.assert(
    fc.property(tables(CODES), fc.nat(), (input, pick) => {
      const rows = rankTable(input);
      const position = pick % rows.length;
      const row = rows[position];
      const explanation = explainPlace(input, row.entrant);
      expect(JSON.parse(JSON.stringify(explanation)).text).not.toMatch(/undefined|NaN|null/);
      expect(total(explanation.pointTerms)).toBeCloseTo(row.points, 9);
      expect(explanation.tiebreaks.map(({ code, value }) => ({ code, value }))).toEqual(row.tiebreaks);
      expect(explanation.above?.decidedBy ?? null).toBe(row.decidedBy);
      expect(explanation.below?.decidedBy).toBe(rows[position + 1]?.decidedBy);
      const neighbours = [explanation.above, explanation.below].filter(Boolean);
      const sums = [
        ...explanation.tiebreaks,
        ...neighbours.flatMap(({ own, theirs }) => (own ? [own, theirs] : [])),
      ];
      for (const { value, terms } of sums) expect(total(terms)).toBeCloseTo(value ?? 0, 7);
      for (const { player, miniTables } of neighbours) {
        expect(explanation.text).toContain(player.name);
        for (const { points, terms } of miniTables.flat()) expect(total(terms)).toBeCloseTo(points, 7);
      }
    }),
    { seed: 2, numRuns: 400 },
  );
});

describe("explanations in words", () => {
  test("name the stand-in and the cut", () => {
    const input = table(["A 1-0 B, C 1-0 D, E U", "A 0-1 C, E 0-1 B, D U", "A 1-0 E, B 1-0 D, C U"]);
    expect(explainPlace(input, 0).text).toMatchInlineSnapshot(`
      "A is 2nd with 2 points.

      Behind C (1st) on points, 2 against 3.

      Ahead of B (3rd): level on points, so Buchholz cut 1 decides, 5 against 3.
      The total of the opponents' scores, less the lowest. A round missed by choice is cut first.
      A: 5
        Round 1, beat B (2 points): 2
        Round 2, lost to C (3 points): 3
        Round 3, beat E (1 point): 1, not counted
      B: 3
        Round 1, lost to A (2 points): 2
        Round 2, beat E (1 point): 1, not counted
        Round 3, beat D (1 point): 1"
    `);
    expect(explainPlace(input, 4).text).toMatchInlineSnapshot(`
      "E is 5th with 1 point.

      Behind D (4th): level on points, so Buchholz cut 1 decides, 4 against 5.
      The total of the opponents' scores, less the lowest. A round missed by choice is cut first.
      E: 4
        Round 1, bye (counts as an opponent with 1 point: own score): 1, not counted
        Round 2, lost to B (2 points): 2
        Round 3, lost to A (2 points): 2
      D: 5
        Round 1, lost to C (3 points): 3
        Round 2, bye (counts as an opponent with 1 point: own score): 1, not counted
        Round 3, lost to B (2 points): 2"
    `);
  });

  test("show each mini-table", () => {
    const rounds = ["B 0-1 C, D 1-0 A", "B 1-0 D, A 2-1 C", "B 1-1 A, C 0-0 D"];
    const { above, text } = explainPlace(table(rounds, { system: "round-robin", rules: "uefa" }), 1);
    expect(above.miniTables.map((rows) => rows.map((row) => row.player.name).join(""))).toEqual([
      "ABCD",
      "CB",
    ]);
    expect(text).toContain("Again, among only C and B:\nC: 3 points, goal difference +1, 1 scored");
  });
});

describe("the list", () => {
  const rounds = ["A 1-0 B, C 0-0 D", "A 0-1 D, C 0-0 B", "C 0-0 A, B 0-1 D"];

  test("points come first unless PTS places them or -PTS removes them", () => {
    expect(order(table(rounds, { tiebreaks: ["WINS"] }))).toBe("D A C B");
    expect(order(table(rounds, { tiebreaks: ["LOSSES", "PTS"] }))).toBe("D C A B");
    expect(order(table(rounds, { tiebreaks: ["-PTS", "LOSSES"] }))).toBe("C=D A B");
  });

  test("a programmer's own tie-break sees the table in ordinary points", () => {
    const best = {
      code: "Best",
      label: "Best opponent beaten",
      value: (player) =>
        Math.max(...player.results.filter((r) => r.outcome === "win").map((r) => r.opponent.points)),
    };
    const input = table(rounds, { tiebreaks: ["-pts", "BEST"], custom: [best] });
    expect(order(input, [best])).toBe("D A B=C");
    expect(rankTable(input, [best]).map((row) => row.tiebreaks[0].value)).toEqual([1.5, 0.5, null, null]);
    expect(() => rankTable(input)).toThrow(/no tie-break "Best"/);
  });

  test("Elo follows the order of results, and home advantage changes only the expectation", () => {
    const games = ["A 0-1 B", "C 1-0 D", "C 0-1 B", "A 0-1 D", "A +- B, C U"];
    const ratings = (elo) =>
      [..."ABCD"].map((name) => values(table(games, { tiebreaks: ["ELO"], elo }), name).ELO);
    expect(ratings({})).toEqual([980, 1020, 1000, 1000]);
    expect(ratings({ homeAdvantage: 68.75 }).map((rating) => rating.toFixed(6))).toEqual([
      "976.201677",
      "1023.798323",
      "996.201677",
      "1003.798323",
    ]);
  });
});

describe("resolveRules", () => {
  test("has defaults for each system, which options override", () => {
    expect(resolveRules({}, "swiss")).toMatchObject({ name: null, tiebreaks: ["BH/C1", "BH", "SB"] });
    expect(resolveRules({}, "round-robin").tiebreaks).toEqual(["DE", "WIN", "SB"]);
    expect(resolveRules({ rules: "UEFA", points: { win: 2 }, tiebreaks: ["gd", "bh-c1"] }, "swiss")).toEqual({
      name: "uefa",
      points: { win: 2, draw: 1, loss: 0 },
      tiebreaks: ["GD", "BH/C1"],
      edition: 2026,
      rateFloor: [33, 100],
      scoring: "goals",
    });
  });

  test.each([
    [{ rules: "fifa" }, "unknown-rules", /"fifa".*fifa-2022, fifa-2026/],
    [{ tiebreaks: ["constructor"] }, "unknown-tiebreak", /"constructor".*BH\/C1/],
    [{ points: { win: Number.NaN } }, "invalid-points", /"win"/],
    [{ elo: { k: -1 } }, "invalid-elo", /"k"/],
  ])("refuses %j", (options, code, message) => {
    expect(() => resolveRules(options, "swiss")).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});
