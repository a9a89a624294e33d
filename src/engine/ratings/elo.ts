import { refuse } from "../errors.ts";

export interface EloSettings {
  /** Where an unrated player starts. */
  initial: number;
  k: number;
  /** Rating points added to the first side when working out the expectation, and for nothing else. */
  homeAdvantage: number;
  /** Weigh each change by the winning margin, as the World Football Elo ratings do. */
  goalMargin: boolean;
}

export const DEFAULT_ELO: EloSettings = { initial: 1000, k: 20, homeAdvantage: 0, goalMargin: false };

const LARGEST_SETTING = 10_000;

export function resolveElo(options: Partial<EloSettings> = {}): EloSettings {
  const settings = {
    initial: options.initial ?? DEFAULT_ELO.initial,
    k: options.k ?? DEFAULT_ELO.k,
    homeAdvantage: options.homeAdvantage ?? DEFAULT_ELO.homeAdvantage,
    goalMargin: options.goalMargin ?? DEFAULT_ELO.goalMargin,
  };
  for (const name of ["initial", "k", "homeAdvantage"] as const) {
    const value = settings[name];
    if (!Number.isFinite(value) || value < 0 || value > LARGEST_SETTING) {
      refuse("invalid-elo", `The Elo setting "${name}" must be a number from 0 to ${LARGEST_SETTING}.`);
    }
  }
  return settings;
}

/** A result as a rating system counts it, whatever the event's point system. */
export const RATED_SCORE = { win: 1, draw: 0.5, loss: 0 } as const;

export function expectedScore(rating: number, opponentRating: number): number {
  return 1 / (1 + 10 ** ((opponentRating - rating) / 400));
}

/** What the first side gains and the second loses. `score` is the first side's: 1, ½ or 0. */
export function eloChange(
  [home, away]: readonly [number, number],
  { score, margin = 0 }: { score: number; margin?: number },
  settings: EloSettings,
): number {
  const weight = settings.goalMargin ? marginWeight(Math.abs(margin)) : 1;
  return settings.k * weight * (score - expectedScore(home + settings.homeAdvantage, away));
}

function marginWeight(margin: number): number {
  if (margin <= 1) return 1;
  return margin <= 2 ? 1.5 : (11 + margin) / 8;
}
