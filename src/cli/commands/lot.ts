import type { Command } from "commander";
import { addExamples, countValue } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing, dependentsOption } from "../event-file.ts";
import { note, print } from "../output.ts";

interface Flags extends ChangeFlags {
  draw?: boolean;
  stage?: number;
}

export function define(command: Command): void {
  changing(
    command,
    "settle a tie by lot",
    "Records a lot among tied players. With no names it lists the ties that matter, and --draw draws them all.",
  )
    .argument("[players...]", "in the order drawn, best first")
    .option("--draw", "let Drawsheet draw the lot")
    .option("--stage <n>", "in this stage", countValue)
    .addOption(dependentsOption())
    .action(lot);
  addExamples(command, "cup.json", "cup.json Rovers United", "cup.json --draw");
}

async function lot(path: string, names: string[], flags: Flags): Promise<void> {
  const { draw, stage, dependents } = flags;
  const tournament = await changeEvent(path, flags, (event, idOf) => {
    if (names.length > 0) return { type: "lot", players: names.map(idOf), draw, stage, dependents };
    if (!draw) return null;
    return batchOf(
      event.ties().map((tie) => ({
        type: "lot",
        players: tie.players.map(({ id }) => id),
        draw,
        stage: tie.stage,
        dependents,
      })),
    );
  });
  if (!tournament || names.length > 0 || draw) return;
  const ties = tournament.ties();
  if (ties.length === 0) note("No tie needs a lot.");
  for (const { players } of ties) print(`Level: ${players.map(({ name }) => name).join(", ")}`);
}
