import { refuse } from "../../errors.ts";
import { FORMATS } from "../../formats/index.ts";
import type { CommandOf } from "../commands.ts";
import { isClosed } from "../progress.ts";
import { revise } from "../stages.ts";
import { findPlayer, nameOf, publishedRounds, requireStageNumber, type State } from "../state.ts";
import type { Transaction } from "../transaction.ts";
import type { Handler } from "./handler.ts";

type Request = Omit<CommandOf<"request-bye">, "type" | "player">;

const BYE_NAMES = {
  full: "a full-point bye",
  half: "a half-point bye",
  zero: "a zero-point bye",
  loss: "a loss",
};

/** The stage that was named, or the first Swiss that is not over. */
function swissStage(state: State, named: number | undefined): number {
  if (named !== undefined) requireStageNumber(state, named);
  const index = state.settings.stages.findIndex(({ format }, index) => {
    if (FORMATS[format].system !== "swiss") return false;
    const stage = state.stages[index];
    return named === undefined ? !stage || !isClosed(state, stage) : named === index + 1;
  });
  return index >= 0 ? index + 1 : refuse("not-swiss", "A bye can be requested only for a round of a Swiss.");
}

function change(tx: Transaction, number: number, choice: Request["dependents"], emit: () => void): void {
  const stage = tx.state.stages[number - 1];
  if (stage) revise(tx, stage, choice, emit);
  else emit();
}

export function grantBye(
  tx: Transaction,
  player: string,
  { round, stage: named, kind = "half", points, dependents }: Request,
): string {
  const { state } = tx;
  const name = nameOf(state, player);
  const number = swissStage(state, named);
  const stage = state.stages[number - 1];
  const rounds = stage ? stage.length : state.settings.stages[number - 1].rounds;
  if (typeof rounds === "number" && round > rounds)
    refuse("unknown-round", `${name} cannot have a bye in round ${round} of ${rounds}.`);
  if (stage && publishedRounds(stage)[round - 1]?.some(({ players }) => players.includes(player))) {
    refuse(
      "already-paired",
      `${name} is already paired in round ${round}. Enter a forfeit, or give them the bye by hand.`,
    );
  }
  const bye = { stage: number, round, kind, ...(points === undefined ? {} : { points }) };
  change(tx, number, dependents, () => tx.emit({ type: "bye-granted", player, bye }));
  return `Gave ${name} ${points === undefined ? BYE_NAMES[kind] : `a bye worth ${points}`} in round ${round}.`;
}

export const requestBye: Handler<"request-bye"> = (tx, command) => grantBye(tx, command.player, command);

export const cancelBye: Handler<"cancel-bye"> = (tx, { player, round, stage: named, dependents }) => {
  const { byes, fields } = findPlayer(tx.state, player);
  const stage = swissStage(tx.state, named);
  if (!byes.some((bye) => bye.stage === stage && bye.round === round))
    refuse("unknown-bye", `${fields.name} has asked for no bye in round ${round}.`);
  change(tx, stage, dependents, () => tx.emit({ type: "bye-cancelled", player, stage, round }));
  return `Cancelled ${fields.name}'s bye in round ${round}.`;
};
