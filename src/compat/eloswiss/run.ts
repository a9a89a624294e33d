import { summarise } from "../../files/notices.ts";
import type { FileContent } from "../../files/text.ts";
import { type EloSwissEvent, gamesOf, hasResult, isOpen, swissLength } from "./event.ts";
import { rate } from "./ratings.ts";
import { enterResults } from "./results.ts";
import { completeLastRound, draw, drawPlayoff, type Schedule } from "./schedule.ts";
import { writeOutput } from "./write.ts";

export interface EloSwissOptions {
  results?: FileContent;
  schedule: Schedule;
  homeAdvantage: boolean;
  /** How many enter a playoff. */
  playoff?: number;
}

/** One run of EloSwiss over a new event or an earlier run's: enter the results, rate, draw, write. */
export function runEloSwiss(
  event: EloSwissEvent,
  options: EloSwissOptions,
): { json: string; warnings: string[] } {
  const { schedule, playoff } = options;
  // Drawn before any result is read, a full schedule is the same in every run.
  if (schedule !== "next" && event.rounds.length === 0) draw(event, schedule);
  const entered = options.results === undefined ? undefined : enterResults(event, options.results);
  const ranking = rate(event, entered?.fresh ?? [], options.homeAdvantage);
  const warnings = summarise(entered?.notices ?? []);
  if (entered?.fresh.length === 0) warnings.push("The results file has no new result.");

  const latest = event.playoffs.at(-1);
  if (playoff !== undefined && latest && !hasResult(latest)) event.playoffs.pop();
  const length = swissLength(event.players.length);
  if (playoff !== undefined && schedule === "next" && event.rounds.length >= length) completeLastRound(event);
  else draw(event, schedule);

  const open = gamesOf(event).filter(isOpen).length;
  if (playoff !== undefined) {
    const before = event.playoffs.length;
    drawPlayoff(event, ranking, playoff);
    if (event.playoffs.length === before) warnings.push(NO_PLAYOFF);
    else if (open > 0)
      warnings.push(`The playoff follows the ranking so far; matches still to play: ${open}.`);
  } else if (schedule === "next" && open === 0 && event.playoffs.length === 0) {
    warnings.push("No further round can be drawn without a rematch.");
  }
  const roundCount = schedule === "round-robin" ? event.rounds.length : length;
  return { json: writeOutput(event, ranking, roundCount), warnings };
}

const NO_PLAYOFF = "No playoff round was added: the last one was the final, or has a match without a winner.";
