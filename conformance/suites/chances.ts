// The top-8 outlooks before and during the last round of real events, against what then happened.
import { deepStrictEqual, ok } from "node:assert";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Chance, Tournament } from "../../src/index.ts";
import { readRecords } from "../csv.ts";
import type { Suite } from "../suite.ts";

const TOP = 8;
type Row = Record<string, string>;

/** The event with its last round paired as it really was, and not yet played. */
function beforeLastRound(results: Row[], names: string[]) {
  const rounds = Number(results[results.length - 1].round);
  const cup = Tournament.create({
    name: "Qualifier",
    players: names,
    stages: [{ format: "swiss", rounds }],
    rules: "magic-melee",
    randomSeed: 1,
  });
  const ids = new Map(cup.players.map(({ id, name }) => [name, id]));
  const idsOf = (row: Row) => [row.player1, row.player2].flatMap((name) => ids.get(name) ?? []);
  const report = (rows: Row[]): void => {
    const matches = new Map(
      cup.matches({ status: "ready" }).map(({ id, sides }) => [sides[0].player?.name, id]),
    );
    for (const { player1, wins1, wins2, draws } of rows) {
      const id = matches.get(player1);
      if (id) cup.report(id, { score: [Number(wins1), Number(wins2)], drawnGames: Number(draws) });
    }
  };
  const rowsOf = (round: number) => results.filter((row) => Number(row.round) === round);
  cup.execute({ type: "start" });
  for (let round = 1; round <= rounds; round++) {
    const tables = rowsOf(round).map(idsOf);
    const pairs = tables.filter(({ length }) => length === 2);
    cup.execute({ type: "pair-by-hand", pairs, byes: tables.filter(({ length }) => length === 1).flat() });
    cup.advance();
    if (round < rounds) report(rowsOf(round));
  }
  return { cup, report, lastRound: rowsOf(rounds) };
}

/** Gives how many outlooks were certain. */
function checkAgainst(chances: Chance[], lastRound: Row[], through: ReadonlySet<string>): number {
  let certain = 0;
  for (const { player, next, ...overall } of chances) {
    const row = lastRound.find(({ player1, player2 }) => player1 === player.name || player2 === player.name);
    const lead = (Number(row?.wins1) - Number(row?.wins2)) * (row?.player1 === player.name ? 1 : -1);
    for (const prospect of [overall, next?.[lead > 0 ? "win" : lead < 0 ? "loss" : "draw"]]) {
      const wrong = through.has(player.name) ? "out" : "in";
      ok(prospect?.outlook !== wrong, `${player.name} was called ${wrong}`);
    }
    if (overall.outlook !== "open") certain++;
  }
  return certain;
}

const chances: Suite = async (folder, check) => {
  const lines: string[] = [];
  for (const event of readdirSync(join(folder, "cards")).filter((name) => !name.includes("."))) {
    await check(event, async () => {
      const published = readRecords(folder, "cards", event, "standings.csv").map(({ name }) => name);
      const through = new Set(published.slice(0, TOP));
      const results = readRecords(folder, "cards", event, "results.csv");
      const { cup, report, lastRound } = beforeLastRound(results, published.toSorted());
      const first = await cup.chances({ top: TOP });
      deepStrictEqual(first.length, published.length);
      lines.push(`${checkAgainst(first, lastRound, through)} of ${first.length} in ${event}`);
      // The results come in from the bottom tables up, and the outlooks must hold all the way.
      for (const left of [8, 4, 2, 1, 0]) {
        report(lastRound.slice(left));
        const certain = checkAgainst(await cup.chances({ top: TOP, samples: 50 }), lastRound, through);
        if (left === 0) deepStrictEqual(certain, published.length);
      }
    });
  }
  return `no top-${TOP} outlook contradicted; certain as the last round began: ${lines.join(", ")}`;
};

export default chances;
