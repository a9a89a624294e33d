import fc from "fast-check";
import { expect, test } from "vitest";
import { rankTable } from "../../src/engine/standings/index.ts";
import { readGeneratorSettings } from "../../src/files/trf/generator-settings.ts";
import { pairTrf } from "../../src/files/trf/pair.ts";
import { readTrf } from "../../src/files/trf/read.ts";
import { tableInputOf } from "../../src/files/trf/table.ts";
import { writeTrf } from "../../src/files/trf/write.ts";
import { survivors } from "./mutations.ts";
import { randomTrf } from "./support.ts";

const POINTS = ["", "PointsForWin=3\nPointsForDraw=1", "PointsForZPB=0.5\nPointsForPAB=0.5", "BDPoints=0.7"];

/** The event without what a file does not hold: gaps in a list, and zeros at its end. */
function essence({ warnings: _, ...trf }) {
  const players = trf.players.map((player) => ({
    ...player,
    entries: Array.from(player.entries, (entry) => entry ?? null),
    virtualPoints: player.virtualPoints.filter((points) => points > 0),
  }));
  return { ...trf, players };
}

function richTrf(seed, options) {
  const trf = randomTrf(seed, options);
  trf.forbidden = [
    { players: [0, 5, 6], firstRound: 1, lastRound: 999 },
    { players: [1, 2], firstRound: 2, lastRound: 3 },
  ];
  trf.tiebreaks = ["WIN", "PTS", "BH/C1"];
  trf.deputyArbiters = ["Second", "First"];
  trf.roundDates = ["26/01/02", "", "26/01/03"];
  trf.players[2].adjustments.push({ round: 1, points: -500 });
  Object.assign(trf.players[3], {
    name: "𠮷田 Müller",
    sex: "w",
    title: "WGM",
    fideId: "123",
    federation: "JPN",
  });
  if (trf.pairedRounds < 4) trf.players[4].entries[4] = { opponent: null, side: null, result: "H" };
  return trf;
}

test("what is written reads back as the same event, with nothing to repair", () => {
  const options = fc.record({
    players: fc.integer({ min: 14, max: 21 }),
    played: fc.integer({ min: 0, max: 5 }),
    baku: fc.boolean(),
    config: fc.constantFrom(...POINTS).map((points) => `QuickgameRate=5\n${points}`),
  });
  const property = fc.property(fc.nat(), options, (seed, options) => {
    const trf = richTrf(seed, options);
    const read = readTrf(writeTrf(trf));
    expect(read.warnings).toEqual([]);
    expect(essence(read)).toEqual(essence(trf));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a name cannot break out of its field", () => {
  const property = fc.property(
    fc.string({ unit: "binary", maxLength: 50 }),
    fc.constantFrom("", "\r\n142 1\n"),
    (a, b) => {
      const trf = randomTrf(1, { players: 6, rounds: 3, played: 1 });
      trf.players[0].name = b + a;
      trf.details.name = a + b;
      const read = readTrf(writeTrf(trf));
      expect(read.plannedRounds).toBe(3);
      expect(read.players[0]).toMatchObject({
        rating: trf.players[0].rating,
        entries: { 0: trf.players[0].entries[0] },
      });
    },
  );
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("a damaged TRF is ranked, written and paired, or else refused with a code", () => {
  const text = writeTrf(richTrf(5, { played: 3, baku: true, config: POINTS[2] }));
  const paired = survivors(text, 800, (mutated) => {
    const trf = readTrf(mutated);
    rankTable(tableInputOf(trf));
    writeTrf(trf);
    return pairTrf(mutated);
  });
  expect(paired.length).toBeGreaterThan(100);
  expect(paired.length).toBeLessThan(700);
});

test("damaged generator settings are read, or else refused with a code", () => {
  const read = survivors(`PlayersNumber=20\n# note\nZPBRate=9\n${POINTS[1]}`, 500, readGeneratorSettings);
  expect(read.length).toBeGreaterThan(20);
  expect(read.length).toBeLessThan(480);
});
