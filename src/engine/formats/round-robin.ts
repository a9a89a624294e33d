import type { StageOptions } from "../tournament/options.ts";
import type { Format, Plan } from "./format.ts";

/** Two seeds, the first at home, and their round. */
export interface Meeting {
  round: number;
  seeds: readonly [number, number];
}

const roundsPerCycle = (size: number): number => (size < 2 ? 0 : size - 1 + (size % 2));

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

function bergerSchedule(size: number, options: StageOptions): Meeting[] {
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

/**
 * The meetings still due, given some that are fixed already. Each goes into its Berger round if both
 * players are free then, and otherwise into the first round from `earliest` in which they are.
 */
export function remainingMeetings(
  size: number,
  options: StageOptions,
  fixed: readonly Meeting[],
  earliest: number,
): Meeting[] {
  const busy = new Set<string>();
  const unmatched = new Map<string, number>();
  const book = ({ round, seeds }: Meeting) => {
    for (const seed of seeds) busy.add(`${round}/${seed}`);
  };
  const strikeOff = (home: number, away: number): boolean => {
    const count = unmatched.get(`${home}/${away}`) ?? 0;
    if (count > 0) unmatched.set(`${home}/${away}`, count - 1);
    return count > 0;
  };
  for (const meeting of fixed) {
    book(meeting);
    const key = meeting.seeds.join("/");
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  }
  const isFree = (round: number, seeds: Meeting["seeds"]) =>
    seeds.every((seed) => !busy.has(`${round}/${seed}`));

  return bergerSchedule(size, options)
    .filter(({ seeds: [home, away] }) => !strikeOff(home, away))
    .filter(({ seeds: [home, away] }) => !strikeOff(away, home))
    .map(({ round: preferred, seeds }) => {
      let round = isFree(preferred, seeds) ? preferred : earliest;
      while (!isFree(round, seeds)) round++;
      book({ round, seeds });
      return { round, seeds };
    });
}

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
