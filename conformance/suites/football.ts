// The best third-placed teams. The group tables themselves are checked in results.ts.
import { deepStrictEqual, ok } from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rankAcrossGroups, rankTable } from "../../src/engine/standings/index.ts";
import { readAdjustments } from "../../src/files/results/adjustments.ts";
import { readResults } from "../../src/files/results/read.ts";
import { adjustTables, tablesOf } from "../../src/files/results/tables.ts";
import { readRecords } from "../csv.ts";
import type { Suite } from "../suite.ts";

function checkThirds(event: string, rules: string, points: string): number {
  const [win, draw, loss] = points.split(",").map(Number);
  const { results } = readResults(readFileSync(join(event, "results.csv")));
  const groups = tablesOf(results, { rules, points: { win, draw, loss } });
  const adjust = join(event, "adjust.csv");
  if (existsSync(adjust)) adjustTables(groups, readAdjustments(readFileSync(adjust)).adjustments);
  groups.sort((a, b) => String(a.group).localeCompare(String(b.group)));
  const rows = rankAcrossGroups(groups.map(({ input }) => ({ input, entrant: rankTable(input)[2].entrant })));

  const expected = readRecords(event, "thirds.csv");
  deepStrictEqual(
    rows.map((row) => {
      const { group, input } = groups[row.index];
      return [group, input.entrants[row.entrant].name, row.points, row.for - row.against, row.for].join();
    }),
    expected.map((row) => [row.group, row.name, row.points, row.goal_difference, row.for].join()),
  );
  const places = expected.filter((row) => row.advanced === "1").length;
  ok(rows[places].rank > places, "the rules should separate those who went on from those who did not");
  return rows.length;
}

const football: Suite = async (folder, check) => {
  let thirds = 0;
  for (const { event, rules, points } of readRecords(folder, "football/index.csv")) {
    const path = join(folder, "football", event);
    if (!existsSync(join(path, "thirds.csv"))) continue;
    await check(event, () => {
      thirds += checkThirds(path, rules, points);
    });
  }
  return `${thirds} third-placed teams ranked across their groups`;
};

export default football;
