import type { StageOptions } from "./options.ts";

export interface SeriesRule {
  bestOf: number;
  playAll: boolean;
  level: "draw" | "first-win" | "sudden-death";
}

/** The set that is under way, or the one that ended the match. */
export interface SeriesScore {
  /** From 1. */
  set: number;
  wins: [number, number];
  drawn: number;
  over: boolean;
  winner: 0 | 1 | null;
  /** The set of each game so far. */
  setOfGame: number[];
}

export function seriesRule({ series }: StageOptions, bestOf: number, needsWinner: boolean): SeriesRule {
  const level = series?.level === "first-win" ? "first-win" : needsWinner ? "sudden-death" : "draw";
  return { bestOf, playAll: series?.playAll ?? false, level };
}

/** Scores a series from its games, each the side that won it or `null` for a draw. */
export function scoreSeries(games: readonly (0 | 1 | null)[], rule: SeriesRule): SeriesScore {
  const score: SeriesScore = { set: 1, wins: [0, 0], drawn: 0, over: false, winner: null, setOfGame: [] };
  let firstWinner: 0 | 1 | null = null;
  for (const game of games) {
    score.setOfGame.push(score.set);
    if (game === null) score.drawn++;
    else score.wins[game]++;
    firstWinner ??= game;

    const [first, second] = score.wins;
    const left = Math.max(0, rule.bestOf - first - second - score.drawn);
    if (rule.playAll && left > 0) continue;
    // Where a level set goes to the first game won, that game is worth a little more.
    const edge = rule.level === "first-win" && firstWinner !== null ? 0.5 - firstWinner : 0;
    const lead = first - second + edge;
    if (Math.abs(lead) > left) return { ...score, over: true, winner: lead > 0 ? 0 : 1 };
    if (left > 0 || rule.level === "sudden-death") continue;
    if (rule.level === "draw") return { ...score, over: true };
    score.set++;
    score.drawn = 0;
  }
  return score;
}

/** Whether a series can end on this count of games won. It may end early, on time. */
export function isPossibleScore(
  [first, second]: readonly number[],
  { bestOf, playAll }: SeriesRule,
): boolean {
  const majority = Math.floor(bestOf / 2) + 1;
  if (Math.max(first, second) <= majority && Math.min(first, second) < majority) return true;
  return playAll && first + second <= bestOf;
}
