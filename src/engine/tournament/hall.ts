import { currentPhase } from "./progress.ts";
import { isPlayable, type MatchState, publishedRounds, type State } from "./state.ts";

export const playableMatches = (state: State): MatchState[] =>
  currentPhase(state).flatMap((stage) =>
    publishedRounds(stage).flatMap((round, index) =>
      stage.openByRound.get(index + 1) ? round.filter(isPlayable) : [],
    ),
  );

/** The matches that have been called to a table and are still on it. */
export const seatedMatches = (state: State): MatchState[] =>
  playableMatches(state).filter(({ calledTo }) => calledTo !== null);

export function freeTables(state: State, seated: readonly MatchState[]): number[] {
  const taken = new Set(seated.map(({ calledTo }) => calledTo));
  const tables = state.settings.tables ?? seated.length + 1;
  return Array.from({ length: tables }, (_, index) => index + 1).filter((table) => !taken.has(table));
}
