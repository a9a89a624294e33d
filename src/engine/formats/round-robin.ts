import type { StageOptions } from "../tournament/options.ts";
import type { Format, Plan } from "./format.ts";

/** Two seeds, the first at home, and their round. */
export interface Meeting {
  round: number;
  seeds: readonly [number, number];
}

export const roundsPerCycle = (size: number): number => (size < 2 ? 0 : size - 1 + (size % 2));

const roundCount = (size: number, { cycles = 1, rounds }: StageOptions): number =>
  Math.min(cycles * roundsPerCycle(size), typeof rounds === "number" ? rounds : Infinity);

/** One round of the Berger table for an even field (FIDE C.05, Annex 1); rounds count from 0. */
function bergerRound(size: number, round: number): [number, number][] {
  const turned = (seed: number) => ((seed - 1 + (round * size) / 2) % (size - 1)) + 1;
  return Array.from({ length: size / 2 }, (_, board) => {
    if (board > 0) return [turned(board + 1), turned(size - board)];
    return round % 2 === 0 ? [turned(1), size] : [size, turned(1)];
  });
}

export function bergerSchedule(size: number, options: StageOptions): Meeting[] {
  const length = roundsPerCycle(size);
  return Array.from({ length: roundCount(size, options) }, (_, index) => {
    const cycle = Math.floor(index / length);
    let round = index % length;
    // Swapping the last two rounds before a return cycle spares everyone one side three times running.
    if (cycle + 1 < (options.cycles ?? 1) && length > 1 && round >= length - 2)
      round = 2 * length - 3 - round;
    return bergerRound(length + 1, round)
      .filter((seeds) => Math.max(...seeds) <= size)
      .map(
        ([home, away]): Meeting => ({
          round: index + 1,
          seeds: cycle % 2 === 0 ? [home, away] : [away, home],
        }),
      );
  }).flat();
}

export const planOf = ({ round, seeds: [home, away] }: Meeting): Plan => ({
  id: `r${round}-${home}v${away}`,
  round,
  slots: [{ seed: home }, { seed: away }],
});

export const roundRobin: Format = {
  label: "Round robin",
  system: "round-robin",
  outline: (size, options) =>
    Array.from({ length: roundCount(size, options) }, (_, index) => ({
      round: index + 1,
      bracket: null,
      name: `Round ${index + 1}`,
      matches: Math.floor(size / 2),
    })),
  plan: (seats, options) => bergerSchedule(seats.length, options).map(planOf),
};
