import { DrawsheetError, refuse } from "../errors.ts";
import type { Command, CommandOf, SingleCommand } from "./commands.ts";
import { advance, discardDraft, draft, finish, start } from "./handlers/advance.ts";
import { forcePair, giveBye, pairByHand, rePair, swap } from "./handlers/by-hand.ts";
import { cancelBye, requestBye } from "./handlers/byes.ts";
import { call, clock, recall } from "./handlers/calling.ts";
import { adjust, clear, correct, lot } from "./handlers/corrections.ts";
import { addPlayer, checkIn, editPlayer, removePlayer, seed, substitute } from "./handlers/entries.ts";
import type { Handler } from "./handlers/handler.ts";
import { disqualify, reinstate, withdraw } from "./handlers/leaving.ts";
import { move, playComputers } from "./handlers/moves.ts";
import { claim, record, report, reportGame } from "./handlers/reporting.ts";
import { configure, reset } from "./handlers/setup.ts";
import { requireRoom } from "./outline.ts";
import { currentPhase } from "./progress.ts";
import { refreshDraft } from "./rounds.ts";
import type { State } from "./state.ts";
import type { Transaction } from "./transaction.ts";
import { plural } from "./words.ts";

type Type = SingleCommand["type"];

const HANDLERS: { [Key in Type]: Handler<Key> } = {
  configure,
  advance,
  start,
  finish,
  reset,
  "add-player": addPlayer,
  "edit-player": editPlayer,
  "remove-player": removePlayer,
  substitute,
  withdraw,
  disqualify,
  reinstate,
  "check-in": checkIn,
  seed,
  "request-bye": requestBye,
  "cancel-bye": cancelBye,
  draft,
  "discard-draft": discardDraft,
  "pair-by-hand": pairByHand,
  swap,
  "force-pair": forcePair,
  "give-bye": giveBye,
  "re-pair": rePair,
  report,
  "report-game": reportGame,
  record,
  claim,
  correct,
  clear,
  adjust,
  lot,
  move,
  "play-computers": playComputers,
  call,
  recall,
  clock,
};

/** Commands that may run a pairing or a draw. */
const PAIRING: readonly Type[] = [
  "advance",
  "start",
  "draft",
  "pair-by-hand",
  "force-pair",
  "give-bye",
  "re-pair",
];

/** Commands after which a draft may no longer be the right pairing. */
const UNSETTLING: readonly Type[] = [
  "configure",
  "add-player",
  "withdraw",
  "disqualify",
  "reinstate",
  "request-bye",
  "cancel-bye",
  "correct",
  "clear",
  "adjust",
];

/** Whether deciding a command may take as long as pairing a round. */
export function mayPair(state: State, command: Command): boolean {
  if (command.type === "undo") return false;
  if (command.type === "batch") return command.commands.some((single) => mayPair(state, single));
  return (
    PAIRING.includes(command.type) ||
    (UNSETTLING.includes(command.type) && currentPhase(state).some(({ drafting }) => drafting))
  );
}

const handle = <Key extends Type>(tx: Transaction, type: Key, command: CommandOf<Key>): string =>
  HANDLERS[type](tx, command);

/** Carries out a command in a transaction, and gives its sentence for the history. */
export function run(tx: Transaction, command: Exclude<Command, { type: "undo" }>): string {
  const commands = command.type === "batch" ? command.commands : [command];
  const text = command.type === "batch" ? runBatch(tx, commands) : runSingle(tx, command);
  if (commands.some(({ type }) => type === "add-player")) requireRoom(tx.state);
  return tx.events.length > 0 ? text : "";
}

function runBatch(tx: Transaction, commands: readonly SingleCommand[]): string {
  const texts: string[] = [];
  for (const [index, single] of commands.entries()) {
    try {
      const emitted = tx.events.length;
      const text = runSingle(tx, single);
      if (tx.events.length > emitted) texts.push(text);
    } catch (error) {
      if (!(error instanceof DrawsheetError)) throw error;
      refuse(error.code, error.message, { ...error.details, index });
    }
  }
  const more = texts.length > 3 ? [`And ${plural(texts.length - 3, "more change")}.`] : [];
  return [...texts.slice(0, 3), ...more].join(" ");
}

function runSingle(tx: Transaction, command: SingleCommand): string {
  const emitted = tx.events.length;
  const voided = tx.dependents.length;
  const text = handle(tx, command.type, command);
  tx.settle();
  if (tx.events.length > emitted && UNSETTLING.includes(command.type)) {
    for (const stage of currentPhase(tx.state)) if (stage.drafting) refreshDraft(tx, stage);
  }
  if (tx.dependents.length === voided) return text;
  const dependents = tx.dependents.slice(voided);
  const count = plural(dependents.length, "played match", "played matches");
  if ("dependents" in command && command.dependents === "void") return `${text} This voided ${count}.`;
  const choices =
    command.type === "clear" ? 'Confirm with "void"' : 'Choose to "void" or to "keep" what was played';
  return refuse("has-dependents", `${count} would no longer stand. ${choices}.`, {
    matches: dependents.map(({ id }) => id),
  });
}
