import { refuse } from "../../engine/errors.ts";
import { type Notice, quote, warning } from "../notices.ts";
import { findHeader, headerKey, mapHeaders, override, type TableKind } from "./header.ts";
import type { Sheet, SheetOptions } from "./read.ts";
import { columnLetters, type Expectation, type Row, type Source } from "./types.ts";

export interface TableOptions<Field extends string> extends SheetOptions {
  /** Overrides the column of a field: its header, its letter, its index from 0, or `null` for none. */
  columns?: Partial<Record<Field, string | number | null>>;
  /** Whether there is a header row. By default it is detected. */
  header?: boolean;
}

/** What an organiser is shown of any import before confirming it. */
export interface Preview<Field extends string> {
  source: Source;
  /** `header` is `Column A` and so on where the file has none. */
  columns: { header: string; field: Field | null }[];
  /** The first rows of data, with a cell for each of `columns`. */
  preview: string[][];
  notices: Notice[];
}

export interface Table<Field extends string> extends Preview<Field> {
  rows: Row[];
  /** The rows above the header. */
  titles: Row[];
  /** 0 if there is no header. */
  headerWidth: number;
  has(field: Field): boolean;
  /** Empty if the field has no column. */
  cell(row: Row, field: Field): string;
}

const PREVIEW_ROWS = 8;
const SAMPLE_ROWS = 200;

export function expectationOf<Field extends string>(
  kind: TableKind<Field>,
  options: TableOptions<Field>,
): Expectation {
  const namedHeaders = new Set(Object.values(options.columns ?? {}).map((name) => headerKey(String(name))));
  const isNamed = (cell: string) =>
    namedHeaders.size > 0 && cell.length > 2 && namedHeaders.has(headerKey(cell));
  const headerScore = (cells: readonly string[]) => {
    const mapping = mapHeaders(cells, kind);
    return (kind.isEnough(mapping) ? mapping.size : 0) + cells.filter(isNamed).length;
  };
  return { limit: kind.limit, unit: kind.unit, headerScore };
}

/** Finds the header among any titles, and the column of each field. */
export function toTable<Field extends string>(
  sheet: Sheet,
  kind: TableKind<Field>,
  options: TableOptions<Field>,
): Table<Field> {
  const { headerScore } = expectationOf(kind, options);
  const { source, notices } = sheet;
  if (sheet.rows.length === 0) refuse("no-rows", `The file holds no ${kind.unit}.`);

  const headerAt = options.header === false ? -1 : findHeader(sheet.rows, kind, headerScore, options.header);
  const header = headerAt < 0 ? [] : sheet.rows[headerAt].cells;
  const isHeaderAgain = ({ cells }: Row) =>
    header.length > 1 && header.every((name, at) => name === cells[at]);
  const rows = sheet.rows.slice(headerAt + 1).filter((row) => !isHeaderAgain(row));
  const titles = sheet.rows.slice(0, Math.max(0, headerAt));
  for (const { number, cells } of titles) {
    notices.push(
      warning("title-skipped", number, `skipped ${quote(cells.join(" ").trim())} above the header.`),
    );
  }

  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const headers = Array.from(
    { length: width },
    (_, index) => header[index] || `Column ${columnLetters(index)}`,
  );
  const sample = headers.map((_, index) => rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[index] ?? ""));
  const mapping = mapHeaders(header, kind);
  kind.refine?.(mapping, header, sample);
  override(mapping, headers, options.columns);
  if (!kind.isEnough(mapping)) {
    const taken = new Set(mapping.values());
    kind.guess?.(
      mapping,
      sample.map((column, index) => (taken.has(index) ? [] : column)),
    );
    override(mapping, headers, options.columns);
    if (!kind.isEnough(mapping)) refuse("missing-column", kind.needs, { headers: headers.slice(0, 100) });
    const choices = [...mapping].map(([field, index]) => `${field} from ${quote(headers[index])}`);
    const text = `No header says what the columns are, so these were taken: ${choices.join(", ")}.`;
    if (width > 1) notices.push(warning("columns-guessed", null, text));
  }

  const fields = new Map([...mapping].map(([field, index]) => [index, field]));
  for (const index of fields.keys()) {
    if (!header[index] || header.every((name, other) => name !== header[index] || fields.has(other)))
      continue;
    const text = `Several columns are headed ${quote(header[index])}; column ${columnLetters(index)} was read.`;
    notices.push(warning("repeated-column", null, text));
  }
  return {
    source,
    columns: headers.map((name, index) => ({ header: name, field: fields.get(index) ?? null })),
    preview: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => headers.map((_, index) => cells[index] ?? "")),
    notices,
    rows,
    titles,
    headerWidth: header.length,
    has: (field) => mapping.has(field),
    cell: (row, field) => row.cells[mapping.get(field) ?? -1] ?? "",
  };
}

/** A line of a table that is plainly not data: a comment, or a total. */
export function isNote({ cells }: Row): boolean {
  const first = cells.find((cell) => cell !== "") ?? "";
  return /^(#\s+\D|\/\/ |(total|grand total|sum|summe|gesamt|average|count)\s*(:|$)|(source|notes?|stand|updated|exported|generated):)/i.test(
    first,
  );
}
