import type { CommandOf, SingleCommand } from "../commands.ts";
import type { Transaction } from "../transaction.ts";

/** Emits a command's events, or refuses. It gives a sentence for the history. */
export type Handler<Type extends SingleCommand["type"]> = (
  tx: Transaction,
  command: CommandOf<Type>,
) => string;
