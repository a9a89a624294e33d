import type { Random } from "../random.ts";

/** One way of dividing the seats, such as into the halves of a bracket or into groups. */
export interface Division {
  cellOf: readonly number[];
  cells: number;
}

export interface Separation {
  /** For the entrant who starts in each seat: what should be spread out, such as a group or a club. */
  labels: readonly (readonly string[])[];
  /** For each seat. Entrants move only within a tier, whose seats are neighbours. */
  tiers: readonly number[];
  /** In rising order of importance. */
  divisions: readonly Division[];
  /** What it costs, from 0 to 1, to put an entrant in a seat: far less than any clash. */
  unfairness(entrant: number, seat: number): number;
}

const STEPS_PER_SEAT = 40;
const MOST_STEPS = 4000;
const NEAREST_SEATS = 48;
const WANDER = 0.15;

/**
 * Reorders entrants within their tiers until every label is spread evenly over each division, or as
 * nearly as a fixed number of swaps can manage. Gives the entrant for each seat.
 */
export function separate(problem: Separation, random: Random): number[] {
  // The top tier has earned its seats, and moves only if nothing else will do.
  const gentle = search(problem, random, (seat) => problem.tiers[seat] !== problem.tiers[0]);
  if (gentle.clean) return gentle.entrants;
  const free = search(problem, random, () => true);
  return (free.cost < gentle.cost ? free : gentle).entrants;
}

function search(problem: Separation, random: Random, mayMove: (seat: number) => boolean) {
  const seating = new Seating(problem);
  const { tiers } = problem;
  let best = { cost: seating.cost, entrants: [...seating.entrants] };
  const steps = Math.min(tiers.length * STEPS_PER_SEAT, MOST_STEPS + tiers.length);

  // The first pass goes down the seeds in order, so that a tidy field gets the customary layout.
  for (
    let step = 0, idle = 0, seat = 0;
    step < steps && idle < tiers.length;
    seat = (seat + 1) % tiers.length
  ) {
    idle++;
    if (!mayMove(seat) || !seating.clashes(seat)) continue;
    idle = 0;
    step++;
    const partners = nearestInTier(tiers, seat);
    if (partners.length === 0) continue;
    const costs = partners.map((partner) => seating.costAfterSwap(seat, partner));
    const least = Math.min(...costs);
    if (least < seating.cost) seating.swap(seat, partners[costs.indexOf(least)]);
    else if (step > tiers.length && random() < WANDER)
      seating.swap(seat, partners[Math.floor(random() * partners.length)]);
    else if (step > tiers.length && least < seating.cost + 1)
      seating.swap(seat, partners[costs.lastIndexOf(least)]);
    else continue;
    if (seating.cost < best.cost) best = { cost: seating.cost, entrants: [...seating.entrants] };
  }
  return { ...best, clean: !tiers.some((_, seat) => seating.clashes(seat)) };
}

function nearestInTier(tiers: readonly number[], seat: number): number[] {
  const seats: number[] = [];
  for (let distance = 1; distance <= NEAREST_SEATS; distance++) {
    for (const other of [seat + distance, seat - distance])
      if (tiers[other] === tiers[seat]) seats.push(other);
  }
  return seats;
}

/** An arrangement that keeps its own cost up to date. */
class Seating {
  readonly entrants: number[];
  cost = 0;
  readonly #problem: Separation;
  readonly #labels: number[][];
  readonly #sizes: number[] = [];
  readonly #counts: Map<number, number>[];

  constructor(problem: Separation) {
    this.#problem = problem;
    const numbers = new Map<string, number>();
    this.#labels = problem.labels.map((labels) =>
      labels.map((label) => {
        const number = numbers.get(label) ?? numbers.size;
        numbers.set(label, number);
        this.#sizes[number] = (this.#sizes[number] ?? 0) + 1;
        return number;
      }),
    );
    this.#counts = problem.divisions.map(() => new Map());
    this.entrants = problem.tiers.map((_, seat) => seat);
    for (const seat of this.entrants) this.#count(seat, 1);
  }

  clashes(seat: number): boolean {
    return this.#labels[this.entrants[seat]].some((label) =>
      this.#problem.divisions.some(({ cellOf, cells }, level) => {
        const count = this.#counts[level].get(label * cells + cellOf[seat]) ?? 0;
        return count > Math.ceil(this.#sizes[label] / cells);
      }),
    );
  }

  swap(seat: number, other: number): void {
    this.#count(seat, -1);
    this.#count(other, -1);
    [this.entrants[seat], this.entrants[other]] = [this.entrants[other], this.entrants[seat]];
    this.#count(seat, 1);
    this.#count(other, 1);
  }

  costAfterSwap(seat: number, other: number): number {
    this.swap(seat, other);
    const { cost } = this;
    this.swap(seat, other);
    return cost;
  }

  #count(seat: number, change: 1 | -1): void {
    const entrant = this.entrants[seat];
    // Powers of two keep the sums exact, so that undoing a swap restores the cost.
    this.cost += (change * this.#problem.unfairness(entrant, seat)) / 16;
    this.#problem.divisions.forEach(({ cellOf, cells }, level) => {
      this.#labels[entrant].forEach((label, priority) => {
        const key = label * cells + cellOf[seat];
        const before = this.#counts[level].get(key) ?? 0;
        this.#counts[level].set(key, before + change);
        const isExcess = Math.max(before, before + change) > Math.ceil(this.#sizes[label] / cells);
        if (isExcess) this.cost += change * (priority === 0 ? 4 : 1) * 8 ** Math.min(level, 10);
      });
    });
  }
}
