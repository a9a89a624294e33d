import { refuse } from "../../errors.ts";
import { checkResult, sameResult } from "../results.ts";
import { winningSide } from "../slots.ts";
import { recordLot, revise } from "../stages.ts";
import { findMatch, findStage, groupOf, isUnderWay, nameOf, requireStageNumber, stageOf } from "../state.ts";
import { matchTitle, namesOf, resultText } from "../words.ts";
import type { Handler } from "./handler.ts";

export const correct: Handler<"correct"> = (tx, { match: id, result: given, dependents, reason }) => {
  const { state } = tx;
  const match = findMatch(state, id);
  const result = checkResult(state, match, given);
  const event = { type: "result-recorded", match: id, result, via: "report" } as const;
  if (!match.outcome && match.games.length > 0) {
    tx.emit(event);
    return `Replaced the games so far with ${resultText(state, match, result)}${reason ? `: ${reason}` : "."}`;
  }
  const before =
    match.outcome ??
    refuse("no-result", `${matchTitle(state, match)} has no result to correct. Report one instead.`);
  if (sameResult(before.result, result)) return "";
  const text = `Corrected ${resultText(state, match, before.result)} to ${resultText(state, match, result)}`;

  const { winner = null, loser = null } = match;
  // Keeping either next match keeps both: otherwise one player would be in two places.
  const keepRoute = () => tx.emit({ ...event, route: [winner, loser] });
  const sameWinner = winningSide(before.result, match.players) === winningSide(result, match.players);
  revise(tx, match.stage, dependents, () => {
    if (before.route && sameWinner) keepRoute();
    else if (!tx.unlessKept(dependents, () => tx.emit(event))) keepRoute();
  });
  return reason ? `${text}: ${reason}` : `${text}.`;
};

export const clear: Handler<"clear"> = (tx, { match: id, dependents }) => {
  const match = findMatch(tx.state, id);
  const title = matchTitle(tx.state, match);
  if (match.outcome?.via === "walkover")
    refuse("walkover", `${title} was forfeited because a player left. Reinstate them to play it.`);
  if (isUnderWay(match))
    revise(tx, match.stage, dependents, () => tx.emit({ type: "result-cleared", match: id }));
  return `Cleared the result of ${title}.`;
};

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);

export const adjust: Handler<"adjust"> = (
  tx,
  { player, points = 0, fairPlay = 0, reason, stage: named, dependents },
) => {
  const { state } = tx;
  const name = nameOf(state, player);
  if (points === 0 && fairPlay === 0)
    refuse("invalid-input", "An adjustment needs points or a fair-play score other than 0.");
  const number = named ?? stageOf(state, player)?.number ?? 1;
  requireStageNumber(state, number);
  const emit = () =>
    tx.emit({ type: "adjusted", player, adjustment: { stage: number, points, fairPlay, reason } });
  const stage = state.stages[number - 1];
  if (stage && groupOf(stage, player) < 0)
    refuse("not-in-stage", `${name} does not play in stage ${number}.`);
  if (stage) revise(tx, stage, dependents, emit);
  else emit();
  const changes = [
    points && `points by ${signed(points)}`,
    fairPlay && `fair play by ${signed(fairPlay)}`,
  ].filter(Boolean);
  return `Adjusted ${name}'s ${changes.join(" and ")}: ${reason}`;
};

export const lot: Handler<"lot"> = (tx, { players, draw = false, stage: named, dependents }) => {
  const { state } = tx;
  const names = namesOf(state, players);
  if (new Set(players).size < players.length) refuse("invalid-input", "A lot names each player once.");
  const stages = named === undefined ? state.stages : [findStage(state, named)];
  const stage =
    stages.findLast((stage) => players.every((id) => groupOf(stage, id) >= 0)) ??
    refuse("not-in-stage", `${names} have no table in common${named ? ` in stage ${named}` : ""}.`);
  let order = players;
  revise(tx, stage, dependents, () => {
    order = recordLot(tx, stage, players, draw);
  });
  return `${draw ? "Drew" : "Recorded"} a lot: ${namesOf(state, order)}, in that order.`;
};
