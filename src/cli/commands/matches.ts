import { type Command, Option } from "commander";
import { MATCH_STATUSES, type MatchFilter } from "../../engine/views/types.ts";
import { listedMatches } from "../../files/export/event-tables.ts";
import { matchesTable, readableMatches } from "../../files/export/matches.ts";
import { nameFinder } from "../../files/names.ts";
import { addExamples } from "../arguments.ts";
import { addPlaceFlags } from "../naming.ts";
import { ANY_EVENT, lookAt } from "../source.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

export function define(command: Command): void {
  command
    .summary("list pairings and results")
    .description("Lists the matches, played or not.")
    .argument("<file>", ANY_EVENT);
  addPlaceFlags(command)
    .option("--player <player>", "only this player's")
    .addOption(new Option("--status <status>", "only these").choices(MATCH_STATUSES));
  addOutputFlags(command).action(showMatches);
  addExamples(command, "cup.json --round 2", "cup.json --player Ada", "league.json --status ready --csv");
}

async function showMatches(path: string, { csv, json, ...filter }: MatchFilter & OutputFlags): Promise<void> {
  const tournament = await lookAt(path);
  const player =
    filter.player === undefined ? undefined : nameFinder(tournament.players).one(filter.player).id;
  const all = tournament.matches({ ...filter, player });
  const listed = filter.status === "void" ? all : listedMatches(all);
  show(
    { csv, json },
    all,
    () => matchesTable(tournament, listed),
    () => readableMatches(tournament, listed),
  );
}
