import { refuse } from "../../errors.ts";
import { isSwiss } from "../../formats/index.ts";
import { swissLength } from "../../formats/swiss.ts";
import { seriesLengths } from "../fixtures.ts";
import type { PlayerInput, Settings, StageOptions } from "../options.ts";
import { requireRoom } from "../outline.ts";
import { isClosed } from "../progress.ts";
import { checkSettings, ruleOptionsOf, rulesFor } from "../settings.ts";
import { findPlayer, isOpen, optionsOf, publishedRounds, type StageState } from "../state.ts";
import type { Transaction } from "../transaction.ts";
import { listOf, plural } from "../words.ts";
import { enterAll } from "./entries.ts";
import type { Handler } from "./handler.ts";

export function create(
  tx: Transaction,
  settings: Settings,
  players: readonly PlayerInput[] | undefined,
): string {
  const { plugins } = tx.state;
  checkSettings(settings, plugins);
  tx.emit({
    type: "created",
    settings,
    rules: settings.stages.map((stage) => rulesFor(settings, stage, plugins)),
  });
  if (players) enterField(tx, players);
  requirePlayers(tx);
  return `Created ${settings.name} with ${plural(tx.state.players.length, "player")}.`;
}

function enterField(tx: Transaction, players: readonly PlayerInput[]): void {
  if (players.length < 2)
    refuse(
      "too-few-players",
      `A tournament needs at least two players, and this list has ${players.length}. To enter them one by one, give no list.`,
    );
  enterAll(tx, players);
  requireRoom(tx.state);
}

function requirePlayers({ state }: Transaction): void {
  const { keepApart = [], virtualPoints = [] } = state.settings;
  for (const { players } of [...keepApart, ...virtualPoints]) for (const id of players) findPlayer(state, id);
}

export const reset: Handler<"reset"> = (tx, { players }) => {
  const { state } = tx;
  tx.emit({ type: "reset", keepPlayers: !players });
  if (!players) return "Reset the tournament, with the same players.";
  const { keepApart, virtualPoints, ...settings } = state.settings;
  if (keepApart || virtualPoints) tx.emit({ type: "configured", settings, rules: [...state.rules] });
  if (players.length === 0) return "Reset the tournament, and removed its players.";
  enterField(tx, players);
  return `Reset the tournament, with ${plural(players.length, "new player")}.`;
};

/** The options that a stage was drawn and planned by. */
const FIXED_AT_START = [
  "format",
  "size",
  "qualifiers",
  "plate",
  "groups",
  "draw",
  "cycles",
  "thirdPlace",
  "grandFinal",
  "placement",
  "byes",
  "slots",
  "bestThirds",
  "series",
  "game",
  "freeResults",
] as const satisfies readonly (keyof StageOptions)[];

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const configure: Handler<"configure"> = (tx, command) => {
  const { state } = tx;
  const before = state.settings;
  const given = Object.entries(command.settings)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, value ?? undefined] as const);
  const settings: Settings = { ...before, ...Object.fromEntries(given) };
  const earlier: Record<string, unknown> = before;
  const changed = given.filter(([key, value]) => !same(value, earlier[key])).map(([key]) => key);
  if (changed.length === 0) return "";

  checkSettings(settings, state.plugins);
  for (const stage of state.stages) requireSameDraw(tx, stage, settings.stages[stage.number - 1]);
  if (state.stages.length > 0 && settings.stages[state.stages.length]?.plate) {
    refuse("stage-started", "A plate starts together with its main stage, and that has started.");
  }
  // Rules are resolved again only where asked, so a newer Drawsheet never changes them on its own.
  const rules = settings.stages.map((stage, index) => {
    const old = before.stages[index];
    const kept =
      old?.format === stage.format &&
      old.winsToQualify === stage.winsToQualify &&
      same(ruleOptionsOf(before, old), ruleOptionsOf(settings, stage));
    return kept ? state.rules[index] : rulesFor(settings, stage, state.plugins);
  });
  tx.emit({ type: "configured", settings, rules });
  if (changed.includes("keepApart") || changed.includes("virtualPoints")) requirePlayers(tx);
  for (const stage of state.stages) {
    if (optionsOf(state, stage).rounds !== before.stages[stage.number - 1].rounds) changeLength(tx, stage);
    if (changed.includes("stages")) changeSeries(tx, stage);
  }
  requireRoom(state);
  return `Changed the settings: ${listOf(changed)}.`;
};

function requireSameDraw({ state }: Transaction, stage: StageState, options: StageOptions | undefined): void {
  if (!options) refuse("stage-started", `Stage ${stage.number} has started, so it cannot be removed.`);
  const roundsFixed = !isSwiss(state, stage) || isClosed(state, stage);
  for (const key of [...FIXED_AT_START, ...(roundsFixed ? (["rounds"] as const) : [])]) {
    if (same(options[key], optionsOf(state, stage)[key])) continue;
    refuse(
      "stage-started",
      `Stage ${stage.number} has started, so its "${key}" cannot change. Undo the start, or reset.`,
    );
  }
}

function changeLength(tx: Transaction, stage: StageState): void {
  const largest = stage.groups.reduce((most, { seats }) => Math.max(most, seats.length), 0);
  const rounds = swissLength(largest, optionsOf(tx.state, stage));
  const played = publishedRounds(stage).length;
  if (rounds !== null && rounds < played)
    refuse("invalid-stage", `Stage ${stage.number} has had ${plural(played, "round")} already.`);
  tx.emit({ type: "length-set", stage: stage.number, rounds });
}

/** A new series length reaches the matches in which no game has been played. */
function changeSeries(tx: Transaction, stage: StageState): void {
  const lengthOf = seriesLengths(tx.state, stage, []);
  for (const match of stage.rounds.flat()) {
    const bestOf = lengthOf(match.fixture);
    if (isOpen(match.status) && match.games.length === 0 && bestOf !== (match.fixture.bestOf ?? 1)) {
      tx.emit({ type: "match-changed", match: match.id, bestOf });
    }
  }
}
