import { groupBy } from "../names.ts";
import type { OutputTable } from "../sheets/types.ts";

/** A table as people read it, on a terminal or a page. */
export interface DisplayTable {
  /** What all its rows have in common, such as "Group A"; or empty. */
  caption: string;
  header: string[];
  /** For each column, whether it is aligned to the right. */
  numeric: boolean[];
  rows: string[][];
}

const SHORT_HEADERS = new Map(
  Object.entries({
    start_no: "No",
    rank: "#",
    played: "P",
    won: "W",
    drawn: "D",
    lost: "L",
    against: "Ag",
    points: "Pts",
  }),
);

const headerFor = (name: string) =>
  SHORT_HEADERS.get(name) ?? name.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());

/** Splits a table by the column `group` or `section`, leaves out empty columns, and rounds the numbers. */
export function forDisplay({ header, rows, rates = [] }: OutputTable): DisplayTable[] {
  const splitAt = header[0] === "group" || header[0] === "section" ? 0 : -1;
  return [...groupBy(rows, (cells) => cells[splitAt] ?? "")].map(([part, own]) => {
    const isFilled = (column: number) => own.some((cells) => (cells[column] ?? "") !== "");
    const columns = [...header.keys()].filter((column) => column !== splitAt && isFilled(column));
    const formats = columns.map((column) =>
      numberFormat(
        own.map((cells) => cells[column]),
        rates.includes(header[column]),
      ),
    );
    return {
      caption: header[0] === "group" ? groupName(String(part)) : String(part),
      header: columns.map((column) => headerFor(header[column])),
      numeric: columns.map((column) => own.some((cells) => typeof cells[column] === "number")),
      rows: own.map((cells) =>
        columns.map((column, at) => {
          const value = cells[column];
          return typeof value === "number" ? formats[at](value) : (value ?? "");
        }),
      ),
    };
  });
}

export const groupName = (group: string): string => (/^\w{1,2}$/.test(group) ? `Group ${group}` : group);

/** As many decimals as the column needs, up to two, so that the points line up. */
function numberFormat(
  values: readonly (string | number | null)[],
  isRate: boolean,
): (value: number) => string {
  if (isRate) return (value) => `${(value * 100).toFixed(2)}%`;
  const fits = (places: number) =>
    values.every(
      (value) => typeof value !== "number" || Math.abs(value - Number(value.toFixed(places))) < 1e-9,
    );
  const places = [0, 1].find(fits) ?? 2;
  return (value) => value.toFixed(places);
}

export function withoutColumns(table: OutputTable, ...names: string[]): OutputTable {
  const kept = (_: unknown, column: number) => !names.includes(table.header[column]);
  return { ...table, header: table.header.filter(kept), rows: table.rows.map((cells) => cells.filter(kept)) };
}
