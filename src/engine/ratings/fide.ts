// The FIDE Rating Regulations of March 2024, as amended in October 2025.

/** A game played at the board against a rated opponent. `score` is 1, ½ or 0. */
export interface FideGame {
  opponentRating: number;
  score: number;
}

/** Table 8.1.1: the rating difference for each percentage from 50 to 100. */
const DIFFERENCES = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184,
  193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470,
  501, 538, 589, 677, 800,
];

/** Table 8.1.2: the largest gap that gives the stronger player each percentage from 50 to 99. */
const LARGEST_GAPS = [
  3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179,
  188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456,
  484, 517, 559, 619, 735,
];

const PERCENT_BY_GAP = LARGEST_GAPS.flatMap((gap, step) =>
  Array<number>(gap - (LARGEST_GAPS[step - 1] ?? -1)).fill(50 + step),
);

const PERFECT_SCORE_GAP = 800;
const GAP_LIMIT = 400;
const NO_GAP_LIMIT_FROM = 2650;
const MOST_K_TIMES_GAMES = 700;

function total(games: readonly FideGame[], part: (game: FideGame) => number): number {
  return games.reduce((sum, game) => sum + part(game), 0);
}

/** The expected score, in hundredths, of a player rated `gap` above the opponent. */
function expectedPercent(gap: number): number {
  const stronger = PERCENT_BY_GAP[Math.round(Math.abs(gap))] ?? 100;
  return gap < 0 ? 100 - stronger : stronger;
}

/** How far above or below the opponents' mean these games were played: the regulations' `dp`. */
export function ratingDifference(games: readonly FideGame[]): number {
  const percent = Math.round(total(games, (game) => 100 * game.score) / games.length);
  return percent < 50 ? -DIFFERENCES[50 - percent] : DIFFERENCES[percent - 50];
}

/** Tournament performance rating; undefined over no games. */
export function performanceRating(games: readonly FideGame[]): number | null {
  if (games.length === 0) return null;
  return Math.round(total(games, (game) => game.opponentRating) / games.length) + ratingDifference(games);
}

/** The lowest whole rating that would be expected to score as much; undefined over no games. */
export function perfectPerformance(games: readonly FideGame[]): number | null {
  if (games.length === 0) return null;
  const scored = total(games, (game) => 100 * game.score);
  const ratings = games.map((game) => game.opponentRating);
  let low = Math.floor(Math.min(...ratings)) - PERFECT_SCORE_GAP;
  let high = Math.ceil(Math.max(...ratings)) + PERFECT_SCORE_GAP;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (total(games, (game) => expectedPercent(middle - game.opponentRating)) >= scored) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Any spelling with a four-digit year will do. */
export interface Dates {
  birthDate?: string;
  startDate?: string;
}

const yearOf = (date = ""): number => Number(/\d{4}/.exec(date)?.[0]);

/**
 * The K factor (8.3.3). An entry does not say who has played under 30 games, or was once rated 2400.
 * A junior is one until the end of the year in which they turn 18.
 */
export function fideK(rating: number, { birthDate, startDate }: Dates = {}): number {
  if (rating >= 2400) return 10;
  return rating < 2300 && yearOf(startDate) - yearOf(birthDate) <= 18 ? 40 : 20;
}

/** The change over one rating period (8.3), rounded once, halves away from zero. */
export function fideRatingChange(rating: number, games: readonly FideGame[], k: number): number {
  const limit = rating < NO_GAP_LIMIT_FROM ? GAP_LIMIT : Number.POSITIVE_INFINITY;
  const surplus = total(games, ({ opponentRating, score }) => {
    const gap = Math.max(-limit, Math.min(limit, rating - opponentRating));
    return 100 * score - expectedPercent(gap);
  });
  const hundredths = surplus * Math.min(k, Math.floor(MOST_K_TIMES_GAMES / games.length));
  const size = Math.round(Math.abs(hundredths) / 100);
  return hundredths < 0 ? 0 - size : size;
}

/** An unrated player's first rating (8.2), or `null` if these games do not earn one. */
export function firstFideRating(games: readonly FideGame[]): number | null {
  if (games.length < 5 || games.every((game) => game.score === 0)) return null;
  const imaginaryDraw = { opponentRating: 1800, score: 0.5 };
  const rating = performanceRating([...games, imaginaryDraw, imaginaryDraw]);
  return rating === null || rating < 1400 ? null : Math.min(rating, 2200);
}
