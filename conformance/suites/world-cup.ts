// Replays the 2026 World Cup as one tournament, and compares every knockout fixture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { type Result, Tournament } from "../../src/index.ts";
import type { Suite } from "../suite.ts";

type Row = Record<string, string>;

function resultOf(row: Row): Result {
  const score = [Number(row.home_score), Number(row.away_score)];
  return row.home_pens ? { score, shootout: [Number(row.home_pens), Number(row.away_pens)] } : { score };
}

/** The first-round slots under a match, from top to bottom. */
function slotsUnder(row: Row, knockout: readonly Row[]): string[] {
  return [row.home_slot, row.away_slot].flatMap((slot) => {
    const feeder = knockout.find(({ match }) => `W${match}` === slot);
    return feeder ? slotsUnder(feeder, knockout) : [slot];
  });
}

const suite: Suite = async (folder, check) => {
  const read = (file: string): Row[] =>
    parse(readFileSync(join(folder, "football/world-cup-2026", file)), { columns: true });
  const [results, knockout] = [read("results.csv"), read("knockout.csv")];
  const groups = new Map(
    results.flatMap(({ home, away, group }) => [[home, group] as const, [away, group] as const]),
  );
  const cup = Tournament.create({
    name: "World Cup 2026",
    rules: "fifa-2026",
    lots: "manual",
    players: [...groups].map(([name, group]) => ({ name, group })),
    stages: [
      { format: "round-robin" },
      {
        format: "single-elimination",
        thirdPlace: true,
        slots: slotsUnder(knockout[knockout.length - 1], knockout),
        bestThirds: Object.fromEntries(
          read("third-place-slots.csv").map(({ groups, ...row }) => [groups, row]),
        ),
      },
    ],
  });
  const ids = new Map(cup.players.map(({ name, id }) => [name, id]));
  const record = (row: Row) =>
    cup.execute({
      type: "record",
      players: [row.home, row.away].map((name) => ids.get(name) ?? name),
      result: resultOf(row),
    });

  await check("the group stage", () => {
    cup.advance();
    for (const row of results) record(row);
    cup.advance();
  });
  for (const row of knockout) {
    await check(`match ${row.match}`, () => {
      const ready = cup.matches({ status: "ready" }).map(({ sides }) =>
        sides
          .map(({ player }) => player?.name)
          .sort()
          .join(" v "),
      );
      // Sides are not compared: the source lists the slots of match 100 the other way round from its teams.
      const fixture = [row.home, row.away].sort().join(" v ");
      assert.ok(ready.includes(fixture), `${fixture} is not among ${ready.join(", ")}`);
      record(row);
    });
  }
  await check("the end", () => assert.equal(cup.status, "finished"));
  return `${groups.size} teams and ${knockout.length} knockout fixtures, won by ${cup.champion?.name}`;
};

export default suite;
