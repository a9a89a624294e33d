// Ranking by other rules than a file's own, for the commands that only look.
import type { Command } from "commander";
import { adjustmentCommands } from "../files/results/adjust-event.ts";
import { type Adjustment, readAdjustments } from "../files/results/adjustments.ts";
import type { Tournament } from "../library/tournament.ts";
import { addRuleFlags, type RuleFlags, ruleOptions } from "./arguments.ts";
import { readInput } from "./disk.ts";
import { addReadingFlags, inFile, type ReadingFlags, settle } from "./reading.ts";
import { type Source, tournamentIn } from "./source.ts";

export interface RankingFlags extends RuleFlags, ReadingFlags {
  adjust?: string;
  stage?: number;
}

export const addRankingFlags = (command: Command): Command =>
  addReadingFlags(
    addRuleFlags(command.optionsGroup("Ranking by other rules; the file is not changed:")).option(
      "--adjust <file>",
      "a table with name, and points, fair_play or lot",
    ),
  );

/** The file's tournament, never to be saved, ranked by the flags whatever its stages say. */
export async function rankedEvent(source: Source, flags: RankingFlags): Promise<Tournament> {
  const tournament = await tournamentIn(source, flags);
  const given = ruleOptions(flags);
  if (Object.keys(given).length > 0) {
    const afresh = given.rules === undefined ? {} : { points: undefined, tiebreaks: undefined };
    const stages = tournament.settings.stages.map((stage) => ({ ...stage, ...afresh, ...given }));
    tournament.execute({ type: "configure", settings: { stages } });
  }
  const { adjust, stage } = flags;
  if (adjust !== undefined)
    inFile(adjust, () => tournament.execute(adjustmentCommands(tournament, adjustmentsIn(adjust), stage)));
  return tournament;
}

export function adjustmentsIn(path: string): Adjustment[] {
  const { adjustments, notices } = readAdjustments(readInput(path));
  settle(notices);
  return adjustments;
}
