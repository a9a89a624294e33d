import type { Command } from "commander";
import { addExamples } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing, noteNextStep } from "../event-file.ts";

export function define(command: Command): void {
  changing(
    command,
    "end a Swiss here",
    "Ends a Swiss after the rounds played so far. Any later stage still follows.",
  ).action(async (path: string, flags: ChangeFlags) =>
    noteNextStep(await changeEvent(path, flags, () => ({ type: "finish" }))),
  );
  addExamples(command, "night.json");
}
