import { refuse } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { tidyName } from "../names.ts";
import { doubt, fault, inRowOrder, type Notice, quote, warning } from "../notices.ts";
import { isAmbiguousNumber, isBlank, parseCount, parseNumber } from "../numbers.ts";
import { mapHeaders } from "../sheets/header.ts";
import { readSheet, type Sheet } from "../sheets/read.ts";
import {
  expectationOf,
  isNote,
  type Preview,
  type Table,
  type TableOptions,
  toTable,
} from "../sheets/table.ts";
import { HEADER_SEARCH_ROWS, type Row, requireRows } from "../sheets/types.ts";
import type { FileContent } from "../text.ts";
import { couldBeName, ENTRY_LIST, type EntryField, isEmail } from "./columns.ts";
import { checkDuplicates } from "./duplicates.ts";
import { entriesOfResults, headsResults } from "./from-results.ts";
import { cleanPasted, cleanUnheaded, isMostlyMarked, withoutSections } from "./pasted.ts";
import type { Duplicate, Entry } from "./types.ts";

export interface EntryList extends Preview<EntryField> {
  /** In the order of the file, or of its column of seeds. */
  entries: Entry[];
  duplicates: Duplicate[];
}

/** Reads an entry list. Pass its `notices` to `requireSound` before using its entries. */
export function readEntries(content: FileContent, options: TableOptions<EntryField> = {}): EntryList {
  const sheet = readSheet(content, expectationOf(ENTRY_LIST, options), options);
  const isChosen = Object.keys(options.columns ?? {}).length > 0;
  if (!isChosen && sheet.rows.slice(0, HEADER_SEARCH_ROWS).some(({ cells }) => headsResults(cells))) {
    return { ...entriesOfResults(content, options), duplicates: [] };
  }
  const table = toTable(isChosen ? sheet : oneNameARow(sheet), ENTRY_LIST, options);
  const { source, columns, preview, notices } = table;
  const seeds = new Map<number, number>();
  let read: Entry[] = [];
  for (const row of table.rows) {
    const entry = readEntry(table, row);
    if (!entry) continue;
    read.push(entry);
    seeds.set(entry.row, optional(table, row, "seed", parseCount) ?? Number.MAX_SAFE_INTEGER);
  }
  if (source.format !== "json") {
    read = withoutSections(read, notices);
    // "Players:" above a pasted list passes for a header.
    const isPasted = source.format === "text" && columns.length === 1 && !/^name$/i.test(columns[0].header);
    if (table.headerWidth === 0 || isPasted || isMostlyMarked(read))
      read = (columns.length === 1 ? cleanPasted : cleanUnheaded)(read, notices);
  }
  for (const entry of read) checkName(entry, notices);

  const { entries, duplicates } = checkDuplicates(read, notices);
  requireRows(entries.length, ENTRY_LIST);
  if (table.rows.length === 0) refuse("no-rows", "The file has a header, but no entrants under it.");
  entries.sort((a, b) => (seeds.get(a.row) ?? 0) - (seeds.get(b.row) ?? 0));
  return { source, columns, preview, entries, duplicates, notices: inRowOrder(notices) };
}

/** A message may give all the names on one line. */
function oneNameARow(sheet: Sheet): Sheet {
  const [first] = sheet.rows;
  if (sheet.rows.length !== 1 || !first.cells.every(couldBeName)) return sheet;
  if (mapHeaders(first.cells, ENTRY_LIST).size > 0) return sheet;
  return { ...sheet, rows: first.cells.map((cell) => ({ number: first.number, cells: [cell] })) };
}

function readEntry(table: Table<EntryField>, row: Row): Entry | null {
  const { notices, cell, columns } = table;
  const name = tidyName(fullName(table, row));
  const line = () => quote(row.cells.join(" ").trim());
  if (isNote(row) && (columns.length > 1 || row.cells[0].includes(" ")) && table.source.format !== "json") {
    notices.push(
      warning("note-skipped", row.number, `skipped ${line()}, which looks like a note or a total.`),
    );
    return null;
  }
  if (name === "") {
    // A prepared sheet has numbered rows that nobody filled in.
    const isSpare = row.cells.every((text) => /^(\d{0,2}\.?|false)$/i.test(text));
    if (!isSpare) notices.push(doubt("missing-name", row.number, "there is no name, so it is left out."));
    return null;
  }
  if (name.length > 2 * LIMITS.nameLength) {
    notices.push(nameTooLong(row.number, name));
    return null;
  }
  if (isSplitName(table, row)) {
    const text = `the name seems to go on with ${quote(cell(row, "rating"))}. Put a name with a comma in quotation marks.`;
    notices.push(doubt("split-name", row.number, text));
  }

  const entry: Entry = { row: row.number, name };
  const rating = readRating(cell(row, "rating"), row.number, notices);
  const [club, group] = [cell(row, "club"), cell(row, "group")].map(tidyName);
  const byes = optional(table, row, "byes", parseRounds);
  const points = optional(table, row, "points", parseNumber);
  const details = row.cells.flatMap((text, index) =>
    text !== "" && columns[index].field === null ? [[columns[index].header, text]] : [],
  );
  if (rating !== null) entry.rating = rating;
  if (!isBlank(club)) entry.club = club;
  if (!isBlank(group)) entry.group = group;
  if (byes?.length) entry.byes = byes;
  if (points !== null) entry.points = points;
  if (details.length > 0) entry.details = Object.fromEntries(details);
  return entry;
}

/** `Lane, Ada,1900` under `name,rating` has a cell too many, and its rating has moved along. */
function isSplitName({ source, headerWidth, columns, cell }: Table<EntryField>, row: Row): boolean {
  if (source.separator !== "," || headerWidth === 0 || row.cells.length <= headerWidth) return false;
  const next = row.cells[columns.findIndex(({ field }) => field === "rating") + 1];
  return couldBeName(cell(row, "rating")) && parseNumber(next) !== null;
}

/** Beside "Vorname" a column "Name" is the surname, and beside "Apellido" "Nombre" is the given name. */
function fullName({ cell, has }: Table<EntryField>, row: Row): string {
  const [name, first, last] = [cell(row, "name"), cell(row, "firstName"), cell(row, "lastName")];
  if (has("firstName") && has("lastName")) return `${first} ${last}`.trim() || name;
  const isWhole =
    name.split(/[\s,]+/).length > 1 && ` ${name.replace(",", " ")} `.includes(` ${first}${last} `);
  return isWhole ? name : `${first} ${name} ${last}`;
}

const nameTooLong = (row: number, name: string) =>
  fault("limit-exceeded", row, `${quote(name)} is longer than the limit of ${LIMITS.nameLength} characters.`);

const LEFT = /^(cancell?ed|withdrawn|refunded|wait(ing)? ?list(ed)?|abgemeldet|storniert)$/i;

function checkName({ row, name, details = {} }: Entry, notices: Notice[]): void {
  const status = Object.values(details).find((text) => LEFT.test(text));
  if (status)
    notices.push(warning("marked-absent", row, `${quote(name)} is marked ${quote(status)}, and was kept.`));
  if (name.length > LIMITS.nameLength) notices.push(nameTooLong(row, name));
  else if (/^(bye|freilos|spielfrei|tbd|tba)$/i.test(name)) {
    notices.push(doubt("placeholder-name", row, `is ${quote(name)} an entrant? Byes are given without one.`));
  } else if (isEmail(name)) {
    notices.push(doubt("address-as-name", row, "the name holds an e-mail address, which would be public."));
  } else if (/^#(ref!|name\?|value!|n\/a|div\/0!)$/i.test(name)) {
    notices.push(doubt("broken-formula", row, `the name is ${quote(name)}, a spreadsheet's error.`));
  }
}

function optional<Value>(
  { cell, notices }: Table<EntryField>,
  row: Row,
  field: EntryField,
  parse: (text: string) => Value | null,
): Value | null {
  const text = cell(row, field);
  if (isBlank(text)) return null;
  const value = parse(text);
  if (value === null) {
    notices.push(
      warning(`unreadable-${field}`, row.number, `left out the ${field} ${quote(text)}, as it is unclear.`),
    );
  }
  return value;
}

const UNRATED = /^(unr(ated|\.)?|not rated|no rating|nr|ur|new|no|ohne|keine?|0)$/i;
const ESTIMATE =
  /^(?:(?:~|≈|ca?\.?|about|approx\.?|around) ?(\d{3,4})|(\d{3,4}) ?(?:\?|ish|\*|\(?est\.?\)?))$/i;
/** US Chess writes a provisional rating as 1412P or 1412/8, and the German DWZ has an index: 1987-45. */
const WITH_SUFFIX = /^(\d{3,4}) ?(?:[PFN]\d{0,2}|\/\d{1,2}|- ?\d{1,3})$/i;

function readRating(text: string, row: number, notices: Notice[]): number | null {
  if (isBlank(text) || UNRATED.test(text)) return null;
  const estimate = ESTIMATE.exec(text)?.slice(1).join("");
  if (estimate)
    notices.push(warning("estimated-rating", row, `read the rating ${quote(text)} as ${estimate}.`));
  const rating = parseNumber(estimate ?? WITH_SUFFIX.exec(text)?.[1] ?? text);
  if (rating !== null && rating >= 0 && rating < 100_000) return rating || null;
  const cause = isAmbiguousNumber(text)
    ? `could be ${text.replace(/[.,]/, "")} or a decimal, so it is left out. Write it without the separator`
    : "is not a rating, so it is left out";
  notices.push(warning("unreadable-rating", row, `the rating ${quote(text)} ${cause}.`));
  return null;
}

/** "Round 1, Round 3", "R2 and 4", "1-3", "none". */
function parseRounds(text: string): number[] | null {
  if (/^(no|nein|keine?|no byes?|0)$/i.test(text)) return [];
  if (text.length > 200) return null;
  const list = text
    .replace(/\([^()]*\)/g, " ")
    .replace(/\b(rounds?|runde|ronde|rds?|r)\.?(?=\s*\d)|\b(and|und)\b/gi, " ")
    .replace(/\s*[-–]\s*/g, "-");
  const rounds = new Set<number>();
  for (const part of list.split(/[\s,;&+/.]+/).filter(Boolean)) {
    const [, from, to = from] = /^([1-9]\d?)(?:-([1-9]\d?))?$/.exec(part) ?? [];
    if (from === undefined || Number(to) < Number(from)) return null;
    for (let round = Number(from); round <= Number(to); round++) rounds.add(round);
  }
  return [...rounds].sort((a, b) => a - b);
}
