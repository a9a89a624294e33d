import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { DrawsheetError, Tournament } from "../../src/index.ts";
import { event, idOf, names, picture, playOut, ready, refused, started } from "../support/play.ts";

test.each([
  [{ players: ["Ada"] }, "too-few-players", "at least two"],
  [{ players: [] }, "too-few-players", "at least two"],
  [{ players: ["Ada", " "] }, "invalid-name", "Player 2"],
  [{ players: ["Ada", 7] }, "invalid-input", "players[1]"],
  [
    { players: ["Ada", { name: "Ben", rating: "high" }] },
    "invalid-input",
    "players[1].rating must be a number",
  ],
  [{ name: undefined }, "invalid-input", "name is missing"],
  [{ seeding: "age" }, "invalid-input", "seeding must be one of entry, rating, random"],
  [{ stages: [] }, "invalid-input", "stages must have at least 1 item."],
  [{ players: ["Ada", "x".repeat(201)] }, "limit-exceeded", "200"],
  [{ players: names(20_001) }, "limit-exceeded", "20,000"],
  [{ players: names(700), stages: [{ format: "round-robin" }] }, "limit-exceeded", "200,000"],
  [{ stages: [{ format: "ladder" }] }, "unknown-format", '"ladder"'],
  [{ stages: [{ format: "swiss", round: 3 }] }, "invalid-input", '"round"'],
  [{ stages: [{ format: "swiss", rounds: 0 }] }, "invalid-input", "stages[0].rounds must be at least 1"],
  [{ stages: undefined }, "invalid-input", "preset"],
  [{ stages: undefined, preset: "bingo" }, "unknown-preset", "league"],
  [{ rules: "quidditch" }, "unknown-rules", "uefa"],
])("bad options %# are refused", (options, code, words) => {
  expect(refused(null, code, () => event(4, { format: "swiss" }, options)).message).toContain(words);
});

test.each([
  [{ score: [-3, 1] }, "invalid-score", "zero or more"],
  [{ score: [Number.NaN, 1] }, "invalid-score", "a number"],
  [{ score: ["1", 0] }, "invalid-score", "a number"],
  [{ score: [Number.POSITIVE_INFINITY, 0] }, "invalid-score", "a number"],
  [{ score: [1] }, "invalid-score", "two numbers"],
  [{}, "invalid-score", "two numbers"],
  [undefined, "invalid-input", "result"],
  [{ score: [1, 1] }, "winner-needed", "P1 v P4"],
  [{ score: [2, 1], shootout: [4, 3] }, "invalid-score", "level"],
  [{ score: [1, 1], shootout: [3, 3] }, "invalid-score", "level"],
  [{ score: [1, 0], winner: "p4" }, "invalid-result", "lower score"],
  [{ score: [1, 1], winner: "p2" }, "not-in-match", "P2"],
  [{ forfeit: ["nobody"] }, "unknown-player", "nobody"],
])("the result %j is refused as %s", (result, code, words) => {
  const cup = started(4, { format: "single-elimination" });
  expect(refused(cup, code, () => cup.report(ready(cup)[0].id, result)).message).toContain(words);
});

test("the same result again changes nothing, and a different one is refused", () => {
  const cup = started(3, { format: "single-elimination" });
  const [bye, semi, final] = cup.matches();
  refused(cup, "match-is-bye", () => cup.report(bye.id, { score: [1, 0] }));
  refused(cup, "match-not-ready", () => cup.report(final.id, { score: [1, 0] }));
  refused(cup, "stale-match", () =>
    cup.execute({ type: "report", match: semi.id, result: { score: [1, 0] }, players: ["p1", "p2"] }),
  );
  cup.report(semi.id, { score: [1, 0] });
  const { revision } = cup;
  cup.report(semi.id, { score: [1, 0], drawnGames: 0, winner: idOf(cup, "P2") });
  expect(cup.revision).toBe(revision);
  refused(cup, "result-conflict", () => cup.report(semi.id, { score: [0, 1] }));
});

test("a score that denies games already entered needs a correction", () => {
  const cup = started(2, { format: "single-elimination", bestOf: 3 });
  const [{ id }] = ready(cup);
  cup.reportGame(id, { winner: idOf(cup, "P1") });
  const conflict = refused(cup, "result-conflict", () => cup.report(id, { score: [0, 2] }));
  expect(conflict.details.result).toEqual({ score: [1, 0] });
  cup.correct(id, { score: [0, 2] });
  expect(cup.match(id)).toMatchObject({ winner: { name: "P2" }, games: [] });
  cup.undo();
  cup.report(id, { score: [1, 2] });
  expect(cup.champion.name).toBe("P2");
});

test("a filter of the wrong type is refused", () => {
  const cup = started(4, { format: "swiss" });
  for (const filter of [null, { round: "1" }, { status: "open" }])
    refused(cup, "invalid-input", () => cup.matches(filter));
  refused(cup, "invalid-input", () => cup.standings({ stage: "1" }));
});

test("one tournament's players can enter the next", () => {
  const players = event(3, { format: "swiss" }).players.reverse();
  expect(event(0, { format: "swiss" }, { players }).players.map(({ name }) => name)).toEqual([
    "P3",
    "P2",
    "P1",
  ]);
});

test("a batch is all or nothing, and says which command failed", () => {
  const cup = started(4, { format: "swiss" });
  const commands = [
    { type: "report", match: ready(cup)[0].id, result: { score: [1, 0] } },
    { type: "withdraw", player: "nobody" },
  ];
  expect(refused(cup, "unknown-player", () => cup.execute({ type: "batch", commands })).details.index).toBe(
    1,
  );
});

test("changing what a view returned, or what was passed in, changes nothing", () => {
  const cup = started(2, { format: "swiss" });
  const result = { score: [1, 0] };
  cup.report(ready(cup)[0].id, result);
  const before = picture(cup);
  result.score.reverse();
  cup.matches()[0].result.score.reverse();
  cup.standings()[0].tiebreaks[0].value = 99;
  cup.settings.stages.pop();
  cup.toJSON().log[0].events[0].settings.name = "Changed";
  expect(picture(cup)).toBe(before);
});

describe("a portable file", () => {
  const saved = () =>
    playOut(
      event(5, [
        { format: "swiss", rounds: 2 },
        { format: "double-elimination", size: 3 },
      ]),
    ).toJSON();

  test.each([[null], ["text"], [[]], [{}], [{ format: "drawsheet", version: 1, log: [] }]])(
    "%j is refused",
    (value) => {
      refused(null, "damaged-file", () => Tournament.fromJSON(value));
    },
  );

  test("from a newer Drawsheet is refused as such", () => {
    refused(null, "newer-file", () => Tournament.fromJSON({ ...saved(), version: 2, log: "unknown" }));
  });

  test("opens whatever the order of its keys", () => {
    const file = saved();
    const reordered = JSON.parse(JSON.stringify(file), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(picture(Tournament.fromJSON(reordered))).toBe(picture(Tournament.fromJSON(file)));
  });

  test("with any value changed is refused; without its checksum it is refused or opens whole", () => {
    const text = JSON.stringify(saved());
    const random = seededRandom(5);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const placesIn = (value) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [value, key],
        ...(inner && typeof inner === "object" ? placesIn(inner) : []),
      ]);
    for (let trial = 0; trial < Number(process.env.MUTATIONS ?? 300); trial++) {
      const file = JSON.parse(text);
      const [holder, key] = pick(placesIn(file.log));
      const before = JSON.stringify(holder[key]);
      holder[key] = pick([null, 0, 2, 7, "p2", "p9", "s2w1-1", [], {}]);
      if (JSON.stringify(holder[key]) === before) continue;
      refused(null, "damaged-file", () => Tournament.fromJSON(file));
      try {
        picture(Tournament.fromJSON({ ...file, checksum: undefined }));
      } catch (error) {
        expect(error, `${key}: ${before} -> ${JSON.stringify(holder[key])}`).toBeInstanceOf(DrawsheetError);
      }
    }
  });
});
