import type { Command } from "commander";
import { refuse } from "../../engine/errors.ts";
import { nameFinder } from "../../files/names.ts";
import { playerIds } from "../../files/results/fixtures.ts";
import type { Tournament } from "../../library/tournament.ts";
import { addExamples, countValue } from "../arguments.ts";
import { print, printJson } from "../output.ts";
import { addRankingFlags, type RankingFlags, rankedEvent } from "../rules.ts";
import { ANY_EVENT, readSource } from "../source.ts";

interface Flags extends RankingFlags {
  pairing?: boolean;
  round?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .summary("say why a player has their place, or their opponent")
    .description("Gives the arithmetic behind a player's place, or the reasons for a pairing.")
    .argument("<file>", ANY_EVENT)
    .argument("<player>", "who is asking")
    .option("--pairing", "explain their latest pairing, a draft's included")
    .option("--round <n>", "explain their pairing in this round", countValue)
    .option("--stage <n>", "in this stage", countValue)
    .option("--json", "print the facts as JSON");
  addRankingFlags(command).action(explain);
  addExamples(command, "cup.json Ada", "cup.json Ada --pairing", "results.csv Rovers --rules uefa");
}

async function explain(path: string, name: string, flags: Flags): Promise<void> {
  const tournament = await rankedEvent(readSource(path, flags), flags);
  const { id } = nameFinder(tournament.players).one(name);
  const explanation =
    flags.pairing || flags.round
      ? tournament.explainPairing(
          latestMatch(tournament, id, flags) ??
            refuse("not-paired", `${name} has no pairing to explain there.`),
          { draft: true },
        )
      : tournament.explainRank(id, { stage: flags.stage });
  if (flags.json) printJson(explanation);
  else print(explanation.text);
}

function latestMatch(tournament: Tournament, player: string, { stage, round }: Flags): string | undefined {
  const drafted = (tournament.draft()?.matches ?? []).filter(
    (match) =>
      playerIds(match).includes(player) &&
      match.round === (round ?? match.round) &&
      match.stage === (stage ?? match.stage),
  );
  const published = tournament.matches({ player, stage, round });
  return (drafted[0] ?? published.find(({ status }) => status === "ready") ?? published.at(-1))?.id;
}
