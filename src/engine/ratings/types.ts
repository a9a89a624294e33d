import type { EloSettings } from "./elo.ts";

export const RATING_SYSTEMS = ["elo", "glicko-2"] as const;
export type RatingSystem = (typeof RATING_SYSTEMS)[number];

export interface RatingOptions extends Partial<EloSettings> {
  /** By default `elo`. `k`, `homeAdvantage` and `goalMargin` are Elo's; `tau` is Glicko-2's. */
  system?: RatingSystem;
  tau?: number;
  /** Starting values, by player key. Others start on the rating of their first entry, or on `initial`. */
  start?: Readonly<Record<string, { rating: number; deviation?: number; volatility?: number }>>;
}

/** A person, across tournaments. */
export interface RatedPlayer {
  key: string;
  name: string;
}

/** A match that was really played. The first player is at home, and `score` is theirs: 1, ½ or 0. */
export interface RatedGame {
  players: readonly [string, string];
  score: number;
  /** Goals, or games, between the two sides. */
  margin: number;
}

export interface RatedEvent {
  id: string;
  name: string;
  /** As `2026-03-31`. */
  date: string;
  players: readonly (RatedPlayer & { rating?: number | null })[];
  /** In the order in which the results came in. */
  games: readonly RatedGame[];
}

export interface WinLossRecord {
  played: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface LeaderboardRow extends RatedPlayer, WinLossRecord {
  rank: number;
  rating: number;
  /** Glicko-2's; `null` under Elo. */
  deviation: number | null;
  volatility: number | null;
  /** In the player's latest event. */
  change: number;
  events: number;
}

/** One event of a player's career: a point on the rating chart. */
export interface RatingPoint {
  event: { id: string; name: string; date: string };
  /** After the event. */
  rating: number;
  deviation: number | null;
  change: number;
  /** `rating` is the one after that game; it is `null` under Glicko-2, which rates the event as a whole. */
  games: { opponent: RatedPlayer; score: number; rating: number | null }[];
}

export interface HeadToHead extends WinLossRecord {
  opponent: RatedPlayer;
}

export interface PlayerRating extends LeaderboardRow {
  /** The rating before the first event. */
  start: number;
  /** Oldest first. */
  history: RatingPoint[];
  /** Most often met first. */
  headToHead: HeadToHead[];
}

export interface Ratings {
  system: RatingSystem;
  /** Everyone with a rated game, best first. */
  leaderboard: LeaderboardRow[];
  /** `null` for a key with no rated game. */
  player(key: string): PlayerRating | null;
}
