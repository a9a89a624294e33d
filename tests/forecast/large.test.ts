import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { event, ready } from "../support/play.ts";
import { CHESS, playUntil, SEEDS, scoresUpTo } from "./oracle.ts";

const pointsById = (cup) => new Map(cup.standings().map(({ player, points }) => [player.id, points]));
const openPairs = (cup) => ready(cup).map(({ sides }) => sides.map(({ player }) => player.id));

/** In a last round the tables are independent, so the worst and best case is the worst and best of each. */
function lastRoundOutlook(points, pairs, player, top, gains) {
  const playing = new Set(pairs.flat());
  const tables = [
    ...pairs.map(([a, b]) =>
      gains.map(([x, y]) => [
        [a, points.get(a) + x],
        [b, points.get(b) + y],
      ]),
    ),
    ...[...points].filter(([id]) => !playing.has(id)).map((entry) => [[entry]]),
  ];
  const own = tables.find(([first]) => first.some(([id]) => id === player));
  const outlooks = own.map((result) => {
    const [, final] = result.find(([id]) => id === player);
    const count = (pick, isAbove) =>
      tables.reduce((sum, table) => {
        const counts = (table === own ? [result] : table).map(
          (r) => r.filter(([id, p]) => id !== player && isAbove(p)).length,
        );
        return sum + pick(...counts);
      }, 0);
    if (count(Math.max, (p) => p >= final) < top) return "in";
    return count(Math.min, (p) => p > final) >= top ? "out" : "open";
  });
  const [win, draw, loss] = own[0][0][0] === player ? outlooks : outlooks.toReversed();
  return {
    overall: new Set(outlooks).size === 1 ? outlooks[0] : "open",
    ...(own.length > 1 && { win, draw, loss }),
  };
}

test.each([
  ["swiss", { win: 3, draw: 1, loss: 0 }],
  ["dutch", { win: 1, draw: 0.5, loss: 0 }],
])(
  "the last round of a large %s has every certainty that follows from points",
  async (format, points) => {
    const gains = [
      [points.win, 0],
      [points.draw, points.draw],
      [0, points.win],
    ];
    const found = { in: 0, out: 0 };
    for (const seed of SEEDS) {
      const cup = playUntil(event(121, { format, rounds: 6, points }, { randomSeed: seed }), 58, CHESS, seed);
      const [table, pairs, top] = [pointsById(cup), openPairs(cup), [8, 32, 64][seed % 3]];
      for (const { player, outlook, next } of await cup.chances({ top, samples: 3 })) {
        for (const [given, truth] of Object.entries(lastRoundOutlook(table, pairs, player.id, top, gains))) {
          if (truth === "open") continue;
          expect(
            given === "overall" ? outlook : next[given].outlook,
            `seed ${seed}, ${player.name}, ${given}`,
          ).toBe(truth);
          found[truth]++;
        }
      }
    }
    expect(Math.min(found.in, found.out)).toBeGreaterThan(0);
  },
  30_000 * SEEDS.length,
);

test.each([
  ["a Swiss with rounds still to pair", 60, { format: "swiss", rounds: 9 }, 60, CHESS, 1],
  ["a league's run-in", 14, { format: "round-robin", rules: "premier-league" }, 18, scoresUpTo(2), 3],
])(
  "%s has every certainty of the points in hand, and play bears them out",
  async (_title, size, stage, left, choices, win) => {
    let found = 0;
    for (const seed of SEEDS) {
      const cup = playUntil(event(size, stage, { randomSeed: seed }), left, choices, seed);
      const rows = cup.standings();
      const most = (row) => row.points + win * ((stage.rounds ?? size - 1) - row.played);
      const top = 1 + Math.floor(seededRandom(seed)() * (size - 1));
      const chances = await cup.chances({ top, samples: 3 });
      const final = playUntil(cup, 0, choices, seed).standings();
      for (const { player, outlook } of chances) {
        const own = rows.find((row) => row.player.id === player.id);
        if (rows.filter((row) => most(row) >= own.points).length <= top) expect(outlook).toBe("in");
        if (rows.filter((row) => row.points > most(own)).length >= top) expect(outlook).toBe("out");
        if (outlook === "open") continue;
        expect(final.find((row) => row.player.id === player.id).rank <= top).toBe(outlook === "in");
        found++;
      }
    }
    expect(found).toBeGreaterThan(0);
  },
  30_000 * SEEDS.length,
);
