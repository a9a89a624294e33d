import type { Command } from "commander";
import { addExamples, countValue } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing } from "../event-file.ts";

export function define(command: Command): void {
  changing(
    command,
    "take back the last change",
    "Takes back the last change. Run it again to go further back.",
  )
    .option("--revision <n>", "only if this is still the newest line of the history", countValue)
    .action(async (path: string, flags: ChangeFlags & { revision?: number }) => {
      await changeEvent(path, flags, () => ({ type: "undo", revision: flags.revision }));
    });
  addExamples(command, "cup.json");
}
