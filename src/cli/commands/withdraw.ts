import { type Command, Option } from "commander";
import { addExamples } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing } from "../event-file.ts";

interface Flags extends ChangeFlags {
  disqualify?: boolean;
  strike?: boolean;
  remove?: boolean;
  reason?: string;
}

export function define(command: Command): void {
  changing(
    command,
    "take players out, or disqualify them",
    "Results so far stand, and every match still to play is forfeited.",
  )
    .argument("<players...>", "who leaves")
    .option("--disqualify", "also rank them last")
    .option("--strike", "take all their matches out of a round robin's table")
    .addOption(
      new Option("--remove", "delete the entry, before the start").conflicts(["disqualify", "strike"]),
    )
    .option("--reason <text>", "why, for the history")
    .action(withdraw);
  addExamples(
    command,
    "cup.json Ada Ben",
    'cup.json Rovers --disqualify --strike --reason "Ineligible player"',
  );
}

async function withdraw(path: string, names: string[], flags: Flags): Promise<void> {
  const { disqualify, remove, strike, reason } = flags;
  const type = disqualify ? "disqualify" : "withdraw";
  await changeEvent(path, flags, (_, idOf) =>
    batchOf(
      names
        .map(idOf)
        .map((player) => (remove ? { type: "remove-player", player } : { type, player, strike, reason })),
    ),
  );
}
