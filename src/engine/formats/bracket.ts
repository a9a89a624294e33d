// What single and double elimination share: the first round, call numbers and places.
import type { TableRow } from "../standings/types.ts";
import type { Seating, Slot } from "../tournament/events.ts";
import type { Bracket, StageOptions } from "../tournament/options.ts";
import { isOpen, playersOf } from "../tournament/state.ts";
import type { RoundOutline } from "../views/types.ts";
import { type Format, type Plan, roundsToHalve } from "./format.ts";

/** The seeds of a full bracket from top to bottom, so that 1 and 2 can meet only in the final. */
export function seedOrder(slots: number): number[] {
  let order = [1];
  while (order.length < slots) {
    const sum = 2 * order.length + 1;
    order = order.flatMap((seed) => [seed, sum - seed]);
  }
  return order;
}

/** The top seeds take the byes, and the rest meet their neighbours. */
function adjacentOrder(size: number, slots: number): number[] {
  const byes = slots - size;
  return Array.from({ length: slots / 2 }, (_, match) =>
    match < byes ? [match + 1, slots - match] : [2 * match - byes + 1, 2 * match - byes + 2],
  ).flat();
}

export function firstRoundSlots(size: number, { placement }: StageOptions): Slot[] {
  const slots = 2 ** roundsToHalve(size);
  return (placement === "adjacent" ? adjacentOrder(size, slots) : seedOrder(slots)).map((seed) => ({ seed }));
}

/** A round in which neighbouring slots meet. */
export function bracketRound(bracket: Bracket, round: number, depth: number, slots: readonly Slot[]): Plan[] {
  return Array.from({ length: slots.length / 2 }, (_, index) => ({
    id: `${bracket[0]}${round}-${index + 1}`,
    round,
    bracket,
    depth,
    slots: [slots[2 * index], slots[2 * index + 1]],
  }));
}

export const winnersOf = (round: readonly Plan[]): Slot[] => round.map(({ id }) => ({ winner: id }));
export const losersOf = (round: readonly Plan[]): Slot[] => round.map(({ id }) => ({ loser: id }));

/** Gives call numbers, in the order listed, to the matches that are no byes. */
export function numbered(plans: Plan[], seats: Seating["seats"]): Plan[] {
  /** How many sides are empty, for the matches that have any. */
  const emptySides = new Map<string, number>();
  const isFilled = (slot: Slot): boolean => {
    if ("seed" in slot) return typeof seats[slot.seed - 1] === "string";
    if ("winner" in slot) return emptySides.get(slot.winner) !== 2;
    return "loser" in slot && !emptySides.has(slot.loser);
  };
  let number = 0;
  for (const plan of plans) {
    const empty = Number(!isFilled(plan.slots[0])) + Number(!isFilled(plan.slots[1]));
    if (empty === 0) plan.number = ++number;
    else emptySides.set(plan.id, empty);
  }
  return plans;
}

export function bracketOutline(
  plan: Format["plan"],
  name: (plan: Plan, rounds: number) => string,
): Format["outline"] {
  return (size, options) => {
    const rounds = new Map<string, RoundOutline>();
    for (const match of plan(Array<string>(size).fill("taken"), options)) {
      const { round, bracket = null } = match;
      const key = `${bracket}/${round}`;
      const outline = rounds.get(key) ?? {
        round,
        bracket,
        name: name(match, roundsToHalve(size)),
        matches: 0,
      };
      if (match.number !== undefined && !match.reset) outline.matches++;
      rounds.set(key, outline);
    }
    return [...rounds.values()];
  };
}

/** Winning a last match puts a player above its loser, and below anyone who got a round further. */
const WINNER_MARGIN = 0.25;
const STILL_IN = Number.MAX_SAFE_INTEGER;

/** A player's place is one more than the number still in after the round that removed them. */
export const rankByProgress: NonNullable<Format["rank"]> = (rows, ids, matches, lots) => {
  const progress = new Map<string, number>();
  for (const match of matches) {
    const { depth = 0, bracket } = match.fixture;
    const { winner } = match;
    for (const player of playersOf(match)) {
      const stillIn = isOpen(match.status) && bracket !== "third-place";
      const reached = stillIn ? STILL_IN : depth + (player === winner ? WINNER_MARGIN : 0);
      progress.set(player, Math.max(progress.get(player) ?? 0, reached));
    }
  }
  const reachedBy = (row: TableRow) => progress.get(ids[row.entrant]) ?? 0;
  const withoutLot = new Set(rows.filter((row) => !lots.has(ids[row.entrant])).map(reachedBy));
  const lotOf = (row: TableRow) => (withoutLot.has(reachedBy(row)) ? 0 : (lots.get(ids[row.entrant]) ?? 0));

  const ordered = rows.toSorted(
    (a, b) => reachedBy(b) - reachedBy(a) || lotOf(a) - lotOf(b) || a.entrant - b.entrant,
  );
  let rank = 1;
  return ordered.map((row, index) => {
    const above = ordered[index - 1] ?? row;
    const decidedBy =
      reachedBy(above) !== reachedBy(row) ? "ROUND" : lotOf(above) !== lotOf(row) ? "LOT" : null;
    if (decidedBy) rank = index + 1;
    return { ...row, rank, decidedBy };
  });
};
