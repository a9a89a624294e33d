// The scores with which a match can end. A win is by at least one, and no score has a ceiling but a series'.
import type { Random } from "../random.ts";
import type { TableRules } from "../standings/types.ts";
import { isPossibleScore, type SeriesRule } from "../tournament/series.ts";
import { type Linear, linear } from "./inequalities.ts";

/** The winner's score, the loser's, and the games drawn. */
export type Scoreline = readonly [number, number, number];

const majorityOf = ({ bestOf }: SeriesRule): number => Math.floor(bestOf / 2) + 1;

/** A typical score, for simulation. */
export function randomScoreline(
  drawn: boolean,
  series: SeriesRule | null,
  scoring: TableRules["scoring"],
  random: Random,
): Scoreline {
  if (!series && scoring === "result") return drawn ? [0.5, 0.5, 0] : [1, 0, 0];
  if (!series && scoring === "goals") {
    const goals = (again: number): number => Math.floor(Math.log(1 - random()) / Math.log(again));
    const fewer = goals(drawn ? 0.5 : 0.35);
    return [drawn ? fewer : fewer + 1 + goals(0.42), fewer, 0];
  }
  const majority = series ? majorityOf(series) : 2;
  if (drawn) return [majority - 1, majority - 1, 0];
  const fewer = Math.floor(random() * majority);
  return [series?.playAll ? Math.max(majority, series.bestOf - fewer) : majority, fewer, 0];
}

/** What must be zero or more, for the unknown scores `more` and `fewer` to be a possible result. */
export function scoreConditions(
  drawn: boolean,
  series: SeriesRule | null,
  more: number,
  fewer: number,
): Linear[] {
  const margin = drawn || series?.level === "first-win" ? 0 : 1;
  const conditions = [linear(0, [fewer, 1]), linear(-margin, [more, 1], [fewer, -1])];
  conditions.push(drawn ? linear(0, [more, -1], [fewer, 1]) : linear(-1, [more, 1]));
  if (!series) return conditions;
  const majority = majorityOf(series);
  conditions.push(linear(2 * majority - 1, [more, -1], [fewer, -1]));
  return series.playAll ? conditions : [...conditions, linear(majority, [more, -1])];
}

/** Every score of a series that is drawn, or that is won. It may end early, on time. */
export function everyScoreline(drawn: boolean, series: SeriesRule): Scoreline[] {
  const scorelines: Scoreline[] = [];
  for (let more = 0; more <= series.bestOf; more++) {
    for (let fewer = 0; fewer <= more; fewer++) {
      const fits = drawn ? more === fewer : more > fewer || (series.level === "first-win" && more > 0);
      if (!fits || !isPossibleScore([more, fewer], series)) continue;
      for (let games = 0; games <= Math.max(0, series.bestOf - more - fewer); games++)
        scorelines.push([more, fewer, games]);
    }
  }
  return scorelines;
}

const ENDLESS = 1e6;

/** The corners of the possible scores, where any ratio of them is highest and lowest. */
export function extremeScorelines(drawn: boolean, series: SeriesRule | null): Scoreline[] {
  const most = series ? majorityOf(series) : ENDLESS;
  const wins = [
    [1, 0],
    [series?.playAll ? series.bestOf : most, 0],
    [most, most - 1],
  ];
  if (series?.level === "first-win") wins.push([1, 1], [most - 1, most - 1]);
  const scores = drawn
    ? [
        [0, 0],
        [most - 1, most - 1],
      ]
    : wins;
  return scores.flatMap(([more, fewer]): Scoreline[] => [
    [more, fewer, 0],
    [more, fewer, series ? Math.max(0, series.bestOf - more - fewer) : ENDLESS],
  ]);
}
