import { refuse } from "../../errors.ts";
import { isKnockout } from "../../formats/index.ts";
import { addFixtures } from "../fixtures.ts";
import type { Result } from "../options.ts";
import { currentPhase } from "../progress.ts";
import { checkResult, requireTwoPlayers, sameResult, seriesOf, sideOf } from "../results.ts";
import { isLoose, pairingOf, workingRound } from "../rounds.ts";
import {
  findFixture,
  findMatch,
  groupOf,
  isActive,
  isBye,
  isPlayable,
  type MatchState,
  nameOf,
  optionsOf,
  playersOf,
  publishedRounds,
  type StageState,
  type State,
} from "../state.ts";
import type { Transaction } from "../transaction.ts";
import { matchTitle, namesOf, resultText } from "../words.ts";
import type { Handler } from "./handler.ts";

function refuseConflict(state: State, match: MatchState, result: Result): never {
  return refuse(
    "result-conflict",
    `This match already has a different result: ${resultText(state, match, result)}. Correct it if that is wrong.`,
    {
      match: match.id,
      result: JSON.parse(JSON.stringify(result)),
    },
  );
}

/** A whole score may add to the games entered one by one, but only a correction takes any away. */
function requireGamesCounted(state: State, match: MatchState, result: Result): void {
  if (match.games.length === 0 || "forfeit" in result) return;
  const { wins } = seriesOf(state, match);
  if (wins.some((won, side) => won > result.score[side])) refuseConflict(state, match, { score: wins });
}

function reportResult(tx: Transaction, match: MatchState, given: Result): string {
  const result = checkResult(tx.state, match, given);
  if (!match.outcome) requireGamesCounted(tx.state, match, result);
  if (!match.outcome) tx.emit({ type: "result-recorded", match: match.id, result, via: "report" });
  else if (!sameResult(match.outcome.result, result)) refuseConflict(tx.state, match, match.outcome.result);
  // A bracket's rounds are numbered side by side, so its matches go by their own numbers.
  const { number, round } = match.fixture;
  return `${number === undefined ? `Round ${round}` : `Match ${number}`}: ${resultText(tx.state, match, result)}.`;
}

export const report: Handler<"report"> = (tx, { match: id, result, players }) => {
  const match = findMatch(tx.state, id);
  if (players?.some((player, side) => player !== match.players[side])) {
    refuse("stale-match", `That match is now ${matchTitle(tx.state, match)}, so the result was not entered.`);
  }
  return reportResult(tx, match, result);
};

/** Records one game, and the match's result if that game ends the series. */
export function recordGame(tx: Transaction, match: MatchState, winner: 0 | 1 | null): void {
  tx.emit({ type: "game-recorded", match: match.id, winner });
  const series = seriesOf(tx.state, match);
  if (!series.over) return;
  const named = series.winner === null ? undefined : (match.players[series.winner] ?? undefined);
  const result = checkResult(tx.state, match, {
    score: series.wins,
    drawnGames: series.drawn,
    winner: named,
  });
  tx.emit({ type: "result-recorded", match: match.id, result, via: "games" });
}

const MOST_GAMES = 1000;

export function requireRoomForGame(state: State, match: MatchState): void {
  requireTwoPlayers(state, match);
  if (match.outcome) refuseConflict(state, match, match.outcome.result);
  if (match.games.length >= MOST_GAMES)
    refuse("limit-exceeded", `A match has at most ${MOST_GAMES} games. Award it instead.`);
}

export const reportGame: Handler<"report-game"> = (tx, { match: id, winner, game: given }) => {
  const { state } = tx;
  const match = findMatch(state, id);
  const title = matchTitle(state, match);
  const side = winner === null ? null : sideOf(state, match, winner);
  const next = match.games.length + 1;
  const game = given ?? next;
  if (game < next) {
    if (match.games[game - 1].winner === side) return "";
    refuse("result-conflict", `Game ${game} of ${title} already has a different result.`, {
      match: id,
      game,
    });
  }
  requireRoomForGame(state, match);
  if (game > next)
    refuse("game-out-of-order", `The next game of ${title} is game ${next}, not game ${game}.`);
  recordGame(tx, match, side);
  return `${title}, game ${game}: ${winner === null ? "drawn" : `won by ${nameOf(state, winner)}`}.`;
};

export const claim: Handler<"claim"> = (tx, { match: id, player, result: given }) => {
  const { state } = tx;
  if (!state.settings.selfReport)
    refuse("self-report-off", "Players cannot report their own results in this tournament.");
  const match = findMatch(state, id);
  sideOf(state, match, player);
  const result = checkResult(state, match, given);
  const agreeing = match.claims.filter((claim) => sameResult(claim.result, result));
  if (match.outcome || agreeing.some((claim) => claim.player !== player)) {
    return `${reportResult(tx, match, result)} Confirmed by ${nameOf(state, player)}.`;
  }
  if (agreeing.length === 0) tx.emit({ type: "claimed", match: id, player, result });
  return `${nameOf(state, player)} reported ${resultText(state, match, result)}.`;
};

export const record: Handler<"record"> = (tx, { players, result }) => {
  const { state } = tx;
  const names = namesOf(state, players);
  const [home, away] = players;
  if (home === away) refuse("invalid-pairing", `${nameOf(state, home)} cannot play against themselves.`);
  const stage = currentPhase(state).find((stage) => groupOf(stage, home) >= 0);
  if (!stage || players.some((id) => groupOf(stage, id) !== groupOf(stage, home)))
    refuse("not-paired", `No stage being played has ${names} in one group.`);
  if (away === undefined) return recordBye(tx, stage, home);
  if (!result) refuse("invalid-input", `The match of ${names} needs a result.`);

  const open = publishedRounds(stage).flatMap((round) =>
    round.filter((match) => isPlayable(match) && players.every((id) => match.players.includes(id))),
  );
  const match =
    open.find((match) => match.players[0] === home) ?? open[0] ?? addFreeMatch(tx, stage, players);
  if (match.players[0] === home) return reportResult(tx, match, result);
  // A bracket's sides are its routing, so there the result turns round instead.
  if (isKnockout(state, stage) || match.games.length > 0) return reportResult(tx, match, reversed(result));
  tx.emit({ type: "sides-swapped", match: match.id });
  return reportResult(tx, match, result);
};

const reversed = (result: Result): Result =>
  "forfeit" in result
    ? result
    : { ...result, score: result.score.toReversed(), shootout: result.shootout?.toReversed() };

function recordBye(tx: Transaction, stage: StageState, player: string): string {
  const name = nameOf(tx.state, player);
  const isOwnBye = (match: MatchState) => isBye(match) && playersOf(match)[0] === player;
  // A bye that the pairing gave is there already, and this only confirms it.
  const given = workingRound(stage).find((match) => isOwnBye(match) && isLoose(match));
  if (given) {
    if (optionsOf(tx.state, stage).freeResults)
      tx.emit({ type: "match-changed", match: given.id, confirmed: true });
    return `Confirmed ${name}'s bye.`;
  }
  if (publishedRounds(stage).flat().some(isOwnBye)) refuse("second-bye", `${name} has already had a bye.`);
  addFreeMatch(tx, stage, [player]);
  return `${name} had a bye.`;
}

function addFreeMatch(tx: Transaction, stage: StageState, players: readonly string[]): MatchState {
  const { state } = tx;
  if (!optionsOf(state, stage).freeResults)
    refuse(
      "not-paired",
      `No open match is between ${namesOf(state, players)}${players.length === 1 ? " and a bye" : ""}.`,
    );
  const gone = players.find((id) => !isActive(state, id));
  if (gone)
    refuse("player-inactive", `${nameOf(state, gone)} has left the tournament. Reinstate them first.`);
  if (stage.drafting) tx.emit({ type: "draft-discarded", stage: stage.number });
  if (stage.rounds.length === 0) {
    tx.emit({ type: "round-drafted", stage: stage.number });
    tx.emit({ type: "round-published", stage: stage.number });
  }
  const fixture = pairingOf(state, stage, groupOf(stage, players[0]), players, [
    { code: "by-hand", players: [...players] },
  ]);
  addFixtures(tx, stage, [{ ...fixture, manual: true }]);
  return findFixture(state, fixture.id);
}
