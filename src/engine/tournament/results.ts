// What makes a result valid for a match.
import { refuse } from "../errors.ts";
import { isKnockout } from "../formats/index.ts";
import type { ForfeitResult, PlayedResult, Result } from "./options.ts";
import { isPossibleScore, type SeriesRule, type SeriesScore, scoreSeries, seriesRule } from "./series.ts";
import { winningSide } from "./slots.ts";
import { findPlayer, isBye, type MatchState, nameOf, optionsOf, playersOf, type State } from "./state.ts";
import { matchTitle } from "./words.ts";

export const ruleOf = (state: State, { stage, fixture }: MatchState): SeriesRule =>
  seriesRule(optionsOf(state, stage), fixture.bestOf ?? 1, isKnockout(state, stage));

export const seriesOf = (state: State, match: MatchState): SeriesScore =>
  scoreSeries(
    match.games.map(({ winner }) => winner),
    ruleOf(state, match),
  );

export function requireTwoPlayers(state: State, match: MatchState): void {
  if (match.status === "void") refuse("match-void", "That match will not be played, so it takes no result.");
  if (isBye(match)) refuse("match-is-bye", `${matchTitle(state, match)} is a bye, and takes no result.`);
  if (match.status === "waiting")
    refuse("match-not-ready", `${matchTitle(state, match)} is still waiting for a player.`);
}

export function sideOf(state: State, match: MatchState, player: string): 0 | 1 {
  findPlayer(state, player);
  if (!match.players.includes(player))
    refuse("not-in-match", `${nameOf(state, player)} does not play in ${matchTitle(state, match)}.`);
  return match.players[0] === player ? 0 : 1;
}

/** Refuses an impossible result, and gives a possible one in a single spelling, so that two can be compared. */
export function checkResult(state: State, match: MatchState, result: Result): Result {
  requireTwoPlayers(state, match);
  return "forfeit" in result ? checkForfeit(state, match, result) : checkScore(state, match, result);
}

export const sameResult = (a: Result, b: Result): boolean => spelling(a) === spelling(b);

const spelling = (result: Result): string =>
  JSON.stringify(result, ["score", "drawnGames", "shootout", "forfeit", "winner", "drops"]);

function checkForfeit(
  state: State,
  match: MatchState,
  { forfeit, winner, drops }: ForfeitResult,
): ForfeitResult {
  for (const player of [...forfeit, winner, drops]) if (player !== undefined) sideOf(state, match, player);
  const absent = playersOf(match).filter((id) => forfeit.includes(id));
  if (absent.length === 1) {
    if (winner === absent[0])
      refuse("invalid-result", `${nameOf(state, winner)} cannot both forfeit and win.`);
    return { forfeit: absent };
  }
  if ((winner ?? drops) !== undefined && (!isKnockout(state, match.stage) || winner === drops)) {
    refuse(
      "invalid-result",
      "After a double forfeit only a knockout sends anyone on, and nobody goes two ways.",
    );
  }
  return { forfeit: absent, ...(winner && { winner }), ...(drops && { drops }) };
}

function checkScore(state: State, match: MatchState, given: PlayedResult): PlayedResult {
  const { score, drawnGames, shootout, winner } = given;
  const title = () => matchTitle(state, match);
  const rule = ruleOf(state, match);
  if (rule.bestOf > 1 && !(score.every(Number.isInteger) && isPossibleScore(score, rule))) {
    refuse(
      "invalid-score",
      `${title()} is the best of ${rule.bestOf} games, so it cannot end ${score.join("–")}.`,
    );
  }
  if (shootout && score[0] !== score[1])
    refuse("invalid-score", `${title()}: a shoot-out follows only a level score.`);
  if (shootout && shootout[0] === shootout[1])
    refuse("invalid-score", `${title()}: a shoot-out cannot end level.`);

  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const result: PlayedResult = { score: [score[0] + 0, score[1] + 0] };
  if (drawnGames) result.drawnGames = drawnGames;
  if (shootout) result.shootout = shootout;
  const ahead = winningSide(result, match.players);
  if (winner === undefined) {
    if (ahead !== null || rule.level === "draw") return result;
    refuse("winner-needed", `${title()} needs a winner. Give a shoot-out, or name who won.`);
  }
  const named = sideOf(state, match, winner);
  if (ahead !== null && ahead !== named)
    refuse("invalid-result", `${nameOf(state, winner)} cannot be the winner with the lower score.`);
  return ahead === null ? { ...result, winner } : result;
}
