import { attempt, inRowOrder, type Notice, quote, warning } from "../notices.ts";
import { readSheet } from "../sheets/read.ts";
import {
  expectationOf,
  isNote,
  type Preview,
  type Table,
  type TableOptions,
  toTable,
} from "../sheets/table.ts";
import { filledCells, HEADER_SEARCH_ROWS, type Row, requireRows } from "../sheets/types.ts";
import type { FileContent } from "../text.ts";
import { unifySpelling, withoutRepeats } from "./checks.ts";
import { RESULT_TABLE, type ResultField } from "./columns.ts";
import { isSentence, parseResultLine } from "./lines.ts";
import { parseResultRow, parseRound } from "./row.ts";
import type { ResultRow } from "./types.ts";

export interface ResultTable extends Preview<ResultField> {
  results: ResultRow[];
}

/** Reads a table of results, or a result a line. Pass its `notices` to `requireSound` before using them. */
export function readResults(content: FileContent, options: TableOptions<ResultField> = {}): ResultTable {
  const expected = { ...expectationOf(RESULT_TABLE, options), isWholeLine: isSentence };
  const sheet = readSheet(content, expected, options);
  const top = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
  const isLines =
    top.some(({ cells }) => isSentence(cells[0]) || isSentenceHeader(cells.join())) ||
    (top.length > 0 && top.every((row) => filledCells(row) === 1));
  const table = isLines ? null : toTable(sheet, RESULT_TABLE, options);
  const { source, notices } = sheet;
  const rows = table?.rows ?? linesUnderHeader(sheet.rows);
  requireRows(rows.length, RESULT_TABLE);

  const results = readRows(rows, table, notices);
  unifySpelling(results);
  return {
    source,
    columns: table?.columns ?? [{ header: "Column A", field: "line" }],
    preview: table?.preview ?? rows.slice(0, 8).map((row) => [lineOf(row)]),
    results: withoutRepeats(results, notices),
    notices: inRowOrder(notices),
  };
}

function linesUnderHeader(rows: readonly Row[]): Row[] {
  const isHeader = ({ cells }: Row) => isSentenceHeader(cells.join());
  const firstResult = rows.findIndex(({ cells }) => isSentence(cells[0]));
  const titles = rows.slice(0, Math.max(0, firstResult)).findIndex(isHeader);
  return rows.slice(titles + 1).filter((row) => !isHeader(row));
}

const isSentenceHeader = (line: string) =>
  /^"?players"?\s*[,;\t]\s*"?winner"?[,;]*$/i.test(line.slice(0, 80));
const lineOf = ({ cells }: Row) => cells.filter((cell) => cell !== "").join(", ");

/** A file with this many faults is not a table of results, and the rest would only take time. */
const MOST_FAULTS = 1000;

function readRows(rows: readonly Row[], table: Table<ResultField> | null, notices: Notice[]): ResultRow[] {
  const results: ResultRow[] = [];
  const stages = new Map<string, number>();
  const section: Pick<ResultRow, "round" | "group"> = { round: null, group: null };
  let faults = 0;
  for (const row of rows) {
    if (faults >= MOST_FAULTS) break;
    if (readHeading(row, section)) continue;
    const isLone = filledCells(row) === 1 && (table !== null || row.cells[0].endsWith(":"));
    if (!isSentence(row.cells[0]) && (isLone || isNote(row)) && !isBareBye(row, table)) {
      notices.push(warning("note-skipped", row.number, `skipped ${quote(lineOf(row))}, which is no result.`));
      continue;
    }
    const noticed = notices.length;
    const result = attempt(notices, row.number, () =>
      table ? parseResultRow(table, row) : parseResultLine(lineOf(row), row.number),
    );
    if (notices[noticed]?.severity === "error") faults++;
    if (!result) continue;
    const stageName = table?.cell(row, "stage").toLowerCase();
    if (stageName && !stages.has(stageName)) stages.set(stageName, stages.size + 1);
    result.stage ??= stages.get(stageName ?? "") ?? null;
    result.round ??= section.round;
    result.group ??= section.group;
    results.push(result);
  }
  return results;
}

/** Under a header of names and a result, a name alone is a bye. */
function isBareBye(row: Row, table: Table<ResultField> | null): boolean {
  const name = table?.cell(row, table.has("loser") ? "winner" : "home") ?? "";
  return name !== "" && table?.has("round") === false && !isNote(row) && name.split(" ").length < 5;
}

/** A line such as "Round 2" or "Group B" holds for the rows under it. */
function readHeading(row: Row, section: Pick<ResultRow, "round" | "group">): boolean {
  if (filledCells(row) > 1) return false;
  const [, round, group] = HEADING.exec(lineOf(row)) ?? [];
  if (round) section.round = parseRound(round);
  if (group) section.group = group;
  return Boolean(round ?? group);
}

const HEADING =
  /^(?:(?:round|runde|ronde|matchday|spieltag) ([1-9]\d{0,2})|(?:group|gruppe|pool|section) (\S{1,20}?)):?$/i;
