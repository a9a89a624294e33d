import { refuse } from "../errors.ts";
import type { Game, Move } from "../game.ts";
import type { Tiebreak } from "../standings/index.ts";
import type { TableRules } from "../standings/types.ts";
import type { Clock, MatchStatus, Player, PlayerStatus } from "../views/types.ts";
import type { Adjustment, Bye, EventOf, Fixture, Seating } from "./events.ts";
import type { PlayerFields, Result, Settings, StageOptions } from "./options.ts";
import { Trail } from "./trail.ts";

/** Code that a tournament names but cannot store. */
export interface Plugins {
  tiebreaks: readonly Tiebreak[];
  games: readonly Game[];
}

export interface PlayerState {
  id: string;
  fields: PlayerFields;
  /** Frozen, so that every view can share it. */
  view: Player;
  status: PlayerStatus;
  checkedIn: boolean;
  byes: readonly Bye[];
  adjustments: readonly Adjustment[];
  replaced: readonly { name: string; ref: string | null; revision: number }[];
}

/** A player's id; `null` when empty for good; `undefined` when not yet known. */
export type Occupant = string | null | undefined;
export type Occupants = readonly [Occupant, Occupant];

export type Route = "winner" | "loser";

export interface MatchState {
  id: string;
  stage: StageState;
  fixture: Fixture;
  /** The match that feeds each side, if one does. */
  feeders: readonly [MatchState | null, MatchState | null];
  /** Whom each side takes from its feeder. */
  takes: readonly [Route, Route];
  /** The matches that this one's winner or loser goes to. */
  feeds: readonly MatchState[];
  players: Occupants;
  /** Who goes on from it, each way. */
  winner: Occupant;
  loser: Occupant;
  status: MatchStatus;
  outcome:
    | (Omit<EventOf<"result-recorded">, "type" | "match"> & { revision: number; sequence: number })
    | null;
  games: readonly { winner: 0 | 1 | null; moves: readonly Move[] }[];
  /** The moves of the game under way. */
  moves: readonly Move[];
  claims: readonly { player: string; result: Result }[];
  /** The table that it was called to. */
  calledTo: number | null;
  /** Waiting, but not to be played as things stand: a future bye, or a reset that may not be needed. */
  dormant: boolean;
}

export type GroupPairing = Omit<EventOf<"group-paired">, "type" | "stage" | "group">;

export interface StageState {
  number: number;
  groups: readonly Seating[];
  /** The outer list is replaced whenever the plan changes, so it can key a cache. */
  rounds: readonly (readonly MatchState[])[];
  /** Matches still to be settled, by round number and in all. */
  openByRound: Map<number, number>;
  open: number;
  /** How many of those are dormant. */
  dormant: number;
  /** A Swiss's announced rounds; `null` when it is open-ended, or no Swiss. */
  length: number | null;
  /** Whether the last of `rounds` is not yet published. */
  drafting: boolean;
  /** By `round/group`. */
  pairings: Map<string, GroupPairing>;
  lots: Map<string, number>;
  lotsAcross: Map<string, number>;
  struck: Map<string, true>;
  lateEntrants: Map<string, true>;
}

/** Changed only by `apply`, and only through `trail`. */
export interface State {
  trail: Trail;
  plugins: Plugins;
  revision: number;
  settings: Settings;
  /** For each stage of `settings`. */
  rules: readonly TableRules[];
  players: PlayerState[];
  playersById: Map<string, PlayerState>;
  /** Counts that only rise, for ids, the order of results and lots. */
  counters: { players: number; results: number; lots: number };
  seedOrder: readonly string[] | null;
  /** The stages opened so far. */
  stages: readonly StageState[];
  matches: Map<string, MatchState>;
  clock: Clock | null;
  /** Scratch, outside the trail: the matches that the current entry has affected. */
  touched: MatchState[];
}

export function emptyState(plugins: Plugins): State {
  return {
    trail: new Trail(),
    plugins,
    revision: 0,
    settings: { name: "", stages: [], randomSeed: 0 },
    rules: [],
    players: [],
    playersById: new Map(),
    counters: { players: 0, results: 0, lots: 0 },
    seedOrder: null,
    stages: [],
    matches: new Map(),
    clock: null,
    touched: [],
  };
}

export function findPlayer(state: State, id: string): PlayerState {
  return state.playersById.get(id) ?? refuse("unknown-player", `No player has the id ${JSON.stringify(id)}.`);
}

/** Any match, drafted or published. */
export function findFixture(state: State, id: string): MatchState {
  return state.matches.get(id) ?? unknownMatch(id);
}

export function findMatch(state: State, id: string): MatchState {
  const match = findFixture(state, id);
  return isDraft(match) ? unknownMatch(id) : match;
}

function unknownMatch(id: string): never {
  return refuse("unknown-match", `No published match has the id ${JSON.stringify(id)}.`);
}

export function requireStageNumber(state: State, number: number): void {
  const { length } = state.settings.stages;
  if (Number.isInteger(number) && number >= 1 && number <= length) return;
  refuse("unknown-stage", `There is no stage ${number}: this tournament has ${length}.`);
}

export function findStage(state: State, number: number): StageState {
  requireStageNumber(state, number);
  return state.stages[number - 1] ?? refuse("stage-not-open", `Stage ${number} has not started.`);
}

export const nameOf = (state: State, id: string): string => findPlayer(state, id).fields.name;

export const isActive = (state: State, id: string): boolean => findPlayer(state, id).status === "active";

export const optionsOf = (state: State, stage: StageState): StageOptions =>
  state.settings.stages[stage.number - 1];

export const rulesOf = (state: State, stage: StageState): TableRules => state.rules[stage.number - 1];

export const isDraft = ({ stage, fixture }: MatchState): boolean =>
  stage.drafting && fixture.round === stage.rounds.length;

export const publishedRounds = (stage: StageState): StageState["rounds"] =>
  stage.drafting ? stage.rounds.slice(0, -1) : stage.rounds;

export const membersOf = (group: Seating): string[] => group.seats.filter((seat) => seat !== null);

export const playersOf = (match: MatchState): string[] =>
  match.players.filter((id) => typeof id === "string");

export const isOpen = (status: MatchStatus): boolean => status !== "done" && status !== "void";

export const isPlayable = ({ status }: MatchState): boolean => status === "ready" || status === "playing";

export const isBye = (match: MatchState): boolean => match.status !== "void" && match.players.includes(null);

/** Whether people have played it or sat down to it. A walkover does not count. */
export function isUnderWay(match: MatchState): boolean {
  if (match.outcome) return match.outcome.via !== "walkover";
  return match.games.length > 0 || match.moves.length > 0 || match.calledTo !== null;
}

/** The index of the group that a player sits in, or -1. */
export const groupOf = (stage: StageState, player: string): number =>
  stage.groups.findIndex((group) => group.seats.includes(player));

/** The last stage that a player has entered. */
export const stageOf = (state: State, player: string): StageState | undefined =>
  state.stages.findLast((stage) => groupOf(stage, player) >= 0);
