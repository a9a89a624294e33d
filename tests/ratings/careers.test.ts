import { expect, test } from "vitest";
import { rateEvents } from "../../src/engine/ratings/careers.ts";

const event = (date, games, ratings = {}) => ({
  id: date,
  name: `Event of ${date}`,
  date,
  players: [..."abcd"].map((key) => ({ key, name: key.toUpperCase(), rating: ratings[key] })),
  games: games.map(([first, second, score]) => ({ players: [first, second], score, margin: 1 })),
});

test("events are rated by date, and a rating carries over", () => {
  const later = event(
    "2026-02-01",
    [
      ["a", "b", 0],
      ["a", "c", 0.5],
    ],
    { a: 5 },
  );
  const ratings = rateEvents([later, event("2026-01-01", [["a", "b", 1]], { a: 1200 })]);
  const a = ratings.player("a");
  expect(a).toMatchObject({ rank: 1, start: 1200, events: 2, played: 3, won: 1, drawn: 1, lost: 1 });
  expect(a.history.map((point) => point.event.date)).toEqual(["2026-01-01", "2026-02-01"]);
  expect(a.history[0].rating).toBeCloseTo(1204.805061, 6);
  expect(a.start + a.history[0].change + a.history[1].change).toBeCloseTo(a.rating, 9);
  expect(a.headToHead).toEqual([
    { opponent: { key: "b", name: "B" }, played: 2, won: 1, drawn: 0, lost: 1 },
    { opponent: { key: "c", name: "C" }, played: 1, won: 0, drawn: 1, lost: 0 },
  ]);
  expect(ratings.leaderboard.reduce((sum, row) => sum + row.rating, 0)).toBeCloseTo(3200, 9);
  expect(ratings.player("d")).toBeNull();
});

test("equal ratings share a rank", () => {
  const { leaderboard } = rateEvents([
    event("2026-01-01", [
      ["a", "b", 1],
      ["c", "d", 1],
    ]),
  ]);
  expect(leaderboard.map((row) => row.rank + row.name)).toEqual(["1A", "1C", "3B", "3D"]);
});

test("Glicko-2 rates an event as one period, and doubts those who stay away", () => {
  const start = {
    a: { rating: 1500, deviation: 200 },
    b: { rating: 1400, deviation: 30 },
    c: { rating: 1550, deviation: 100 },
    d: { rating: 1700, deviation: 300 },
  };
  const events = [
    event("2026-01-01", [
      ["b", "c", 1],
      ["a", "b", 1],
      ["c", "a", 1],
      ["a", "d", 0],
    ]),
  ];
  const after = (list) => rateEvents(list, { system: "glicko-2", start }).player("a");
  expect(after(events).rating).toBeCloseTo(1464.05, 2);
  expect(after(events).deviation).toBeCloseTo(151.52, 2);
  expect(after([...events, event("2026-02-01", [["b", "c", 1]])]).deviation).toBeCloseTo(151.87, 2);
});

test.each([
  [{ system: "trueskill" }, "unknown-rating-system"],
  [{ tau: 0 }, "invalid-rating"],
  [{ start: { a: { rating: 1500, deviation: -1 } } }, "invalid-rating"],
  [{ k: Number.NaN }, "invalid-elo"],
])("refuses %j", (options, code) => {
  expect(() => rateEvents([], options)).toThrow(expect.objectContaining({ code }));
});
