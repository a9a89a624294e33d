import rate from "glicko2-lite";

export interface Glicko {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEWCOMER: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };
export const DEFAULT_TAU = 0.5;

const SCALE = 173.7178;

/** After rating periods without a game, a rating is less certain, but never less so than a newcomer's. */
export function afterRest(player: Glicko, periods: number): Glicko {
  const deviation = Math.sqrt(player.deviation ** 2 + periods * (player.volatility * SCALE) ** 2);
  return { ...player, deviation: Math.min(deviation, Math.max(player.deviation, NEWCOMER.deviation)) };
}

/** After one rating period, against the opponents' values from before it. */
export function afterPeriod(
  player: Glicko,
  games: readonly { opponent: Glicko; score: number }[],
  tau = DEFAULT_TAU,
): Glicko {
  if (games.length === 0) return afterRest(player, 1);
  const results = games.map(({ opponent, score }): [number, number, number] => [
    clamp(opponent.rating, player.rating),
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = rate(player.rating, player.deviation, player.volatility, results, { tau });
  return { rating, deviation: rd, volatility: vol };
}

/** Past this gap an expectation rounds to exactly 1, and the method divides by zero. */
const WIDEST_GAP = 3000;

const clamp = (rating: number, around: number): number =>
  Math.max(around - WIDEST_GAP, Math.min(around + WIDEST_GAP, rating));
