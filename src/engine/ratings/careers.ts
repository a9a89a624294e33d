// Ratings across tournaments. They are derived afresh from the results, so corrections flow through.
import { refuse } from "../errors.ts";
import { type EloSettings, eloChange, resolveElo } from "./elo.ts";
import { afterPeriod, afterRest, DEFAULT_TAU, type Glicko, NEWCOMER } from "./glicko.ts";
import {
  type HeadToHead,
  type LeaderboardRow,
  RATING_SYSTEMS,
  type RatedEvent,
  type RatedGame,
  type RatedPlayer,
  type RatingOptions,
  type RatingPoint,
  type Ratings,
  type WinLossRecord,
} from "./types.ts";

interface Career {
  player: RatedPlayer;
  start: number;
  now: Glicko;
  /** How many rating periods `now` takes in. */
  periods: number;
  history: RatingPoint[];
}

/** A player's part in the event being rated. */
interface Appearance {
  career: Career;
  before: Glicko;
  games: RatingPoint["games"];
}

type Field = (key: string) => Appearance;

/** Rates the events by date, and in the order given within a day. For Glicko-2, each is a rating period. */
export function rateEvents(events: readonly RatedEvent[], options: RatingOptions = {}): Ratings {
  const { system, tau, elo } = settingsOf(options);
  const isElo = system === "elo";
  const careers = new Map<string, Career>();
  const dated = events
    .filter((event) => event.games.length > 0)
    .sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));

  dated.forEach((event, period) => {
    const entries = new Map(event.players.map((entry) => [entry.key, entry]));
    const appearances = new Map<string, Appearance>();
    const field: Field = (key) => {
      const known = appearances.get(key);
      if (known) return known;
      const { name = key, rating = null } = entries.get(key) ?? {};
      const career = careers.get(key) ?? newCareer({ key, name }, rating ?? elo.initial, period, options);
      career.player.name = name;
      career.now = afterRest(career.now, period - career.periods);
      careers.set(key, career);
      const appearance = { career, before: career.now, games: [] };
      appearances.set(key, appearance);
      return appearance;
    };
    for (const game of event.games) play(game, field, isElo ? elo : null);
    for (const { career, before, games } of appearances.values()) {
      if (!isElo) {
        const results = games.map(({ opponent, score }) => ({ opponent: field(opponent.key).before, score }));
        career.now = afterPeriod(before, results, tau);
      }
      career.periods = period + 1;
      career.history.push({
        event: { id: event.id, name: event.name, date: event.date },
        rating: career.now.rating,
        deviation: isElo ? null : career.now.deviation,
        change: career.now.rating - before.rating,
        games,
      });
    }
  });

  const leaderboard = leaderboardOf([...careers.values()], isElo ? null : dated.length);
  const rows = new Map(leaderboard.map((row) => [row.key, row]));
  return {
    system,
    leaderboard,
    player(key) {
      const [career, row] = [careers.get(key), rows.get(key)];
      if (!career || !row) return null;
      return { ...row, start: career.start, history: career.history, headToHead: headToHead(career) };
    },
  };
}

function settingsOf({ system = "elo", tau = DEFAULT_TAU, start = {}, ...elo }: RatingOptions) {
  if (!RATING_SYSTEMS.includes(system)) {
    const known = RATING_SYSTEMS.join(" or ");
    refuse("unknown-rating-system", `There is no rating system ${JSON.stringify(system)}. Choose ${known}.`);
  }
  if (!(tau >= 0.01 && tau <= 10)) refuse("invalid-rating", '"tau" must be a number from 0.01 to 10.');
  for (const [key, values] of Object.entries(start)) {
    const { rating, deviation = 1, volatility = 1 } = { ...values };
    if (Number.isFinite(rating) && deviation > 0 && deviation <= 1000 && volatility > 0 && volatility <= 1)
      continue;
    const needs = "a rating, a deviation above 0 and up to 1000, and a volatility above 0 and up to 1";
    refuse("invalid-rating", `The starting values of ${JSON.stringify(key)} need ${needs}.`);
  }
  const initial = elo.initial ?? (system === "elo" ? undefined : NEWCOMER.rating);
  return { system, tau, elo: resolveElo({ ...elo, initial }) };
}

function newCareer(
  player: RatedPlayer,
  rating: number,
  periods: number,
  { start = {} }: RatingOptions,
): Career {
  const given = Object.hasOwn(start, player.key) ? start[player.key] : undefined;
  const now = {
    rating: given?.rating ?? rating,
    deviation: given?.deviation ?? NEWCOMER.deviation,
    volatility: given?.volatility ?? NEWCOMER.volatility,
  };
  return { player, start: now.rating, now, periods, history: [] };
}

/** Notes a game for both players. Elo moves their ratings at once. */
function play({ players, score, margin }: RatedGame, field: Field, elo: EloSettings | null): void {
  const [home, away] = players.map(field);
  const change = elo
    ? eloChange([home.career.now.rating, away.career.now.rating], { score, margin }, elo)
    : 0;
  const note = ({ career, games }: Appearance, opponent: Appearance, result: number, gain: number): void => {
    career.now = { ...career.now, rating: career.now.rating + gain };
    games.push({ opponent: opponent.career.player, score: result, rating: elo && career.now.rating });
  };
  note(home, away, score, change);
  note(away, home, 1 - score, -change);
}

function recordOf(games: readonly { score: number }[]): WinLossRecord {
  const count = (score: number): number => games.filter((game) => game.score === score).length;
  return { played: games.length, won: count(1), drawn: count(0.5), lost: count(0) };
}

/** `periods` is `null` under Elo, which has none. */
function leaderboardOf(careers: readonly Career[], periods: number | null): LeaderboardRow[] {
  const rows = careers.map(({ player, now, history, periods: rated }) => ({
    rank: 0,
    ...player,
    rating: now.rating,
    deviation: periods === null ? null : afterRest(now, periods - rated).deviation,
    volatility: periods === null ? null : now.volatility,
    change: history.at(-1)?.change ?? 0,
    events: history.length,
    ...recordOf(history.flatMap((point) => point.games)),
  }));
  const rounded = (row: LeaderboardRow): number => Math.round(row.rating * 1e9);
  rows.sort((a, b) => rounded(b) - rounded(a));
  rows.forEach((row, index) => {
    row.rank = index > 0 && rounded(rows[index - 1]) === rounded(row) ? rows[index - 1].rank : index + 1;
  });
  return rows;
}

function headToHead({ history }: Career): HeadToHead[] {
  const byOpponent = new Map<RatedPlayer, RatingPoint["games"]>();
  for (const game of history.flatMap((point) => point.games)) {
    const games = byOpponent.get(game.opponent) ?? [];
    games.push(game);
    byOpponent.set(game.opponent, games);
  }
  const records = [...byOpponent].map(([opponent, games]) => ({ opponent, ...recordOf(games) }));
  return records.sort((a, b) => b.played - a.played);
}
