import { type PointSystem, toMillipoints } from "../../points.ts";
import type { VirtualPoints } from "./input.ts";

/** The size of group A (C.04.7): the top half of the starting list, rounded up to an even number. */
export const bakuGroupSize = (players: number): number => 2 * Math.ceil(players / 4);

/**
 * Baku acceleration (C.04.7) of the first `groupSize` players. The first half of the rounds are
 * accelerated: the first half of those by a win, the rest by half a win. Halves round up.
 */
export function bakuVirtualPoints(groupSize: number, rounds: number, points: PointSystem): VirtualPoints {
  const accelerated = Math.ceil(rounds / 2);
  const atFullValue = Math.ceil(accelerated / 2);
  return (player, round) => {
    if (player >= groupSize || round > accelerated) return 0;
    return toMillipoints(round <= atFullValue ? points.win : points.win / 2);
  };
}
