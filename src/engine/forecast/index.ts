import { refuse } from "../errors.ts";
import { isSwiss } from "../formats/index.ts";
import { seededRandom } from "../random.ts";
import { run } from "../tournament/decide.ts";
import { currentPhase } from "../tournament/progress.ts";
import { findStage, type StageState, type State } from "../tournament/state.ts";
import { matchesByGroup, tablesOf } from "../tournament/tables.ts";
import { Transaction } from "../tournament/transaction.ts";
import { GroupForecast } from "./group.ts";
import { oddsIn } from "./odds.ts";
import { Rehearsal } from "./rehearsal.ts";
import type { Chance } from "./types.ts";

export interface Question {
  top: number;
  stage?: number;
  samples?: number;
}

/**
 * Everyone's chances of finishing a stage in the top places of their group, group by group and in table
 * order. It yields the share that is done, and changes `state` as it goes: give it a copy.
 */
export function* forecast(
  state: State,
  { top, stage: number, samples }: Question,
): Generator<number, Chance[]> {
  const isDrawn = state.stages.length > 0;
  const stage = stageToForecast(state, number);
  const odds = oddsIn(state, stage);
  const tables = tablesOf(state, stage);
  const groups = tables.length;
  const chances: Chance[] = [];
  for (const [group, matches] of matchesByGroup(stage).entries()) {
    const mark = state.trail.mark();
    const random = seededRandom(state.settings.randomSeed, "chances", stage.number, group);
    const rehearsal = new Rehearsal(state, stage, group, matches);
    const work = new GroupForecast(rehearsal, { top, odds, random, samples, groups, isDrawn }).run();
    let step = work.next();
    for (; !step.done; step = work.next()) yield (group + step.value) / groups;
    state.trail.rollBack(mark);
    const { name, rows } = tables[group];
    for (const { entrant } of rows) chances.push({ ...step.value[entrant], group: name });
  }
  return chances;
}

function stageToForecast(state: State, number: number | undefined): StageState {
  if (state.stages.length === 0) run(new Transaction(state, 0), { type: "start" });
  const stage = number === undefined ? currentPhase(state)[0] : findStage(state, number);
  if (isSwiss(state, stage) && stage.length === null) {
    refuse(
      "open-ended",
      "This Swiss has no last round yet, so nobody's finish can be forecast. Set its number of rounds.",
    );
  }
  // A draft is the organiser's secret.
  if (stage.drafting) new Transaction(state, 0).emit({ type: "draft-discarded", stage: stage.number });
  return stage;
}
