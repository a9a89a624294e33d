// Two ways to visit the ends of a stage. Both yield often, so that the caller can pause or stop.
import type { Random } from "../random.ts";
import { ruleOf } from "../tournament/results.ts";
import type { SeriesRule } from "../tournament/series.ts";
import { type MatchState, rulesOf, type State } from "../tournament/state.ts";
import type { Outcome } from "./claim.ts";
import type { Odds } from "./odds.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { randomScoreline } from "./scorelines.ts";

/** Called with the rehearsal at an end, and that end's probability. It is `stuck` if no pairing was legal. */
export type Visit = (weight: number, stuck: boolean) => void;

/** `null` for a single game, whose score is in goals or points. */
export function seriesRuleOf(state: State, match: MatchState): SeriesRule | null {
  const rule = ruleOf(state, match);
  return rule.bestOf > 1 ? rule : null;
}

/** Visits every combination of wins, draws and losses. Yields the share that is done. */
export function* enumerate(rehearsal: Rehearsal, odds: Odds, visit: Visit): Generator<number> {
  let done = 0;
  function* branch(ready: readonly MatchState[], weight: number, part: number): Generator<number> {
    const [match, ...rest] = ready.length > 0 ? ready : rehearsal.ready();
    if (!match) {
      const next = rehearsal.pairNext();
      if (next === "paired") return yield* branch([], weight, part);
      visit(weight, next === "stuck");
      done += part;
      return yield done;
    }
    const chances = odds(match);
    const outcomes = rehearsal.outcomesOf(match);
    const back = rehearsal.bookmark();
    for (const outcome of outcomes) {
      rehearsal.play(match, outcome);
      yield* branch(rest, weight * chances[outcome], part / outcomes.length);
      back();
    }
  }
  const back = rehearsal.bookmark();
  yield* branch([], 1, 1);
  back();
}

/** Visits ends drawn at random by the odds, but for any one result that is `fixed`. Yields the share done. */
export function* simulate(
  rehearsal: Rehearsal,
  odds: Odds,
  visit: Visit,
  samples: number,
  random: Random,
  fixed?: { match: MatchState; outcome: Outcome },
): Generator<number> {
  const { state, stage } = rehearsal;
  const { scoring } = rulesOf(state, stage);
  // A round that is due now is the same in every sample.
  const start = rehearsal.bookmark();
  if (rehearsal.ready().length === 0) rehearsal.pairNext();
  const back = rehearsal.bookmark();
  for (let sample = 0; sample < samples; sample++) {
    let next = "paired";
    while (next === "paired") {
      const ready = rehearsal.ready();
      for (const match of ready) {
        const { win, draw } = odds(match);
        const roll = random();
        const rolled = roll < win ? "win" : roll < win + draw ? "draw" : "loss";
        const outcome = match === fixed?.match ? fixed.outcome : rolled;
        rehearsal.play(
          match,
          outcome,
          randomScoreline(outcome === "draw", seriesRuleOf(state, match), scoring, random),
        );
      }
      if (ready.length === 0) next = rehearsal.pairNext();
      yield sample / samples;
    }
    visit(1, next === "stuck");
    back();
  }
  start();
}
