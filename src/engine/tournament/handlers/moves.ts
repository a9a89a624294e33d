import { refuse } from "../../errors.ts";
import type { Move } from "../../game.ts";
import { seededRandom } from "../../random.ts";
import { computersOf, gameOf, openingSide, sideToMove, turnOf } from "../board.ts";
import { currentPhase, isComplete, statusOf } from "../progress.ts";
import { seriesOf, sideOf } from "../results.ts";
import {
  findMatch,
  isPlayable,
  type MatchState,
  nameOf,
  optionsOf,
  playersOf,
  publishedRounds,
} from "../state.ts";
import type { Transaction } from "../transaction.ts";
import { matchTitle, plural, resultText } from "../words.ts";
import { advance } from "./advance.ts";
import type { Handler } from "./handler.ts";
import { recordGame, requireRoomForGame } from "./reporting.ts";

const DEFAULT_SET_LIMIT = 3;

function makeMove(tx: Transaction, match: MatchState, move: Move): void {
  const game = gameOf(tx.state, match);
  const objection = game.objection(match.moves, move);
  if (objection) refuse("illegal-move", objection);
  tx.emit({ type: "move-made", match: match.id, move });
  const outcome = game.outcome(match.moves);
  if (outcome === null) return;
  recordGame(
    tx,
    match,
    outcome === "draw" ? null : openingSide(tx.state, match, match.games.length + outcome),
  );
}

/** Moves for the computers until it is a person's turn, or the match is over. */
function letComputersMove(tx: Transaction, match: MatchState): void {
  const { state } = tx;
  const { strategies } = gameOf(state, match);
  const computers = computersOf(state, match);
  const random = seededRandom(state.settings.randomSeed, "move", match.id, state.revision);
  const mostGames =
    (optionsOf(state, match.stage).series?.setLimit ?? DEFAULT_SET_LIMIT) *
    Math.max(2, match.fixture.bestOf ?? 1);
  while (isPlayable(match)) {
    const computer = computers[sideToMove(state, match)];
    if (computer === null) return;
    if (!Object.hasOwn(strategies, computer))
      refuse("unknown-computer", `There is no computer player "${computer}".`);
    if (computers.includes(null) || match.games.length < mostGames) {
      makeMove(tx, match, strategies[computer](match.moves, random));
    } else {
      // Two perfect players would draw for ever.
      const winner = playersOf(match)[random() < 0.5 ? 0 : 1];
      const { wins, drawn } = seriesOf(state, match);
      const result = { score: wins, drawnGames: drawn || (match.fixture.bestOf ?? 1), winner };
      tx.emit({ type: "result-recorded", match: match.id, result, via: "lot" });
    }
  }
}

/** Players on their own devices have no organiser to wait for: the last game of a stage draws the next. */
function openNextStage(tx: Transaction): string {
  const { state } = tx;
  tx.settle();
  const isOver = currentPhase(state).every((stage) => isComplete(state, stage));
  const isDue = isOver && statusOf(state) === "running" && state.settings.lots !== "manual";
  return isDue ? ` ${advance(tx, { type: "advance" })}` : "";
}

/** Once a match is over, whatever needs no person follows at once. Gives the sentences for it. */
function sequel(tx: Transaction, match: MatchState): string {
  if (!match.outcome) return "";
  const { result, via } = match.outcome;
  const ending = ` ${resultText(tx.state, match, result)}${via === "lot" ? " on a lot" : ""}.${openNextStage(tx)}`;
  const played = playComputerMatches(tx);
  return played > 0 ? `${ending} The computers played ${plural(played, "match", "matches")}.` : ending;
}

export const move: Handler<"move"> = (tx, { match: id, player, move, turn }) => {
  const { state } = tx;
  const match = findMatch(state, id);
  const name = nameOf(state, player);
  gameOf(state, match);
  const side = sideOf(state, match, player);
  if (turn !== undefined && turn !== turnOf(match))
    refuse("stale-match", "The board has moved on. Look again before you move.");
  if (match.outcome) refuse("illegal-move", `${matchTitle(state, match)} is over.`);
  requireRoomForGame(state, match);
  if (computersOf(state, match)[side] === null) letComputersMove(tx, match);
  if (side !== sideToMove(state, match)) refuse("not-your-turn", `It is not ${name}'s turn.`);
  makeMove(tx, match, move);
  letComputersMove(tx, match);
  return `${name} moved in ${matchTitle(state, match)}.${sequel(tx, match)}`;
};

export const playComputers: Handler<"play-computers"> = (tx, { match: id }) => {
  const { state } = tx;
  if (id !== undefined) {
    const match = findMatch(state, id);
    if (!isPlayable(match)) return "";
    letComputersMove(tx, match);
    return `The computer moved in ${matchTitle(state, match)}.${sequel(tx, match)}`;
  }
  return `The computers played ${plural(playComputerMatches(tx), "match", "matches")}.`;
};

/** Plays every match between two computers that is or becomes ready, and counts them. */
function playComputerMatches(tx: Transaction): number {
  const { state } = tx;
  const matches = () =>
    currentPhase(state).flatMap((stage) =>
      optionsOf(state, stage).game ? publishedRounds(stage).flat() : [],
    );
  const ready = () =>
    matches().filter((match) => isPlayable(match) && !computersOf(state, match).includes(null));
  let played = 0;
  for (let due = ready(); due.length > 0; due = ready()) {
    for (const match of due) letComputersMove(tx, match);
    played += due.length;
    openNextStage(tx);
  }
  return played;
}
