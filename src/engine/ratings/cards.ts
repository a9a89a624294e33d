// Ratings within one table, from the players' cards. Byes and forfeits are never rated.
import type { CardEntry } from "../card.ts";
import { type EloSettings, eloChange, RATED_SCORE } from "./elo.ts";
import {
  type Dates,
  type FideGame,
  fideK,
  fideRatingChange,
  firstFideRating,
  performanceRating,
} from "./fide.ts";

interface CardHolder {
  rating: number | null;
  card: readonly CardEntry[];
}

export type GameLine = Pick<CardEntry, "round" | "kind" | "opponent" | "outcome">;

export interface EloRecord {
  start: number;
  rating: number;
  /** Each rated game, in the order in which it was applied. */
  games: { entry: GameLine; change: number }[];
}

/** Everyone's Elo after the games on the cards, applied in the order in which the results came in. */
export function eloFromCards(players: readonly CardHolder[], settings: EloSettings): EloRecord[] {
  const records = players.map(({ rating }): EloRecord => {
    const start = rating ?? settings.initial;
    return { start, rating: start, games: [] };
  });
  const games: { home: number; away: number; entry: CardEntry }[] = [];
  players.forEach(({ card }, home) => {
    for (const entry of card) {
      const away = entry.opponent;
      if (entry.kind !== "played" || away === null) continue;
      if (entry.side === null ? home < away : entry.side === 0) games.push({ home, away, entry });
    }
  });
  games.sort((a, b) => (a.entry.sequence ?? 0) - (b.entry.sequence ?? 0) || a.entry.round - b.entry.round);
  for (const { home, away, entry } of games) {
    const result = { score: RATED_SCORE[entry.outcome], margin: entry.scored - entry.conceded };
    const change = eloChange([records[home].rating, records[away].rating], result, settings);
    records[home].rating += change;
    records[away].rating -= change;
    records[home].games.push({ entry, change });
    records[away].games.push({ entry: seenByOpponent(entry, home), change: -change });
  }
  return records;
}

const OPPOSITE = { win: "loss", draw: "draw", loss: "win" } as const;

function seenByOpponent({ round, kind, outcome }: GameLine, player: number): GameLine {
  return { round, kind, opponent: player, outcome: OPPOSITE[outcome] };
}

/** A player's games at the board against rated opponents. */
export function fideGames(players: readonly CardHolder[], player: number): FideGame[] {
  return players[player].card.flatMap(({ kind, opponent, outcome }) => {
    const opponentRating = kind === "played" && opponent !== null ? players[opponent].rating : null;
    return opponentRating === null ? [] : [{ opponentRating, score: RATED_SCORE[outcome] }];
  });
}

/** What an event means for a player's FIDE rating, taking the event as a rating period of its own. */
export interface FideReport {
  /** Games at the board against rated opponents, and the score in them. */
  games: number;
  score: number;
  performance: number | null;
  /** Both are `null` for an unrated player. */
  k: number | null;
  change: number | null;
  /** The rating after the event: for an unrated player the first rating, if these games earn one. */
  rating: number | null;
}

export function fideReport(players: readonly CardHolder[], player: number, dates?: Dates): FideReport {
  const games = fideGames(players, player);
  const score = games.reduce((total, game) => total + game.score, 0);
  const played = { games: games.length, score, performance: performanceRating(games) };
  const { rating } = players[player];
  if (rating === null) return { ...played, k: null, change: null, rating: firstFideRating(games) };
  const k = fideK(rating, dates);
  const change = fideRatingChange(rating, games, k);
  return { ...played, k, change, rating: rating + change };
}
