// Pairs the rounds of a Swiss, whole or in part.
import { DrawsheetError, refuse } from "../errors.ts";
import { formatOf } from "../formats/index.ts";
import type { PairingPlayer, Reason } from "../pairing/round.ts";
import { adjustmentOf, cardsOf, type GroupCards, requestedBye } from "./cards.ts";
import type { Fixture } from "./events.ts";
import { addFixtures, fixtureOf } from "./fixtures.ts";
import { decidedPlayers } from "./progress.ts";
import {
  findPlayer,
  isActive,
  isBye,
  isPlayable,
  isUnderWay,
  type MatchState,
  membersOf,
  optionsOf,
  playersOf,
  type StageState,
  type State,
} from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

/** The round that pairing works on: the draft, or else the current one. */
export const workingRound = (stage: StageState): readonly MatchState[] => stage.rounds.at(-1) ?? [];

/** Whether the pairing chose this table, so that it may choose again. */
export const isLoose = ({ fixture }: MatchState): boolean =>
  !["by-hand", "imported"].includes(fixture.reasons?.[0]?.code ?? "") && !fixture.confirmed;

/** A match of the working round, or with one player a bye. */
export function pairingOf(
  state: State,
  stage: StageState,
  group: number,
  players: readonly string[],
  reasons: Reason<string>[],
): Fixture {
  const round = stage.rounds.length;
  const [home, away = null] = players;
  const fixture = fixtureOf(stage, group, {
    id: `r${round}-${home}-${away ?? "bye"}`,
    round,
    slots: [{ player: home }, { player: away }],
    reasons,
  });
  // With free results, two players may meet more than once in a round.
  const { id } = fixture;
  for (let copy = 2; state.matches.has(fixture.id); copy++) fixture.id = `${id}-${copy}`;
  return fixture;
}

export function removeMatches(tx: Transaction, stage: StageState, matches: readonly MatchState[]): void {
  if (matches.length > 0)
    tx.emit({ type: "matches-removed", stage: stage.number, matches: matches.map(({ id }) => id) });
}

/** Those of a group who are due to play the working round, and have no table or bye in it. */
function untabled(state: State, stage: StageState, group: number): string[] {
  const tabled = new Set(workingRound(stage).flatMap(playersOf));
  return membersOf(stage.groups[group]).filter((id) => !tabled.has(id) && isDue(state, stage, id));
}

export function isDue(state: State, stage: StageState, player: string): boolean {
  if (!isActive(state, player) || requestedBye(state, player, stage, stage.rounds.length)) return false;
  return !decidedPlayers(state, stage).has(player);
}

/** Pairs everyone who is due in the working round and has no table. Doing so in a published round shows as a change by hand. */
export function pairUntabled(
  tx: Transaction,
  stage: StageState,
  groups: Iterable<number> = stage.groups.keys(),
): void {
  const { state } = tx;
  const cards = cardsOf(state, stage, "swiss", stage.rounds.length - 1);
  const fixtures = [...groups].flatMap((group) =>
    pairGroup(tx, stage, group, cards[group], untabled(state, stage, group)),
  );
  if (!stage.drafting) for (const fixture of fixtures) fixture.manual = true;
  addFixtures(tx, stage, fixtures);
}

function pairGroup(
  tx: Transaction,
  stage: StageState,
  group: number,
  { players: ids, cards }: GroupCards,
  pool: readonly string[],
): Fixture[] {
  const { state } = tx;
  const { pair } = formatOf(state, stage);
  if (!pair || pool.length === 0) return [];
  if (pool.length === 1)
    return [pairingOf(state, stage, group, pool, [{ code: "left-over", players: [...pool] }])];

  const round = stage.rounds.length;
  const present = new Set(pool);
  const indexes = new Map(ids.map((id, index) => [id, index]));
  const players = ids.map(
    (id, index): PairingPlayer => ({
      score: cards[index].reduce((sum, { points }) => sum + points, adjustmentOf(state, id, stage).points),
      rating: findPlayer(state, id).fields.rating ?? null,
      card: cards[index],
      present: present.has(id),
    }),
  );
  const apart = (state.settings.keepApart ?? [])
    .filter(({ fromRound = 1, toRound = round }) => fromRound <= round && round <= toRound)
    .map((set) => set.players.flatMap((id) => indexes.get(id) ?? []));
  const ranking = () => tablesOf(state, stage)[group].rows.map(({ entrant }) => entrant);
  const named = (reasons: readonly Reason[]): Reason<string>[] =>
    reasons.map(({ code, players: indexes, values }) => {
      const players = indexes.map((index) => ids[index]);
      return values ? { code, players, values } : { code, players };
    });

  const { algorithm, pairs, bye, notes, witness } = withPlayerIds(ids, () =>
    pair({ state, stage, group, round, ids, players, apart, ranking }),
  );
  tx.emit({
    type: "group-paired",
    stage: stage.number,
    group,
    algorithm,
    notes: named(notes),
    ...(witness === undefined ? {} : { witness }),
  });
  const tables = bye ? [...pairs, { players: [bye.player], reasons: bye.reasons }] : pairs;
  return tables.map(({ players, reasons }) =>
    pairingOf(
      state,
      stage,
      group,
      players.map((index) => ids[index]),
      named(reasons),
    ),
  );
}

/** A pairing's refusal names players by index, which means nothing outside it. */
function withPlayerIds<Value>(ids: readonly string[], pair: () => Value): Value {
  try {
    return pair();
  } catch (error) {
    if (!(error instanceof DrawsheetError) || !Array.isArray(error.details?.players)) throw error;
    return refuse(error.code, error.message, { players: error.details.players.map((index) => ids[index]) });
  }
}

const isNoLegalPairing = (error: unknown): boolean =>
  error instanceof DrawsheetError && error.code === "no-legal-pairing";

/** Whether a group of the draft still needs tables fixed by hand before its other players can be paired. */
export const isStuck = (stage: StageState, group: number): boolean =>
  stage.pairings.get(`${stage.rounds.length}/${group}`)?.notes[0]?.code === "stuck";

/** Pairs a draft around its fixed tables. If the rules allow no way, it waits for more of them. */
export function pairRestOfDraft(tx: Transaction, stage: StageState, group: number): void {
  const note = (notes: Reason<string>[]) =>
    tx.emit({ type: "group-paired", stage: stage.number, group, algorithm: "by-hand", notes });
  if (isStuck(stage, group)) note([]);
  try {
    pairUntabled(tx, stage, [group]);
  } catch (error) {
    if (!isNoLegalPairing(error)) throw error;
    note([{ code: "stuck", players: [], values: [untabled(tx.state, stage, group).length] }]);
  }
}

/** Begins the next round as an empty draft. */
export function beginDraft(tx: Transaction, stage: StageState): void {
  if (stage.drafting) tx.emit({ type: "draft-discarded", stage: stage.number });
  if (optionsOf(tx.state, stage).freeResults) {
    removeMatches(
      tx,
      stage,
      stage.rounds.flat().filter((match) => isPlayable(match) && !isUnderWay(match)),
    );
  }
  tx.emit({ type: "round-drafted", stage: stage.number });
}

/** Pairs a draft again after the field or the scores have changed, keeping what was paired by hand. */
export function refreshDraft(tx: Transaction, stage: StageState): void {
  const { state } = tx;
  const round = stage.rounds.length;
  const earlierOpen = stage.open > (stage.openByRound.get(round) ?? 0);
  if (earlierOpen || round > (stage.length ?? round)) {
    tx.emit({ type: "draft-discarded", stage: stage.number });
    return;
  }
  const stands = (match: MatchState) =>
    match.fixture.manual && playersOf(match).every((id) => isDue(state, stage, id));
  removeMatches(
    tx,
    stage,
    workingRound(stage).filter((match) => !stands(match)),
  );
  // A bye given by hand lapses once the field is even without it.
  const oddGroups = stage.groups.map((_, group) => untabled(state, stage, group).length % 2 === 1);
  removeMatches(
    tx,
    stage,
    workingRound(stage).filter((match) => isBye(match) && oddGroups[match.fixture.group]),
  );
  try {
    pairUntabled(tx, stage);
  } catch (error) {
    if (!isNoLegalPairing(error)) throw error;
    // The change itself stands; the arbiter hears why no round exists on asking for one.
    tx.emit({ type: "draft-discarded", stage: stage.number });
  }
}
