import { describe, expect, test } from "vitest";
import { fideReport } from "../../src/engine/ratings/cards.ts";
import { DEFAULT_ELO, eloChange, expectedScore } from "../../src/engine/ratings/elo.ts";
import {
  fideK,
  fideRatingChange,
  firstFideRating,
  perfectPerformance,
  performanceRating,
} from "../../src/engine/ratings/fide.ts";
import { afterPeriod, afterRest, NEWCOMER } from "../../src/engine/ratings/glicko.ts";
import { table } from "../standings/tables.ts";

describe("Elo", () => {
  test.each([
    [1000, 1000, 1, 0, 1010],
    [1200, 1000, 1, 0, 1204.8050614670408],
    [1200, 1000, 0, 0, 1184.8050614670408],
    [1200, 1000, 0.5, 0, 1194.8050614670408],
    [1000, 1500, 1, 0, 1018.9351956959596],
    [1500, 900, 1, 0, 1500.6130686006343],
    [1000, 1000, 1, 68.75, 1008.046645],
    [1000, 1000, 0, 68.75, 988.046645],
  ])("%d against %d scoring %d, with home advantage %d", (home, away, score, homeAdvantage, after) => {
    expect(home + eloChange([home, away], { score }, { ...DEFAULT_ELO, homeAdvantage })).toBeCloseTo(
      after,
      6,
    );
  });

  test("the World Football Elo example: 1800 at home beats 1850 by 3-0 in a qualifier", () => {
    const settings = { ...DEFAULT_ELO, k: 40, homeAdvantage: 100, goalMargin: true };
    const change = (margin) => eloChange([1800, 1850], { score: 1, margin }, settings);
    expect(expectedScore(1900, 1850)).toBeCloseTo(0.5715, 4);
    expect(change(3)).toBeCloseTo(30, 1);
    expect([2, 5].map((margin) => change(margin) / change(1))).toEqual([1.5, 2]);
  });
});

describe("Glicko-2", () => {
  const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

  test("Glickman's worked example", () => {
    const after = afterPeriod(player(1500, 200), [
      { opponent: player(1400, 30), score: 1 },
      { opponent: player(1550, 100), score: 0 },
      { opponent: player(1700, 300), score: 0 },
    ]);
    expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.059996, 6);
  });

  test("rest widens the deviation, up to a newcomer's", () => {
    expect(afterPeriod(player(1500, 200), []).deviation).toBeCloseTo(200.2714, 4);
    expect(afterRest(player(1500, 200), 10_000)).toEqual(NEWCOMER);
  });

  test.each([0, 0.5, 1])("a score of %d across an absurd gap stays a number", (score) => {
    const after = afterPeriod(player(1e6, 350), [{ opponent: player(0, 30), score }]);
    expect(Object.values(after).every(Number.isFinite)).toBe(true);
  });
});

describe("FIDE", () => {
  const games = (opponentRating, ...scores) => scores.map((score) => ({ opponentRating, score }));

  test.each([
    ["the table, not the curve, gives the expectation", 2000, games(1900, 1), 20, 7],
    ["halves round away from zero", 2000, games(1965, 0), 10, -6],
    ["a gap counts as 400 at most", 2600, games(1800, 1, 1, 1, 1, 1), 10, 4],
    ["except from 2650", 2650, games(1800, 1, 1, 1, 1, 1), 10, 0],
    ["K times the games stays within 700", 1500, games(1500, ...Array(20).fill(1)), 40, 350],
    ["no games, no change", 1500, [], 20, 0],
  ])("%s", (_title, rating, played, k, change) => {
    expect(fideRatingChange(rating, played, k)).toBe(change);
  });

  test.each([
    [2000, undefined, 20],
    [2000, "2008/01/01", 40],
    [2000, "31.12.2007", 20],
    [2300, "2010", 20],
    [2400, "2010", 10],
  ])("K in 2026 at %d, born %s", (rating, birthDate, k) => {
    expect(fideK(rating, { birthDate, startDate: "2026-12-27" })).toBe(k);
  });

  test("performance", () => {
    expect(performanceRating(games(2000, 1, 1, 0))).toBe(2125);
    expect(performanceRating(games(2000, 0))).toBe(1200);
    expect([1, 0.5, 0].map((score) => perfectPerformance(games(2000, score)))).toEqual([2736, 1997, 1200]);
  });

  test("a first rating takes five games and two imaginary draws", () => {
    expect(firstFideRating(games(1660, 1, 1, 1, 0, 0))).toBe(1700 + 50);
    expect(firstFideRating(games(2400, 1, 1, 1, 1, 1))).toBe(2200);
    expect(firstFideRating(games(1660, 1, 1, 1, 1))).toBeNull();
    expect(firstFideRating(games(2200, 0, 0, 0, 0, 0))).toBeNull();
  });

  test("byes, forfeits and unrated opponents are not rated", () => {
    const players = { A: { rating: 2000 }, B: { rating: 1900 } };
    const { entrants } = table(["A 1-0 B", "A -+ B", "A 0-1 C", "A U"], { players });
    expect(fideReport(entrants, 0)).toEqual({
      games: 1,
      score: 1,
      performance: 2700,
      k: 20,
      change: 7,
      rating: 2007,
    });
    expect(fideReport(entrants, 2)).toMatchObject({ games: 1, change: null, rating: null });
  });
});
