import { refuse } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";

/** A row that holds something. Its cells are trimmed. */
export interface Row {
  /** From 1, counting the empty rows too. */
  number: number;
  cells: string[];
}

/** How a file was read. What does not apply to its format is `null`. */
export interface Source {
  format: "csv" | "text" | "json" | "xlsx";
  encoding: string | null;
  separator: string | null;
  sheet: string | null;
  /** Every sheet of a workbook. */
  sheets: string[];
}

/** What the caller expects to find, which helps to choose a separator or a sheet, and bounds the work. */
export interface Expectation {
  /** How many fields this row names, if it is a header with all that the caller needs; otherwise 0. */
  headerScore(cells: readonly string[]): number;
  /** Whether a text that starts with these lines is to be read line by line, whatever separators it holds. */
  areWholeLines?(lines: readonly string[]): boolean;
  /** The limit on rows of data, and what they are, in the plural. */
  limit: number;
  unit: string;
}

/** A table to write. Text stays text in every format. */
export interface OutputTable {
  title: string;
  header: string[];
  rows: (string | number | null)[][];
  /** The headers of the columns that hold fractions of 1. */
  rates?: string[];
}

/** A header may stand this far down, under titles and notes. */
export const HEADER_SEARCH_ROWS = 30;

const MOST_CELLS = 8_000_000;
/** These two are Excel's own limits. */
const MOST_COLUMNS = 16_384;
export const LONGEST_CELL = 32_767;

export function requireRows(count: number, { limit, unit }: Pick<Expectation, "limit" | "unit">): void {
  if (count <= limit) return;
  refuse("limit-exceeded", `The file holds more than the limit of ${limit.toLocaleString("en")} ${unit}.`, {
    limit,
  });
}

/** Stops a reader early, with room for titles and for rows that are sent twice. */
export function requireRowsRead(count: number, expected: Expectation): void {
  if (count > expected.limit * 1.1) requireRows(count, expected);
}

export const requireCells = (count: number): void => requireRows(count, { limit: MOST_CELLS, unit: "cells" });

export const requireColumns = (count: number): void =>
  requireRows(count, { limit: MOST_COLUMNS, unit: "columns" });

export function refuseLongCell(row?: number): never {
  const limits = `${LONGEST_CELL.toLocaleString("en")} characters; a name may have ${LIMITS.nameLength}`;
  return refuse(
    "limit-exceeded",
    `${row ? `Row ${row}: a` : "A"} cell is longer than the limit of ${limits}.`,
    {
      limit: LONGEST_CELL,
    },
  );
}

/** Adds a row unless it is empty, or only a rule drawn with dashes. */
export function addRow(rows: Row[], number: number, rawCells: readonly string[]): void {
  requireColumns(rawCells.length);
  const cells = rawCells.map((cell) => cell.trim());
  if (cells.some((cell) => cell.length > LONGEST_CELL)) refuseLongCell(number);
  while (cells.at(-1) === "") cells.pop();
  if (cells.some((cell) => !/^[-:=_+|,;]*$/.test(cell))) rows.push({ number, cells });
}

export const filledCells = ({ cells }: Row): number => cells.filter((cell) => cell !== "").length;

/** 0 for `A`, 26 for `AA`; `null` for anything but a spreadsheet's column letters. */
export function columnIndex(letters: string): number | null {
  if (!/^[A-Z]{1,3}$/.test(letters)) return null;
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

export function columnLetters(index: number): string {
  return (
    (index < 26 ? "" : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}
