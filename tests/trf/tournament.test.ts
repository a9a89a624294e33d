import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { exportTrf } from "../../src/files/trf/export.ts";
import { importTrf } from "../../src/files/trf/import.ts";
import { pairTrf } from "../../src/files/trf/pair.ts";
import { readTrf } from "../../src/files/trf/read.ts";
import { writeTrf } from "../../src/files/trf/write.ts";
import { Tournament } from "../../src/library/tournament.ts";
import { survivors } from "./mutations.ts";
import { CLUB, field, file, line, randomTrf, refusal } from "./support.ts";

const namesIn = (match) => match.sides.map(({ player }) => player?.name ?? "bye");
const table = (tournament) =>
  tournament.standings().map(({ player, rank, points, tiebreaks }) => [player.name, rank, points, tiebreaks]);
const entrants = (count) =>
  Array.from({ length: count }, (_, index) => ({ name: `P${index}`, rating: 2400 - 20 * index }));

function playOpenMatches(tournament, random, filter = {}) {
  for (const { id, sides } of tournament.matches({ status: "ready", ...filter })) {
    const ids = sides.map(({ player }) => player.id);
    const results = [{ score: [1, 0] }, { score: [0, 1] }, { score: [0.5, 0.5] }];
    const forfeits = [{ forfeit: [ids[0]] }, { forfeit: [ids[1]] }, { forfeit: ids }];
    tournament.report(id, (random() < 0.15 ? forfeits : results)[Math.floor(random() * 3)]);
  }
}

/** A Dutch event of six rounds, in which players come late, leave and ask for byes. */
function untidyEvent(seed, { played, baku, points }) {
  const random = seededRandom(seed);
  const tournament = Tournament.create({
    name: "Open",
    players: entrants(18 + (seed % 5)),
    stages: [
      {
        format: "dutch",
        rounds: 6,
        initialColour: seed % 2 ? "white" : "black",
        acceleration: baku ? "baku" : undefined,
      },
    ],
    seeding: "rating",
    points,
    keepApart: [{ players: ["p1", "p10", "p11"] }, { players: ["p2", "p3"], fromRound: 2, toRound: 4 }],
  });
  const anyone = () => {
    const active = tournament.entries().filter(({ status }) => status === "active");
    return active[Math.floor(random() * active.length)].id;
  };
  for (let round = 1; round <= played; round++) {
    tournament.advance();
    playOpenMatches(tournament, random);
    if (round === 6) break;
    const late = { name: `Late ${round}`, rating: 1990 + Math.floor(random() * 400) };
    if (random() < 0.5)
      tournament.execute({ type: "add-player", player: late, missed: round % 2 ? "half" : "zero" });
    if (random() < 0.4) tournament.withdraw(anyone());
    const kind = ["full", "half", "zero"][Math.floor(random() * 3)];
    tournament.execute({
      type: "request-bye",
      player: anyone(),
      round: Math.min(6, round + 1 + (seed % 2)),
      kind,
    });
  }
  return tournament;
}

test("an exported Swiss imports to the same table and file, and all three pair the same next round", () => {
  const options = fc.record({
    played: fc.integer({ min: 1, max: 6 }),
    baku: fc.boolean(),
    points: fc.constantFrom(undefined, { win: 3, draw: 1, loss: 0 }, { bye: 0.5 }),
  });
  const property = fc.property(fc.nat(), options, (seed, options) => {
    const original = untidyEvent(seed, options);
    const { text, warnings } = exportTrf(original);
    expect([...warnings, ...readTrf(text).warnings]).toEqual([]);
    const { tournament } = importTrf(text);
    expect(table(tournament)).toEqual(table(original));
    expect(exportTrf(tournament).text).toBe(text);
    expect(tournament.status).toBe(original.status);
    if (options.played === 6) return;
    const [expected, carriedOn] = [original, tournament].map((event) => {
      event.advance();
      return event.matches({ round: options.played + 1, status: "ready" }).map(namesIn);
    });
    expect(carriedOn).toEqual(expected);
    const { players } = readTrf(text);
    expect(
      pairTrf(text).pairs.map(({ white, black }) => [players[white - 1].name, players[black - 1].name]),
    ).toEqual(expected);
  });
  fc.assert(property, { seed: 4, numRuns: 25 });
});

test.each([
  [5, 1, 2],
  [6, 1, 5],
  [4, 2, 4],
])("a round robin of %i in %i cycles carries on after %i rounds", (size, cycles, played) => {
  const original = Tournament.create({
    name: "Club",
    players: entrants(size),
    stages: [{ format: "round-robin", cycles }],
  });
  original.advance();
  for (let round = 1; round <= played; round++) playOpenMatches(original, seededRandom(round), { round });
  const { tournament, warnings } = importTrf(exportTrf(original).text);
  const fixtures = (event) =>
    event
      .matches()
      .map((match) => [match.round, match.status, ...namesIn(match)].join())
      .sort();
  expect(warnings).toEqual([]);
  expect(fixtures(tournament)).toEqual(fixtures(original));
  expect(table(tournament)).toEqual(table(original));
});

describe("import", () => {
  test("keeps a round that is paired but unplayed open, and exports it so", () => {
    const lines = [
      line(1, 0, ["2 b  "]),
      line(2, 0, ["1 w  "]),
      line(3, 0, ["0000 - U"]),
      "142 2",
      "092 Swiss",
    ];
    const { tournament } = importTrf(file(lines));
    expect(tournament.matches({ status: "ready" }).map(namesIn)).toEqual([["Player 2", "Player 1"]]);
    const { text, warnings } = exportTrf(tournament);
    expect(readTrf(text).players[0].entries).toEqual([{ opponent: 1, side: 1, result: "?" }]);
    expect(warnings).toEqual([expect.stringContaining("without a result")]);
  });

  test("refuses an open game before a later round, unless the file gives it a value", () => {
    const lines = [line(1, "", ["2 w  ", "0000 - U"]), line(2, "", ["1 b  "]), "092 Swiss"];
    expect(refusal(() => importTrf(file(lines))).code).toBe("trf-result-missing");
    const { tournament, warnings } = importTrf(file(lines, "162  X 0.5"));
    expect(tournament.standings().map(({ points }) => points)).toEqual([1.5, 0.5]);
    expect(warnings.join()).toContain("stands as a draw");
  });

  test("withdraws those absent to the end, and asks about those absent so far", () => {
    const { tournament, warnings } = importTrf(
      file(CLUB, line(6, 0), "142 4", "240 Z   3    2    3", "240 Z   4    2"),
    );
    const gone = tournament.entries().filter(({ status }) => status === "withdrawn");
    expect(gone.map(({ name }) => name)).toEqual(["Bell, Ben"]);
    expect(warnings).toEqual(["Absent from round 2, but paired again unless withdrawn: Player 6."]);
    tournament.advance();
    expect(tournament.matches({ round: 3 }).flatMap(namesIn)).not.toContain("Cruz, Cy");
  });

  test("enters penalties as adjustments, which an export keeps", () => {
    const lines = [line(1, 0.5, ["2 w ="]), line(2, 0, ["1 b 0"]), "299          -1.0    1    2"];
    const { tournament } = importTrf(file(lines));
    expect(tournament.standings().map(({ points }) => points)).toEqual([0.5, -1]);
    expect(table(importTrf(exportTrf(tournament).text).tournament)).toEqual(table(tournament));
  });

  test("places a late entrant by rating, and so in Baku's first group", () => {
    const { tournament } = importTrf(writeTrf(randomTrf(1, { played: 1, baku: true })));
    tournament.addPlayer({ name: "Late", rating: 3000 });
    const { players } = readTrf(exportTrf(tournament).text);
    expect(players[0].name).toBe("Late");
    expect(players.findLastIndex(({ virtualPoints }) => virtualPoints[1] > 0)).toBe(8);
  });

  test("says that unrated games lose their mark", () => {
    const { warnings } = importTrf(file(line(1, 1, ["2 w W"]), line(2, 0, ["1 b L"])));
    expect(warnings).toEqual([expect.stringContaining("Unrated games")]);
  });

  test("takes back an export in which a loss costs a point", () => {
    const original = untidyEvent(1, { played: 3, baku: false, points: { win: 1, draw: 0, loss: -1 } });
    expect(table(importTrf(exportTrf(original).text).tournament)).toEqual(table(original));
  });

  test("leaves a starting list open for entries, and keeps personal details private", () => {
    const trf = readTrf(file(field(4), "022 Oslo", "112 First", "112 Second", "142 3"));
    Object.assign(trf.players[0], { sex: "w", title: "WIM", fideId: "1500001", birthDate: "2001/02/03" });
    const { tournament } = importTrf(writeTrf(trf));
    expect(JSON.stringify([tournament.summary(), tournament.standings()])).not.toContain("2001");
    const exported = readTrf(exportTrf(tournament).text);
    expect(exported).toMatchObject({ details: { city: "Oslo" }, deputyArbiters: ["First", "Second"] });
    expect(exported.players[0]).toEqual({ ...trf.players[0], place: 1 });
    expect(tournament.status).toBe("registration");
  });

  test("of a damaged file gives a tournament that opens again, or a coded refusal", () => {
    const text = writeTrf(randomTrf(2, { players: 9, rounds: 5, played: 3, baku: true }));
    const imported = survivors(text, 250, (mutated) => importTrf(mutated).tournament);
    expect(imported.length).toBeGreaterThan(40);
    for (const event of imported) expect(table(Tournament.fromJSON(event.toJSON()))).toEqual(table(event));
  });
});

describe("export", () => {
  const event = (stage, players = entrants(8)) =>
    Tournament.create({ name: "Cup", players, stages: [stage] });

  test("refuses a knockout, and takes groups one at a time", () => {
    expect(refusal(() => exportTrf(event({ format: "single-elimination" }))).code).toBe("trf-unwritable");
    const groups = event({ format: "round-robin", groups: 2 });
    expect(refusal(() => exportTrf(groups)).message).toContain("Choose from: A, B");
    const { players, details } = readTrf(exportTrf(groups, { group: "B" }).text);
    expect([details.name, players.length]).toEqual(["Cup - B", 4]);
  });

  test("takes FIDE ids from an entry list's columns, and says when it cuts a name", () => {
    const players = [
      { name: "N".repeat(40), details: { "FIDE ID": "42", Gender: "female", Email: "x" } },
      "B",
    ];
    const { text, warnings } = exportTrf(event({ format: "swiss" }, players));
    expect(readTrf(text).players[0]).toMatchObject({ name: "N".repeat(33), fideId: "42", sex: "w" });
    expect(warnings).toEqual([expect.stringContaining("cut")]);
  });
});
