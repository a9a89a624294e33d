import type { CardEntry } from "../../engine/card.ts";
import { refuse } from "../../engine/errors.ts";
import { virtualPointsOf } from "../../engine/formats/dutch.ts";
import { FORMATS } from "../../engine/formats/index.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { type PointSystem, toMillipoints } from "../../engine/points.ts";
import {
  findPlayer,
  findStage,
  isOpen,
  optionsOf,
  playersOf,
  publishedRounds,
  rulesOf,
  type StageState,
  type State,
} from "../../engine/tournament/state.ts";
import { type GroupTable, tablesOf } from "../../engine/tournament/tables.ts";
import type { TableFilter } from "../../engine/views/standings.ts";
import { fromLog, logOf, type Tournament } from "../../library/tournament.ts";
import { groupBy } from "../names.ts";
import { eventFromInfo, personFromDetails } from "./notes.ts";
import { writeOutVirtualPoints } from "./pairing.ts";
import { bye, entryPoints, type TrfResult } from "./results.ts";
import { emptyTrf, MAX_ROUNDS, newPlayer, type Trf, type TrfEntry, type TrfPlayer } from "./types.ts";
import { writeTrf } from "./write.ts";

/** The one group that a TRF describes. */
interface Section {
  state: State;
  stage: StageState;
  group: number;
  table: GroupTable;
  swiss: boolean;
  points: PointSystem;
}

/**
 * One Swiss or round robin as a TRF: by default the latest. It holds the FIDE ids and birth dates among
 * the entries' private details, so it is for the organiser.
 */
export function exportTrf(
  tournament: Tournament,
  filter: TableFilter = {},
): { text: string; warnings: string[] } {
  const section = sectionOf(startedState(tournament), filter);
  requireWithin(section.table.players.length, LIMITS.trfEntrants, "players in a TRF");
  const trf = trfOf(section);
  return { text: writeTrf(trf), warnings: warningsAbout(trf) };
}

/** Pairing numbers are given at the start, so an event in registration is exported as it would start. */
function startedState(tournament: Tournament): State {
  const { state, entries } = logOf(tournament);
  if (state.stages.length > 0) return state;
  const copy = fromLog(entries, state.plugins.tiebreaks);
  copy.execute({ type: "start" });
  return logOf(copy).state;
}

function sectionOf(state: State, filter: TableFilter): Section {
  const systemOf = (stage: StageState) => FORMATS[optionsOf(state, stage).format].system;
  const stage =
    filter.stage === undefined
      ? state.stages.findLast((stage) => systemOf(stage) !== "knockout")
      : findStage(state, filter.stage);
  if (!stage || systemOf(stage) === "knockout") {
    refuse("trf-unwritable", "A TRF describes a Swiss or a round robin, not a knockout.");
  }
  const tables = tablesOf(state, stage);
  const group =
    tables.length === 1 && filter.group === undefined
      ? 0
      : tables.findIndex(({ name }) => name === filter.group);
  if (group < 0) {
    const names = tables.slice(0, 26).map(({ name }) => name ?? "none");
    refuse("unknown-group", `A TRF describes one group. Choose from: ${names.join(", ")}.`);
  }
  const swiss = systemOf(stage) === "swiss";
  return { state, stage, group, table: tables[group], swiss, points: rulesOf(state, stage).points };
}

function trfOf(section: Section): Trf {
  const { state, stage, table, swiss, points } = section;
  const plannedRounds = swiss ? stage.length : stage.rounds.length;
  requireWithin(plannedRounds ?? stage.rounds.length, MAX_ROUNDS, "rounds in a TRF");
  const players = table.players.map((_, index) => playerOf(section, index));
  for (const { entrant, rank } of table.rows) players[entrant].place = rank;
  // A round robin's later rounds follow from the table, and programs that rate a report refuse open games.
  const pairedRounds = swiss
    ? publishedRounds(stage).length
    : players.reduce((last, { entries }) => Math.max(last, entries.length), 0);
  addOpenGames(section, players, pairedRounds);
  players.forEach((player, index) => {
    for (let round = 0; round < pairedRounds; round++) player.entries[round] ??= absence(section);
    if (swiss) addByesToCome(section, index, player, pairedRounds);
  });
  const { details, ...lists } = eventFromInfo(state.settings.info ?? {});
  const { format, initialColour } = optionsOf(state, stage);
  const name = [state.settings.name, table.name ?? []].flat().join(" - ");
  const trf: Trf = {
    ...emptyTrf(players),
    ...lists,
    details: { ...details, ...systemDetails(section), name, program: "Drawsheet" },
    pairedRounds,
    plannedRounds,
    initialSide: swiss ? (format === "dutch" && initialColour === "black" ? 1 : 0) : null,
    points,
    tiebreaks: [...table.input.rules.tiebreaks],
  };
  if (swiss) addPairingRules(section, trf);
  return trf;
}

function systemDetails({ state, stage, swiss }: Section): Trf["details"] {
  const { format, acceleration, cycles = 1 } = optionsOf(state, stage);
  if (!swiss) {
    return {
      kind: "Individual: Round-Robin",
      systemCode: `BERGER_ROUNDROBIN${cycles > 1 ? `_G${cycles}` : ""}`,
    };
  }
  const systemCode = format === "dutch" ? `FIDE_DUTCH${acceleration ? "_BAKU" : ""}` : undefined;
  return { kind: "Individual: Swiss-System", systemCode };
}

/** A round robin's rest is worth nothing, whatever an absence from a Swiss round would be. */
const absence = ({ swiss, points }: Section): TrfEntry => (swiss ? bye("Z") : worth(bye("Z"), 0, points));

/** An entry carries its own value only where the point system would give another. */
const worth = (entry: TrfEntry, points: number, system: PointSystem): TrfEntry =>
  entryPoints(entry, system) === points ? entry : { ...entry, points };

const UNPLAYED = {
  "forfeit-win": "+",
  "forfeit-loss": "-",
  "pairing-bye": "U",
  "full-bye": "F",
  "half-bye": "H",
  "zero-bye": "Z",
} as const;

function resultOf({ kind, outcome, opponent }: CardEntry): TrfResult {
  if (kind === "played") return ({ win: "1", draw: "=", loss: "0" } as const)[outcome];
  return kind === "forfeit-loss" && opponent === null ? "Z" : UNPLAYED[kind];
}

function playerOf({ state, table, points }: Section, index: number): TrfPlayer {
  const { name, rating = null, details = {} } = findPlayer(state, table.players[index]).fields;
  const player = newPlayer(index + 1, { name, rating, ...personFromDetails(details) });
  for (const line of table.cards[index]) {
    const entry = { opponent: line.opponent, side: line.side, result: resultOf(line) };
    enter(player, line.round, worth(entry, line.points, points));
  }
  const { adjustment } = table.input.entrants[index];
  if (adjustment !== 0) player.adjustments.push({ round: 0, points: adjustment });
  return player;
}

function enter(player: TrfPlayer, round: number, entry: TrfEntry): void {
  if (player.entries[round - 1]) {
    refuse("trf-unwritable", `${player.name} has two matches in round ${round}, and a TRF has room for one.`);
  }
  while (player.entries.length < round) player.entries.push(null);
  player.entries[round - 1] = entry;
}

function addOpenGames({ stage, group, table }: Section, players: TrfPlayer[], rounds: number): void {
  const indexes = new Map(table.players.map((id, index) => [id, index]));
  for (const match of publishedRounds(stage).slice(0, rounds).flat()) {
    if (match.fixture.group !== group || !isOpen(match.status)) continue;
    const pair = playersOf(match).flatMap((id) => indexes.get(id) ?? []);
    for (const side of [0, 1] as const) {
      enter(players[pair[side]], match.fixture.round, { opponent: pair[1 - side], side, result: "?" });
    }
  }
}

const REQUESTED = { full: "F", half: "H", zero: "Z", loss: "Z" } as const;

/** Whoever has left is absent from every round to come. */
function addByesToCome(
  { state, stage, table, points }: Section,
  index: number,
  player: TrfPlayer,
  paired: number,
): void {
  const { status, byes } = findPlayer(state, table.players[index]);
  const last = stage.length ?? (status === "active" ? MAX_ROUNDS : paired + 1);
  if (status !== "active") {
    for (let round = paired + 1; round <= last; round++) enter(player, round, bye("Z"));
    return;
  }
  for (const asked of byes) {
    if (asked.stage !== stage.number || asked.round <= paired || asked.round > last) continue;
    const entry = bye(REQUESTED[asked.kind]);
    enter(
      player,
      asked.round,
      asked.points === undefined ? entry : worth(entry, toMillipoints(asked.points), points),
    );
  }
}

function addPairingRules({ state, stage, table }: Section, trf: Trf): void {
  const { format, keepClubsApart } = optionsOf(state, stage);
  const indexes = new Map(table.players.map((id, index) => [id, index]));
  const clubs = keepClubsApart
    ? groupBy(table.players, (id) => findPlayer(state, id).fields.club || null)
    : new Map<string | null, string[]>();
  clubs.delete(null);
  const sets: NonNullable<State["settings"]["keepApart"]> = [...clubs.values()].map((players) => ({
    players,
  }));
  trf.forbidden = sets
    .concat(state.settings.keepApart ?? [])
    .map(({ players, fromRound = 1, toRound = MAX_ROUNDS }) => ({
      players: players.flatMap((id) => indexes.get(id) ?? []),
      firstRound: fromRound,
      lastRound: Math.min(toRound, MAX_ROUNDS),
    }))
    .filter(({ players, firstRound, lastRound }) => players.length > 1 && firstRound <= lastRound);

  const pointsOf = format === "dutch" ? virtualPointsOf(state, stage, table.players) : undefined;
  if (pointsOf) writeOutVirtualPoints(trf, trf.plannedRounds ?? trf.pairedRounds + 1, pointsOf);
}

const NAME_WIDTH = 33;

function warningsAbout({ players }: Trf): string[] {
  const cut = players.filter(({ name }) => [...name.normalize()].length > NAME_WIDTH);
  const irregular = players.some(
    ({ adjustments, entries }) =>
      adjustments.length > 0 || entries.some((entry) => entry?.points !== undefined),
  );
  const open = players.some(({ entries }) => entries.some((entry) => entry?.result === "?"));
  return [
    cut.length > 0 &&
      `Names were cut to the ${NAME_WIDTH} characters that a TRF has room for, first of all ${cut[0].name}.`,
    irregular && "Irregular points are written as record 299, which older programs do not read.",
    open && "Games without a result are written with a blank one, which some programs do not read.",
  ].filter((warning) => warning !== false);
}
