import type { Command } from "commander";
import type { Chance, Prospect } from "../../engine/forecast/types.ts";
import { eventStandings } from "../../files/export/event-tables.ts";
import { groupBy } from "../../files/names.ts";
import { addExamples, countValue } from "../arguments.ts";
import { note } from "../output.ts";
import { addRankingFlags, type RankingFlags, rankedEvent } from "../rules.ts";
import { ANY_EVENT, readSource } from "../source.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

interface Flags extends OutputFlags, RankingFlags {
  top: number;
}

const OUTCOMES = ["win", "draw", "loss"] as const;

export function define(command: Command): void {
  command
    .summary("show who can still finish in the top places")
    .description(
      "Shows each player's chance of a top place, and that chance after a win, a draw or a loss in their next match.\n" +
        '"in" and "out" are said only where they are proven.',
    )
    .argument("<file>", ANY_EVENT)
    .requiredOption("--top <n>", "how many places count, in each group", countValue)
    .option("--stage <n>", "by default the one being played", countValue);
  addRankingFlags(addOutputFlags(command)).action(showChances);
  addExamples(command, "qualifier.json --top 8");
}

async function showChances(path: string, flags: Flags): Promise<void> {
  const tournament = await rankedEvent(readSource(path, flags), flags);
  const onProgress = (done: number) => process.stderr.write(`\r${Math.floor(done * 100)}%`);
  const chances = await tournament.chances({
    top: flags.top,
    stage: flags.stage,
    ...(process.stderr.isTTY && { onProgress }),
  });
  if (process.stderr.isTTY) process.stderr.write("\r    \r");

  const byGroup = [...groupBy(chances, ({ group }) => group).values()].flat();
  const places = new Map(eventStandings(tournament, flags.stage).map((row) => [row.player.id, row]));
  const lineOf = ({ group, player }: Chance) => {
    const { rank = null, points = null } = places.get(player.id) ?? {};
    return [group, rank, player.name, points];
  };
  const after = OUTCOMES.map((outcome) => `if_${outcome}`);
  const data = () => ({
    title: "Chances",
    header: ["group", "rank", "name", "points", "outlook", "probability", "margin", ...after],
    rates: ["probability", "margin", ...after],
    rows: byGroup.map((chance) => [
      ...[...lineOf(chance), chance.outlook, chance.probability, chance.margin],
      ...OUTCOMES.map((outcome) => chance.next?.[outcome]?.probability ?? null),
    ]),
  });
  const readable = () => ({
    title: "Chances",
    header: ["group", "rank", "name", "points", "chance", "next", ...after],
    rows: byGroup.map((chance) => [
      ...[...lineOf(chance), inWords(chance), chance.next?.opponent?.name ?? null],
      ...OUTCOMES.map((outcome) => inWords(chance.next?.[outcome])),
    ]),
  });
  show(flags, chances, data, readable);
  const margin = chances.reduce((widest, chance) => Math.max(widest, chance.margin), 0);
  if (margin > 0)
    note(
      `Simulated: each chance is good to within ${(margin * 100).toFixed(1)} percentage points, 19 times in 20.`,
    );
}

/** What is not proven is never shown as 0% or 100%. */
function inWords(prospect: Prospect | null | undefined): string | null {
  if (!prospect) return null;
  if (prospect.outlook !== "open") return prospect.outlook;
  const percent = Math.round(prospect.probability * 100);
  return percent === 0 ? "<1%" : percent === 100 ? ">99%" : `${percent}%`;
}
