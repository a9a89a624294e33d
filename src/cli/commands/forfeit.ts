import type { Command } from "commander";
import { refuse } from "../../engine/errors.ts";
import type { SingleCommand } from "../../engine/tournament/commands.ts";
import { groupBy } from "../../files/names.ts";
import { isPlayable } from "../../files/results/fixtures.ts";
import { addExamples } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing, noteNextStep } from "../event-file.ts";

export function define(command: Command): void {
  changing(
    command,
    "record no-shows",
    "Forfeits each player's next match. Name both players for a double forfeit.",
  )
    .argument("<players...>", "who did not come")
    .option("--withdraw", "also take them out of the rest of the event")
    .action(forfeit);
  addExamples(command, "cup.json Ada", "cup.json Ada Ben --withdraw");
}

async function forfeit(
  path: string,
  names: string[],
  flags: ChangeFlags & { withdraw?: boolean },
): Promise<void> {
  const tournament = await changeEvent(path, flags, (event, idOf) => {
    const players = [...new Set(names.map(idOf))];
    const nextMatch = (player: string) =>
      event.matches({ player }).find(isPlayable)?.id ??
      refuse(
        "not-paired",
        `${names.find((name) => idOf(name) === player)} has no match that is ready to play.`,
      );
    const reports = [...groupBy(players, nextMatch)].map(
      ([match, absent]): SingleCommand => ({ type: "report", match, result: { forfeit: absent } }),
    );
    const withdrawals = players.map(
      (player): SingleCommand => ({ type: "withdraw", player, reason: "no-show" }),
    );
    return batchOf(flags.withdraw ? [...reports, ...withdrawals] : reports);
  });
  noteNextStep(tournament);
}
