import type { Command } from "commander";
import { commandSchema } from "../../engine/tournament/commands.ts";
import { validate } from "../../engine/tournament/validate.ts";
import { decodeText, parseJson } from "../../files/text.ts";
import { addExamples } from "../arguments.ts";
import { readInput } from "../disk.ts";
import { type ChangeFlags, changeEvent, changing } from "../event-file.ts";
import { inFile } from "../reading.ts";

export function define(command: Command): void {
  changing(
    command,
    "carry out any of the library's commands",
    "Carries out a command as `Tournament.execute` takes it, or an array of them, all or nothing.",
  )
    .argument("<commands>", "a JSON file, or - for standard input")
    .action(apply);
  addExamples(command, "cup.json commands.json");
}

async function apply(path: string, file: string, flags: ChangeFlags): Promise<void> {
  const given = inFile(file, () => parseJson(decodeText(readInput(file)).text));
  const command = validate(
    commandSchema,
    Array.isArray(given) ? { type: "batch", commands: given } : given,
    "The command",
  );
  await changeEvent(path, flags, () => command);
}
