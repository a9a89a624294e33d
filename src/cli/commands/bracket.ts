import type { Command } from "commander";
import { requireBrackets } from "../../files/export/brackets.ts";
import { addExamples, countValue } from "../arguments.ts";
import { harmless, print } from "../output.ts";
import { lookAt } from "../source.ts";
import { drawTree } from "../tree.ts";

export function define(command: Command): void {
  command
    .summary("draw a knockout as a tree")
    .description("Draws the bracket in text. `drawsheet export --to svg` gives a picture of it.")
    .argument("<event>", "the event file")
    .option("--stage <n>", "only this stage", countValue)
    .action(async (path: string, { stage }: { stage?: number }) => {
      const brackets = requireBrackets(await lookAt(path), stage);
      print(brackets.map((bracket) => `${harmless(bracket.title)}\n\n${drawTree(bracket)}`).join("\n\n"));
    });
  addExamples(command, "cup.json");
}
