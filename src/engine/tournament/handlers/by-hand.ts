// Changes to a Swiss round by hand. Each is marked on its match and written in the history.
import { refuse } from "../../errors.ts";
import { isSwiss } from "../../formats/index.ts";
import type { Reason } from "../../pairing/round.ts";
import { requestedBye } from "../cards.ts";
import type { Fixture } from "../events.ts";
import { addFixtures } from "../fixtures.ts";
import { currentPhase, statusOf } from "../progress.ts";
import {
  beginDraft,
  isLoose,
  pairingOf,
  pairRestOfDraft,
  pairUntabled,
  removeMatches,
  workingRound,
} from "../rounds.ts";
import {
  groupOf,
  isActive,
  isBye,
  isUnderWay,
  type MatchState,
  nameOf,
  playersOf,
  type StageState,
  type State,
} from "../state.ts";
import type { Transaction } from "../transaction.ts";
import { matchTitle, namesOf } from "../words.ts";
import { stagesToPair } from "./advance.ts";
import type { Handler } from "./handler.ts";

interface Where {
  stage: StageState;
  group: number;
}

function requireDistinct(state: State, players: readonly string[]): void {
  const seen = new Set<string>();
  for (const id of players) {
    if (seen.has(id)) refuse("invalid-pairing", `${nameOf(state, id)} is named twice.`);
    seen.add(id);
  }
}

/** The Swiss group that all of these players share, in a stage that has a round to change. */
function locate(state: State, players: readonly string[]): Where {
  const names = namesOf(state, players);
  requireDistinct(state, players);
  const stage = currentPhase(state).find((stage) => groupOf(stage, players[0]) >= 0);
  if (!stage || !isSwiss(state, stage) || stage.rounds.length === 0)
    refuse("no-round", "Pairings can be changed by hand only in a Swiss round, drafted or published.");
  const group = groupOf(stage, players[0]);
  if (players.some((id) => groupOf(stage, id) !== group))
    refuse("invalid-pairing", `${names} are not in the same group.`);
  return { stage, group };
}

function tablesOfPlayers(state: State, stage: StageState, players: readonly string[]): MatchState[] {
  const named = new Set(players);
  const matches = workingRound(stage).filter((match) => playersOf(match).some((id) => named.has(id)));
  const played = matches.find(isUnderWay);
  if (played)
    refuse(
      "match-played",
      `${matchTitle(state, played)} has been played or begun. Clear it before changing its pairing.`,
    );
  return matches;
}

/** Makes pairs by hand, and records on each any rule that it breaks. */
function pairManually(
  tx: Transaction,
  stage: StageState,
  tables: readonly { group: number; players: readonly string[] }[],
  code: "by-hand" | "imported" = "by-hand",
): void {
  const { state } = tx;
  const keyOf = (players: readonly string[]) => players.toSorted().join();
  const lastMet = new Map(
    stage.rounds
      .slice(0, -1)
      .flatMap((round, index) => round.map((match) => [keyOf(playersOf(match)), index + 1] as const)),
  );
  const fixtures = tables.map(({ group, players }): Fixture => {
    for (const player of players) {
      if (!isActive(state, player))
        refuse("player-inactive", `${nameOf(state, player)} has left the tournament. Reinstate them first.`);
      if (requestedBye(state, player, stage, stage.rounds.length))
        tx.emit({ type: "bye-cancelled", player, stage: stage.number, round: stage.rounds.length });
    }
    const reasons: Reason<string>[] = [{ code, players: [...players] }];
    const round = lastMet.get(keyOf(players));
    if (round) reasons.push({ code: "by-hand-repeat", players: [...players], values: [round] });
    const fixture = pairingOf(state, stage, group, players, reasons);
    return code === "imported" ? fixture : { ...fixture, manual: true };
  });
  addFixtures(tx, stage, fixtures);
}

/** Fixes one table. In a draft the other automatic tables are paired again around it; once published they stand. */
function fix(tx: Transaction, players: readonly string[]): Where {
  beginRoundIfDue(tx, players[0]);
  const { stage, group } = locate(tx.state, players);
  const own = tablesOfPlayers(tx.state, stage, players);
  const gives = (match: MatchState) => {
    if (match.fixture.group !== group) return false;
    if (isBye(match)) return players.length === 1 || isLoose(match);
    return stage.drafting && !match.fixture.manual;
  };
  removeMatches(
    tx,
    stage,
    workingRound(stage).filter((match) => own.includes(match) || gives(match)),
  );
  pairManually(tx, stage, [{ group, players }]);
  if (stage.drafting) pairRestOfDraft(tx, stage, group);
  else pairUntabled(tx, stage, [group]);
  return { stage, group };
}

/** Between rounds a fixed table begins the next draft, as the rules may allow no round without it. */
function beginRoundIfDue(tx: Transaction, player: string): void {
  const { state } = tx;
  const phase = currentPhase(state);
  if (phase.some(({ drafting, open }) => drafting || open > 0) || statusOf(state) === "finished") return;
  for (const stage of stagesToPair(tx)) {
    beginDraft(tx, stage);
    const own = groupOf(stage, player);
    for (const group of stage.groups.keys()) if (group !== own) pairRestOfDraft(tx, stage, group);
  }
}

const inRound = ({ rounds, drafting }: StageState): string =>
  `in ${drafting ? "the draft of " : ""}round ${rounds.length}`;

export const forcePair: Handler<"force-pair"> = (tx, { players }) =>
  `Paired ${namesOf(tx.state, players)} by hand ${inRound(fix(tx, players).stage)}.`;

export const giveBye: Handler<"give-bye"> = (tx, { player }) =>
  `Gave ${nameOf(tx.state, player)} the bye by hand ${inRound(fix(tx, [player]).stage)}.`;

export const swap: Handler<"swap"> = (tx, { players }) => {
  const { state } = tx;
  const { stage, group } = locate(state, players);
  const matches = tablesOfPlayers(state, stage, players);
  if (matches.length === 0)
    refuse("invalid-pairing", `Neither of ${namesOf(state, players)} has a table to swap.`);
  const other = (id: string) => (players.includes(id) ? players[1 - players.indexOf(id)] : id);
  const tables = matches.map((match) => ({ group, players: playersOf(match).map(other) }));
  removeMatches(tx, stage, matches);
  pairManually(tx, stage, tables);
  return `Swapped ${namesOf(state, players)} by hand ${inRound(stage)}.`;
};

export const rePair: Handler<"re-pair"> = (tx, { players }) => {
  const { state } = tx;
  if (players.length === 0)
    refuse("invalid-pairing", "Name a player from each table that is to be paired again.");
  const { stage, group } = locate(state, [...new Set(players)]);
  const own = new Set(tablesOfPlayers(state, stage, players));
  const isAutomaticBye = (match: MatchState) =>
    isBye(match) && isLoose(match) && match.fixture.group === group;
  removeMatches(
    tx,
    stage,
    workingRound(stage).filter((match) => own.has(match) || isAutomaticBye(match)),
  );
  pairUntabled(tx, stage, [group]);
  return `Paired the tables of ${namesOf(state, players)} again ${inRound(stage)}.`;
};

export const pairByHand: Handler<"pair-by-hand"> = (tx, { pairs, byes = [], imported }) => {
  const { state } = tx;
  const tables = [...pairs, ...byes.map((id) => [id])];
  const everyone = tables.flat();
  const names = everyone.map((id) => nameOf(state, id));
  requireDistinct(state, everyone);
  const stages = stagesToPair(tx);
  const stage = stages.find((stage) => everyone.length === 0 || groupOf(stage, everyone[0]) >= 0);
  if (!stage)
    refuse(
      "not-swiss",
      `Only a round of a Swiss${names[0] ? ` that ${names[0]} plays in` : ""} can be paired by hand.`,
    );
  const groups = new Map(stage.groups.flatMap(({ seats }, group) => seats.map((id) => [id, group] as const)));
  beginDraft(tx, stage);
  pairManually(
    tx,
    stage,
    tables.map((players) => {
      const group = groups.get(players[0]);
      if (group === undefined || players.some((id) => groups.get(id) !== group))
        refuse(
          "invalid-pairing",
          `${namesOf(state, players)} cannot be paired in this stage: check their groups.`,
        );
      return { group, players };
    }),
    imported ? "imported" : "by-hand",
  );
  return imported
    ? `Imported round ${stage.rounds.length}.`
    : `Drafted round ${stage.rounds.length} by hand.`;
};
