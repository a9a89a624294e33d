// `drawsheet standings` on TRF files, against the values of FIDE's reference checker.
import { deepStrictEqual, strictEqual } from "node:assert";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { drawsheet } from "../command-line.ts";
import { readRecords, records } from "../csv.ts";
import type { Suite } from "../suite.ts";

const EDITIONS = { "tiebreaks.csv": [], "tiebreaks-2024.csv": ["--rules", "fide-2024"] };

function standings(event: string, ...flags: string[]) {
  const { status, stdout, stderr } = drawsheet("standings", join(event, "event.trf"), ...flags, "--csv");
  strictEqual(status, 0, stderr);
  return records(stdout).sort((a, b) => Number(a.start_no) - Number(b.start_no));
}

function checkEdition(event: string, file: string, flags: string[]): number {
  const expected = readRecords(event, file);
  const columns = Object.keys(expected[0]);
  const codes = columns.filter((column) => column === column.toUpperCase());
  const byDefault = standings(event, ...flags);
  const byEncounter = standings(event, ...flags, "--tiebreaks", "DE");
  const rows = standings(event, ...flags, "--tiebreaks", codes.join());
  strictEqual(rows.length, expected.length);
  const figures = (row: Record<string, string>) =>
    Object.fromEntries(columns.map((column) => [column, row[column] === "" ? null : Number(row[column])]));
  rows.forEach((row, index) => {
    const ranks = { rank: byDefault[index].rank, rank_DE: byEncounter[index].rank };
    deepStrictEqual(figures({ ...row, ...ranks }), figures(expected[index]));
  });
  return rows.length * (columns.length - 1);
}

const chess: Suite = async (folder, check) => {
  const events = readRecords(folder, "chess/index.csv");
  let values = 0;
  for (const { event } of events) {
    for (const [file, flags] of Object.entries(EDITIONS)) {
      const path = join(folder, "chess", event);
      if (!existsSync(join(path, file))) continue;
      await check(`${event}/${file}`, () => {
        values += checkEdition(path, file, flags);
      });
    }
  }
  return `${values} values and ranks of ${events.length} events in both editions, through the command line`;
};

export default chess;
