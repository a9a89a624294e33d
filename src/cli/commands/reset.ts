import type { Command } from "commander";
import { addExamples } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing } from "../event-file.ts";
import { readField, toPlayers } from "../field.ts";
import { addReadingFlags, type ReadingFlags } from "../reading.ts";

export function define(command: Command): void {
  changing(
    command,
    "start the event again",
    "Clears every pairing and result. `drawsheet undo` brings them back.",
  ).option("--players <list|count>", "with these players in place of the present ones");
  addReadingFlags(command).action(reset);
  addExamples(command, "cup.json", "cup.json --players next-week.csv");
}

async function reset(path: string, flags: ChangeFlags & ReadingFlags & { players?: string }): Promise<void> {
  const entries = flags.players === undefined ? undefined : await readField(flags.players, flags);
  await changeEvent(path, flags, ({ settings }) => ({
    type: "reset",
    players: entries && toPlayers(entries, settings.stages),
  }));
}
