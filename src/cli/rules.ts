import type { Tournament } from "../library/tournament.ts";
import { type RuleFlags, ruleOptions } from "./arguments.ts";

/** Ranks a tournament that will not be saved by the rule flags, whatever its stages say. */
export function rankedBy(tournament: Tournament, flags: RuleFlags): Tournament {
  const given = ruleOptions(flags);
  if (Object.keys(given).length === 0) return tournament;
  const afresh = given.rules === undefined ? {} : { points: undefined, tiebreaks: undefined };
  const stages = tournament.settings.stages.map((stage) => ({ ...stage, ...afresh, ...given }));
  tournament.execute({ type: "configure", settings: { stages } });
  return tournament;
}
