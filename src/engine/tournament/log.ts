import { refuse } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { apply } from "./apply.ts";
import { type Command, type CommandOf, checkCommand } from "./commands.ts";
import { mayPair, run } from "./decide.ts";
import type { Event, LogEntry } from "./events.ts";
import { create } from "./handlers/setup.ts";
import { LogSize } from "./log-size.ts";
import type { PlayerInput, Settings } from "./options.ts";
import { emptyState, type Plugins, type State } from "./state.ts";
import { Transaction } from "./transaction.ts";

/** When a command is given, in milliseconds since 1970, and by whom. */
export interface Context {
  at: number;
  by?: string;
}

/** Events that change only the matches that they touch. */
const LOCAL_EVENTS: readonly Event["type"][] = [
  "result-recorded",
  "result-cleared",
  "game-recorded",
  "move-made",
  "claimed",
  "called",
  "clock-set",
];

/** A tournament's entries, and the state that they add up to. */
export class TournamentLog {
  readonly state: State;
  readonly #entries: LogEntry[] = [];
  /** The entries in force, oldest first, each with the trail's mark from before it. */
  readonly #standing: { index: number; mark: number }[] = [];
  readonly #undone = new Set<number>();
  readonly #size = new LogSize();

  constructor(plugins: Plugins, entries: readonly LogEntry[] = []) {
    this.state = emptyState(plugins);
    for (const entry of entries) this.append(entry);
  }

  static create(
    plugins: Plugins,
    settings: Settings,
    players: readonly PlayerInput[] | undefined,
    context: Context,
  ): TournamentLog {
    const log = new TournamentLog(plugins);
    log.#commit("create", context, (tx) => create(tx, settings, players));
    return log;
  }

  get entries(): readonly LogEntry[] {
    return this.#entries;
  }

  isUndone(index: number): boolean {
    return this.#undone.has(index);
  }

  /** Checks a command, and gives the entry that it would add: `null` if it would change nothing. */
  decide(given: Command, context: Context): LogEntry | null {
    const command = checkCommand(given);
    if (command.type === "undo") return this.#undoEntry(command, context);
    return this.#tentatively(context.at, (tx) => this.#entryOf(tx, command.type, context, run(tx, command)));
  }

  /** The same as deciding a command and appending its entry, but its events are applied only once. */
  execute(given: Command, context: Context): void {
    const command = checkCommand(given);
    if (command.type !== "undo") this.#commit(command.type, context, (tx) => run(tx, command));
    else this.append(this.#undoEntry(command, context));
  }

  /** Adds a decided entry, and gives the matches that it changed: `null` if it changed more than results. */
  append(entry: LogEntry): { matches: string[] | null } {
    const { state } = this;
    state.touched = [];
    if (entry.events[0].type === "undone") {
      const last = this.#lastStanding();
      state.trail.rollBack(last.mark);
      this.#standing.pop();
      this.#undone.add(last.index);
    } else {
      this.#standing.push({ index: this.#entries.length, mark: state.trail.mark() });
      for (const event of entry.events) apply(state, event);
    }
    state.revision = this.#entries.push(entry);
    const local = entry.events.every(({ type }) => LOCAL_EVENTS.includes(type));
    return { matches: local ? [...new Set(state.touched.map(({ id }) => id))] : null };
  }

  /** Whether deciding this may run a pairing. */
  pairs(command: Command): boolean {
    return mayPair(this.state, command);
  }

  /** Shows the state as a command would leave it, and then puts it back. */
  suppose<Value>(given: Command, at: number, look: (text: string, voided: string[]) => Value): Value {
    const command = checkCommand(given);
    if (command.type !== "undo") {
      return this.#tentatively(at, (tx) =>
        look(
          run(tx, command),
          tx.dependents.map(({ id }) => id),
        ),
      );
    }
    const text = this.#undoText(command);
    return this.#withoutLast(() => look(text, []));
  }

  /** Shows the state as a decided entry would leave it, and then puts it back. */
  after<Value>({ at, events }: LogEntry, look: () => Value): Value {
    if (events[0].type === "undone") return this.#withoutLast(look);
    return this.#tentatively(at, (tx) => {
      for (const event of events) tx.emit(event);
      return look();
    });
  }

  #withoutLast<Value>(look: () => Value): Value {
    const { state } = this;
    const { index, mark } = this.#lastStanding();
    state.trail.rollBack(mark);
    try {
      return look();
    } finally {
      state.revision = index;
      for (const event of this.#entries[index].events) apply(state, event);
      state.revision = this.#entries.length;
    }
  }

  #lastStanding(): { index: number; mark: number } {
    if (this.#standing.length < 2) refuse("nothing-to-undo", "There is nothing to undo.");
    return this.#standing[this.#standing.length - 1];
  }

  #undoText({ revision }: CommandOf<"undo">): string {
    if (revision !== undefined && revision !== this.#entries.length) {
      refuse(
        "stale-revision",
        "Something else has been entered since you looked, so nothing was undone. Check the history first.",
      );
    }
    return `Undid: ${this.#entries[this.#lastStanding().index].text}`;
  }

  #tentatively<Value>(at: number, work: (tx: Transaction) => Value): Value {
    const mark = this.state.trail.mark();
    try {
      return work(new Transaction(this.state, at));
    } finally {
      this.state.trail.rollBack(mark);
    }
  }

  #commit(command: string, context: Context, work: (tx: Transaction) => string): void {
    const { state } = this;
    const mark = state.trail.mark();
    try {
      const tx = new Transaction(state, context.at);
      const entry = this.#entryOf(tx, command, context, work(tx));
      if (!entry) return;
      this.#standing.push({ index: this.#entries.length, mark });
      state.revision = this.#entries.push(entry);
    } catch (error) {
      state.trail.rollBack(mark);
      throw error;
    }
  }

  #entryOf({ events }: Transaction, command: string, context: Context, text: string): LogEntry | null {
    // Every entry is kept, so it takes compact copies: a text in one piece, and a list with no spare capacity.
    return events.length === 0 ? null : this.#entry(command, context, text.trim(), events.slice());
  }

  #undoEntry(command: CommandOf<"undo">, context: Context): LogEntry {
    return this.#entry("undo", context, this.#undoText(command), [{ type: "undone" }]);
  }

  #entry(command: string, { at, by }: Context, text: string, events: Event[]): LogEntry {
    const entry = by
      ? { at, by: by.slice(0, LIMITS.nameLength), command, text, events }
      : { at, command, text, events };
    this.#size.requireRoom(this.#entries, entry);
    return entry;
  }
}
