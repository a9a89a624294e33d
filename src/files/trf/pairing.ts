import type { PairingPlayer } from "../../engine/pairing/round.ts";
import type { Millipoints, PointSystem } from "../../engine/points.ts";
import { adjustmentOf, cardOf } from "./cards.ts";
import { tookPart } from "./results.ts";
import type { Trf } from "./types.ts";

/** Everything that decides one round of a Swiss. Players are in the order of `trf.players`. */
export interface TrfRound {
  players: PairingPlayer[];
  round: number;
  /** The planned rounds; if the file plans none, its last round is taken as the final one. */
  rounds: number;
  points: PointSystem;
  /** `null` if the file neither states nor shows it. */
  initialSide: 0 | 1 | null;
  /** For each player, by round from 0; missing rounds have none. */
  virtualPoints: Millipoints[][];
  forbidden: [number, number][];
}

/**
 * The event as it stood before a round was paired, by default the coming one. For a round in the
 * file, the players present are those who were given an opponent or the pairing's bye in it.
 */
export function pairingInputOf(trf: Trf, round = trf.pairedRounds + 1): TrfRound {
  const players = trf.players.map((player) => {
    const card = cardOf(trf, player, round - 1);
    const entry = player.entries[round - 1];
    return {
      score: card.reduce((sum, { points }) => sum + points, adjustmentOf(player, round - 1)),
      rating: player.rating,
      card,
      present: !entry || tookPart(entry),
    };
  });
  return {
    players,
    round,
    rounds: trf.plannedRounds ?? Math.max(round, trf.pairedRounds),
    points: trf.points,
    initialSide: initialSideOf(trf),
    virtualPoints: trf.players.map((player) => player.virtualPoints),
    forbidden: trf.forbidden
      .filter(({ firstRound, lastRound }) => firstRound <= round && round <= lastRound)
      .flatMap((group) => pairsWithin(group.players)),
  };
}

export const pairsWithin = <T>(group: readonly T[]): [T, T][] =>
  group.flatMap((first, index) => group.slice(index + 1).map((second): [T, T] => [first, second]));

/** As stated, or else as the first round with colours shows it (C.04.3, article 5.2.5). */
export function initialSideOf(trf: Trf): 0 | 1 | null {
  if (trf.initialSide !== null) return trf.initialSide;
  for (let round = 0; round < trf.pairedRounds; round++) {
    const sides = trf.players
      .filter(({ entries }) => entries.slice(0, round + 1).some(tookPart))
      .map(({ entries }) => entries[round]?.side ?? null);
    const first = sides.findIndex((side) => side !== null);
    if (first >= 0) return sides[first] === first % 2 ? 0 : 1;
  }
  return null;
}

/** The pairs of a round in the file, White first where the file says, and who had the pairing's bye. */
export function pairsOfRound(trf: Trf, round: number): { pairs: [number, number][]; byes: number[] } {
  const pairs: [number, number][] = [];
  const byes: number[] = [];
  trf.players.forEach(({ entries }, index) => {
    const entry = entries[round - 1];
    if (entry?.result === "U") byes.push(index);
    if (entry?.opponent == null || entry.opponent < index) return;
    pairs.push(entry.side === 1 ? [entry.opponent, index] : [index, entry.opponent]);
  });
  return { pairs, byes };
}
