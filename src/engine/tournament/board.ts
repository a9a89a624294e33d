// Whose turn it is in a match that is played move by move.
import { refuse } from "../errors.ts";
import { isKnockout } from "../formats/index.ts";
import type { Game } from "../game.ts";
import { findGame } from "./settings.ts";
import { findPlayer, type MatchState, optionsOf, type State } from "./state.ts";

export function gameOf(state: State, match: MatchState): Game {
  const name =
    optionsOf(state, match.stage).game ??
    refuse("no-board", "This stage's matches are not played on a board here.");
  return findGame(state.plugins, name);
}

/** The side that moves first in a game, counted from 0. In a knockout the higher seed opens the match; then they take turns. */
export function openingSide(state: State, match: MatchState, game: number): 0 | 1 {
  const { seats } = match.stage.groups[match.fixture.group];
  const [home, away] = match.players.map((id) => seats.indexOf(id ?? ""));
  const first = isKnockout(state, match.stage) && away < home ? 1 : 0;
  return (first + game) % 2 === 0 ? 0 : 1;
}

export const sideToMove = (state: State, match: MatchState): 0 | 1 =>
  openingSide(state, match, match.games.length + match.moves.length);

export const turnOf = ({ games, moves }: MatchState): number =>
  games.reduce((sum, game) => sum + game.moves.length, moves.length);

export const computersOf = (state: State, { players }: MatchState): (string | null)[] =>
  players.map((id) => (id ? (findPlayer(state, id).fields.computer ?? null) : null));
