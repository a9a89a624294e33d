// Turns a format's plans into a stage's matches: ids, series lengths and tables.
import type { Plan } from "../formats/format.ts";
import { isKnockout } from "../formats/index.ts";
import { LIMITS, requireWithin } from "../limits.ts";
import type { Fixture, Slot } from "./events.ts";
import { optionsOf, type StageState, type State } from "./state.ts";
import type { Transaction } from "./transaction.ts";

/** An id says what the match is, so a match that is paired anew with other players never reuses one. */
export function fixtureOf(stage: StageState, group: number, plan: Plan): Fixture {
  const prefix = `s${stage.number}${stage.groups.length > 1 ? `g${group + 1}` : ""}`;
  const linked = (slot: Slot): Slot => {
    if ("winner" in slot) return { winner: prefix + slot.winner };
    return "loser" in slot ? { loser: prefix + slot.loser } : slot;
  };
  // The plan is used up, as spread copies have many hidden shapes and are slow to read.
  const fixture = Object.assign(plan, { group });
  fixture.id = prefix + plan.id;
  fixture.slots = [linked(plan.slots[0]), linked(plan.slots[1])];
  return fixture;
}

export function addFixtures(tx: Transaction, stage: StageState, fixtures: Fixture[]): void {
  if (fixtures.length === 0) return;
  const { state } = tx;
  requireWithin(
    state.matches.size + fixtures.length,
    LIMITS.matches + 2 * LIMITS.entrants,
    "matches and byes",
  );
  const lengthOf = seriesLengths(state, stage, fixtures);
  for (const fixture of fixtures) {
    const bestOf = lengthOf(fixture);
    if (bestOf > 1) fixture.bestOf = bestOf;
  }
  if (!isKnockout(state, stage) && !state.settings.tables) assignTables(state, stage, fixtures);
  tx.emit({ type: "matches-planned", stage: stage.number, fixtures });
}

/** The length of each match's series, by the stage's `bestOf` and `bestOfByRound`. */
export function seriesLengths(
  state: State,
  stage: StageState,
  added: readonly Fixture[],
): (fixture: Fixture) => number {
  const { bestOf = 1, bestOfByRound = [] } = optionsOf(state, stage);
  if (bestOfByRound.length === 0) return () => bestOf;
  const onMainLine = ({ bracket }: Fixture) => bracket !== "losers" && bracket !== "third-place";
  // A reset is the grand final over again.
  const roundOf = ({ round, reset }: Fixture) => (reset ? round - 1 : round);
  const lastRounds = new Map<string, number>();
  for (const fixture of [...stage.rounds.flat().map((match) => match.fixture), ...added]) {
    for (const line of [fixture.bracket, ...(onMainLine(fixture) ? ["main"] : [])]) {
      const key = `${fixture.group}/${line}`;
      lastRounds.set(key, Math.max(lastRounds.get(key) ?? stage.length ?? 0, roundOf(fixture)));
    }
  }
  return (fixture) =>
    bestOfByRound.findLast(({ round, bracket }) => {
      if (bracket ? bracket !== fixture.bracket : !onMainLine(fixture)) return false;
      if (bracket === "final" || bracket === "third-place") return true;
      const last = lastRounds.get(`${fixture.group}/${bracket ?? "main"}`) ?? 0;
      return roundOf(fixture) === (round < 0 ? last + 1 + round : round);
    })?.bestOf ?? bestOf;
}

/** Fixed tables first; the others take the lowest free numbers of their round, in order. A bye has no table. */
function assignTables(state: State, stage: StageState, fixtures: readonly Fixture[]): void {
  const rounds = new Map<number, { taken: Set<number | undefined>; next: number }>();
  const roundOf = ({ round }: Fixture) => {
    const tables = rounds.get(round) ?? {
      taken: new Set(stage.rounds[round - 1]?.map(({ fixture }) => fixture.table)),
      next: 1,
    };
    rounds.set(round, tables);
    return tables;
  };
  const playerIn = (slot: Slot, group: number) =>
    "seed" in slot ? stage.groups[group].seats[slot.seed - 1] : "player" in slot ? slot.player : null;

  const seated = fixtures.filter(({ slots, group }) => slots.every((slot) => playerIn(slot, group)));
  const fixedTables = new Map(
    state.players.filter(({ fields }) => fields.table).map(({ id, fields }) => [id, fields.table]),
  );
  for (const fixture of fixedTables.size > 0 ? seated : []) {
    const { taken } = roundOf(fixture);
    const fixed = fixture.slots
      .map((slot) => fixedTables.get(playerIn(slot, fixture.group) ?? ""))
      .find((table) => table && !taken.has(table));
    if (!fixed) continue;
    fixture.table = fixed;
    taken.add(fixed);
  }
  for (const fixture of seated.filter(({ table }) => table === undefined)) {
    const tables = roundOf(fixture);
    while (tables.taken.has(tables.next)) tables.next++;
    fixture.table = tables.next++;
  }
}
