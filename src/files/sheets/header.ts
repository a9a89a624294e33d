import { refuse } from "../../engine/errors.ts";
import { plainWords } from "../names.ts";
import { quote } from "../notices.ts";
import { isBlank, parseNumber } from "../numbers.ts";
import { columnIndex, filledCells, HEADER_SEARCH_ROWS, type Row } from "./types.ts";

/** The column of each field that was found, from 0. */
export type Mapping<Field extends string> = Map<Field, number>;

/** One kind of table: an entry list, results or adjustments. */
export interface TableKind<Field extends string> {
  /**
   * Headers as patterns over their lower-case letters and digits, without accents or anything in brackets.
   * Where several columns fit a field, the earlier line wins.
   */
  headers: readonly (readonly [Field, RegExp])[];
  /** Whether these fields are enough to read a row. */
  isEnough(mapping: Mapping<Field>): boolean;
  /** Corrects what the header gave, in the light of the cells. */
  refine?(mapping: Mapping<Field>, header: readonly string[], columns: readonly (readonly string[])[]): void;
  /** Adds what the cells themselves suggest, where no header says enough. */
  guess?(mapping: Mapping<Field>, columns: readonly (readonly string[])[]): void;
  /** A sentence on the columns that are needed. */
  needs: string;
  limit: number;
  unit: string;
}

/** The share of a column's filled cells that pass a test; 0 for an empty column. */
export function shareOf(column: readonly string[], test: (cell: string) => boolean): number {
  const filled = column.filter((cell) => !isBlank(cell));
  return filled.length === 0 ? 0 : filled.filter(test).length / filled.length;
}

/** A pattern that matches any one of the words, whole. */
export function anyOf(words: string): RegExp {
  const unaccented = words.normalize("NFKD").replace(/\p{M}/gu, "");
  return new RegExp(`^(${unaccented.trim().split(/\s+/).join("|")})$`, "u");
}

export function headerKey(cell: string): string {
  const text = cell.trim().slice(0, 120).normalize("NFKC");
  return text === "#"
    ? "no"
    : plainWords(text.replace(/(?<=\S.*)[([].*[)\]]/s, (note) => keptNote(note))).join("");
}

/** "Goals (home)" needs its bracket; "Rating (leave blank if unrated)" does not. */
const keptNote = (note: string) => (/^.(home|away|first|last|[12ab]).$/i.test(note) ? note : "");

/** No header is a number or a score, so "Player 1,Player 2,2,0" is a result. */
const isData = (cell: string) => /^[\d½][\d½\s.,:/–-]*$/.test(cell);

const HEADER_SEARCH_COLUMNS = 256;

export function mapHeaders<Field extends string>(
  cells: readonly string[],
  kind: TableKind<Field>,
): Mapping<Field> {
  const mapping: Mapping<Field> = new Map();
  const keys = cells.slice(0, HEADER_SEARCH_COLUMNS).map(headerKey);
  for (const [field, pattern] of kind.headers) {
    const index = mapping.has(field) ? -1 : keys.findIndex((key) => pattern.test(key));
    if (index < 0) continue;
    mapping.set(field, index);
    keys[index] = "";
  }
  // A crosstable does number its columns, but then has other headers to show for itself.
  const data = cells.filter((cell) => isData(cell.trim()));
  const isCrosstable = data.length > 2 && data.every((cell, index) => Number(cell) === index + 1);
  return data.length > 0 && !isCrosstable && mapping.size < 3 ? new Map() : mapping;
}

export function findHeader<Field extends string>(
  rows: readonly Row[],
  kind: TableKind<Field>,
  headerScore: (cells: readonly string[]) => number,
  required = false,
): number {
  if (rows[0].number === 0) return 0;
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(...top.map(filledCells));
  const firstWide = top.findIndex((row) => filledCells(row) > widest / 2);
  const scores = top.map((row, index) => {
    const score = headerScore(row.cells);
    // One known word further down a list is an entrant called "Team", or a club called "Spieler".
    const followsTitle =
      index <= 3 && (row.number > top[index - 1]?.number + 1 || /^name$/i.test(row.cells[0]));
    const isLate = score === 1 && index > firstWide && !(widest === 1 && followsTitle);
    const isTitle = index < firstWide && filledCells(row) === 1 && rows[firstWide].number > row.number + 1;
    return isLate || isTitle ? 0 : score;
  });
  const best = Math.max(...scores);
  if (best > 0) return widest === 1 ? scores.lastIndexOf(best) : scores.indexOf(best);

  const { cells } = top[firstWide];
  const below = top.slice(firstWide + 1);
  const headsNumbers = (cell: string, column: number) =>
    /\p{L}/u.test(cell) &&
    !isBlank(cell) &&
    !/^(unr|nr$|bye$)/i.test(cell) &&
    below.length > 0 &&
    below.filter((row) => parseNumber(row.cells[column] ?? "") !== null).length > below.length / 2;
  const soundsLikeOne =
    cells.some((cell) => /(?<!^no )\b(name|e-?mail)\b(?!.*@)/i.test(cell.slice(0, 120))) ||
    cells.filter((cell) => /^player ?[12]$/i.test(cell)).length === filledCells(top[firstWide]);
  const isHeader =
    widest > 1 &&
    !cells.some(isData) &&
    (soundsLikeOne || mapHeaders(cells, kind).size > 1 || cells.some(headsNumbers));
  return required || isHeader ? firstWide : -1;
}

export function override<Field extends string>(
  mapping: Mapping<Field>,
  headers: readonly string[],
  choices: Partial<Record<Field, string | number | null>> = {},
): void {
  for (const field in choices) {
    const choice: string | number | null | undefined = choices[field];
    if (choice === undefined) continue;
    mapping.delete(field);
    if (choice === null) continue;
    const index = typeof choice === "number" ? choice : findColumn(choice, headers);
    if (headers[index] === undefined) {
      const known = headers.slice(0, 30).map(quote).join(", ");
      refuse("unknown-column", `There is no column ${quote(String(choice))}. The file has: ${known}.`);
    }
    for (const [other, column] of mapping) if (column === index) mapping.delete(other);
    mapping.set(field, index);
  }
}

function findColumn(choice: string, headers: readonly string[]): number {
  if (headers.includes(choice)) return headers.indexOf(choice);
  const similar = headers.findIndex((header) => headerKey(header) === headerKey(choice));
  return similar >= 0 ? similar : (columnIndex(choice) ?? -1);
}
