import type { CardEntry } from "../card.ts";
import { type PointSystem, toMillipoints, unplayedPoints } from "../points.ts";
import type { Bye } from "./events.ts";
import { winningSide } from "./slots.ts";
import {
  findPlayer,
  type MatchState,
  membersOf,
  type Occupant,
  optionsOf,
  playersOf,
  publishedRounds,
  rulesOf,
  type StageState,
  type State,
} from "./state.ts";

/** Each member of one group with their card. A card's opponents are indexes into these lists. */
export interface GroupCards {
  players: string[];
  cards: (CardEntry & { match: string | null })[][];
}

export type System = "swiss" | "round-robin" | "knockout";

type Entry = GroupCards["cards"][number][number];
type Unplayed = Parameters<typeof unplayedPoints>[0];

const BYE_ENTRIES: Record<Bye["kind"], Unplayed> = {
  full: "full-bye",
  half: "half-bye",
  zero: "zero-bye",
  loss: "forfeit-loss",
};

const OUTCOMES: Record<Unplayed, CardEntry["outcome"]> = {
  "forfeit-win": "win",
  "pairing-bye": "win",
  "full-bye": "win",
  "half-bye": "draw",
  "forfeit-loss": "loss",
  "zero-bye": "loss",
};

/** The cards of every group of a stage, from its first `rounds` rounds: by default all that are published. */
export function cardsOf(state: State, stage: StageState, system: System, rounds = Infinity): GroupCards[] {
  const { points } = rulesOf(state, stage);
  const groups: GroupCards[] = stage.groups
    .map(membersOf)
    .map((players) => ({ players, cards: players.map(() => []) }));
  const indexes = new Map<Occupant, number>();
  for (const { players } of groups) for (const [index, id] of players.entries()) indexes.set(id, index);
  const fillsGaps = system === "swiss" && !optionsOf(state, stage).freeResults;
  const lastPaired = groups.map(({ players }) => new Int32Array(players.length));

  publishedRounds(stage)
    .slice(0, rounds)
    .forEach((matches, before) => {
      const round = before + 1;
      for (const match of matches) {
        if (stage.struck.size > 0 && playersOf(match).some((id) => stage.struck.has(id))) continue;
        const { group } = match.fixture;
        const { cards } = groups[group];
        const home = indexes.get(match.players[0]) ?? -1;
        const away = indexes.get(match.players[1]) ?? -1;
        if (home >= 0) lastPaired[group][home] = round;
        if (away >= 0) lastPaired[group][away] = round;
        if (match.outcome) {
          cards[home].push(matchEntry(match, match.outcome, 0, away, points, system));
          cards[away].push(matchEntry(match, match.outcome, 1, home, points, system));
        } else if (system === "swiss" && match.status === "done") {
          cards[Math.max(home, away)].push(unplayedEntry(round, "pairing-bye", points, match.id));
        }
      }
      if (system !== "swiss") return;
      groups.forEach(({ players, cards }, group) => {
        players.forEach((id, seat) => {
          if (lastPaired[group][seat] === round) return;
          const bye = requestedBye(state, id, stage, round);
          if (!bye && !fillsGaps) return;
          const entry = unplayedEntry(round, BYE_ENTRIES[bye?.kind ?? "zero"], points, null);
          if (bye?.points !== undefined) entry.points = toMillipoints(bye.points);
          cards[seat].push(entry);
        });
      });
    });
  return groups;
}

export const requestedBye = (
  state: State,
  player: string,
  stage: StageState,
  round: number,
): Bye | undefined =>
  findPlayer(state, player).byes.find((bye) => bye.stage === stage.number && bye.round === round);

function unplayedEntry(round: number, kind: Unplayed, points: PointSystem, match: string | null): Entry {
  return {
    round,
    kind,
    opponent: null,
    side: null,
    outcome: OUTCOMES[kind],
    points: unplayedPoints(kind, points),
    scored: 0,
    conceded: 0,
    drawnGames: 0,
    shootout: undefined,
    sequence: undefined,
    match,
  };
}

function matchEntry(
  match: MatchState,
  { result, sequence }: NonNullable<MatchState["outcome"]>,
  side: 0 | 1,
  opponent: number,
  points: PointSystem,
  system: System,
): Entry {
  const { round } = match.fixture;
  if ("forfeit" in result) {
    const absent = result.forfeit.some((id) => id === match.players[side]);
    return {
      ...unplayedEntry(round, absent ? "forfeit-loss" : "forfeit-win", points, match.id),
      opponent,
      side,
      sequence,
    };
  }
  const winner = winningSide(result, match.players);
  const drawn = winner === null || (result.shootout !== undefined && system !== "knockout");
  const outcome = drawn ? "draw" : winner === side ? "win" : "loss";
  return {
    round,
    kind: "played",
    opponent,
    side,
    outcome,
    points: toMillipoints(points[outcome]),
    scored: result.score[side],
    conceded: result.score[1 - side],
    drawnGames: result.drawnGames ?? 0,
    shootout: result.shootout && (winner === side ? "won" : "lost"),
    sequence,
    match: match.id,
  };
}

/** The sum of a player's deductions and bonuses in a stage. */
export function adjustmentOf(
  state: State,
  player: string,
  stage: StageState,
): { points: number; fairPlay: number } {
  const total = { points: 0, fairPlay: 0 };
  for (const adjustment of findPlayer(state, player).adjustments) {
    if (adjustment.stage !== stage.number) continue;
    total.points += toMillipoints(adjustment.points);
    total.fairPlay += adjustment.fairPlay;
  }
  return total;
}
