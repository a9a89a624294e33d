import type { Command, CommandOf } from "../../../engine/tournament/commands.ts";
import type { Match } from "../../../engine/views/types.ts";
import { ApiError, newToken } from "../../client/api.ts";
import { sendCommand } from "../../client/command.ts";
import { keyFor, keys } from "../../client/keys.ts";
import { persistentStore, useStore } from "../../client/store.ts";
import { announce } from "../commands/action.ts";

/** A result from the moment it is typed until the server has taken it, or its typist has let it go. */
export interface Slip {
  /** The same on every attempt, so the server applies the slip once however often it arrives. */
  token: string;
  tournament: string;
  /** As the typist saw it. */
  match: Match;
  command: CommandOf<"report" | "report-game">;
  /** Players who leave the event with this result. */
  drops: string[];
  state: "sending" | "unsent" | "conflict" | "refused";
  refusal?: string;
}

const RETRY_PAUSE = 2000;
/** On a poor signal a request can hang for minutes, and would hold up those behind it. */
const PATIENCE = 10_000;

const outbox = persistentStore<Slip[]>("outbox", []);
let flushing = false;
let retry: ReturnType<typeof setTimeout> | undefined;

export const isWaiting = ({ state }: Slip) => state === "sending" || state === "unsent";

export const useSlips = (tournament: string) =>
  useStore(outbox).filter((slip) => slip.tournament === tournament);

export function post(tournament: string, match: Match, command: Slip["command"], drops: string[] = []): void {
  const state = outbox.get().some((slip) => slip.state === "unsent") ? "unsent" : "sending";
  outbox.set([...outbox.get(), { token: newToken(), tournament, match, command, drops, state }]);
  void flush();
}

export function discard({ token }: Slip): void {
  outbox.set(outbox.get().filter((slip) => slip.token !== token));
}

function mark(which: (slip: Slip) => boolean, changes: Partial<Slip>): void {
  outbox.set(outbox.get().map((slip) => (which(slip) ? { ...slip, ...changes } : slip)));
}

function commandOf({ command, drops }: Slip): Command {
  if (drops.length === 0) return command;
  return {
    type: "batch",
    commands: [command, ...drops.map((player) => ({ type: "withdraw" as const, player }))],
  };
}

/** Resolves to whether the server gave a verdict. */
async function deliver(slip: Slip): Promise<boolean> {
  try {
    const options = { token: slip.token, signal: AbortSignal.timeout(PATIENCE) };
    announce(slip.tournament, await sendCommand(slip.tournament, commandOf(slip), options));
    discard(slip);
    return true;
  } catch (error) {
    // A slip whose link was revoked waits for a new link.
    if (!(error instanceof ApiError) || error.passing || !keyFor(slip.tournament)) return false;
    const conflict = error.code === "result-conflict" && slip.command.type === "report";
    mark(({ token }) => token === slip.token, {
      state: conflict ? "conflict" : "refused",
      refusal: error.message,
    });
    return true;
  }
}

/** Sends what is waiting, in the order in which it was typed. */
async function flush(): Promise<void> {
  if (flushing) return;
  flushing = true;
  clearTimeout(retry);
  const next = () => outbox.get().find((slip) => isWaiting(slip) && keyFor(slip.tournament));
  for (let slip = next(); slip; slip = next()) {
    if (await deliver(slip)) continue;
    mark(isWaiting, { state: "unsent" });
    retry = setTimeout(flush, RETRY_PAUSE);
    break;
  }
  flushing = false;
}

export function startOutbox(): void {
  addEventListener("online", flush);
  keys.subscribe(flush);
  void flush();
}
