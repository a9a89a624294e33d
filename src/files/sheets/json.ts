import { refuse } from "../../engine/errors.ts";
import { parseJson, parseTypedJson, requireShallow, splitLines } from "../text.ts";
import {
  addRow,
  type Expectation,
  type Row,
  requireCells,
  requireColumns,
  requireRowsRead,
} from "./types.ts";

/** "[TSX] Nova" and "[1] Ada" start a pasted list. */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\{\s*["}]|\[\s*(["[\]]|\{\s*["}]|\d+\s*,|null\b))/.test(text.slice(0, 4096));

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Reads an array of names, of arrays or of objects; an object that holds such an array; or an object a line.
 * The keys of objects make a header, which is row 0.
 */
export function readJsonRows(text: string, expected: Expectation): Row[] {
  const tables = arraysIn(parseDocument(text, expected)).map((items) => toRows(items, expected));
  const found = tables.find((rows) => rows.length > 0 && expected.headerScore(rows[0].cells) > 0);
  return found ?? tables[0] ?? refuse("no-rows", `The JSON holds no list of ${expected.unit}.`);
}

function parseDocument(text: string, expected: Expectation): unknown {
  requireShallow(text);
  let containers = 0;
  for (const _ of text.matchAll(/[[{]/g)) requireCells(4 * ++containers);
  if (!/^\{.*\}[ \t]*[\r\n]\s*\{/.test(text.trimStart().slice(0, 4096))) return parseTypedJson(text);
  const lines = splitLines(text).filter((line) => line.trim() !== "");
  requireRowsRead(lines.length, expected);
  return lines.map((line) => parseJson(line));
}

const LIST_KEYS =
  /^(players|entr(ants|ies)|participants|teams|names|results|matches|games|rounds|data|rows|items|tournament|event)$/i;

function arraysIn(document: unknown): unknown[][] {
  if (Array.isArray(document)) return [document];
  if (!isRecord(document)) return [];
  const named = Object.keys(document).filter((key) => LIST_KEYS.test(key));
  const lists = named.flatMap((key) =>
    arraysIn(document[key]).map(/^rounds$/i.test(key) ? inRounds : (list) => list),
  );
  if (lists.length > 0) return lists;
  const arrays = Object.values(document).filter((value) => Array.isArray(value));
  return arrays.length === 1 ? arrays : [];
}

/** The matches of a list of rounds, each with its round's number. */
const inRounds = (rounds: unknown[]): unknown[] =>
  rounds.flatMap((round, index) =>
    (arraysIn(round)[0] ?? []).filter(isRecord).map((match) => ({ round: index + 1, ...match })),
  );

/** `{ "home": { "name": …, "score": … } }` gives the columns "home" and "home score". */
function columnsOf([key, value]: [string, unknown]): [string, unknown][] {
  if (Array.isArray(value) && /^(players|teams)$/i.test(key) && value.length === 2)
    return value.flatMap((side, index) => columnsOf([`player ${index + 1}`, side]));
  if (!isRecord(value) || "ft" in value) return [[key, value]];
  return Object.entries(value).map(([part, own]) => [part === "name" ? key : `${key} ${part}`, own]);
}

function toRows(items: unknown[], expected: Expectation): Row[] {
  requireRowsRead(items.length, expected);
  const rows: Row[] = [];
  if (!items.some(isRecord)) {
    for (const [index, item] of items.entries()) addRow(rows, index + 1, [item].flat().map(toCell));
    return rows;
  }
  const records = items.map(
    (item) => new Map(Object.entries(isRecord(item) ? item : { name: item }).flatMap(columnsOf)),
  );
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  requireColumns(keys.length);
  requireCells(keys.length * records.length);
  addRow(rows, 0, keys);
  for (const [index, record] of records.entries()) {
    addRow(
      rows,
      index + 1,
      keys.map((key) => toCell(record.get(key))),
    );
  }
  return rows;
}

function toCell(value: unknown): string {
  if (Array.isArray(value)) return value.map(toCell).join(", ");
  if (isRecord(value)) {
    // football.json gives a score as its parts. Full time is the result, unless play went on.
    const isFullTime = Array.isArray(value.ft) && !("et" in value || "p" in value);
    return typeof value.name === "string"
      ? value.name
      : isFullTime
        ? toCell(value.ft)
        : JSON.stringify(value);
  }
  return String(value ?? "");
}
