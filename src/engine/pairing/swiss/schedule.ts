import type { Random } from "../../random.ts";
import { NONE } from "../matching/index.ts";
import { seatTogether } from "./draft.ts";

/** For each seat, the seats that it may still meet. */
export type Choices = readonly (readonly number[])[];

/** The rest of a round robin that opens with the given round: the circle method, with the seats renamed. */
export function bergerAfter(first: Int32Array): Int32Array[] {
  const circle = first.length - 1;
  const seats = new Array<number>(first.length);
  let table = 0;
  for (const [seat, mate] of first.entries()) {
    if (seat > mate) continue;
    seats[table] = seat;
    seats[circle - table++] = mate;
  }
  return Array.from({ length: circle - 1 }, (_, index) => {
    const turn = index + 1;
    const mates = new Int32Array(first.length);
    seatTogether(mates, seats[turn], seats[circle]);
    for (let step = 1; 2 * step < circle; step++) {
      seatTogether(mates, seats[(turn + step) % circle], seats[(turn + circle - step) % circle]);
    }
    return mates;
  });
}

/**
 * Looks for `count` whole rounds with no pair twice, keeping what it can of the `hints`. It gives up after a
 * fixed number of steps, so `null` is not a proof that there are none.
 */
export function findSchedule(
  choices: Choices,
  count: number,
  search: { hints: readonly Int32Array[]; steps: number; random: Random },
): Int32Array[] | null {
  if (hasOddIsland(choices)) return null;
  const schedule = new Schedule(choices, count, search.random);
  schedule.adopt(search.hints);
  return schedule.complete(search.steps) ? schedule.rounds : null;
}

/** The commonest dead end: an odd number of players who can meet only each other. */
function hasOddIsland(choices: Choices): boolean {
  const reached = new Set<number>();
  for (const start of choices.keys()) {
    if (reached.has(start)) continue;
    const island = new Set([start]);
    for (const seat of island) {
      reached.add(seat);
      for (const other of choices[seat]) island.add(other);
    }
    if (island.size % 2 === 1) return true;
  }
  return false;
}

const BARRED = 0;
const FREE = 1;
const BOOKED = 2;

/** An edge colouring in the making: the colours are rounds, and a hole is a seat with no game in a round. */
class Schedule {
  readonly rounds: Int32Array[];
  private readonly choices: Choices;
  private readonly size: number;
  private readonly random: Random;
  private readonly pairs: Uint8Array;
  /** As `round * size + seat`. It may list holes that have been filled since. */
  private readonly holes: number[] = [];
  private readonly listed: Uint8Array;

  constructor(choices: Choices, count: number, random: Random) {
    const size = choices.length;
    this.choices = choices;
    this.size = size;
    this.random = random;
    this.rounds = Array.from({ length: count }, () => new Int32Array(size).fill(NONE));
    this.pairs = new Uint8Array(size * size).fill(BARRED);
    this.listed = new Uint8Array(count * size);
    for (const [seat, others] of choices.entries())
      for (const other of others) this.pairs[seat * size + other] = FREE;
  }

  /** Takes over the hints that have the most pairs still free. */
  adopt(hints: readonly Int32Array[]): void {
    const fits = (mate: number, seat: number) => mate !== NONE && this.isFree(seat, mate);
    const ranked = hints
      .map((mates) => ({ mates, fitting: mates.filter(fits).length }))
      .sort((a, b) => b.fitting - a.fitting);
    for (const [round, booked] of this.rounds.entries()) {
      for (const [seat, mate] of ranked[round]?.mates.entries() ?? []) {
        if (fits(mate, seat) && booked[seat] === NONE && booked[mate] === NONE) this.book(round, seat, mate);
      }
      for (const [seat, mate] of booked.entries()) if (mate === NONE) this.list(round, seat);
    }
  }

  complete(steps: number): boolean {
    const { holes, size } = this;
    let left = steps + 4 * holes.length;
    while (holes.length > 0) {
      const pick = this.below(holes.length);
      const [round, seat] = [Math.floor(holes[pick] / size), holes[pick] % size];
      if (this.rounds[round][seat] === NONE) {
        if (left-- === 0 || !this.fill(round, seat)) return false;
        continue;
      }
      this.listed[holes[pick]] = 0;
      holes[pick] = holes[holes.length - 1];
      holes.pop();
    }
    return true;
  }

  /** Fills a hole, if need be by opening another. False if the seat has nobody left to meet. */
  private fill(round: number, seat: number): boolean {
    const mates = this.rounds[round];
    const other = this.pickOpponent(seat, mates);
    if (other === NONE) return false;
    if (mates[other] !== NONE) {
      // Mostly make room by a swap. But an odd cycle can lock two rounds for good, so now and then move the
      // hole to any other round, or just cancel the game that is in the way.
      const move = this.below(8);
      if (move < 2) {
        this.moveHole(seat, round, this.below(this.rounds.length));
        return true;
      }
      if (move > 2) this.moveHole(other, this.pickHole(other), round);
      if (mates[seat] !== NONE) return true;
    }
    if (mates[other] !== NONE) this.cancel(round, other);
    this.book(round, seat, other);
    return true;
  }

  /** Someone idle in this round if there is one, else anyone free to meet. */
  private pickOpponent(seat: number, mates: Int32Array): number {
    const others = this.choices[seat];
    const start = this.below(others.length);
    let [busy, seen] = [NONE, 0];
    for (let step = 0; step < others.length; step++) {
      const other = others[(start + step) % others.length];
      if (!this.isFree(seat, other)) continue;
      if (mates[other] === NONE) return other;
      if (++seen === 1 || this.below(seen) === 0) busy = other;
    }
    return busy;
  }

  private pickHole(seat: number): number {
    const { rounds } = this;
    const start = this.below(rounds.length);
    for (let step = 0; step < rounds.length; step++) {
      const round = (start + step) % rounds.length;
      if (rounds[round][seat] === NONE) return round;
    }
    return NONE;
  }

  /** Frees a seat in a round where it is busy, by exchanging two rounds along its Kempe chain. */
  private moveHole(from: number, idleRound: number, busyRound: number): void {
    if (idleRound === NONE || this.rounds[busyRound][from] === NONE) return;
    const [busy, idle] = [this.rounds[busyRound], this.rounds[idleRound]];
    let end = from;
    for (let seat = from, inBusy = true; seat !== NONE; inBusy = !inBusy) {
      end = seat;
      seat = inBusy ? busy[end] : idle[end];
      const game = busy[end];
      busy[end] = idle[end];
      idle[end] = game;
    }
    this.list(busyRound, from);
    this.list(busy[end] === NONE ? busyRound : idleRound, end);
  }

  private book(round: number, a: number, b: number): void {
    seatTogether(this.rounds[round], a, b);
    this.mark(a, b, BOOKED);
  }

  private cancel(round: number, seat: number): void {
    const mates = this.rounds[round];
    this.mark(seat, mates[seat], FREE);
    for (const idle of [mates[seat], seat]) {
      mates[idle] = NONE;
      this.list(round, idle);
    }
  }

  private list(round: number, seat: number): void {
    const hole = round * this.size + seat;
    if (!this.listed[hole]) this.holes.push(hole);
    this.listed[hole] = 1;
  }

  private mark(a: number, b: number, state: number): void {
    this.pairs[a * this.size + b] = state;
    this.pairs[b * this.size + a] = state;
  }

  private isFree(a: number, b: number): boolean {
    return this.pairs[a * this.size + b] === FREE;
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }
}
