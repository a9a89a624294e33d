import type { Player } from "../views/types.ts";
import type { Event, EventOf, Fixture, Slot } from "./events.ts";
import type { PlayerFields } from "./options.ts";
import { refresh, setStatus } from "./slots.ts";
import {
  findFixture,
  findPlayer,
  findStage,
  type MatchState,
  type Occupants,
  type PlayerState,
  publishedRounds,
  type StageState,
  type State,
} from "./state.ts";

/** Changes the state as an event says. It never validates and never pairs. */
export function apply(state: State, event: Event): void {
  const { trail } = state;
  switch (event.type) {
    case "created":
    case "configured":
      trail.set(state, "settings", event.settings);
      trail.set(state, "rules", event.rules);
      break;
    case "reset":
      reset(state, event.keepPlayers);
      break;
    case "seeded":
      trail.set(state, "seedOrder", event.players);
      break;
    case "clock-set":
      trail.set(state, "clock", event.clock);
      break;
    case "checked-in":
      for (const id of event.players) trail.set(findPlayer(state, id), "checkedIn", event.present);
      break;
    case "player-added":
      addPlayer(state, event);
      break;
    case "stage-opened":
      openStage(state, event);
      break;
    case "stages-discarded":
      discardStages(state, event.from);
      break;
    case "undone":
      // The log rolls the trail back instead.
      break;
    case "player-edited":
    case "player-removed":
    case "status-changed":
    case "bye-granted":
    case "bye-cancelled":
    case "adjusted":
      applyToPlayer(state, findPlayer(state, event.player), event);
      break;
    default:
      if ("match" in event) applyToMatch(state, findFixture(state, event.match), event);
      else applyToStage(state, findStage(state, event.stage), event);
  }
}

function viewOf(id: string, { name, rating, club }: PlayerFields): Player {
  return Object.freeze({ id, name, ...(rating == null ? {} : { rating }), ...(club ? { club } : {}) });
}

function addPlayer(state: State, { player: id, fields }: EventOf<"player-added">): void {
  const player: PlayerState = {
    id,
    fields,
    view: viewOf(id, fields),
    status: "active",
    checkedIn: false,
    byes: [],
    adjustments: [],
    replaced: [],
  };
  state.trail.push(state.players, player);
  state.trail.put(state.playersById, id, player);
  state.trail.set(state.counters, "players", state.counters.players + 1);
}

function applyToPlayer(state: State, player: PlayerState, event: Event): void {
  const { trail } = state;
  const otherByes = (stage: number, round: number) =>
    player.byes.filter((bye) => bye.stage !== stage || bye.round !== round);
  switch (event.type) {
    case "player-edited":
      if (event.substitute) {
        const { name, ref = null } = player.fields;
        trail.set(player, "replaced", [...player.replaced, { name, ref, revision: state.revision }]);
      }
      trail.set(player, "fields", event.fields);
      trail.set(player, "view", viewOf(player.id, event.fields));
      break;
    case "player-removed":
      trail.set(
        state,
        "players",
        state.players.filter((other) => other !== player),
      );
      trail.put(state.playersById, player.id, undefined);
      break;
    case "status-changed":
      trail.set(player, "status", event.status);
      break;
    case "bye-granted":
      trail.set(player, "byes", [...otherByes(event.bye.stage, event.bye.round), event.bye]);
      break;
    case "bye-cancelled":
      trail.set(player, "byes", otherByes(event.stage, event.round));
      break;
    case "adjusted":
      trail.set(player, "adjustments", [...player.adjustments, event.adjustment]);
      break;
  }
}

function reset(state: State, keepPlayers: boolean): void {
  const { trail } = state;
  trail.set(state, "stages", []);
  trail.set(state, "matches", new Map());
  trail.set(state, "clock", null);
  if (keepPlayers) {
    for (const player of state.players) {
      trail.set(player, "status", "active");
      trail.set(player, "byes", []);
      trail.set(player, "adjustments", []);
      trail.set(player, "replaced", []);
    }
  } else {
    trail.set(state, "players", []);
    trail.set(state, "playersById", new Map());
    trail.set(state, "seedOrder", null);
  }
}

function openStage(state: State, { groups, rounds }: EventOf<"stage-opened">): void {
  const stage: StageState = {
    number: state.stages.length + 1,
    groups,
    rounds: [],
    openByRound: new Map(),
    open: 0,
    dormant: 0,
    length: rounds,
    drafting: false,
    pairings: new Map(),
    lots: new Map(),
    lotsAcross: new Map(),
    struck: new Map(),
    lateEntrants: new Map(),
  };
  state.trail.set(state, "stages", [...state.stages, stage]);
}

function discardStages(state: State, from: number): void {
  for (const stage of state.stages.slice(from - 1)) {
    for (const match of stage.rounds.flat()) state.trail.put(state.matches, match.id, undefined);
  }
  state.trail.set(state, "stages", state.stages.slice(0, from - 1));
}

function applyToStage(state: State, stage: StageState, event: Event): void {
  const { trail } = state;
  const refreshAll = () => {
    trail.set(stage, "rounds", [...stage.rounds]);
    for (const match of stage.rounds.flat()) refresh(state, match);
  };
  switch (event.type) {
    case "length-set":
      trail.set(stage, "length", event.rounds);
      break;
    case "reseated":
      trail.set(stage, "groups", event.groups);
      refreshAll();
      break;
    case "seat-taken": {
      const group = stage.groups[event.group];
      const padded = Array.from(
        { length: Math.max(group.seats.length, event.seat) },
        (_, seat) => group.seats[seat] ?? null,
      );
      const seats = padded.toSpliced(event.seat, event.insert ? 0 : 1, event.player);
      trail.set(stage, "groups", stage.groups.with(event.group, { ...group, seats }));
      if (publishedRounds(stage).length > 0) trail.put(stage.lateEntrants, event.player, true);
      if (!event.insert) refreshAll();
      break;
    }
    case "struck":
      trail.put(stage.struck, event.player, event.struck || undefined);
      refreshAll();
      break;
    case "lot-recorded":
      for (const player of event.players) {
        trail.set(state.counters, "lots", state.counters.lots + 1);
        trail.put(event.across ? stage.lotsAcross : stage.lots, player, state.counters.lots);
      }
      break;
    case "round-drafted":
      trail.set(stage, "rounds", [...stage.rounds, []]);
      trail.set(stage, "drafting", true);
      break;
    case "group-paired": {
      const { algorithm, notes, witness } = event;
      trail.put(stage.pairings, `${stage.rounds.length}/${event.group}`, { algorithm, notes, witness });
      break;
    }
    case "round-published":
      trail.set(stage, "drafting", false);
      trail.set(stage, "rounds", [...stage.rounds]);
      break;
    case "draft-discarded":
      removeMatches(state, stage, stage.rounds.at(-1) ?? []);
      for (const group of stage.groups.keys())
        trail.put(stage.pairings, `${stage.rounds.length}/${group}`, undefined);
      trail.set(stage, "rounds", stage.rounds.slice(0, -1));
      trail.set(stage, "drafting", false);
      break;
    case "matches-planned":
      addMatches(state, stage, event.fixtures);
      break;
    case "matches-removed":
      removeMatches(
        state,
        stage,
        event.matches.map((id) => findFixture(state, id)),
      );
      break;
  }
}

const NONE: readonly never[] = [];
const UNKNOWN: Occupants = [undefined, undefined];

function feederOf(state: State, slot: Slot): MatchState | null {
  if ("winner" in slot) return findFixture(state, slot.winner);
  return "loser" in slot ? findFixture(state, slot.loser) : null;
}

/** Shared between matches, like the two above. */
const TAKES: readonly MatchState["takes"][] = [
  ["winner", "winner"],
  ["winner", "loser"],
  ["loser", "winner"],
  ["loser", "loser"],
];
const takesOf = ({ slots }: Fixture) => TAKES[2 * Number("loser" in slots[0]) + Number("loser" in slots[1])];

function addMatches(state: State, stage: StageState, fixtures: readonly Fixture[]): void {
  const { trail } = state;
  const added: MatchState[][] = stage.rounds.map(() => []);
  for (const fixture of fixtures) {
    const match: MatchState = {
      id: fixture.id,
      stage,
      fixture,
      feeders: [feederOf(state, fixture.slots[0]), feederOf(state, fixture.slots[1])],
      takes: takesOf(fixture),
      feeds: NONE,
      players: UNKNOWN,
      winner: undefined,
      loser: undefined,
      status: "void",
      outcome: null,
      games: NONE,
      moves: NONE,
      claims: NONE,
      calledTo: null,
      dormant: false,
    };
    for (const feeder of match.feeders) {
      if (feeder) trail.set(feeder, "feeds", feeder.feeds.toSpliced(feeder.feeds.length, 0, match));
    }
    trail.put(state.matches, match.id, match);
    while (added.length < fixture.round) added.push([]);
    added[fixture.round - 1].push(match);
    refresh(state, match);
  }
  const rounds = added.map((matches, index) => {
    const before = stage.rounds[index] ?? [];
    return matches.length === 0 ? before : [...before, ...matches].sort(inTableOrder);
  });
  trail.set(stage, "rounds", rounds);
}

// The sort is stable, so a bracket, which has no tables, stays in drawing order.
const inTableOrder = (a: MatchState, b: MatchState): number =>
  a.fixture.group - b.fixture.group || (a.fixture.table ?? 2 ** 30) - (b.fixture.table ?? 2 ** 30);

function removeMatches(state: State, stage: StageState, matches: readonly MatchState[]): void {
  const removed = new Set(matches);
  for (const match of matches) {
    setStatus(state, match, "void");
    state.trail.put(state.matches, match.id, undefined);
  }
  const affected = new Set(matches.map((match) => match.fixture.round - 1));
  const rounds = stage.rounds.map((round, index) =>
    affected.has(index) ? round.filter((match) => !removed.has(match)) : round,
  );
  state.trail.set(stage, "rounds", rounds);
}

function applyToMatch(state: State, match: MatchState, event: Event): void {
  const { trail } = state;
  const dropGames = () => {
    trail.set(match, "games", NONE);
    trail.set(match, "moves", NONE);
  };
  switch (event.type) {
    case "match-changed": {
      const { type: _type, match: _id, ...changes } = event;
      trail.set(match, "fixture", { ...match.fixture, ...changes });
      break;
    }
    case "sides-swapped": {
      const [home, away] = match.fixture.slots;
      trail.set(match, "fixture", { ...match.fixture, slots: [away, home], manual: true });
      trail.set(match, "feeders", [match.feeders[1], match.feeders[0]]);
      trail.set(match, "takes", takesOf(match.fixture));
      trail.set(match, "players", [match.players[1], match.players[0]]);
      trail.set(match, "claims", NONE);
      break;
    }
    case "result-recorded": {
      const { result, via, route } = event;
      if (!match.outcome) trail.set(state.counters, "results", state.counters.results + 1);
      // A corrected result keeps its place in time.
      const { revision, sequence } = match.outcome ?? {
        revision: state.revision,
        sequence: state.counters.results,
      };
      trail.set(match, "outcome", { result, via, route, revision, sequence });
      trail.set(match, "claims", NONE);
      if (via === "report") dropGames();
      break;
    }
    case "result-cleared":
      trail.set(match, "outcome", null);
      trail.set(match, "calledTo", null);
      if (!event.keepGames) dropGames();
      break;
    case "game-recorded":
      trail.set(match, "games", [...match.games, { winner: event.winner, moves: match.moves }]);
      trail.set(match, "moves", NONE);
      break;
    case "move-made":
      trail.set(match, "moves", [...match.moves, event.move]);
      break;
    case "claimed": {
      const others = match.claims.filter((claim) => claim.player !== event.player);
      trail.set(match, "claims", [...others, { player: event.player, result: event.result }]);
      break;
    }
    case "called":
      trail.set(match, "calledTo", event.table);
      break;
  }
  refresh(state, match);
}
