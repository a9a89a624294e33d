import { describe, expect, test } from "vitest";
import { order, table, values } from "./tables.ts";

describe("unplayed rounds in a Swiss", () => {
  // A 3, B 1½, C ½, D 1½, E 1, F ½. E withdrew after round 1, and D missed round 2 only.
  const rounds = ["A 1-0 B, C 0-0 D, E 1-0 F", "A +- C, B 0-0 F, D Z, E Z", "A U, B 1-0 C, D 1-0 F, E Z"];
  const of = (name, tiebreaks, rules = "fide-2026") => values(table(rounds, { tiebreaks, rules }), name);

  test("byes after a withdrawal count as draws for the opponents, and an earlier absence does not", () => {
    // F met E (1, and two trailing byes), B (1½) and D (1½, absent once).
    expect(of("F", ["BH"])).toEqual({ BH: 2 + 1.5 + 1.5 });
  });

  test("a stand-in has the player's own score, which the 2026 edition caps", () => {
    // A met B (1½), had a forfeit from C (½), and a bye in three rounds (1½).
    expect(of("A", ["BH", "SB"])).toEqual({ BH: 1.5 + 0.5 + 1.5, SB: 3.5 });
    expect(of("A", ["BH", "SB"], "fide-2024")).toEqual({ BH: 1.5 + 3 + 3, SB: 7.5 });
  });

  test("a round that the player chose to miss is cut first, though it is not the lowest", () => {
    // D met C (½) and F (½); the stand-in for the absence has 1½.
    expect(of("D", ["BH", "BH/C1", "BH/C2", "BH/M1"])).toEqual({
      BH: 2.5,
      "BH/C1": 1,
      "BH/C2": 0.5,
      "BH/M1": 0.5,
    });
  });

  test("own-record tie-breaks tell games from byes and forfeits", () => {
    expect(of("A", ["WIN", "WON", "REP", "PS", "PS/C1", "STD"])).toEqual({
      WIN: 3,
      WON: 1,
      REP: 3,
      PS: 6,
      "PS/C1": 5,
      STD: 3,
    });
    expect(of("D", ["BPG", "BWG", "ge"])).toEqual({ BPG: 1, BWG: 0, REP: 2 });
  });

  test("Fore Buchholz draws the last round's games and leaves its byes", () => {
    // B met A (3), F (1) and C (1).
    expect(of("B", ["FB"])).toEqual({ FB: 5 });
    // With rounds still to come it is the plain Buchholz: F has 0.5, and C too.
    expect(values({ ...table(rounds, { tiebreaks: ["FB"] }), length: 5 }, "B")).toEqual({ FB: 4 });
  });

  test("someone whose game is still going has not withdrawn", () => {
    const input = table(["A 1-0 B, C 1-0 D", "B Z, A 1-0 C, D U", "A 1-0 D"], { tiebreaks: ["BH"] });
    expect(values(input, "A")).toEqual({ BH: 0 + 1 + 1 });
  });
});

test("Sonneborn-Berger cut 1 drops the weakest opponent, not the smallest product", () => {
  const rounds = ["A 1-0 D, B 1-0 C", "A 0-1 B, C 1-0 D", "A 1-0 C, B 0-0 D"];
  const input = table(rounds, { system: "round-robin", tiebreaks: ["SB", "SB/C1", "KS"] });
  expect(values(input, "A")).toEqual({ SB: 1.5, "SB/C1": 1, KS: 0 });
  expect(values(input, "D")).toMatchObject({ KS: 0.5 });
});

test("rating tie-breaks count games at the board, and are dropped if anyone is unrated", () => {
  const rounds = ["A 1-0 B, C 0-0 D", "A 0-0 C, B 1-0 D", "A +- D, B 1-0 C"];
  const players = { A: { rating: 2000 }, B: { rating: 1901 }, C: { rating: 1800 }, D: { rating: 1500 } };
  const tiebreaks = ["ARO", "ARO/C1", "TPR", "RTNG"];
  expect(values(table(rounds, { players, tiebreaks }), "A")).toEqual({
    ARO: 1851,
    "ARO/C1": 1901,
    TPR: 1851 + 193,
    RTNG: 2000,
  });
  const withUnrated = table(rounds, { players: { ...players, D: {} }, tiebreaks });
  expect(Object.values(values(withUnrated, "A"))).toEqual([null, null, null, null]);
});

describe("direct encounter", () => {
  const among = (...games) => order(table(games, { tiebreaks: ["-PTS", "DE"] }));

  test.each([
    ["a circle separates nobody", ["A 1-0 B", "B 1-0 C", "C 1-0 A"], "A=B=C"],
    [
      "it starts again among those still level",
      ["A 0-1 B, C 0-1 D", "A 1-0 C, B 0-1 D", "A 1-0 D, B 0-1 C"],
      "A D C B",
    ],
    ["a player whom nobody could catch is placed, though games are missing", ["C 1-0 A", "C 1-0 B"], "C A=B"],
    ["without a sure leader it separates nobody, even at the bottom", ["A 1-0 C", "B 1-0 C"], "A=B=C"],
    ["a Swiss leaves out forfeits", ["A -+ B"], "A=B"],
    ["repeated meetings count once, by their mean", ["A 1-0 B", "A 1-0 B", "B 1-0 C", "C 1-0 A"], "A=B=C"],
  ])("%s", (_title, games, expected) => {
    expect(among(...games)).toBe(expected);
  });

  test("a round robin counts forfeits", () => {
    expect(order(table(["A -+ B"], { system: "round-robin", tiebreaks: ["-PTS", "DE"] }))).toBe("B A");
  });
});
