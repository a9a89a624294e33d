// A bracket's slot layout and its best-thirds table, as an organiser types or pastes them.
import type { StageOptions } from "../../../engine/tournament/options.ts";

type Slots = NonNullable<StageOptions["slots"]>;
type Thirds = NonNullable<StageOptions["bestThirds"]>;

const linesOf = (text: string) => text.split(/\r\n?|\n/).map((line) => line.trim());

/** One match a line: `1A v 2B`, or `1A v bye`. */
export function readSlots(text: string): Slots {
  return linesOf(text).flatMap((line, index) => {
    if (line === "") return [];
    const sides = line.split(/\s+(?:vs?\.?|[-–])\s+|\s*[,;\t]\s*/i);
    if (sides.length !== 2 || sides.includes(""))
      throw new Error(`Line ${index + 1} needs two slots, as in 1A v 2B.`);
    return sides.map((side) => (/^bye$/i.test(side) ? null : side.length <= 3 ? side.toUpperCase() : side));
  });
}

export function writeSlots(slots: Slots): string {
  const sides = slots.map((slot) => slot ?? "bye");
  return sides.flatMap((side, index) => (index % 2 === 0 ? `${side} v ${sides[index + 1]}` : [])).join("\n");
}

/** A heading row of slots, then a row for each set of groups whose thirds go on. Published tables write `3E` for `E`. */
export function readThirds(text: string): Thirds {
  const rows = linesOf(text).flatMap((line, index) =>
    line === "" ? [] : { number: index + 1, cells: line.toUpperCase().split(/[\s,;]+/) },
  );
  const slots = rows[0].cells.filter((cell) => /^\d/.test(cell));
  if (slots.length === 0 || rows.length < 2)
    throw new Error("Give a heading row such as “groups 1A 1B”, and rows below it.");
  const entries = rows.slice(1).map(({ number, cells: [groups, ...met] }) => {
    if (met.length !== slots.length)
      throw new Error(`Line ${number} needs its groups and then ${slots.length} more cells.`);
    const row = slots.map((slot, column) => [slot, met[column].replace(/^\d+/, "")]);
    return [[...groups].sort().join(""), Object.fromEntries(row)];
  });
  return Object.fromEntries(entries);
}

export function writeThirds(table: Thirds): string {
  const slots = Object.keys(Object.values(table)[0] ?? {});
  const rows = Object.entries(table).map(([groups, row]) => [groups, ...slots.map((slot) => row[slot])]);
  return [["groups", ...slots], ...rows].map((cells) => cells.join("\t")).join("\n");
}
