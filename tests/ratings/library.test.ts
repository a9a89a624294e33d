import { expect, test } from "vitest";
import { rate } from "../../src/index.ts";
import { idOf, matchOf, playOut, ready, reopened, started } from "../support/play.ts";

const ratingsOf = (cups, options) =>
  Object.fromEntries(rate(cups, options).leaderboard.map(({ name, rating }) => [name, rating]));

function duel(result, options = {}, format = "round-robin") {
  const cup = started(2, { format }, options);
  cup.report(ready(cup)[0].id, result);
  return cup;
}

test("Glickman's worked example", () => {
  const cup = started(4, { format: "round-robin" });
  for (const { id, sides } of ready(cup)) {
    const names = sides.map(({ player }) => player.name);
    const winner =
      names.includes("P1") && !names.includes("P2")
        ? names.find((name) => name !== "P1")
        : names.toSorted()[0];
    cup.report(id, { score: names.map((name) => Number(name === winner)) });
  }
  const start = {
    P1: { rating: 1500, deviation: 200 },
    P2: { rating: 1400, deviation: 30 },
    P3: { rating: 1550, deviation: 100 },
    P4: { rating: 1700, deviation: 300 },
  };
  const { rating, deviation, volatility } = rate([cup], { system: "glicko-2", start }).player("P1");
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.01);
  expect(volatility).toBeCloseTo(0.059996, 6);
});

test("the World Football Elo example, in a rating and in a table's column", () => {
  const elo = { k: 40, homeAdvantage: 100, goalMargin: true };
  const players = [
    { name: "Home", rating: 1800 },
    { name: "Away", rating: 1850 },
  ];
  const cup = duel({ score: [3, 0] }, { players, elo, tiebreaks: ["ELO"] });
  const { Home, Away } = ratingsOf([cup], elo);
  expect([Home, Away].map(Math.round)).toEqual([1830, 1820]);
  expect(cup.standings()[0].tiebreaks[0].value).toBeCloseTo(Home, 8);
});

test.each(["elo", "glicko-2"])("a correction flows through to later events under %s", (system) => {
  const [first, later] = [duel({ score: [1, 0] }), duel({ score: [1, 0] })];
  const before = ratingsOf([first, later], { system });
  first.correct(first.matches()[0].id, { score: [0, 1] });
  const after = ratingsOf([reopened(first), later], { system });
  expect(after).toEqual(ratingsOf([duel({ score: [0, 1] }), later], { system }));
  expect(after).not.toEqual(before);
});

test("byes and forfeits are not rated, and a shoot-out is a draw", () => {
  const cup = started(3, { format: "swiss", rounds: 1 });
  cup.report(ready(cup)[0].id, { forfeit: [idOf(cup, "P1")] });
  expect(ratingsOf([cup])).toEqual({});
  const final = duel({ score: [1, 1], shootout: [4, 3] }, {}, "single-elimination");
  expect(ratingsOf([final])).toEqual({ P1: 1000, P2: 1000 });
});

test("a person is known by their ref, and namesakes stay apart", () => {
  const under = (name) => duel({ score: [1, 0] }, { players: [{ name, ref: "7" }, "Ben"] });
  expect(rate([under("Ada"), under("Ada King")]).player("7")).toMatchObject({ name: "Ada King", won: 2 });
  const namesakes = rate([duel({ score: [1, 0] }, { players: ["Sam", "Sam"] })]);
  expect(namesakes.leaderboard.map(({ key }) => key)).toEqual(["Sam", "Sam (2)"]);
});

test("a substitute is rated only for their own games", () => {
  const cup = started(2, { format: "round-robin", cycles: 2 });
  cup.report(matchOf(cup, "P1-P2").id, { score: [1, 0] });
  cup.execute({ type: "substitute", player: idOf(cup, "P1"), by: "P9" });
  const records = rate([playOut(cup)]).leaderboard.map(({ name, won, lost }) => `${name} ${won}-${lost}`);
  expect(records.sort()).toEqual(["P1 1-0", "P2 1-1", "P9 0-1"]);
});

test.each([
  [undefined, {}, "invalid-input"],
  [[{ name: "A saved file" }], {}, "invalid-input"],
  [[], { start: { Ada: null } }, "invalid-rating"],
])("refuses %j with %j", (cups, options, code) => {
  expect(() => rate(cups, options)).toThrow(expect.objectContaining({ code }));
});
