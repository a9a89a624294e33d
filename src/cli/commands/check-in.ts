import type { Command } from "commander";
import { addExamples } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing, noteNextStep } from "../event-file.ts";

export function define(command: Command): void {
  changing(
    command,
    "mark players as present",
    "After `drawsheet set EVENT check-in=true`, only those who are checked in start.",
  )
    .argument("<players...>", "who has come")
    .option("--cancel", "check them out again")
    .action(async (path: string, names: string[], flags: ChangeFlags & { cancel?: boolean }) => {
      const present = !flags.cancel;
      noteNextStep(
        await changeEvent(path, flags, (_, idOf) => ({
          type: "check-in",
          players: names.map(idOf),
          present,
        })),
      );
    });
  addExamples(command, "cup.json Ada Ben Cy");
}
