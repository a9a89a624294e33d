import { refuse } from "../../engine/errors.ts";
import { bakuGroupSize, bakuVirtualPoints } from "../../engine/pairing/dutch/baku.ts";
import type { DutchInput, VirtualPoints } from "../../engine/pairing/dutch/input.ts";
import { adjustmentOf, cardOf } from "./cards.ts";
import { tookPart } from "./results.ts";
import type { Trf } from "./types.ts";

/**
 * The event as it stood before a round was paired, by default the coming one, with players in the order
 * of `trf.players`. For a round in the file, those present are those who were in its pairing. If the
 * file plans no number of rounds, its last round is taken as the final one.
 */
export function pairingInputOf(trf: Trf, round = trf.pairedRounds + 1): DutchInput {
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
  const rounds = trf.plannedRounds ?? Math.max(round, trf.pairedRounds);
  const initialSide =
    initialSideOf(trf) ??
    refuse("trf-no-initial-colour", 'Say which colour the top seed has in round 1: add "152 W" or "152 B".');
  return {
    players,
    round,
    rounds,
    points: trf.points,
    initialColour: initialSide === 0 ? "white" : "black",
    virtualPoints: virtualPointsOf(trf, rounds),
    forbidden: trf.forbidden
      .filter(({ firstRound, lastRound }) => firstRound <= round && round <= lastRound)
      .map((group) => group.players),
    nameOf: (player) => `player ${trf.players[player].number}`,
  };
}

export const hasVirtualPoints = (trf: Trf): boolean =>
  trf.players.some((player) => player.virtualPoints.length > 0);

export const namesBaku = (trf: Trf): boolean => /_BAKU$/i.test(trf.details.systemCode ?? "");

/** Virtual points that are written out override the acceleration named in record 192. */
function virtualPointsOf(trf: Trf, rounds: number): VirtualPoints | undefined {
  if (hasVirtualPoints(trf)) return (player, round) => trf.players[player].virtualPoints[round - 1] ?? 0;
  return namesBaku(trf)
    ? bakuVirtualPoints(bakuGroupSize(trf.players.length), rounds, trf.points)
    : undefined;
}

/** Engines disagree on the size of Baku's first group, so a file that is passed on spells it out. */
export function writeOutVirtualPoints(
  trf: Trf,
  rounds: number,
  pointsOf = virtualPointsOf(trf, rounds),
): void {
  if (!pointsOf) return;
  trf.players.forEach((player, index) => {
    player.virtualPoints = Array.from({ length: rounds }, (_, round) => pointsOf(index, round + 1));
  });
}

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
