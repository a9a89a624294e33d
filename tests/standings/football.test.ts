import { describe, expect, test } from "vitest";
import { rankAcrossGroups, rankTable } from "../../src/engine/standings/index.ts";
import { order, table } from "./tables.ts";

const group = (rounds, rules, options = {}) => table(rounds, { system: "round-robin", rules, ...options });

test("head-to-head comes after goal difference in 2022, and before it in 2026", () => {
  const rounds = ["A 0-1 B, C 0-0 D", "A 5-0 C, B 0-1 D", "A 1-0 D, B 1-0 C"];
  expect(order(group(rounds, "fifa-2022"))).toBe("A B D C");
  expect(order(group(rounds, "premier-league"))).toBe("A B D C");
  expect(order(group(rounds, "fifa-2026"))).toBe("B A D C");
});

test("a mini-table is made again for the smaller set that it leaves level", () => {
  // All on 4 points with no goal difference; B and C have also scored alike, and C beat B.
  const rounds = ["B 0-1 C, D 1-0 A", "B 1-0 D, A 2-1 C", "B 1-1 A, C 0-0 D"];
  expect(order(group(rounds, "uefa"))).toBe("A C B D");
  expect(order(group(rounds, "uefa", { tiebreaks: ["H2H"] }))).toBe("A B=C D");
});

test("La Liga's head-to-head waits for the return match, and then goes by goal difference", () => {
  const first = ["A 0-1 B", "A 4-0 C"];
  expect(order(group(first, "la-liga", { cycles: 2 }))).toBe("A B C");
  expect(order(group([...first, "B 2-3 A", "B 1-0 C"], "la-liga", { cycles: 2 }))).toBe("A B C");
  expect(order(group(["A 0-2 B", "A 9-0 C", "B 0-1 A", "B 1-0 C"], "la-liga", { cycles: 2 }))).toBe("B A C");
});

describe("what results cannot settle", () => {
  const level = ["A 1-0 C, B 1-0 D", "A 1-0 D, B 1-0 C"];
  const drawn = [...level, "A 1-1 B, C 1-0 D"];

  test("fair play, then a lot, which needs everyone tied to have drawn", () => {
    expect(order(group(drawn, "fifa-2022"))).toBe("A=B C D");
    expect(
      order(group(drawn, "fifa-2022", { players: { A: { fairPlay: -2, lot: 1 }, B: { lot: 2 } } })),
    ).toBe("B A C D");
    expect(order(group(drawn, "fifa-2022", { players: { B: { lot: 1 } } }))).toBe("A=B C D");
    const rows = rankTable(group(drawn, "fifa-2022", { players: { A: { lot: 2 }, B: { lot: 1 } } }));
    expect(rows.map((row) => [row.entrant, row.decidedBy])).toEqual([
      [1, null],
      [0, "LOT"],
      [2, "PTS"],
      [3, "PTS"],
    ]);
  });

  test("UEFA's shoot-out counts only in the last match, and adds no goals", () => {
    const input = group([...level, "B 1-1p A, C 1-0 D"], "uefa");
    expect(rankTable(input)[0]).toMatchObject({ entrant: 1, points: 7, drawn: 1, for: 3 });
    expect(order(input)).toBe("B A C D");
    expect(order(group(["B 1-1p A, C 1-0 D", ...level], "uefa"))).toBe("A=B C D");
  });

  test("a deduction takes a team out of the tie", () => {
    expect(order(group(drawn, "premier-league", { players: { A: { adjustment: -5000 } } }))).toBe("B C A D");
  });
});

describe("across groups", () => {
  const ranks = (...inputs) =>
    rankAcrossGroups(inputs.map((input) => ({ input, entrant: 0 }))).map(({ index, rank, decidedBy }) => [
      index,
      rank,
      decidedBy,
    ]);

  test("UEFA counts wins after goals; FIFA leaves the same teams level", () => {
    const draws = ["A 1-1 B", "A 1-1 C", "A 0-0 D"];
    const oneWin = ["A 2-0 B", "A 0-1 C", "A 0-1 D"];
    expect(ranks(group(draws, "uefa"), group(oneWin, "uefa"))).toEqual([
      [1, 1, null],
      [0, 2, "WINS"],
    ]);
    expect(ranks(group(draws, "fifa-2026"), group(oneWin, "fifa-2026"))).toEqual([
      [0, 1, null],
      [1, 1, null],
    ]);
  });

  test("a larger group loses its results against its last team", () => {
    const large = group(["A 9-0 D, B 1-0 C", "A 1-0 C, B 1-0 D", "A 0-2 B, C 1-0 D"], "uefa");
    const small = group(["A 1-0 C", "A 0-1 B", "B 1-0 C"], "uefa");
    const rows = rankAcrossGroups([large, small].map((input) => ({ input, entrant: 0 })));
    expect(rows).toMatchObject([
      { index: 1, points: 3 },
      { index: 0, points: 3, played: 2, decidedBy: "GD" },
    ]);
  });
});
