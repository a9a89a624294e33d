import { BIRTH_DATE, detailIn } from "../details.ts";
import { refuse } from "../errors.ts";
import { fromMillipoints } from "../points.ts";
import { fideReport } from "../ratings/cards.ts";
import type { TableRow } from "../standings/index.ts";
import { rankTier } from "../tournament/across-groups.ts";
import { currentPhase, phaseAfter, phaseOf, statusOf } from "../tournament/progress.ts";
import { contestedTiers } from "../tournament/qualify.ts";
import { inSeedOrder } from "../tournament/seeding.ts";
import {
  findPlayer,
  findStage,
  type PlayerState,
  requireStageNumber,
  rulesOf,
  type StageState,
  type State,
} from "../tournament/state.ts";
import { type GroupTable, tablesOf } from "../tournament/tables.ts";
import type { Crosstable, Player, Standing } from "./types.ts";

export interface TableFilter {
  stage?: number;
  group?: string;
}

function standingOf(state: State, stage: StageState, table: GroupTable, row: TableRow): Standing {
  const { view, status } = findPlayer(state, table.players[row.entrant]);
  return {
    rank: row.rank,
    player: view,
    points: row.points,
    played: row.played,
    won: row.won,
    drawn: row.drawn,
    lost: row.lost,
    for: row.for,
    against: row.against,
    tiebreaks: row.tiebreaks.map((tiebreak) => ({ ...tiebreak })),
    stage: stage.number,
    group: table.name,
    status,
    decidedBy: row.decidedBy,
  };
}

function unplaced({ view, status }: PlayerState): Standing {
  const record = { points: 0, played: 0, won: 0, drawn: 0, lost: 0, for: 0, against: 0 };
  return {
    rank: 1,
    player: view,
    ...record,
    tiebreaks: [],
    stage: null,
    group: null,
    status,
    decidedBy: null,
  };
}

function tablesNamed(state: State, stage: StageState, group: string | undefined): GroupTable[] {
  const tables = tablesOf(state, stage).filter(({ name }) => name === (group ?? name));
  return tables.length > 0
    ? tables
    : refuse("unknown-group", `Stage ${stage.number} has no group ${JSON.stringify(group)}.`);
}

/**
 * Ranks are places in a group, so with several groups the winners come first, then the runners-up.
 * A place of which only the best go on is listed best first, and any other in the order of the groups.
 */
function stageStandings(state: State, stage: StageState, group?: string): Standing[] {
  const tables = tablesNamed(state, stage, group);
  const across = new Map(
    (tables.length > 1 ? contestedTiers(state, stage) : [])
      .flatMap(({ tier }) => rankTier(state, stage, tier))
      .map(({ player, rank, points, played, for: scored, against, decidedBy }) => [
        player,
        { rank, points, played, for: scored, against, decidedBy },
      ]),
  );
  const rows = tables.flatMap((table) => table.rows.map((row) => standingOf(state, stage, table, row)));
  for (const row of rows) {
    if (across.has(row.player.id)) row.acrossGroups = across.get(row.player.id);
  }
  const rankAcross = ({ acrossGroups }: Standing) => acrossGroups?.rank ?? 0;
  return rows.sort((a, b) => a.rank - b.rank || rankAcross(a) - rankAcross(b));
}

/** Later phases first; within one, the main stage above its plates. */
function byPrecedence(state: State): StageState[] {
  const phaseStart = ({ number }: StageState) => phaseOf(state.settings, number)[0];
  return state.stages.toSorted((a, b) => phaseStart(b) - phaseStart(a) || a.number - b.number);
}

function overallStandings(state: State): Standing[] {
  const placed = new Set<string>();
  const tiers = byPrecedence(state).map((stage) => {
    const rows = stageStandings(state, stage).filter(({ player }) => !placed.has(player.id));
    for (const { player } of rows) placed.add(player.id);
    return rows;
  });
  const all = [
    ...tiers.flat(),
    ...inSeedOrder(state)
      .filter(({ id }) => !placed.has(id))
      .map(unplaced),
  ];
  const rows = [
    ...all.filter(({ status }) => status !== "disqualified"),
    ...all.filter(({ status }) => status === "disqualified"),
  ];
  const places = rows.map(({ stage, rank, status }) =>
    status === "disqualified" ? "out" : `${stage}/${rank}`,
  );
  for (const [index, row] of rows.entries())
    row.rank = places[index] === places[index - 1] ? rows[index - 1].rank : index + 1;
  return rows;
}

export function standingsView(state: State, { stage, group }: TableFilter): Standing[] {
  if (stage === undefined && (group === undefined || state.stages.length === 0))
    return overallStandings(state);
  const number = stage ?? latestWithGroup(state, group).number;
  requireStageNumber(state, number);
  if (number === 1 && state.stages.length === 0) return overallStandings(state);
  return number > state.stages.length ? [] : stageStandings(state, findStage(state, number), group);
}

const latestWithGroup = (state: State, group: string | undefined): StageState =>
  state.stages.findLast(({ groups }) => groups.some(({ name }) => name === group)) ?? state.stages[0];

/** One group's table with every round. By default the first group of the stage being played. */
export function crosstableView(state: State, { stage: number, group }: TableFilter): Crosstable {
  const stage = findStage(
    state,
    number ?? (group === undefined ? currentPhase(state)[0] : latestWithGroup(state, group))?.number ?? 1,
  );
  const [table] = tablesNamed(state, stage, group);
  const rowOf: number[] = [];
  for (const [index, { entrant }] of table.rows.entries()) rowOf[entrant] = index;
  const rated = rulesOf(state, stage).name?.startsWith("fide");
  const datesOf = (player: string) => ({
    birthDate: detailIn(findPlayer(state, player).fields.details, BIRTH_DATE),
    startDate: state.settings.info?.startDate,
  });
  return {
    stage: stage.number,
    group: table.name,
    rounds: table.input.rounds,
    rows: table.rows.map((row) => ({
      ...standingOf(state, stage, table, row),
      number: row.entrant + 1,
      fide: rated ? fideReport(table.input.entrants, row.entrant, datesOf(table.players[row.entrant])) : null,
      cells: table.cards[row.entrant].map(
        ({ round, kind, match, opponent, side, outcome, points, scored, conceded }) => ({
          round,
          kind,
          match,
          opponent: opponent === null ? null : rowOf[opponent],
          side,
          outcome,
          points: fromMillipoints(points),
          scored,
          conceded,
        }),
      ),
    })),
  };
}

/** Whoever stands first, alone or not, once the last stage has been played as a single table or bracket. */
export function leaders(state: State): { stage: StageState; players: Player[] } | null {
  if (statusOf(state) !== "finished") return null;
  const [stage] = currentPhase(state);
  if (stage.groups.length > 1 || phaseAfter(state.settings, stage.number).length > 0) return null;
  const [{ rows, players }] = tablesOf(state, stage);
  const first = rows
    .filter(({ rank }) => rank === 1)
    .map(({ entrant }) => findPlayer(state, players[entrant]));
  return { stage, players: first.filter(({ status }) => status !== "disqualified").map(({ view }) => view) };
}

export function championOf(state: State): Player | null {
  const players = leaders(state)?.players ?? [];
  return players.length === 1 ? players[0] : null;
}

/** What separates players without any result doing so. */
const NOT_RESULTS = [null, "LOT", "TPN", "TPN/R", "RTNG", "RTNG/R"];

/** Each player is judged in the last table that they reached. */
export function confidenceOf(state: State): number {
  const judged = new Map<string, boolean>();
  for (const { rows, players } of byPrecedence(state).flatMap((stage) => tablesOf(state, stage))) {
    const isClear = (index: number) =>
      index === 0 || index === rows.length || !NOT_RESULTS.includes(rows[index].decidedBy);
    for (const [index, { entrant }] of rows.entries()) {
      if (!judged.has(players[entrant])) judged.set(players[entrant], isClear(index) && isClear(index + 1));
    }
  }
  return judged.size === 0 ? 0 : [...judged.values()].filter(Boolean).length / judged.size;
}
