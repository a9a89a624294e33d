// A bracket whose first round the organiser has laid out, as places in groups.
import { refuse } from "../errors.ts";
import { seedOrder } from "../formats/bracket.ts";
import type { Seating } from "./events.ts";
import type { StageOptions } from "./options.ts";
import type { Qualifier } from "./qualify.ts";

interface Place {
  place: number;
  /** One name for a fixed slot; several for one of the best of that place; none for any of them. */
  groups: string[];
  open: boolean;
}

function readSlot(slot: string): Place {
  const [, place, rest] =
    /^([1-9]\d*)\s*(.*)$/.exec(slot) ??
    refuse(
      "invalid-slots",
      `The slot "${slot}" is not a place and a group, such as "1A", or "3*" for a best third.`,
    );
  const groups = rest === "*" || rest === "" ? [] : rest.split("/");
  return { place: Number(place), groups, open: rest === "*" || groups.length > 1 };
}

/** Refuses a layout that no results could fill. */
export function checkSlots({ slots }: StageOptions): void {
  if (!slots) return;
  if (!Number.isInteger(Math.log2(slots.length))) {
    refuse(
      "invalid-slots",
      `A slot layout needs 2, 4, 8, 16… slots, not ${slots.length}. Use null for a bye.`,
    );
  }
  const seen = new Set<string>();
  for (const slot of slots) {
    if (slot === null || readSlot(slot).open) continue;
    if (seen.has(slot)) refuse("invalid-slots", `The slot "${slot}" is in the layout twice.`);
    seen.add(slot);
  }
}

export const placeLabel = ({ place, group }: Pick<Qualifier, "place" | "group">): string =>
  `${place}${group && group.length > 2 ? " " : ""}${group ?? ""}`;

export function seatBySlots(
  slots: readonly (string | null)[],
  options: StageOptions,
  qualifiers: readonly Qualifier[],
): Seating {
  const places = slots.map((slot) => (slot === null ? null : readSlot(slot)));
  const byLabel = new Map(qualifiers.map((qualifier) => [placeLabel(qualifier), qualifier]));
  const filled = places.map((slot) =>
    slot && !slot.open
      ? byLabel.get(placeLabel({ place: slot.place, group: slot.groups[0] ?? null }))
      : undefined,
  );
  const seated = new Set(filled);
  const rest = qualifiers.filter((qualifier) => !seated.has(qualifier));
  const row = options.bestThirds && rest.length > 0 ? thirdsRow(options.bestThirds, rest) : undefined;

  const fits = (index: number, { place, group }: Qualifier, strict: boolean): boolean => {
    const slot = places[index];
    if (!slot?.open || slot.place !== place) return false;
    if (row) return row[slots[index ^ 1] ?? ""] === group;
    if (slot.groups.length > 0) return slot.groups.includes(group ?? "");
    return !strict || places[index ^ 1]?.groups[0] !== group;
  };
  // An augmenting path: an earlier third moves to another slot if that makes room.
  const seat = (qualifier: Qualifier, tried: Set<number>, strict: boolean): boolean =>
    slots.some((_, index) => {
      if (tried.has(index) || !fits(index, qualifier, strict)) return false;
      tried.add(index);
      const holder = filled[index];
      if (holder && !seat(holder, tried, strict)) return false;
      filled[index] = qualifier;
      return true;
    });
  for (const qualifier of rest) {
    if (seat(qualifier, new Set(), true) || seat(qualifier, new Set(), false)) continue;
    refuse("invalid-slots", `The slot layout has no place for ${placeLabel(qualifier)}, who qualifies.`);
  }

  const seating = {
    name: null,
    seats: Array<string | null>(slots.length),
    labels: Array<string | null>(slots.length),
  };
  seedOrder(slots.length).forEach((seed, index) => {
    const qualifier = filled[index];
    seating.seats[seed - 1] = qualifier?.player ?? null;
    seating.labels[seed - 1] = qualifier?.group ? placeLabel(qualifier) : null;
  });
  return seating;
}

function thirdsRow(
  table: NonNullable<StageOptions["bestThirds"]>,
  thirds: readonly Qualifier[],
): Record<string, string> {
  const key = thirds
    .map(({ group }) => group)
    .sort()
    .join("");
  if (Object.hasOwn(table, key)) return table[key];
  return refuse("invalid-slots", `The best-thirds table has no row for the groups ${key}.`);
}
