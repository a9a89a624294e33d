import { CsvError, parse } from "csv-parse/sync";
import { refuse } from "../../engine/errors.ts";
import { parseNumber } from "../numbers.ts";
import { splitAligned } from "./aligned.ts";
import {
  addRow,
  type Expectation,
  HEADER_SEARCH_ROWS,
  LONGEST_CELL,
  type OutputTable,
  type Row,
  refuseLongCell,
  requireCells,
  requireRowsRead,
} from "./types.ts";

const SEPARATORS = ["\t", ";", ",", "|"];
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t ]*$/im;
const RATE_DECIMALS = 9;
const LONGEST_RECORD = 32 * LONGEST_CELL;
const SAMPLE_LENGTH = 65_536;

/** Reads separated values; or, where no separator shows, each line as one cell. */
export function readCsv(content: string, expected: Expectation): { separator: string | null; rows: Row[] } {
  const lines = content.replace(/\r\r?\n?/g, "\n");
  const declared = SEPARATOR_LINE.exec(lines.slice(0, 40).split("\n")[0]);
  const text = withoutEmptyEnd(declared ? lines.slice(declared[0].length) : lines);
  const separator = declared?.[1] ?? detectSeparator(text, expected);
  const rows = separator === null ? readLines(text, expected) : readRecords(text, separator, expected);
  return { separator, rows };
}

/** A spreadsheet can end its export with a million rows of separators. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\n,;".includes(text[end - 1])) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function readLines(text: string, expected: Expectation): Row[] {
  const rows: Row[] = [];
  const raw = new Map<number, string>();
  let number = 0;
  for (let start = 0; start < text.length; ) {
    const lineEnd = text.indexOf("\n", start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const line = text.slice(start, end).trim();
    const quoted = line.length > 1 && line[0] === '"' && line.endsWith('"');
    const inner = quoted && !line.slice(1, -1).replaceAll('""', "").includes('"');
    number++;
    if (line !== "") addRow(rows, number, [unguard(inner ? line.slice(1, -1).replaceAll('""', '"') : line)]);
    if (rows.at(-1)?.number === number) raw.set(number, text.slice(start, end));
    requireRowsRead(rows.length, expected);
    start = end + 1;
  }
  return splitAligned(rows, (row) => raw.get(row.number) ?? "", expected);
}

const dialect = (delimiter: string) => ({
  delimiter,
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: delimiter !== "\t",
});

function readRecords(text: string, separator: string, expected: Expectation): Row[] {
  let cells = 0;
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) requireCells(++cells);
  const rows: Row[] = [];
  let lastNumber = 0;
  try {
    parse(text, {
      ...dialect(separator),
      max_record_size: LONGEST_RECORD,
      on_record(record: string[], { records, empty_lines }) {
        lastNumber = records + empty_lines;
        addRow(rows, lastNumber, record.map(unguard));
        requireRowsRead(Math.max(rows.length, records / 2), expected);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_MAX_RECORD_SIZE") refuseLongCell(lastNumber + 1);
    refuse("invalid-csv", `Row ${lastNumber + 1}: a quotation mark opens a cell, and none closes it.`);
  }
  return rows;
}

function detectSeparator(text: string, expected: Expectation): string | null {
  const start = text.trimStart().slice(0, SAMPLE_LENGTH);
  if (expected.areWholeLines?.(start.split("\n", HEADER_SEARCH_ROWS))) return null;
  const samples = SEPARATORS.filter((separator) => start.includes(separator)).map((separator) => {
    const options = { ...dialect(separator), to: 4 * HEADER_SEARCH_ROWS, skip_records_with_error: true };
    const records = parse(start, options).filter((cells) => cells.some((cell) => cell.trim() !== ""));
    const headers = records.slice(0, HEADER_SEARCH_ROWS).filter((cells) => cells.length > 1);
    return { separator, records, score: Math.max(0, ...headers.map(expected.headerScore)) };
  });
  const [byHeader] = samples.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return (
    (byHeader ?? samples.find(({ separator, records }) => isTable(separator, records, start)))?.separator ??
    null
  );
}

/** Without a header to go by. "Müller, Jörg" and "TSX | Nova" are names, and not two cells. */
function isTable(separator: string, records: string[][], text: string): boolean {
  const split = records.filter((cells) => cells.length > 1);
  const withNumber = split.filter((cells) => cells.some((cell) => parseNumber(cell) !== null));
  if (split.length === 0) return false;
  if (withNumber.length >= split.length / 2) return separator === "\t" || split.length >= records.length / 4;
  if (split.length < records.length * 0.6) return false;
  const isInNames = (separator === "," || separator === "|") && text.includes(`${separator} `);
  return !isInNames || split.every((cells) => cells.length > 2);
}

/** What a spreadsheet would run as a formula, with any apostrophes that already guard it. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;
const GUARDED_DIGITS = /^'+\d+( ?[-:] ?\d+)*$/;

/** Undoes the two ways of keeping a cell as text: a leading apostrophe, and `="007"`. */
function unguard(cell: string): string {
  if (cell[0] === "'" && (FORMULA.test(cell) || GUARDED_DIGITS.test(cell))) return cell.slice(1);
  return cell[0] === "=" ? (/^="([^"]*)"$/.exec(cell)?.[1] ?? cell) : cell;
}

function csvCell(value: string | number | null): string {
  if (typeof value !== "string") return String(value ?? "");
  const isNumber = /^-\d+(\.\d+)?$/.test(value);
  const text = (FORMULA.test(value) && !isNumber) || GUARDED_DIGITS.test(value) ? `'${value}` : value;
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** `forExcel` adds the byte-order mark without which Excel garbles accents, and Windows line ends. */
export function writeCsv({ header, rows, rates = [] }: OutputTable, { forExcel = false } = {}): string {
  const lineEnd = forExcel ? "\r\n" : "\n";
  const format = (value: string | number | null, column: number) =>
    typeof value === "number" && rates.includes(header[column])
      ? value.toFixed(RATE_DECIMALS)
      : csvCell(value);
  const lines = [header, ...rows].map((cells) => cells.map(format).join(",") + lineEnd);
  return (forExcel ? "\ufeff" : "") + lines.join("");
}
