import { type Command, Option } from "commander";
import { BYE_KINDS } from "../../engine/tournament/options.ts";
import { tidyName } from "../../files/names.ts";
import { addExamples, numberValue } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing } from "../event-file.ts";
import { readField, toPlayers } from "../field.ts";
import { addReadingFlags, type ReadingFlags } from "../reading.ts";

interface Flags extends ChangeFlags, ReadingFlags {
  players?: string;
  rating?: number;
  club?: string;
  group?: string;
  replace?: string;
  missed?: (typeof BYE_KINDS)[number];
  takeBye?: boolean;
}

export function define(command: Command): void {
  changing(command, "add a player, late or as a substitute", "Adds an entrant, before the start or after it.")
    .argument("[name]", "the new entrant")
    .addOption(
      new Option("--players <list>", "add everyone in an entry list instead").conflicts([
        "rating",
        "club",
        "group",
        "replace",
      ]),
    )
    .option("--rating <n>", "their rating", numberValue)
    .option("--club <name>", "their club")
    .option("--group <name>", "their group or section")
    .addOption(
      new Option("--replace <player>", "take over this player's place and score").conflicts([
        "missed",
        "takeBye",
        "group",
      ]),
    )
    .addOption(
      new Option("--missed <kind>", "what missed Swiss rounds count as; by default zero").choices(BYE_KINDS),
    )
    .option("--take-bye", "play this Swiss round against whoever has the bye");
  addReadingFlags(command).action(enter);
  addExamples(command, 'cup.json "Fay Ito" --rating 1710 --missed half', "cup.json Gus --replace Ben");
}

async function enter(path: string, name: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { players: list, rating, club, group, replace, missed, takeBye } = flags;
  if ((name === undefined) === (list === undefined)) command.error("error: give either a name or --players");
  const entries =
    list === undefined
      ? [{ row: 1, name: tidyName(name ?? ""), rating, club, group }]
      : await readField(list, flags);
  await changeEvent(path, flags, (tournament, idOf) => {
    const players = toPlayers(entries, tournament.settings.stages);
    if (replace !== undefined) return { type: "substitute", player: idOf(replace), by: players[0] };
    return batchOf(players.map((player) => ({ type: "add-player", player, missed, takeBye })));
  });
}
