import { describe, expect, test } from "vitest";
import {
  event,
  idOf,
  matchOf,
  names,
  picture,
  playOut,
  ready,
  real,
  refused,
  sidesOf,
  started,
  step,
  table,
} from "../support/play.ts";

const pointsOf = (cup, name) => cup.standings().find(({ player }) => player.name === name).points;
const byes = (matches) => matches.filter(({ bye }) => bye).map(({ winner }) => winner.name);
const ids = (cup, ...names) => names.map((name) => idOf(cup, name));

describe("late entry", () => {
  test("in a Swiss, missed rounds are explicit and earn nothing unless granted", () => {
    const cup = started(4, { format: "swiss", rounds: 3 });
    step(cup);
    cup.addPlayer("P5");
    cup.execute({ type: "add-player", player: "P6", missed: "half" });
    expect([pointsOf(cup, "P5"), pointsOf(cup, "P6")]).toEqual([0, 0.5]);
    expect(
      cup
        .crosstable()
        .rows.at(-1)
        .cells.map(({ kind }) => kind),
    ).toEqual(["zero-bye"]);
    expect(playOut(cup).matches({ round: 3 })).toHaveLength(3);
  });

  test("can take on whoever has the bye", () => {
    const cup = started(3, { format: "swiss" });
    cup.execute({ type: "add-player", player: "P4", takeBye: true });
    expect(cup.matches().map(sidesOf)).toEqual(["P1-P2", "P3-P4"]);
  });

  test("gets a pairing number by rating", () => {
    const players = [2000, 1800, 1600, 1400].map((rating, index) => ({ name: `P${index + 1}`, rating }));
    const cup = started(0, { format: "dutch" }, { players, seeding: "rating" });
    cup.addPlayer({ name: "P5", rating: 1900 });
    expect(cup.crosstable().rows.map(({ player }) => player.name)).toEqual(["P1", "P5", "P2", "P3", "P4"]);
  });

  test.each([
    [5, 1, 5],
    [4, 0, 5],
    [4, 1, 7],
  ])("in a round robin of %i with %i played, meets everyone within %i rounds", (size, played, rounds) => {
    const cup = started(size, { format: "round-robin" });
    for (const match of ready(cup).slice(0, played)) cup.report(match.id, { score: [1, 0] });
    cup.addPlayer("P9");
    expect(cup.summary().stages[0].rounds).toHaveLength(rounds);
    expect(
      playOut(cup)
        .standings()
        .map((row) => row.played),
    ).toEqual(Array(size + 1).fill(size));
  });

  test.each(["single-elimination", "double-elimination"])(
    "takes a bye's slot in a %s, and published numbers stand",
    (format) => {
      const cup = started(6, { format, grandFinal: "single" });
      cup.report(matchOf(cup, "P3-P6").id, { score: [1, 0] });
      cup.report(matchOf(cup, "P2-P3").id, { score: [1, 0] });
      const numbers = real(cup.matches()).map(({ id, number }) => ({ id, number }));
      cup.addPlayer("P7");
      expect(matchOf(cup, "P1-P7").status).toBe("ready");
      expect(cup.matches()).toEqual(
        expect.arrayContaining(numbers.map((match) => expect.objectContaining(match))),
      );
      refused(cup, "no-free-slot", () => cup.addPlayer("P8"));
      expect(new Set(real(playOut(cup).matches()).map(({ number }) => number)).size).toBe(
        format === "single-elimination" ? 6 : 12,
      );
    },
  );
});

describe("leaving", () => {
  test("a leaver keeps their history, the bye comes and goes, and being unpaired earns nothing", () => {
    const cup = started(6, { format: "swiss", rounds: 3 });
    step(cup);
    cup.withdraw(idOf(cup, "P1"));
    cup.advance();
    expect(byes(cup.matches({ round: 2 }))).toHaveLength(1);
    step(cup);
    cup.execute({ type: "reinstate", player: idOf(cup, "P1") });
    cup.advance();
    expect(byes(cup.matches({ round: 3 }))).toEqual([]);
    expect(pointsOf(cup, "P1")).toBe(1);
  });

  test("a round robin's matches are forfeited, given back on return, or struck out", () => {
    const cup = started(4, { format: "round-robin" });
    cup.report(matchOf(cup, "P1-P4").id, { score: [1, 0] });
    const before = picture(cup);
    const player = idOf(cup, "P1");
    cup.withdraw(player);
    expect(cup.matches({ player }).map(({ winner }) => winner.name)).toEqual(["P1", "P2", "P3"]);
    cup.execute({ type: "reinstate", player });
    expect(picture(cup)).toBe(before);
    cup.execute({ type: "withdraw", player, strike: true });
    expect(
      playOut(cup)
        .standings()
        .map(({ player, played }) => [player.name, played]),
    ).toEqual([
      ["P2", 2],
      ["P3", 2],
      ["P4", 2],
      ["P1", 0],
    ]);
  });

  test("a disqualification forfeits both sides of a double elimination, and places the player last", () => {
    const cup = started(4, { format: "double-elimination" });
    step(cup);
    cup.execute({ type: "disqualify", player: idOf(cup, "P1"), reason: "Conduct" });
    playOut(cup);
    expect(cup.matches({ player: idOf(cup, "P1") }).map(({ result }) => "forfeit" in result)).toEqual([
      false,
      true,
      true,
    ]);
    expect(table(cup)).toEqual(["1 P2", "2 P3", "3 P4", "4 P1"]);
  });

  test("someone who leaves while waiting gives a walkover on the opponent's arrival", () => {
    const cup = started(8, { format: "single-elimination" });
    cup.report(matchOf(cup, "P1-P8").id, { score: [1, 0] });
    cup.withdraw(idOf(cup, "P1"));
    cup.report(matchOf(cup, "P4-P5").id, { score: [1, 0] });
    expect(matchOf(cup, "P1-P4")).toMatchObject({ status: "done", winner: { name: "P4" } });
  });

  test("across a disqualified row, the earliest step says what separates the others", () => {
    const cup = started(3, { format: "round-robin" }, { tiebreaks: ["GF"] });
    const scores = { "P1-P2": [1, 0], "P3-P1": [0, 1], "P2-P3": [1, 1] };
    for (const match of ready(cup)) cup.report(match.id, { score: scores[sidesOf(match)] });
    cup.correct(matchOf(cup, "P1-P2").id, { score: [3, 2] });
    cup.execute({ type: "disqualify", player: idOf(cup, "P2") });
    expect(cup.standings().map(({ decidedBy }) => decidedBy)).toEqual([null, "PTS", "OUT"]);
  });

  test("someone who has left does not qualify", () => {
    const cup = started(4, [
      { format: "swiss", rounds: 1 },
      { format: "single-elimination", size: 3 },
    ]);
    step(cup);
    cup.withdraw(idOf(cup, "P1"));
    cup.advance();
    expect(table(cup, { stage: 2 })).toEqual(["1 P2", "1 P3", "1 P4"]);
  });

  test("only those who checked in start, and the others can still come late", () => {
    const cup = event(5, { format: "swiss" }, { checkIn: true });
    refused(cup, "too-few-players", () => cup.advance());
    cup.execute({ type: "check-in", players: ids(cup, "P1", "P2", "P4", "P5") });
    cup.advance();
    expect(cup.standings({ stage: 1 })).toHaveLength(4);
    cup.execute({ type: "reinstate", player: idOf(cup, "P3") });
    expect(cup.standings({ stage: 1 })).toHaveLength(5);
  });

  test("a substitute takes over the entry, and the history says so", () => {
    const cup = started(4, { format: "single-elimination" });
    step(cup);
    cup.execute({ type: "substitute", player: idOf(cup, "P1"), by: "P9" }, { by: "Desk" });
    expect(ready(cup).map(sidesOf)).toEqual(["P9-P2"]);
    expect(cup.history({ limit: 1 })).toMatchObject([{ by: "Desk", text: "P9 took the place of P1." }]);
  });
});

describe("forfeits in a knockout", () => {
  test("after a double forfeit in a semi-final the other winner is champion", () => {
    const cup = started(4, { format: "single-elimination", thirdPlace: true });
    cup.report(matchOf(cup, "P1-P4").id, { forfeit: ids(cup, "P1", "P4") });
    expect(table(playOut(cup))).toEqual(["1 P2", "2 P3", "3 P1", "3 P4"]);
  });

  test("a double forfeit in the final leaves no champion unless one is named", () => {
    const cup = started(2, { format: "single-elimination" });
    const [{ id }] = ready(cup);
    cup.report(id, { forfeit: ids(cup, "P1", "P2") });
    expect([cup.status, cup.champion]).toEqual(["finished", null]);
    cup.correct(id, { forfeit: ids(cup, "P1", "P2"), winner: idOf(cup, "P2") });
    expect(cup.champion.name).toBe("P2");
  });

  test("an absentee drops to the losers' side, as does the one chosen after a double forfeit", () => {
    const cup = started(4, { format: "double-elimination" });
    cup.report(matchOf(cup, "P1-P4").id, { forfeit: ids(cup, "P1") });
    cup.report(matchOf(cup, "P2-P3").id, { forfeit: ids(cup, "P2", "P3"), drops: idOf(cup, "P3") });
    expect(ready(cup).map(sidesOf)).toEqual(["P1-P3"]);
  });
});

describe("corrections", () => {
  function twoRoundsIn() {
    const cup = started(8, { format: "double-elimination" });
    step(cup);
    cup.report(matchOf(cup, "P1-P4").id, { score: [1, 0] });
    cup.report(matchOf(cup, "P2-P3").id, { score: [1, 0] });
    return [cup, matchOf(cup, "P1-P8").id];
  }

  test("a score with the same winner changes nothing else", () => {
    const [cup, id] = twoRoundsIn();
    expect(cup.preview({ type: "correct", match: id, result: { score: [3, 2] } })).toMatchObject({
      dependents: [],
      matches: [{ id }],
    });
  });

  test("a new winner lists the played matches that depend on it, and voids only those", () => {
    const [cup, id] = twoRoundsIn();
    refused(cup, "has-dependents", () => cup.correct(id, { score: [0, 1] }));
    expect(
      cup.preview({ type: "correct", match: id, result: { score: [0, 1] } }).dependents.map(sidesOf),
    ).toEqual(["P1-P4"]);
    cup.correct(id, { score: [0, 1] }, { dependents: "void" });
    expect(ready(cup).map(sidesOf)).toEqual(["P1-P5", "P7-P6", "P8-P4"]);
    expect(matchOf(cup, "P2-P3").status).toBe("done");
  });

  test("keeping them puts nobody in two places", () => {
    const [cup, id] = twoRoundsIn();
    const before = cup.matches().map(sidesOf);
    cup.correct(id, { score: [0, 1] }, { dependents: "keep" });
    cup.correct(id, { score: [0, 2] });
    expect([cup.match(id).winner.name, cup.matches().map(sidesOf)]).toEqual(["P8", before]);
  });

  test("Swiss rounds that are paired stand, and a finished event can reopen", () => {
    const cup = playOut(event(8, { format: "swiss" }));
    const pairings = cup.matches().map(sidesOf);
    const [first] = cup.matches();
    cup.correct(first.id, { score: [0, 1] });
    expect([cup.matches().map(sidesOf), pointsOf(cup, "P1")]).toEqual([pairings, 2]);
    cup.execute({ type: "clear", match: first.id });
    expect(cup.status).toBe("running");
  });

  test("undo is refused once someone else has entered something", () => {
    const cup = started(4, { format: "swiss" });
    cup.report(ready(cup)[0].id, { score: [1, 0] });
    const { revision } = cup;
    cup.report(ready(cup)[0].id, { score: [1, 0] });
    refused(cup, "stale-revision", () => cup.undo({ revision }));
    for (let undos = 0; undos < 3; undos++) cup.undo();
    expect(cup.history().map(({ undone }) => undone)).toEqual([false, false, false, true, true, true, false]);
    refused(cup, "nothing-to-undo", () => cup.undo());
  });

  test("a reset leaves no trace in the table, with the same players or others", () => {
    const cup = event(4, { format: "swiss" });
    const fresh = picture(cup);
    playOut(cup).execute({ type: "adjust", player: idOf(cup, "P1"), points: -1, reason: "Late" });
    expect(pointsOf(cup, "P1")).toBe(1);
    expect(cup.preview({ type: "reset" }).dependents).toHaveLength(4);
    cup.reset();
    expect(picture(cup)).toBe(fresh);
    cup.reset({ players: ["P7", "P8"] });
    expect(table(playOut(cup))).toEqual(["1 P7", "2 P8"]);
  });
});

describe("a draft", () => {
  function drafted(size) {
    const cup = event(size, { format: "swiss" });
    cup.execute({ type: "draft" });
    return cup;
  }
  const tables = (cup) => cup.draft().matches.map(sidesOf);

  test("is seen nowhere else until it is published", () => {
    const cup = drafted(5);
    const { matches } = cup.draft();
    expect([cup.matches(), cup.standings().map(({ points }) => points)]).toEqual([[], [0, 0, 0, 0, 0]]);
    refused(cup, "unknown-match", () => cup.report(matches[0].id, { score: [1, 0] }));
    refused(cup, "unknown-match", () => cup.explainPairing(matches[0].id));
    cup.advance();
    expect([cup.matches(), cup.draft()]).toEqual([matches, null]);
  });

  test("a swap touches two tables, and shows on both", () => {
    const cup = drafted(6);
    cup.execute({ type: "swap", players: ids(cup, "P4", "P5") });
    expect(cup.draft().matches.map((match) => [match.table, sidesOf(match), match.manual])).toEqual([
      [1, "P1-P5", true],
      [2, "P4-P2", true],
      [3, "P3-P6", false],
    ]);
    expect(cup.history()[0].text).toBe("Swapped P4 and P5 by hand in the draft of round 1.");
  });

  test("giving the bye to someone else and pairing again leaves one bye", () => {
    const cup = drafted(7);
    cup.execute({ type: "give-bye", player: idOf(cup, "P2") });
    cup.execute({ type: "give-bye", player: idOf(cup, "P1") });
    cup.execute({ type: "re-pair", players: ids(cup, "P3", "P4") });
    expect(byes(cup.draft().matches)).toEqual(["P1"]);
    expect(tables(cup)).toHaveLength(4);
  });

  test("follows the field, keeping a forced pair", () => {
    const cup = drafted(6);
    cup.execute({ type: "force-pair", players: ids(cup, "P2", "P1") });
    cup.withdraw(idOf(cup, "P3"));
    expect(tables(cup)).toEqual(["P2-P1", "P4-P5", "P6-empty"]);
  });

  test("with no legal pairing, tables are fixed by hand until the rest can be paired", () => {
    const keepApart = [{ players: names(6).map((name) => name.toLowerCase()) }];
    const cup = event(8, { format: "dutch" }, { keepApart });
    refused(cup, "no-legal-pairing", () => cup.advance());
    cup.execute({ type: "force-pair", players: ["p1", "p2"] });
    expect(cup.draft()).toMatchObject({
      unpaired: { length: 6 },
      notes: [expect.stringContaining("other 6")],
    });
    refused(cup, "no-legal-pairing", () => cup.advance());
    cup.execute({ type: "force-pair", players: ["p3", "p4"] });
    expect(cup.draft()).toMatchObject({ unpaired: [], notes: [] });
    cup.advance();
    expect(
      ready(cup)
        .map(({ manual }) => manual)
        .sort(),
    ).toEqual([false, false, true, true]);
  });

  test("a forced rematch is allowed, and said", () => {
    const cup = started(4, { format: "swiss" });
    step(cup);
    cup.execute({ type: "draft" });
    cup.execute({ type: "force-pair", players: ids(cup, "P1", "P3") });
    expect(cup.draft().notes).toContain("P1 and P3 had already met in round 1.");
  });

  test("pairing published tables again never wipes a result", () => {
    const cup = started(6, { format: "swiss" });
    cup.report(matchOf(cup, "P1-P4").id, { score: [1, 0] });
    refused(cup, "match-played", () => cup.execute({ type: "re-pair", players: ids(cup, "P1", "P2") }));
    cup.execute({ type: "force-pair", players: ids(cup, "P2", "P3") });
    expect(cup.matches().map(({ status, manual }) => [status, manual])).toEqual([
      ["done", false],
      ["ready", true],
      ["ready", true],
    ]);
  });
});

test("requested byes are set aside before the odd player is looked for", () => {
  const cup = event(5, { format: "swiss" });
  cup.execute({ type: "request-bye", player: idOf(cup, "P1"), round: 1, kind: "full" });
  cup.execute({ type: "request-bye", player: idOf(cup, "P2"), round: 2, points: 0.25 });
  cup.advance();
  expect([byes(cup.matches()), pointsOf(cup, "P1")]).toEqual([[], 1]);
  refused(cup, "already-paired", () =>
    cup.execute({ type: "request-bye", player: idOf(cup, "P3"), round: 1 }),
  );
  step(cup);
  cup.advance();
  expect(pointsOf(cup, "P2")).toBe(1.25);
});

describe("the hall", () => {
  test("a player's own report counts only once the opponent agrees", () => {
    const cup = started(2, { format: "swiss" }, { selfReport: true });
    const claim = (name, score) =>
      cup.execute({ type: "claim", match: cup.matches()[0].id, player: idOf(cup, name), result: { score } });
    claim("P1", [1, 0]);
    claim("P2", [0, 1]);
    expect([cup.claims().length, pointsOf(cup, "P1"), cup.status]).toEqual([2, 0, "running"]);
    claim("P2", [1, 0]);
    expect([cup.claims().length, pointsOf(cup, "P1")]).toEqual([0, 1]);
  });

  test("a fixed table is kept", () => {
    const cup = started(
      0,
      { format: "swiss" },
      { players: ["P1", "P2", "P3", "P4", "P5", { name: "P6", table: 1 }] },
    );
    expect(cup.matches().map((match) => `${match.table} ${sidesOf(match)}`)).toEqual([
      "1 P3-P6",
      "2 P1-P4",
      "3 P5-P2",
    ]);
  });

  test("matches are called to free stations, and nobody to two", () => {
    const cup = started(6, { format: "round-robin" }, { tables: 2 });
    const callNext = () => cup.execute({ type: "call", match: cup.queue().next[0].id });
    callNext();
    refused(cup, "player-busy", () => cup.execute({ type: "call", match: matchOf(cup, "P1-P2").id }));
    callNext();
    refused(cup, "no-free-table", callNext);
    cup.report(cup.queue().playing[0].id, { score: [1, 0] });
    expect(cup.queue()).toMatchObject({ playing: [{ table: 2, status: "playing" }], freeTables: [1] });
  });

  test("the clock runs, pauses and takes extra time", () => {
    const cup = started(2, { format: "swiss" });
    const clock = (action, minutes) => {
      cup.execute({ type: "clock", action, minutes });
      return cup.summary().clock;
    };
    expect(clock("start", 50).endsAt).toBe(cup.history()[0].at + 3_000_000);
    const { remaining } = clock("pause");
    expect(clock("add", 5)).toEqual({ endsAt: null, remaining: remaining + 300_000 });
    expect(clock("clear")).toBeNull();
  });
});

test("checking in someone whom the start left out brings them in for the next round", () => {
  const cup = event(5, { format: "swiss", rounds: 2 }, { checkIn: true });
  const ids = cup.players.map(({ id }) => id);
  cup.execute({ type: "check-in", players: ids.slice(0, 4) });
  cup.advance();
  cup.execute({ type: "check-in", players: [ids[4]] });
  for (const match of ready(cup)) cup.report(match.id, { score: [1, 0] });
  cup.advance();
  expect(cup.matches({ player: ids[4] }).map(({ round }) => round)).toEqual([2]);
});
