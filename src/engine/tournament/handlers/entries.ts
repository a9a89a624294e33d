import { refuse } from "../../errors.ts";
import { LIMITS, requireWithin } from "../../limits.ts";
import type { PlayerFields, PlayerInput } from "../options.ts";
import { inSeedOrder } from "../seeding.ts";
import { findGame } from "../settings.ts";
import { findPlayer, nameOf, type State, stageOf } from "../state.ts";
import type { Transaction } from "../transaction.ts";
import { namesOf } from "../words.ts";
import { grantBye } from "./byes.ts";
import type { Handler } from "./handler.ts";
import { admit, changeSection } from "./late-entry.ts";
import { reinstate } from "./leaving.ts";

const folded = (name: string): string => name.normalize("NFC").replace(/\s+/g, " ").toLowerCase();

/** The names that a new or renamed entry must not repeat. */
const takenNames = (state: State, except?: string): Set<string> =>
  new Set(
    state.settings.uniqueNames
      ? state.players.filter(({ id }) => id !== except).map(({ fields }) => folded(fields.name))
      : [],
  );

function checkedFields(
  state: State,
  given: PlayerFields,
  position: number,
  taken: Set<string>,
): PlayerFields {
  const { uniqueNames, stages } = state.settings;
  const fields: PlayerFields = { name: "" };
  for (const [key, value] of Object.entries(given)) {
    if (value !== null && value !== undefined && value !== "") Reflect.set(fields, key, value);
  }
  if (fields.name === "") {
    if (!uniqueNames) refuse("invalid-name", `Player ${position} has no name.`);
    let number = position;
    while (taken.has(`player ${number}`)) number++;
    fields.name = `Player ${number}`;
  }
  if (uniqueNames) {
    if (taken.has(folded(fields.name)))
      refuse("duplicate-name", `"${fields.name}" is entered twice; names must differ in this tournament.`);
    taken.add(folded(fields.name));
  }
  for (const { game } of stages) {
    if (!game || !fields.computer) continue;
    const known = Object.keys(findGame(state.plugins, game).strategies);
    if (!known.includes(fields.computer))
      refuse(
        "unknown-computer",
        `There is no computer player "${fields.computer}". Choose from ${known.join(", ")}.`,
      );
  }
  return fields;
}

function spelledOut(input: PlayerInput): Exclude<PlayerInput, string> {
  if (typeof input === "string") return { name: input };
  const { id: _, ...given } = input;
  return given;
}

/** Enters players, and gives their ids. */
export function enterAll(tx: Transaction, inputs: readonly PlayerInput[]): string[] {
  const { state } = tx;
  requireWithin(state.players.length + inputs.length, LIMITS.entrants, "entrants");
  const taken = takenNames(state);
  return inputs.map((input) => {
    const { byes = [], ...given } = spelledOut(input);
    const player = `p${state.counters.players + 1}`;
    tx.emit({
      type: "player-added",
      player,
      fields: checkedFields(state, given, state.players.length + 1, taken),
    });
    for (const bye of byes) grantBye(tx, player, bye);
    return player;
  });
}

export const addPlayer: Handler<"add-player"> = (tx, { player: input, missed, takeBye, checkedIn }) => {
  const [player] = enterAll(tx, [input]);
  if (checkedIn) tx.emit({ type: "checked-in", players: [player], present: true });
  if (tx.state.stages.length === 0) return `Entered ${nameOf(tx.state, player)}.`;
  admit(tx, player, { missed, takeBye });
  return `Entered ${nameOf(tx.state, player)} late.`;
};

function fieldsFor(state: State, id: string, given: PlayerFields): PlayerFields {
  const position = state.players.indexOf(findPlayer(state, id)) + 1;
  return checkedFields(state, given, position, takenNames(state, id));
}

export const editPlayer: Handler<"edit-player"> = (tx, { player, changes }) => {
  const { state } = tx;
  const before = findPlayer(state, player).fields;
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const fields = fieldsFor(state, player, { ...before, ...Object.fromEntries(given) });
  const earlier: Record<string, unknown> = before;
  const now: Record<string, unknown> = fields;
  const changed = given
    .map(([key]) => key)
    .filter((key) => JSON.stringify(earlier[key]) !== JSON.stringify(now[key]));
  if (changed.length === 0) return "";
  tx.emit({ type: "player-edited", player, fields });
  if (changed.includes("group") && state.stages.length > 0) return changeSection(tx, player);
  return changed.includes("name")
    ? `Renamed ${before.name} to ${fields.name}.`
    : `Changed ${before.name}'s entry: ${changed.join(", ")}.`;
};

export const substitute: Handler<"substitute"> = (tx, { player, by }) => {
  const { name, group, table } = findPlayer(tx.state, player).fields;
  const { byes = [], ...given } = spelledOut(by);
  const fields = fieldsFor(tx.state, player, { table, ...given, group });
  tx.emit({ type: "player-edited", player, fields, substitute: true });
  for (const bye of byes) grantBye(tx, player, bye);
  return `${fields.name} took the place of ${name}.`;
};

export const removePlayer: Handler<"remove-player"> = (tx, { player }) => {
  const name = nameOf(tx.state, player);
  if (tx.state.stages.length > 0)
    refuse("already-started", `The tournament has started, so ${name} can withdraw but not be removed.`);
  tx.emit({ type: "player-removed", player });
  return `Removed ${name}.`;
};

/** By the start, for not having checked in. Checking in then brings them in late. */
const wasLeftOut = (state: State, player: string): boolean =>
  state.settings.checkIn === true &&
  state.stages.length > 0 &&
  findPlayer(state, player).status === "withdrawn" &&
  !stageOf(state, player);

export const checkIn: Handler<"check-in"> = (tx, { players: ids, present = true }) => {
  const players = [...new Set(ids)].filter((id) => findPlayer(tx.state, id).checkedIn !== present);
  if (players.length > 0) tx.emit({ type: "checked-in", players, present });
  for (const player of players) {
    if (present && wasLeftOut(tx.state, player)) reinstate(tx, { type: "reinstate", player });
  }
  return `Checked ${present ? "in" : "out"} ${namesOf(tx.state, players)}.`;
};

export const seed: Handler<"seed"> = (tx, { players: first }) => {
  const { state } = tx;
  if (state.stages.length > 0)
    refuse("already-started", "The draw is made, so the seeds cannot change. Undo the start, or reset.");
  for (const id of first) findPlayer(state, id);
  tx.emit({ type: "seeded", players: [...new Set([...first, ...inSeedOrder(state).map(({ id }) => id)])] });
  return "Changed the seed order.";
};
