import { isMarked, withoutMarkers } from "../markers.ts";
import { attempt, inRowOrder, type Notice, quote, warning } from "../notices.ts";
import { withWholeNames } from "../sheets/name-columns.ts";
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
import { areResultLines, isSentence, parseResultLine } from "./lines.ts";
import { parseResultRow, parseRound } from "./row.ts";
import type { ResultRow } from "./types.ts";

export interface ResultTable extends Preview<ResultField> {
  results: ResultRow[];
}

/** Reads a table of results, or a result a line. Pass its `notices` to `requireSound` before using them. */
export function readResults(content: FileContent, options: TableOptions<ResultField> = {}): ResultTable {
  const expected = { ...expectationOf(RESULT_TABLE, options), areWholeLines: areResultLines };
  const sheet = readSheet(content, expected, options);
  const top = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
  const isLines =
    top.some(({ cells }) => isSentence(cells[0]) || isSentenceHeader(cells.join())) ||
    (top.length > 0 && top.every((row) => filledCells(row) === 1));
  const table = isLines ? null : toTable(withWholeNames(sheet), RESULT_TABLE, options);
  const { source, notices } = sheet;
  requireRows((table ?? sheet).rows.length, RESULT_TABLE);
  const rows = table ? filledDown(table) : unmarked(linesUnderHeader(sheet.rows.map(verdictLast)));

  const results = readRows(rows, table, notices);
  unifySpelling(results);
  if (table) notices.push(...doubtfulByes(results, table), ...doubtfulOrder(table));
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

/** The verdict goes last, also where its column comes first. */
function verdictLast(row: Row): Row {
  const [, verdict, pairing] =
    /^"?(#.{1,200}? wins|draw|)"? ?[,;\t] ?"?(#.{1,400} plays #.{1,400}?)"?$/i.exec(lineOf(row)) ?? [];
  return pairing ? { ...row, cells: [verdict ? `${pairing}, ${verdict}` : pairing] } : row;
}

/** "1. Ada 2-1 Ben" is numbered, but in "1. 2-1" the number is the table. */
function unmarked(rows: readonly Row[]): readonly Row[] {
  const marked = rows.filter(
    (row) =>
      isMarked(lineOf(row)) &&
      /\p{L}.*\p{L}/u.test(
        lineOf(row)
          .slice(0, 200)
          .replace(/\(.*|ff|aet/i, ""),
      ),
  );
  if (marked.length < rows.length / 2 || rows.some(({ cells }) => isSentence(cells[0]))) return rows;
  const lines = withoutMarkers(marked.map(lineOf));
  const cleaned = new Map(marked.map((row, index) => [row, { ...row, cells: [lines[index]] }]));
  return rows.map((row) => cleaned.get(row) ?? row);
}

/** A round or a group that is written once, on the first of its rows, as in a merged cell saved as CSV. */
function filledDown({ rows, columns, cell }: Table<ResultField>): Row[] {
  for (const field of ["round", "group"] as const) {
    const column = columns.findIndex((own) => own.field === field);
    const values = rows.map((row) => cell(row, field));
    if (values.some((value, index) => value !== "" && value === values[index - 1])) continue;
    // A cup's knockout has no group, and comes after rows that each have one.
    const firstBlank = values.indexOf("");
    if (field === "group" && firstBlank > 1 && values.slice(firstBlank).every((value) => value === ""))
      continue;
    let above = { value: "", stage: "" };
    for (const [index, row] of rows.entries()) {
      const stage = cell(row, "stage");
      if (values[index] !== "" || (stage !== "" && stage !== above.stage))
        above = { value: values[index], stage };
      else if (above.value !== "" && filledCells(row) > 1) {
        while (row.cells.length < column) row.cells.push("");
        row.cells[column] = above.value;
      }
    }
  }
  return rows;
}

/** A line of text in the column of names looks like a bye, and must not become an entrant unnoticed. */
function doubtfulByes(results: readonly ResultRow[], table: Table<ResultField>): Notice[] {
  const lone = new Set(table.rows.filter((row) => filledCells(row) === 1).map(({ number }) => number));
  if (lone.size === 0) return [];
  const known = new Set(results.flatMap(({ row, players }) => (lone.has(row) ? [] : players)));
  return results
    .filter(({ row, players }) => lone.has(row) && !known.has(players[0]))
    .slice(0, MOST_FAULTS)
    .map(({ row, players }) =>
      warning("lone-name", row, `read ${quote(players[0])} as a player with a bye.`),
    );
}

/** In chess 1-0 is White's win wherever White is listed. Other sports have no such rule. */
function doubtfulOrder({ columns, has }: Table<ResultField>): Notice[] {
  const [home, away] = ["home", "away"].map((side) => columns.findIndex(({ field }) => field === side));
  if (
    away < 0 ||
    away > home ||
    has("homeScore") ||
    !has("result") ||
    /white|weiss/i.test(columns[home].header)
  )
    return [];
  const text = `The first number of each result was read as the score of ${quote(columns[home].header)}.`;
  return [warning("sides-turned", null, text)];
}

const isSentenceHeader = (line: string) =>
  /^"?(players"?\s*[,;\t]\s*"?winner|winner"?\s*[,;\t]\s*"?players)"?([,;\t].*)?$/i.test(line.slice(0, 80));
const lineOf = ({ cells }: Row) => cells.filter((cell) => cell !== "").join(", ");

/** A file with this many faults is not a table of results, and the rest would only take time. */
const MOST_FAULTS = 1000;

function readRows(rows: readonly Row[], table: Table<ResultField> | null, notices: Notice[]): ResultRow[] {
  const results: ResultRow[] = [];
  const stages = new Map<string, number>();
  const section: Pick<ResultRow, "round" | "group"> = { round: null, group: null };
  let faults = 0;
  for (const title of table?.titles ?? []) {
    if (!readHeading(title, section)) continue;
    const skipped = notices.findIndex(({ row }) => row === title.number);
    notices.splice(skipped, 1);
  }
  for (const row of rows) {
    if (faults >= MOST_FAULTS) break;
    if (readHeading(row, section)) continue;
    const isLone =
      filledCells(row) === 1 &&
      (table !== null || row.cells[0].endsWith(":") || isCaption(row.cells[0], results.length === 0));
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
  /^[*=# ]{0,5}(?:(?:round |runde |ronde |matchday |spieltag |week |rd?\.? ?)([1-9]\d{0,2})(?: results| \([^()]*\))?|(?:group|gruppe|pool|section) (\S{1,20}?)):?[*= ]{0,5}$/i;

const TITLE = /\b(results?|ergebnisse|open|cup|league|tournament|championships?)\b/i;
/** A line with one of these is a result gone wrong. */
const PART_OF_RESULT = /#\S|(?<!\d{3})[\d½] ?[-–:] ?[\d½]/;

function isCaption(line: string, isAtTop: boolean): boolean {
  if (DAY.test(line)) return true;
  if (!isAtTop || !TITLE.test(line) || PART_OF_RESULT.test(line)) return false;
  return attempt([], 0, () => parseResultLine(line, 0)) === null;
}

/** A list of results is often divided by days: "Sat 12 Aug". */
const DAY =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(?:\d{1,2}(?:st|nd|rd|th)? (?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]{0,6}(?: \d{4})?|\d{1,4}[-./]\d{1,2}[-./]\d{2,4})$/i;
