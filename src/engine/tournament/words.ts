import type { Result } from "./options.ts";
import { type MatchState, nameOf, type State } from "./state.ts";

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count < 1000 ? count : count.toLocaleString("en")} ${count === 1 ? one : many}`;

const MOST_NAMED = 6;

/** "Ada, Ben and Cy". A long list is cut short. */
export function listOf(items: readonly string[]): string {
  const shown =
    items.length > MOST_NAMED
      ? [...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]
      : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export const namesOf = (state: State, ids: readonly string[]): string =>
  listOf(ids.map((id) => nameOf(state, id)));

/** "Ada v Ben", or "Match 7" while a side is unknown. */
export function matchTitle(state: State, { players, fixture }: MatchState): string {
  if (players.includes(undefined) && fixture.number !== undefined) return `Match ${fixture.number}`;
  return players.map((id) => (id === undefined ? "?" : id === null ? "bye" : nameOf(state, id))).join(" v ");
}

/** "Ada 2–1 Ben", or "Ada v Ben, forfeited by Ben". */
export function resultText(state: State, match: MatchState, result: Result): string {
  const settled = result.winner === undefined ? "" : `, won by ${nameOf(state, result.winner)}`;
  if ("forfeit" in result)
    return `${matchTitle(state, match)}, forfeited by ${namesOf(state, result.forfeit)}${settled}`;
  const name = (side: number) => nameOf(state, match.players[side] ?? "");
  const score = (side: number) => (result.score[side] === 0.5 ? "½" : result.score[side]);
  const drawn = result.drawnGames ? `–${result.drawnGames}` : "";
  return `${name(0)} ${score(0)}–${score(1)}${drawn} ${name(1)}${result.shootout ? ` (${result.shootout.join("–")} in a shoot-out)` : ""}${settled}`;
}
