import type { Command } from "commander";
import { addExamples } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing, dependentsOption } from "../event-file.ts";

export function define(command: Command): void {
  changing(
    command,
    "bring players back",
    "Undoes a withdrawal or a disqualification, and reopens what it forfeited.",
  )
    .argument("<players...>", "who returns")
    .addOption(dependentsOption())
    .action(async (path: string, names: string[], flags: ChangeFlags) => {
      await changeEvent(path, flags, (_, idOf) =>
        batchOf(
          names.map((name) => ({ type: "reinstate", player: idOf(name), dependents: flags.dependents })),
        ),
      );
    });
  addExamples(command, "cup.json Ada");
}
