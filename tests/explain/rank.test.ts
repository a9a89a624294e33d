import { expect, test } from "vitest";
import { TIEBREAKS } from "../../src/engine/standings/index.ts";
import { SEEDS } from "../forecast/oracle.ts";
import { idOf, playOut, ready, started, step } from "../support/play.ts";
import { untidyEvent } from "./events.ts";

const total = (terms) => terms.reduce((sum, { value }) => sum + value, 0);
const CODES = TIEBREAKS.map(({ code }) => code).filter((code) => !code.endsWith("PTS"));
const AWAY_GOALS = {
  code: "AWAY",
  label: "Away goals",
  value: ({ results }) => results.reduce((sum, result) => sum + (result.home ? 0 : result.for), 0),
};

test.each(["swiss", "dutch", "round-robin"])(
  "in a %s every tie-break's terms add up to its value in the table",
  (format) => {
    for (const seed of SEEDS) {
      // A list holds at most 40 codes, and every one gets its turn at the front.
      const start = (seed * 27) % CODES.length;
      const tiebreaks = [...[...CODES, ...CODES].slice(start, start + 30), AWAY_GOALS];
      const stage = { format, tiebreaks, ...(format !== "round-robin" && { rounds: 5 }) };
      const cup = untidyEvent(11, stage, seed, { results: seed % 2 ? Infinity : 17 });
      cup.execute({ type: "adjust", player: idOf(cup, "P2"), points: -1, fairPlay: -3, reason: "Late" });
      cup.execute({
        type: "disqualify",
        player: cup.standings().filter(({ status }) => status === "active")[1].player.id,
      });
      const rows = cup.standings();
      for (const [index, row] of rows.entries()) {
        const { rank, points, pointTerms, tiebreaks, above, below, text } = cup.explainRank(row.player.id);
        expect([rank, points]).toEqual([row.rank, row.points]);
        expect(total(pointTerms)).toBeCloseTo(points, 9);
        expect(text).not.toMatch(/undefined|NaN|null/);
        for (const { value, terms } of tiebreaks) expect(total(terms)).toBeCloseTo(value ?? 0, 7);
        if (row.status === "disqualified") continue;
        expect(tiebreaks.map(({ code, value }) => ({ code, value }))).toEqual(row.tiebreaks);
        const placed = (other) =>
          other && other.status !== "disqualified" ? [other.player.id, other.rank] : null;
        expect([above, below].map(placed)).toEqual([rows[index - 1], rows[index + 1]].map(placed));
      }
    }
  },
  30_000 * SEEDS.length,
);

test("a knockout place is explained by how far each player got", () => {
  const cup = started(4, { format: "single-elimination", thirdPlace: true });
  step(cup);
  expect(cup.explainRank(idOf(cup, "P3")).text).toMatchInlineSnapshot(`
    "P3 is joint 3rd, with P4. In a knockout, places go by how far each player got.
    P3 has the match for third place still to play.
    P2 (1st) is still in."
  `);
  const double = playOut(started(5, { format: "double-elimination" }));
  expect(double.explainRank(idOf(double, "P2")).text).toMatchInlineSnapshot(`
    "P2 is 2nd. In a knockout, places go by how far each player got.
    P2 went out (Grand final: P1 1–0 P2).
    P1 (1st) won their last match (Grand final: P1 1–0 P2).
    P3 (3rd) went out (Losers final: P2 1–0 P3)."
  `);
});

test("rates are compared as the percentages that the table shows", () => {
  const cup = started(5, { format: "swiss", rounds: 2, rules: "magic" });
  playOut(cup, (match) => ({ score: [2, match.table % 2], drawnGames: match.round - 1 }));
  expect(cup.explainRank(cup.standings()[2].player.id).text).toMatchInlineSnapshot(`
    "P3 is 3rd with 3 points.

    Behind P4 (2nd): level on points, so opponents' match-win rate decides, 50% against 75%.
    The mean of the opponents' match-win rates. A bye is no opponent.
    P3: 50%
      Round 1, lost to P1 (3 of 6 match points): 0.5
      0.5 ÷ 1 = 0.5
    P4: 75%
      Round 1, beat P2 (3 of 6 match points): 0.5
      Round 2, lost to P5 (6 of 6 match points): 1
      1.5 ÷ 2 = 0.75

    Ahead of P1 (4th): level on points and opponents' match-win rate, so game-win rate decides, 60% against 47.62%.
    Game points (3, 1, 0) over the most possible, with a floor. A bye is won 2-0.
    P3: 60%
      Round 1, lost to P1 (1-2; game points, out of 9): 3
      Round 2, bye (game points, out of 6): 6
      9 ÷ 15 = 0.6
    P1: 47.62%
      Round 1, beat P3 (2-1; game points, out of 9): 6
      Round 2, lost to P2 (1-2-1; game points, out of 12): 4
      10 ÷ 21 = 0.4762"
  `);
});

test("confidence counts those whom results separate from both neighbours", () => {
  const cup = started(4, { format: "round-robin", tiebreaks: ["TPN"] });
  expect(cup.confidence()).toBe(0);
  for (const [index, { id }] of ready(cup).slice(0, 2).entries()) cup.report(id, { score: [1, index] });
  expect(cup.confidence()).toBe(0.5);
  expect(playOut(started(4, { format: "round-robin" })).confidence()).toBe(1);
  expect(playOut(started(4, { format: "single-elimination" })).confidence()).toBe(0.5);
});
