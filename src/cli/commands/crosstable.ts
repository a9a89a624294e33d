import type { Command } from "commander";
import { crosstables } from "../../files/export/event-tables.ts";
import { addExamples, countValue } from "../arguments.ts";
import { print } from "../output.ts";
import { addRankingFlags, type RankingFlags, rankedEvent } from "../rules.ts";
import { ANY_EVENT, readSource } from "../source.ts";
import { printTable } from "../tables.ts";

export function define(command: Command): void {
  command
    .summary("show everyone's results in a grid")
    .description(
      "Shows a round robin by opponents, and a Swiss by rounds: 7w 1 is a win with White against line 7.",
    )
    .argument("<file>", ANY_EVENT)
    .option("--stage <n>", "by default the latest that is not a knockout", countValue);
  addRankingFlags(command).action(showCrosstable);
  addExamples(command, "open.json");
}

async function showCrosstable(path: string, flags: RankingFlags): Promise<void> {
  const tournament = await rankedEvent(readSource(path, flags), flags);
  const latest = tournament
    .summary()
    .stages.findLast(({ status, knockout }) => status !== "waiting" && !knockout);
  for (const [index, table] of crosstables(tournament, flags.stage ?? latest?.number ?? 1).entries()) {
    if (index > 0) print("");
    printTable(table);
  }
}
