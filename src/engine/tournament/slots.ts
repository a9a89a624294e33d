// Who stands in each side of a match, as results flow through a stage.
import type { MatchStatus } from "../views/types.ts";
import type { Slot } from "./events.ts";
import type { Result } from "./options.ts";
import {
  findFixture,
  isOpen,
  isUnderWay,
  type MatchState,
  type Occupant,
  type Occupants,
  playersOf,
  type State,
} from "./state.ts";

/** The side that a result makes the winner; `null` for a draw or a double forfeit. */
export function winningSide(result: Result, players: Occupants): 0 | 1 | null {
  if (result.winner !== undefined) return result.winner === players[0] ? 0 : 1;
  if ("forfeit" in result) {
    if (result.forfeit.length === 2) return null;
    return result.forfeit[0] === players[0] ? 1 : 0;
  }
  const [first, second] = result.shootout ?? result.score;
  if (first === second) return null;
  return first > second ? 0 : 1;
}

export function winnerOf(match: MatchState): string | null {
  if (match.status !== "done") return null;
  if (!match.outcome) return playersOf(match)[0];
  const side = winningSide(match.outcome.result, match.players);
  return side === null ? null : (match.players[side] ?? null);
}

/** Who goes on as the winner and as the loser. A bye has no loser, and a double forfeit sends on nobody. */
export function routeOf(match: MatchState): Occupants {
  const [first, second] = match.players;
  if (first === null) return [second, null];
  if (second === null) return [first, null];
  if (!match.outcome) return [undefined, undefined];
  const { result, route } = match.outcome;
  if (route) return route;
  const side = winningSide(result, match.players);
  const winner = side === null ? null : match.players[side];
  if ("forfeit" in result && result.forfeit.length === 2) return [winner, result.drops ?? null];
  return [winner, side === null ? null : match.players[1 - side]];
}

export function feederOf(state: State, slot: Slot): MatchState | null {
  if ("winner" in slot) return findFixture(state, slot.winner);
  return "loser" in slot ? findFixture(state, slot.loser) : null;
}

function occupantOf(state: State, match: MatchState, slot: Slot): Occupant {
  if ("player" in slot) return slot.player;
  if ("seed" in slot) return match.stage.groups[match.fixture.group].seats[slot.seed - 1] ?? null;
  return "winner" in slot
    ? routeOf(findFixture(state, slot.winner))[0]
    : routeOf(findFixture(state, slot.loser))[1];
}

function occupantsOf(state: State, match: MatchState): Occupants {
  const { slots, reset } = match.fixture;
  const final = reset ? feederOf(state, slots[0]) : null;
  if (final) {
    const [winner, loser] = routeOf(final);
    if (loser === null || (winner !== undefined && winner !== final.players[1])) return [null, null];
  }
  return [occupantOf(state, match, slots[0]), occupantOf(state, match, slots[1])];
}

/** Whether a match was played by people other than those who now feed it. */
export function isStale(state: State, match: MatchState): boolean {
  const [first, second] = occupantsOf(state, match);
  return first !== match.players[0] || second !== match.players[1];
}

function statusOf(match: MatchState): MatchStatus {
  const [first, second] = match.players;
  if (match.outcome) return "done";
  if (first === null && second === null) return "void";
  if (first === undefined || second === undefined) return "waiting";
  if (first === null || second === null) return "done";
  if (match.stage.struck.has(first) || match.stage.struck.has(second)) return "void";
  return isUnderWay(match) ? "playing" : "ready";
}

export function setStatus({ trail }: State, match: MatchState, status: MatchStatus): void {
  const { stage, fixture } = match;
  const dormant = status === "waiting" && (fixture.reset === true || match.players.includes(null));
  if (dormant !== match.dormant) {
    trail.set(match, "dormant", dormant);
    trail.set(stage, "dormant", stage.dormant + (dormant ? 1 : -1));
  }
  const change = Number(isOpen(status)) - Number(isOpen(match.status));
  trail.set(match, "status", status);
  if (change === 0) return;
  trail.set(stage, "open", stage.open + change);
  trail.put(stage.openByRound, fixture.round, (stage.openByRound.get(fixture.round) ?? 0) + change);
}

/** Brings a match and all that it feeds up to date. A match that has begun keeps its players. */
export function refresh(state: State, match: MatchState): void {
  state.touched.push(match);
  if (!hasBegun(match) && isStale(state, match)) {
    state.trail.set(match, "players", occupantsOf(state, match));
    if (match.claims.length > 0) state.trail.set(match, "claims", []);
  }
  setStatus(state, match, statusOf(match));
  for (const next of match.feeds) if (isStale(state, next)) refresh(state, next);
}

const hasBegun = (match: MatchState): boolean => match.outcome !== null || isUnderWay(match);
