import type { Command } from "commander";
import { addExamples, countValue, numberValue } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing, dependentsOption } from "../event-file.ts";

interface Flags extends ChangeFlags {
  points?: number;
  fairPlay?: number;
  reason: string;
  stage?: number;
}

export function define(command: Command): void {
  changing(
    command,
    "deduct or award points",
    "Adds to a player's points or fair-play score. A deduction is negative.",
  )
    .argument("<player>", "whose score")
    .option("--points <n>", "added to the points", numberValue)
    .option("--fair-play <n>", "added to the fair-play score, where higher is better", numberValue)
    .requiredOption("--reason <text>", "why, for the history")
    .option("--stage <n>", "in this stage; by default the player's latest", countValue)
    .addOption(dependentsOption())
    .action(async (path: string, name: string, { dryRun, ...adjustment }: Flags) => {
      await changeEvent(path, { dryRun }, (_, idOf) => ({
        type: "adjust",
        player: idOf(name),
        ...adjustment,
      }));
    });
  addExamples(command, 'league.json Rovers --points -3 --reason "Match not played"');
}
