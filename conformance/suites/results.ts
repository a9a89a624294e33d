// `drawsheet standings` on plain tables of results, against the published tables.
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { drawsheet } from "../command-line.ts";
import type { Suite } from "../suite.ts";

const records = (csv: string | Buffer) => parse<Record<string, string>>(csv, { columns: true });

function standings(event: string, ...flags: string[]) {
  const adjust = existsSync(join(event, "adjust.csv")) ? ["--adjust", join(event, "adjust.csv")] : [];
  const { status, stdout, stderr } = drawsheet(
    "standings",
    join(event, "results.csv"),
    ...flags,
    ...adjust,
    "--csv",
  );
  deepStrictEqual({ status, stderr }, { status: 0, stderr: "" });
  return records(stdout);
}

function checkFootball(event: string, rules: string, points: string): number {
  const expected = records(readFileSync(join(event, "table.csv")));
  const columns = Object.keys(expected[0]);
  const lines = (rows: typeof expected) => rows.map((row) => columns.map((name) => row[name]).join());
  deepStrictEqual(lines(standings(event, "--rules", rules, "--points", points)), lines(expected));
  return expected.length;
}

function checkCards(event: string): number {
  const expected = records(readFileSync(join(event, "standings.csv")));
  const rows = standings(event, "--rules", "magic-melee");
  strictEqual(rows.length, expected.length);
  for (const { rank, name, points, wins, losses, draws, ...rates } of expected) {
    const row = rows.find((own) => own.name === name);
    ok(row, `${name} is missing`);
    deepStrictEqual([name, row.points, row.won, row.lost, row.drawn], [name, points, wins, losses, draws]);
    strictEqual(rows[Number(rank) - 1].rank, row.rank, `the rank of ${name}`);
    for (const [code, rate] of Object.entries(rates)) {
      ok(Math.abs(Number(row[code.toUpperCase()]) - Number(rate)) < 1e-6, `${code} of ${name}`);
    }
  }
  return expected.length;
}

const results: Suite = async (folder, check) => {
  const rows = { football: 0, cards: 0 };
  for (const { event, rules, points } of records(readFileSync(join(folder, "football", "index.csv")))) {
    await check(event, () => {
      rows.football += checkFootball(join(folder, "football", event), rules, points);
    });
  }
  for (const event of readdirSync(join(folder, "cards"), { withFileTypes: true })) {
    if (!event.isDirectory()) continue;
    await check(event.name, () => {
      rows.cards += checkCards(join(folder, "cards", event.name));
    });
  }
  return `${rows.football} football rows and ${rows.cards} card-game rows, through the command line`;
};

export default results;
