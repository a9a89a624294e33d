// Who stands in each side of a match, as results flow through a stage.
import type { MatchStatus } from "../views/types.ts";
import type { Result } from "./options.ts";
import {
  isOpen,
  isUnderWay,
  type MatchState,
  type Occupant,
  type Occupants,
  playersOf,
  type Route,
  type State,
} from "./state.ts";

/** The side that a result makes the winner; `null` for a draw or a double forfeit. */
export function winningSide(result: Result, players: Occupants): 0 | 1 | null {
  if (result.winner !== undefined) return result.winner === players[0] ? 0 : 1;
  if ("forfeit" in result) {
    if (result.forfeit.length === 2) return null;
    return result.forfeit[0] === players[0] ? 1 : 0;
  }
  const score = result.shootout ?? result.score;
  if (score[0] === score[1]) return null;
  return score[0] > score[1] ? 0 : 1;
}

export function winnerOf(match: MatchState): string | null {
  if (match.status !== "done") return null;
  if (!match.outcome) return playersOf(match)[0];
  const side = winningSide(match.outcome.result, match.players);
  return side === null ? null : (match.players[side] ?? null);
}

/** Who goes on as the winner or as the loser. A bye has no loser, and a double forfeit sends on nobody. */
function sentOn({ players, outcome }: MatchState, as: Route): Occupant {
  if (players[0] === null || players[1] === null)
    return as === "winner" ? players[players[0] === null ? 1 : 0] : null;
  if (!outcome) return undefined;
  const { result, route } = outcome;
  if (route) return route[as === "winner" ? 0 : 1];
  if (as === "loser" && "forfeit" in result && result.forfeit.length === 2) return result.drops ?? null;
  const side = winningSide(result, players);
  return side === null ? null : players[as === "winner" ? side : 1 - side];
}

function isNeedlessReset({ fixture, feeders }: MatchState): boolean {
  const final = feeders[0];
  if (!fixture.reset || !final) return false;
  return final.loser === null || (final.winner !== undefined && final.winner !== final.players[1]);
}

function occupantOf(match: MatchState, side: 0 | 1): Occupant {
  const feeder = match.feeders[side];
  if (feeder && isNeedlessReset(match)) return null;
  if (feeder) return match.takes[side] === "winner" ? feeder.winner : feeder.loser;
  const slot = match.fixture.slots[side];
  if ("seed" in slot) return match.stage.groups[match.fixture.group].seats[slot.seed - 1] ?? null;
  return "player" in slot ? slot.player : null;
}

/** Whether a match was played by people other than those who now feed it. */
export const isStale = (match: MatchState): boolean =>
  occupantOf(match, 0) !== match.players[0] || occupantOf(match, 1) !== match.players[1];

function statusOf(match: MatchState): MatchStatus {
  if (match.outcome) return "done";
  const first = match.players[0];
  const second = match.players[1];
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
  if (!hasBegun(match) && isStale(match)) {
    state.trail.set(match, "players", [occupantOf(match, 0), occupantOf(match, 1)]);
    if (match.claims.length > 0) state.trail.set(match, "claims", []);
  }
  setStatus(state, match, statusOf(match));
  const winner = sentOn(match, "winner");
  const loser = sentOn(match, "loser");
  if (winner !== match.winner) state.trail.set(match, "winner", winner);
  if (loser !== match.loser) state.trail.set(match, "loser", loser);
  for (const next of match.feeds) if (isStale(next)) refresh(state, next);
}

const hasBegun = (match: MatchState): boolean => match.outcome !== null || isUnderWay(match);
