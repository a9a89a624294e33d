import { NONE } from "../matching/index.ts";
import type { Costs } from "./costs.ts";
import type { Field } from "./field.ts";

/** How many waiting players are tried before a seat is left for later. */
const PATIENCE = 16;

export function seatTogether(mates: Int32Array, a: number, b: number): void {
  mates[a] = b;
  mates[b] = a;
}

/** The place that the order alone would pair with `place`, among `count` players. */
export function naturalPartner({ input }: Field, place: number, count: number): number {
  return input.order === "fold" ? (place + count / 2) % count : place ^ 1;
}

/**
 * A whole round as an arbiter would first lay it out, a score group at a time and without second thoughts.
 * It may hold rematches: it is where the exact search starts.
 */
export function draftRound(costs: Costs): Int32Array {
  const { field } = costs;
  const mates = new Int32Array(field.size).fill(NONE);
  if (field.bye !== NONE) seatTogether(mates, costs.byeOrder[0], field.bye);
  let floater = NONE;
  for (const { start, end } of field.groups) {
    const seats: number[] = [];
    for (let seat = start; seat < end; seat++) if (mates[seat] === NONE) seats.push(seat);
    if (seats.length === 0) continue;
    if (floater !== NONE) seatTogether(mates, floater, seats.splice(0, 1)[0]);
    floater = seats.length % 2 === 1 ? seats.splice(-1)[0] : NONE;
    const unpaired = () => seats.filter((seat) => mates[seat] === NONE);
    pairSurplus(field, seats, mates);
    for (const mixed of costs.majority.size > 0 ? [true, true, false, false] : [false, false])
      pairIdeally(costs, unpaired(), mates, mixed);
    const rest = unpaired();
    for (const [place, seat] of rest.entries()) mates[seat] = rest[naturalPartner(field, place, rest.length)];
  }
  return mates;
}

/** Counting shows how many must be denied their side: those with the weakest claims, from the bottom. */
function pairSurplus(field: Field, seats: readonly number[], mates: Int32Array): void {
  const { dueSides } = field;
  const side = Math.sign(seats.reduce((sum, seat) => sum + Math.sign(dueSides[seat]), 0));
  const claimants = seats.filter((seat) => side * dueSides[seat] > 0).reverse();
  const surplus = Math.max(0, claimants.length - seats.length / 2);
  if (surplus === 0) return;
  const denied = new Set(claimants.toSorted((a, b) => side * (dueSides[a] - dueSides[b])).slice(0, surplus));
  const granted = claimants.filter((seat) => !denied.has(seat));
  for (const [place, seat] of [...denied].sort((a, b) => b - a).entries())
    seatTogether(mates, seat, granted[place]);
}

/**
 * Each seat in turn takes the first opponent in order against whom nothing speaks. With `mixed`, only a member
 * of the majority and an outsider are paired.
 */
function pairIdeally(costs: Costs, seats: readonly number[], mates: Int32Array, mixed: boolean): void {
  const { dueSides, input } = costs.field;
  const half = seats.length / 2;
  const [seekers, offered] =
    input.order === "fold" ? [seats.slice(0, half), seats.slice(half)] : [seats, seats];
  // One queue for each side that is due, so that nobody looks through all who want the same side.
  const queues = [-1, 0, 1].flatMap((side) =>
    [false, true].map((inside) => ({
      side,
      inside,
      waiting: offered
        .filter((seat) => Math.sign(dueSides[seat]) === side && costs.majority.has(seat) === inside)
        .reverse(),
    })),
  );
  for (const seat of seekers) {
    if (mates[seat] !== NONE) continue;
    let first = Infinity;
    for (const { side, inside, waiting } of queues) {
      if (side * dueSides[seat] > 0 || (mixed && inside === costs.majority.has(seat))) continue;
      first = Math.min(first, firstSuitable(costs, seat, waiting, mates));
    }
    if (first !== Infinity) seatTogether(mates, seat, first);
  }
}

/** `waiting` has the next in line last. */
function firstSuitable(costs: Costs, seat: number, waiting: number[], mates: Int32Array): number {
  const isOpen = (other: number) => other > seat && mates[other] === NONE;
  while (waiting.length > 0 && !isOpen(waiting[waiting.length - 1])) waiting.pop();
  for (let at = waiting.length - 1; at >= Math.max(0, waiting.length - PATIENCE); at--) {
    if (isOpen(waiting[at]) && costs.isIdeal(seat, waiting[at])) return waiting[at];
  }
  return Infinity;
}
