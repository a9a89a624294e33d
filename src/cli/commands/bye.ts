import { type Command, Option } from "commander";
import { BYE_KINDS } from "../../engine/tournament/options.ts";
import { addExamples, countValue, numberValue } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing, dependentsOption } from "../event-file.ts";

interface Flags extends ChangeFlags {
  kind?: (typeof BYE_KINDS)[number];
  points?: number;
  stage?: number;
  cancel?: boolean;
}

export function define(command: Command): void {
  changing(
    command,
    "let a player sit out Swiss rounds",
    "Grants a requested bye, for a round to come or one that was missed.",
  )
    .argument("<player>", "who sits out")
    .argument("<rounds...>", "which rounds", (text, earlier: number[] = []) => [...earlier, countValue(text)])
    .addOption(new Option("--kind <kind>", "what it counts as; by default half").choices(BYE_KINDS))
    .option("--points <n>", "in place of what its kind is worth", numberValue)
    .option("--stage <n>", "in this stage", countValue)
    .addOption(new Option("--cancel", "take the bye back").conflicts(["kind", "points"]))
    .addOption(dependentsOption())
    .action(bye);
  addExamples(command, "cup.json Ada 3", "cup.json Ben 1 2 --kind zero");
}

async function bye(path: string, name: string, rounds: number[], flags: Flags): Promise<void> {
  const { kind, points, stage, cancel, dependents } = flags;
  await changeEvent(path, flags, (_, idOf) => {
    const whose = { player: idOf(name), stage, dependents };
    return batchOf(
      rounds.map((round) =>
        cancel
          ? { type: "cancel-bye", ...whose, round }
          : { type: "request-bye", ...whose, round, kind, points },
      ),
    );
  });
}
