import { refuse } from "../../errors.ts";
import { formatOf, isSwiss } from "../../formats/index.ts";
import type { CommandOf } from "../commands.ts";
import { currentPhase, isClosed } from "../progress.ts";
import { findPlayer, groupOf, type MatchState, publishedRounds, type StageState, stageOf } from "../state.ts";
import type { Transaction } from "../transaction.ts";
import type { Handler } from "./handler.ts";
import { admit } from "./late-entry.ts";

function leave(
  tx: Transaction,
  status: "withdrawn" | "disqualified",
  { player, reason, strike }: CommandOf<"withdraw" | "disqualify">,
): string {
  const { state } = tx;
  const { fields, status: before } = findPlayer(state, player);
  if (before === "disqualified" && status === "withdrawn")
    refuse("disqualified", `${fields.name} has been disqualified.`);
  if (before !== status) tx.emit({ type: "status-changed", player, status });

  const stage = currentPhase(state).find((stage) => groupOf(stage, player) >= 0);
  if (strike) {
    if (!stage || formatOf(state, stage).system !== "round-robin")
      refuse("cannot-strike", "Results can be struck out only in a round robin that is being played.");
    if (!stage.struck.has(player)) tx.emit({ type: "struck", stage: stage.number, player, struck: true });
  }
  // Settling these forfeits them, and each later match as the player reaches it.
  for (const [index, round] of (stage?.rounds ?? []).entries()) {
    if (stage?.openByRound.get(index + 1))
      state.touched.push(...round.filter(({ players }) => players.includes(player)));
  }
  const what = status === "withdrawn" ? "withdrew" : "was disqualified";
  return `${fields.name} ${what}${strike ? ", and their results were struck out" : ""}${reason ? `: ${reason}` : "."}`;
}

export const withdraw: Handler<"withdraw"> = (tx, command) => leave(tx, "withdrawn", command);
export const disqualify: Handler<"disqualify"> = (tx, command) => leave(tx, "disqualified", command);

export const reinstate: Handler<"reinstate"> = (tx, { player, dependents }) => {
  const { state } = tx;
  const { fields, status, checkedIn } = findPlayer(state, player);
  if (status === "active") return "";
  tx.emit({ type: "status-changed", player, status: "active" });
  if (state.settings.checkIn && !checkedIn) tx.emit({ type: "checked-in", players: [player], present: true });

  const stage = stageOf(state, player);
  if (!stage && state.stages.length > 0) admit(tx, player, {});
  else if (stage && !isClosed(state, stage))
    tx.unlessKept(dependents, () => reopenWalkovers(tx, stage, player));
  return `${fields.name} returned.`;
};

/** Gives back the matches that were forfeited for a player who had left. Earlier Swiss rounds stand. */
function reopenWalkovers(tx: Transaction, stage: StageState, player: string): void {
  if (stage.struck.has(player)) tx.emit({ type: "struck", stage: stage.number, player, struck: false });
  const isWalkover = ({ outcome }: MatchState) =>
    outcome?.via === "walkover" && "forfeit" in outcome.result && outcome.result.forfeit.includes(player);
  const rounds = isSwiss(tx.state, stage)
    ? publishedRounds(stage).slice(stage.drafting ? Infinity : -1)
    : stage.rounds;
  for (const match of rounds.flat().filter(isWalkover))
    tx.emit({ type: "result-cleared", match: match.id, keepGames: true });
}
