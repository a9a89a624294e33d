// How likely each result is taken to be. Nothing that is called certain depends on this.
import { expectedScore } from "../ratings/elo.ts";
import { ruleOf, seriesOf } from "../tournament/results.ts";
import type { SeriesRule } from "../tournament/series.ts";
import {
  findPlayer,
  type MatchState,
  playersOf,
  rulesOf,
  type StageState,
  type State,
} from "../tournament/state.ts";
import type { Outcome } from "./claim.ts";

/** For the first side. */
export type Odds = (match: MatchState) => Record<Outcome, number>;

const USUAL_DRAW_RATE = { goals: 0.25, result: 0.2, games: 0.05 };
/** The usual rate weighs as much as this many of the stage's own matches. */
const USUAL_MATCHES = 10;
/** No result is ever quite impossible. */
const LEAST = 1e-6;

function drawRate(state: State, stage: StageState): number {
  const scores = stage.rounds
    .flat()
    .flatMap(({ outcome }) => (outcome && "score" in outcome.result ? [outcome.result] : []));
  const draws = scores.filter(({ score, winner }) => score[0] === score[1] && winner === undefined).length;
  return (
    (draws + USUAL_MATCHES * USUAL_DRAW_RATE[rulesOf(state, stage).scoring]) / (scores.length + USUAL_MATCHES)
  );
}

export function oddsIn(state: State, stage: StageState): Odds {
  const draws = drawRate(state, stage);
  const homeAdvantage = rulesOf(state, stage).elo?.homeAdvantage ?? 0;
  return (match) => {
    const [home, away] = playersOf(match).map((id) => findPlayer(state, id).fields.rating ?? null);
    const rule = ruleOf(state, match);
    const even = expectedScore(homeAdvantage + (home === null || away === null ? 0 : home - away), 0);
    const estimate = match.games.length > 0 ? seriesChance(state, match, rule, even) : even;
    const expected = Math.max(LEAST, Math.min(1 - LEAST, estimate));
    const draw = rule.level === "draw" ? 2 * draws * Math.min(expected, 1 - expected) : 0;
    return { win: expected - draw / 2, draw, loss: 1 - expected - draw / 2 };
  };
}

/** The chance of ending a series ahead from its present score, each game being won with chance `game`. */
function seriesChance(state: State, match: MatchState, rule: SeriesRule, game: number): number {
  const { wins, drawn } = seriesOf(state, match);
  const firstWinner =
    rule.level === "first-win" ? match.games.find(({ winner }) => winner !== null)?.winner : null;
  const ifLevel = typeof firstWinner === "number" ? 1 - firstWinner : game;
  let byGamesWon = [1];
  for (let left = rule.bestOf - wins[0] - wins[1] - drawn; left > 0; left--) {
    const before = byGamesWon;
    byGamesWon = [...before, 0].map((chance, won) => chance * (1 - game) + (before[won - 1] ?? 0) * game);
  }
  return byGamesWon.reduce((total, chance, won) => {
    const lead = wins[0] + won - wins[1] - (byGamesWon.length - 1 - won);
    return total + chance * (lead === 0 ? ifLevel : Number(lead > 0));
  }, 0);
}
