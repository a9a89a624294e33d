// How far a tournament has come. A phase is a stage together with the plates that run beside it.
import { isSwiss } from "../formats/index.ts";
import type { TournamentStatus } from "../views/types.ts";
import { cardsOf } from "./cards.ts";
import type { Settings } from "./options.ts";
import { isActive, optionsOf, publishedRounds, type StageState, type State } from "./state.ts";
import { memoised } from "./trail.ts";

/** The numbers of the stages in the same phase as this one, the main stage first. */
export function phaseOf({ stages }: Settings, number: number): number[] {
  let first = number;
  while (first > 1 && stages[first - 1].plate) first--;
  const phase = [first];
  while (stages[first - 1 + phase.length]?.plate) phase.push(first + phase.length);
  return phase;
}

/** The phase after this stage's; empty after the last. Stage 0 stands for registration. */
export function phaseAfter(settings: Settings, number: number): number[] {
  const next = number === 0 ? 1 : Math.max(...phaseOf(settings, number)) + 1;
  return next > settings.stages.length ? [] : phaseOf(settings, next);
}

/** The stages being played, or the last ones played. */
export function currentPhase(state: State): StageState[] {
  if (state.stages.length === 0) return [];
  return phaseOf(state.settings, state.stages.length).map((number) => state.stages[number - 1]);
}

/** Whether later stages have been drawn from this one's phase. */
export const isClosed = (state: State, stage: StageState): boolean => !currentPhase(state).includes(stage);

/** Those who have reached the wins that qualify, or the losses that eliminate. */
export const decidedPlayers = memoised(
  (state: State, stage: StageState): Map<string, "qualified" | "eliminated"> => {
    const { winsToQualify = Infinity, lossesToEliminate = Infinity } = optionsOf(state, stage);
    const decided = new Map<string, "qualified" | "eliminated">();
    if (winsToQualify === Infinity && lossesToEliminate === Infinity) return decided;
    for (const { players, cards } of cardsOf(state, stage, "swiss")) {
      cards.forEach((card, index) => {
        const count = (outcome: string) =>
          card.filter((entry) => entry.outcome === outcome && entry.kind !== "zero-bye").length;
        if (count("win") >= winsToQualify) decided.set(players[index], "qualified");
        else if (count("loss") >= lossesToEliminate) decided.set(players[index], "eliminated");
      });
    }
    return decided;
  },
);

/** Whether a Swiss has a round that is not yet published, and two players to play it. */
export function hasRoundsLeft(state: State, stage: StageState): boolean {
  if (!isSwiss(state, stage) || publishedRounds(stage).length >= (stage.length ?? Infinity)) return false;
  if (optionsOf(state, stage).freeResults) return true;
  const decided = decidedPlayers(state, stage);
  return stage.groups.some(({ seats }) => {
    let playing = 0;
    return seats.some((id) => id !== null && isActive(state, id) && !decided.has(id) && ++playing === 2);
  });
}

export const isComplete = (state: State, stage: StageState): boolean =>
  stage.open === 0 && !stage.drafting && !hasRoundsLeft(state, stage);

export function statusOf(state: State): TournamentStatus {
  if (state.stages.length === 0) return "registration";
  const allOpened = state.stages.length === state.settings.stages.length;
  return allOpened && currentPhase(state).every((stage) => isComplete(state, stage)) ? "finished" : "running";
}
