import type { Command } from "commander";
import { addExamples, countValue, numberValue } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing } from "../event-file.ts";

interface Flags extends ChangeFlags {
  name?: string;
  rating?: number | "";
  club?: string;
  group?: string;
  table?: number | "";
}

const orEmpty = (parse: (text: string) => number) => (text: string) => text && parse(text);
const orCleared = <Value>(value: Value | "") => (value === "" ? null : value);

export function define(command: Command): void {
  changing(
    command,
    "rename a player, or change their entry",
    'Changes an entry and keeps its results. "" clears a field.',
  )
    .argument("<player>", "whose entry")
    .option("--name <name>", "a new name")
    .option("--rating <n>", "their rating", orEmpty(numberValue))
    .option("--club <name>", "their club")
    .option("--group <name>", "their group or section, before the start")
    .option("--table <n>", "a fixed table", orEmpty(countValue))
    .action(edit);
  addExamples(command, 'cup.json Ada --name "Ada Lane"', "cup.json Ben --table 1");
}

async function edit(path: string, player: string, flags: Flags): Promise<void> {
  const { name, rating, club, group, table } = flags;
  const changes = {
    name,
    rating: orCleared(rating),
    club: orCleared(club),
    group: orCleared(group),
    table: orCleared(table),
  };
  await changeEvent(path, flags, (_, idOf) => ({ type: "edit-player", player: idOf(player), changes }));
}
