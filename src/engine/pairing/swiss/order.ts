import { NONE } from "../matching/index.ts";
import type { Costs } from "./costs.ts";
import { naturalPartner, seatTogether } from "./draft.ts";
import type { ScoreGroup } from "./field.ts";
import type { Optimum } from "./optimum.ts";

/** How far down their order of preference players look. */
const CHOICES = 8;
/** How many players' tables an exchange may pass through. */
const HELPERS = 16;
/** The work that one score group may spend on exchanges between more than two tables. */
const STEPS_PER_GROUP = 3000;

/** Priority 5: moves a cheapest round towards the natural order, by exchanges that leave its cost as it is. */
export function putInOrder(costs: Costs, optimum: Optimum): Int32Array {
  const tables = new Tables(costs, optimum);
  const { groups } = costs.field;
  for (const group of groups) chooseFloaters(tables, group);
  for (const group of groups) {
    const seats = tables.residents(group);
    if (!tables.tryNaturalOrder(seats)) chooseOpponents(tables, seats);
  }
  return tables.mates;
}

/** Seats of a score group who play each other. */
export function residents(mates: Int32Array, { start, end }: ScoreGroup): number[] {
  const seats: number[] = [];
  for (let seat = start; seat < end; seat++) if (mates[seat] >= start && mates[seat] < end) seats.push(seat);
  return seats;
}

/** The lowest player of a group floats down, and meets the highest of the group below. */
function chooseFloaters(tables: Tables, group: ScoreGroup): void {
  const { mates, field } = tables;
  const floaters: number[] = [];
  tables.steps = STEPS_PER_GROUP;
  for (let seat = group.end - 1; seat >= group.start; seat--) {
    const mate = mates[seat];
    if (mate < group.end || mate === field.bye || tables.isSettled(seat)) continue;
    const lower = field.groups[field.groupOf[mate]];
    const downs = tables.open(group.end - 1, group.start - 1);
    const ups = tables.open(lower.start, lower.end);
    const helpers = [seat, mate, ...downs, ...ups];
    const offers = [...downs.filter((down) => down > seat), seat].flatMap((down) =>
      [...ups.filter((up) => down !== seat || up < mate), mate].map((up) => [down, up]),
    );
    const taken = offers.find(([down, up]) => tables.trySettle(down, up, () => helpers));
    if (taken) floaters.unshift(taken[0]);
  }
  // Among several floaters, the higher has the higher opponent.
  for (const [place, floater] of floaters.entries()) {
    for (const other of floaters.slice(place + 1, place + CHOICES)) {
      if (mates[other] < mates[floater]) tables.trySettle(floater, mates[other], () => []);
    }
  }
}

/** From the top, each player takes the first opponent in order that the others can do without. */
function chooseOpponents(tables: Tables, seats: number[]): void {
  const folded = tables.field.input.order === "fold";
  const half = seats.length / 2;
  // Both have the next in line last.
  const upper = seats.slice(0, folded ? half : seats.length).reverse();
  const lower = folded ? seats.slice(half).reverse() : upper;
  tables.steps = STEPS_PER_GROUP;
  for (const seat of seats) {
    if (tables.isSettled(seat)) continue;
    const helpers = () => [...tables.next(upper, HELPERS / 2), ...tables.next(lower, HELPERS)];
    const choices = tables.next(lower, CHOICES).filter((other) => other !== seat);
    choices.push(tables.mates[seat]);
    choices.some((other) => tables.trySettle(seat, other, helpers));
  }
}

/** A link in a chain of exchanges: `freed` needs an opponent, because `taken` went to the previous link. */
interface Link {
  freed: number;
  taken: number;
  extraCost: bigint;
  previous: Link | null;
}

class Tables {
  readonly field: Costs["field"];
  readonly mates: Int32Array;
  steps = 0;
  private readonly costs: Costs;
  private readonly optimum: Optimum;
  private readonly settled: Uint8Array;

  constructor(costs: Costs, optimum: Optimum) {
    this.costs = costs;
    this.field = costs.field;
    this.optimum = optimum;
    this.mates = optimum.mates.slice();
    this.settled = new Uint8Array(this.mates.length);
    if (this.field.bye !== NONE) this.settled[this.mates[this.field.bye]] = 1;
  }

  isSettled(seat: number): boolean {
    return this.settled[seat] === 1;
  }

  residents(group: ScoreGroup): number[] {
    return residents(this.mates, group);
  }

  /** The first unsettled seats from `from` towards `to`. */
  open(from: number, to: number): number[] {
    const seats: number[] = [];
    for (let seat = from; seat !== to && seats.length < CHOICES; seat += Math.sign(to - from)) {
      if (!this.settled[seat]) seats.push(seat);
    }
    return seats;
  }

  /** The next unsettled seats of a queue, which is cleared of the settled ones among them. */
  next(queue: number[], count: number): number[] {
    const seats: number[] = [];
    while (seats.length < count) {
      const seat = queue.pop();
      if (seat === undefined) break;
      if (!this.settled[seat]) seats.push(seat);
    }
    for (let at = seats.length - 1; at >= 0; at--) queue.push(seats[at]);
    return seats;
  }

  tryNaturalOrder(seats: readonly number[]): boolean {
    const { costs, mates } = this;
    const natural = seats.map((_, place) => seats[naturalPartner(this.field, place, seats.length)]);
    let extraCost = 0n;
    for (const [place, seat] of seats.entries()) {
      if (natural[place] === mates[seat]) continue;
      const cost = this.costIfPossible(seat, natural[place]);
      if (cost === null) return false;
      extraCost += cost - costs.of(seat, mates[seat]);
    }
    if (extraCost === 0n) for (const [place, seat] of seats.entries()) mates[seat] = natural[place];
    return extraCost === 0n;
  }

  /** Pairs two seats for good, if their present opponents can be paired again at no extra cost. */
  trySettle(a: number, b: number, helpers: () => readonly number[]): boolean {
    if (this.mates[a] !== b && !this.exchange(a, b, helpers)) return false;
    this.settled[a] = 1;
    this.settled[b] = 1;
    return true;
  }

  private exchange(a: number, b: number, helpers: () => readonly number[]): boolean {
    const { costs, mates } = this;
    const cost = this.costIfPossible(a, b);
    if (cost === null) return false;
    const last = mates[a];
    const extraCost = cost - costs.of(a, last) - costs.of(b, mates[b]);
    const chain = this.findChain({ freed: mates[b], taken: b, extraCost, previous: null }, last, helpers);
    if (!chain) return false;
    seatTogether(mates, chain.freed, last);
    for (let link: Link | null = chain; link; link = link.previous) {
      seatTogether(mates, link.taken, link.previous?.freed ?? a);
    }
    return true;
  }

  /** Breadth first, so that as few tables as possible change. */
  private findChain(first: Link, last: number, helpers: () => readonly number[]): Link | null {
    const { costs, mates } = this;
    const closes = (link: Link) => link.extraCost + costs.of(link.freed, last) === 0n;
    if (closes(first)) return first;
    if (this.steps <= 0) return null;
    const untried = new Set(helpers().flatMap((seat) => [seat, mates[seat]]));
    const links = [first];
    for (const previous of links) {
      for (const taken of untried) {
        if (this.steps-- <= 0) return null;
        if (taken === last || mates[taken] === last || passesThrough(previous, taken)) continue;
        const cost = this.costIfPossible(previous.freed, taken);
        if (cost === null) continue;
        const extraCost = previous.extraCost + cost - costs.of(taken, mates[taken]);
        const link = { freed: mates[taken], taken, extraCost, previous };
        if (closes(link)) return link;
        untried.delete(taken);
        links.push(link);
      }
    }
    return null;
  }

  /** `null` for a pair that the duals exclude from every cheapest round. */
  private costIfPossible(a: number, b: number): bigint | null {
    const cost = this.costs.of(a, b);
    return this.optimum.admits(a, b, cost) ? cost : null;
  }
}

function passesThrough(chain: Link | null, seat: number): boolean {
  return (
    chain !== null && (chain.freed === seat || chain.taken === seat || passesThrough(chain.previous, seat))
  );
}
