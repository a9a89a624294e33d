import { refuse } from "../../errors.ts";
import type { Clock } from "../../views/types.ts";
import type { CommandOf } from "../commands.ts";
import { freeTables, seatedMatches } from "../hall.ts";
import { requireTwoPlayers } from "../results.ts";
import { findMatch, findPlayer, isPlayable, nameOf, playersOf } from "../state.ts";
import { matchTitle, plural } from "../words.ts";
import type { Handler } from "./handler.ts";

export const call: Handler<"call"> = (tx, { match: id, table: named }) => {
  const { state } = tx;
  const match = findMatch(state, id);
  const title = matchTitle(state, match);
  requireTwoPlayers(state, match);
  if (!isPlayable(match)) refuse("match-played", `${title} is over.`);
  const others = seatedMatches(state).filter((other) => other !== match);
  for (const player of playersOf(match)) {
    const busy = others.find(({ players }) => players.includes(player));
    if (busy) refuse("player-busy", `${nameOf(state, player)} is still playing at table ${busy.calledTo}.`);
  }
  const fixed = playersOf(match).flatMap((player) => findPlayer(state, player).fields.table ?? []);
  const table = named ?? match.calledTo ?? fixed[0] ?? match.fixture.table ?? freeTables(state, others)[0];
  if (table === undefined) refuse("no-free-table", "Every table is in use.");
  const holder = others.find(({ calledTo }) => calledTo === table);
  if (holder) refuse("table-in-use", `Table ${table} is in use: ${matchTitle(state, holder)}.`);
  if (table !== match.calledTo) tx.emit({ type: "called", match: id, table });
  return `Called ${title} to table ${table}.`;
};

export const recall: Handler<"recall"> = (tx, { match: id }) => {
  const match = findMatch(tx.state, id);
  if (match.calledTo !== null && isPlayable(match)) tx.emit({ type: "called", match: id, table: null });
  return `Took ${matchTitle(tx.state, match)} off its table.`;
};

const MINUTE = 60_000;

function nextClock(
  current: Clock | null,
  now: number,
  { action, minutes }: CommandOf<"clock">,
): [Clock | null, string] {
  const running = (remaining: number): Clock => ({ endsAt: now + remaining, remaining: null });
  const paused = (remaining: number): Clock => ({ endsAt: null, remaining });
  if (action === "clear") return [null, "Cleared the clock."];
  if (action === "start") {
    if (!minutes || minutes < 0) refuse("invalid-input", "Say how many minutes the clock should run.");
    return [running(Math.round(minutes * MINUTE)), `Started the clock at ${plural(minutes, "minute")}.`];
  }
  if (!current) refuse("no-clock", "The clock has not been started.");
  const remaining = current.remaining ?? (current.endsAt ?? now) - now;
  if (action === "pause") return [paused(remaining), "Paused the clock."];
  if (action === "resume") return [running(remaining), "Resumed the clock."];
  if (!minutes) refuse("invalid-input", "Say how many minutes to add.");
  const changed = (current.endsAt === null ? paused : running)(remaining + Math.round(minutes * MINUTE));
  return [
    changed,
    `${minutes > 0 ? "Put" : "Took"} ${plural(Math.abs(minutes), "minute")} ${minutes > 0 ? "on" : "off"} the clock.`,
  ];
}

export const clock: Handler<"clock"> = (tx, command) => {
  const [next, text] = nextClock(tx.state.clock, tx.at, command);
  if (JSON.stringify(next) !== JSON.stringify(tx.state.clock)) tx.emit({ type: "clock-set", clock: next });
  return text;
};
