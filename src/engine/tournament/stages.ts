// Opens stages, and keeps later ones true to the results that they were drawn from.
import { refuse } from "../errors.ts";
import { FORMATS, formatOf, isSwiss } from "../formats/index.ts";
import { swissLength } from "../formats/swiss.ts";
import { seededRandom, shuffled } from "../random.ts";
import { drawStage } from "./draw.ts";
import type { Seating } from "./events.ts";
import { addFixtures, fixtureOf } from "./fixtures.ts";
import type { Settings } from "./options.ts";
import { currentPhase, isClosed, isComplete, phaseAfter, phaseOf } from "./progress.ts";
import { type Qualification, qualify, starters } from "./qualify.ts";
import { groupOf, isUnderWay, membersOf, nameOf, optionsOf, type StageState, type State } from "./state.ts";
import type { Transaction } from "./transaction.ts";
import { listOf } from "./words.ts";

/** Draws the next phase, and gives its stages. Their matches are not planned yet. */
export function openPhase(tx: Transaction, lots = tx.state.settings.lots): StageState[] {
  const { state } = tx;
  const [source] = currentPhase(state);
  const phase = phaseAfter(state.settings, source?.number ?? 0);
  if (!source) closeRegistration(tx);
  const entrants = source ? settleTies(tx, source, phase, lots).entrants : starters(state, phase);
  for (const [index, number] of phase.entries()) {
    const options = state.settings.stages[number - 1];
    const groups = drawStage(state, number, entrants[index]);
    const largest = groups.reduce((most, { seats }) => Math.max(most, seats.length), 0);
    tx.emit({
      type: "stage-opened",
      groups,
      rounds: FORMATS[options.format].system === "swiss" ? swissLength(largest, options) : null,
    });
  }
  return currentPhase(state);
}

export function planStage(tx: Transaction, stage: StageState): void {
  const { plan } = formatOf(tx.state, stage);
  const options = optionsOf(tx.state, stage);
  const fixtures = stage.groups.flatMap(({ seats }, group) =>
    plan(seats, options).map((match) => fixtureOf(stage, group, match)),
  );
  // Call numbers run on through the groups and the plates, so that each names one match.
  let calls = highestNumber(tx.state, stage);
  for (const fixture of fixtures) if (fixture.number !== undefined) fixture.number = ++calls;
  addFixtures(tx, stage, fixtures);
}

export const highestNumber = (state: State, stage: StageState): number =>
  phaseOf(state.settings, stage.number)
    .flatMap((number) => state.stages[number - 1].rounds.flat())
    .reduce((most, { fixture }) => Math.max(most, fixture.number ?? 0), 0);

function closeRegistration(tx: Transaction): void {
  const { players, settings } = tx.state;
  for (const { id, status, checkedIn } of players) {
    if (settings.checkIn && !checkedIn && status === "active")
      tx.emit({ type: "status-changed", player: id, status: "withdrawn" });
  }
  const present = players.filter(({ status }) => status === "active").length;
  const [{ groups = 1, freeResults }] = settings.stages;
  if (present >= 2 * groups || freeResults) return;
  const needs =
    groups > 1
      ? `${groups} groups need at least ${2 * groups} players`
      : "A tournament needs at least two players";
  refuse("too-few-players", `${needs}, and this one has ${present}${settings.checkIn ? " checked in" : ""}.`);
}

export function recordLot(
  tx: Transaction,
  stage: StageState,
  players: readonly string[],
  draw: boolean,
): string[] {
  const { settings, counters } = tx.state;
  const order = draw
    ? shuffled(players, seededRandom(settings.randomSeed, "lot", counters.lots))
    : [...players];
  const across = stage.groups.length > 1 && new Set(players.map((id) => groupOf(stage, id))).size > 1;
  tx.emit({ type: "lot-recorded", stage: stage.number, players: order, across });
  return order;
}

function settleTies(
  tx: Transaction,
  source: StageState,
  phase: readonly number[],
  lots: Settings["lots"],
): Qualification {
  const { state } = tx;
  // One pass settles the groups, and the next compares them.
  for (let pass = 0; ; pass++) {
    const qualification = qualify(state, source, phase);
    const { ties } = qualification;
    if (ties.length === 0 || pass === 2) return qualification;
    if (lots === "manual") {
      const names = listOf(ties[0].map((id) => nameOf(state, id)));
      refuse(
        "lots-needed",
        `${names} are level, and it decides who goes on. Record a lot among them first.`,
        { ties },
      );
    }
    for (const tie of ties) recordLot(tx, source, tie, true);
  }
}

export function discardStages(tx: Transaction, from: number): void {
  if (from > tx.state.stages.length) return;
  for (const stage of tx.state.stages.slice(from - 1)) {
    for (const match of stage.rounds.flat()) if (isUnderWay(match)) tx.dependents.push(match);
  }
  tx.emit({ type: "stages-discarded", from });
}

/** Makes a change to a stage, and if others were drawn from it, draws them again as far as the change demands. */
export function revise(
  tx: Transaction,
  stage: StageState,
  choice: "void" | "keep" | undefined,
  change: () => void,
): void {
  const { state } = tx;
  const phase = phaseAfter(state.settings, stage.number);
  const feedsOthers = isClosed(state, stage) && !optionsOf(state, stage).plate;
  const before = feedsOthers ? JSON.stringify(qualify(state, stage, phase)) : null;
  change();
  tx.settle();
  if (!isClosed(state, stage)) return;
  if (stage.open > 0) discardStages(tx, phase[0]);
  else if (feedsOthers && JSON.stringify(qualify(state, stage, phase)) !== before) {
    tx.unlessKept(choice, () => redraw(tx, stage, phase));
  }
}

function redraw(tx: Transaction, source: StageState, phase: readonly number[]): void {
  const { state } = tx;
  if (
    !isComplete(state, source) ||
    (state.settings.lots === "manual" && qualify(state, source, phase).ties.length > 0)
  ) {
    discardStages(tx, phase[0]);
    return;
  }
  const { entrants } = settleTies(tx, source, phase, "drawn");
  const draws = phase.map((number, index) => ({
    stage: state.stages[number - 1],
    groups: drawStage(state, number, entrants[index]),
  }));
  // Rounds that a Swiss has paired stand, so long as the same players are in it.
  const shapeOf = (stage: StageState, groups: readonly Seating[]) =>
    JSON.stringify(
      groups.map((group) =>
        isSwiss(state, stage) ? membersOf(group).sort() : group.seats.map((seat) => seat !== null),
      ),
    );
  if (draws.some(({ stage, groups }) => shapeOf(stage, groups) !== shapeOf(stage, stage.groups))) {
    discardStages(tx, phase[0]);
    return;
  }
  for (const { stage, groups } of draws) {
    if (isSwiss(state, stage) || JSON.stringify(groups) === JSON.stringify(stage.groups)) continue;
    revise(tx, stage, "void", () => tx.emit({ type: "reseated", stage: stage.number, groups }));
  }
}
