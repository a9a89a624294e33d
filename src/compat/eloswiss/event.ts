import { roundsToHalve } from "../../engine/formats/format.ts";

export interface Player {
  name: string;
  rating: number;
  seed?: number;
}

/** Players are indexes into the event's list, and the first is at home. */
export interface Game {
  players: [number, number];
  /** The first player's: 1, ½ or 0. `null` until it is played. */
  score: number | null;
}

export interface Round {
  games: Game[];
  bye: number | null;
}

/** What an EloSwiss file holds. */
export interface EloSwissEvent {
  name: string;
  players: Player[];
  rounds: Round[];
  playoffs: Round[];
}

export const isOpen = (game: Game): boolean => game.score === null;

export const hasResult = (round: Round): boolean => !round.games.every(isOpen);

export const gamesOf = (event: EloSwissEvent): Game[] =>
  [...event.rounds, ...event.playoffs].flatMap((round) => round.games);

export const playersIn = ({ games, bye }: Round): Set<number> =>
  new Set([...games.flatMap((game) => game.players), ...(bye === null ? [] : [bye])]);

export function winnerOf({ players, score }: Game): number | null {
  return score === 1 ? players[0] : score === 0 ? players[1] : null;
}

/** The same for both orders of a pair. */
export const pairKey = ({ players: [home, away] }: Game): string =>
  `${Math.min(home, away)}/${Math.max(home, away)}`;

/** Enough rounds to leave one player unbeaten. */
export const swissLength = (players: number): number => Math.max(1, roundsToHalve(players));
