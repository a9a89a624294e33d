import { DrawsheetError, refuse } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { quote } from "../notices.ts";
import {
  addRow,
  columnIndex,
  type Expectation,
  HEADER_SEARCH_ROWS,
  type OutputTable,
  type Row,
  requireCells,
  requireColumns,
  requireRows,
  requireRowsRead,
} from "./types.ts";
import { openArchive, visitXml, type XmlArchive } from "./xml-archive.ts";

export const isZip = (bytes: Uint8Array): boolean =>
  [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);

interface Workbook {
  archive: XmlArchive;
  sheets: { name: string; path: string; hidden: boolean }[];
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
}

/**
 * Reads the named sheet, or the first visible one with a fitting header, or the first that is not empty.
 * Ready-made readers pad a sheet to a rectangle, so that one stray cell far away exhausts the memory; and they
 * drop the formats that show 7 as 007.
 */
export function readWorkbook(bytes: Uint8Array, expected: Expectation, asked?: string) {
  try {
    const workbook = openWorkbook(bytes);
    const sheets = workbook.sheets.map(({ name }) => name);
    const candidates = workbook.sheets.filter(({ name, hidden }) =>
      asked === undefined ? !hidden : name.toLowerCase() === asked.toLowerCase(),
    );
    if (asked !== undefined && candidates.length === 0) {
      refuse("unknown-sheet", `There is no sheet ${quote(asked)}. The workbook has: ${sheets.join(", ")}.`);
    }
    let best: { sheet: string | null; rows: Row[] } = { sheet: null, rows: [] };
    for (const { name, path } of new Map(candidates.map((sheet) => [sheet.path, sheet])).values()) {
      const rows = readCells(workbook, path, expected);
      const fits = rows.slice(0, HEADER_SEARCH_ROWS).some(({ cells }) => expected.headerScore(cells) > 0);
      if (fits) return { sheet: name, sheets, rows };
      if (best.rows.length === 0) best = { sheet: name, rows };
    }
    return { ...best, sheets };
  } catch (error) {
    if (error instanceof DrawsheetError) throw error;
    return refuse("invalid-workbook", "The workbook is damaged or cut short. Save it again as .xlsx or CSV.");
  }
}

function openWorkbook(bytes: Uint8Array): Workbook {
  const archive = openArchive(bytes);
  if (!archive.files.has("xl/workbook.xml")) {
    refuse("invalid-workbook", "This archive is not an .xlsx workbook. Save the table as .xlsx or CSV.");
  }
  const paths = new Map<string | undefined, string>();
  visitXml(archive, "xl/_rels/workbook.xml.rels", {
    open(_, attribute) {
      const target = attribute("Target") ?? "";
      paths.set(attribute("Id"), target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    },
  });
  const sheets: Workbook["sheets"] = [];
  visitXml(archive, "xl/workbook.xml", {
    open(tag, attribute) {
      if (tag !== "sheet") return;
      const hidden = (attribute("state") ?? "visible") !== "visible";
      requireColumns(
        sheets.push({ name: attribute("name") ?? "", path: paths.get(attribute("id")) ?? "", hidden }),
      );
    },
  });
  return { archive, sheets, strings: readStrings(archive), formats: readFormats(archive) };
}

const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Gathers the runs of a string, leaving out the phonetic guide that follows them in Japanese workbooks. */
function runCollector() {
  let runs = "";
  let phonetic = false;
  return {
    open(tag: string) {
      phonetic ||= tag === "rPh";
    },
    close(tag: string, text: string) {
      if ((tag === "t" || tag === "v") && !phonetic) runs += text;
    },
    take() {
      const text = runs.includes("_x") ? unescaped(runs) : runs;
      runs = "";
      phonetic = false;
      return text;
    },
  };
}

/** Five for each row of the longest table of results. */
const STRINGS = { limit: 5 * LIMITS.matches, unit: "different texts" };

function readStrings(archive: XmlArchive): string[] {
  const strings: string[] = [];
  const runs = runCollector();
  visitXml(archive, "xl/sharedStrings.xml", {
    open: runs.open,
    close(tag, text) {
      runs.close(tag, text);
      if (tag === "si") requireRows(strings.push(runs.take()), STRINGS);
    },
  });
  return strings;
}

/** The date and time formats that a workbook refers to by number alone (ECMA-376, 18.8.30). */
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

function readFormats(archive: XmlArchive): string[] {
  const custom = new Map<string | undefined, string | undefined>();
  const formats: string[] = [];
  let inCellStyles = false;
  visitXml(archive, "xl/styles.xml", {
    open(tag, attribute) {
      const id = attribute("numFmtId");
      if (tag === "numFmt") custom.set(id, attribute("formatCode")?.slice(0, 255));
      if (tag === "cellXfs") inCellStyles = true;
      if (tag !== "xf" || !inCellStyles) return;
      const format = custom.get(id) ?? (BUILT_IN_DATE.test(id ?? "") ? "y" : "");
      requireCells(formats.push(format.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, "")));
    },
  });
  return formats;
}

function readCells(workbook: Workbook, path: string, expected: Expectation): Row[] {
  if (!workbook.archive.files.has(path.toLowerCase())) throw new Error("a sheet is missing");
  const rows: Row[] = [];
  const merged: string[] = [];
  const runs = runCollector();
  let row: Row = { number: 0, cells: [] };
  let cell = { column: -1, type: "n", format: "" };
  let cellCount = 0;
  visitXml(workbook.archive, path, {
    open(tag, attribute) {
      runs.open(tag);
      if (tag === "mergeCell") merged.push(attribute("ref") ?? "");
      if (tag === "row") {
        row = { number: Number(attribute("r")) || row.number + 1, cells: [] };
        cell.column = -1;
      }
      if (tag !== "c") return;
      const column = columnIndex(attribute("r")?.replace(/\d+$/, "") ?? "") ?? cell.column + 1;
      cell = {
        column,
        type: attribute("t") ?? "n",
        format: workbook.formats[Number(attribute("s") ?? 0)] ?? "",
      };
    },
    close(tag, text) {
      runs.close(tag, text);
      if (tag === "row") {
        addRow(rows, row.number, row.cells);
        requireRowsRead(rows.length, expected);
      }
      const value = tag === "c" ? runs.take() : "";
      if (value === "") return;
      for (; row.cells.length <= cell.column; row.cells.push("")) requireCells(++cellCount);
      row.cells[cell.column] = cell.type === "s" ? workbook.strings[Number(value)] : shown(value, cell);
    },
  });
  fillMerged(rows, merged);
  return rows;
}

const EPOCH = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;

function shown(value: string, { type, format }: { type: string; format: string }): string {
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n") return value;
  const number = Number(Number(value).toPrecision(15));
  const date = new Date(EPOCH + Math.round(number * DAY));
  if (/[dmyhs]/i.test(format) && !Number.isNaN(date.getTime())) {
    const [day, time] = date.toISOString().slice(0, 19).split("T");
    if (number < 1) return time;
    return Number.isInteger(number) ? day : `${day} ${time}`;
  }
  return String(number).padStart(/^0+$/.test(format) && number >= 0 ? format.length : 0, "0");
}

/** A group or a round is often one cell merged down the side of its rows. */
function fillMerged(rows: Row[], ranges: string[]): void {
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  let filled = 0;
  for (const range of ranges) {
    const [, letters = "", top, bottom] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(range) ?? [];
    const column = columnIndex(letters) ?? 0;
    const first = indexes.get(Number(top));
    const value = first === undefined ? undefined : rows[first].cells[column];
    if (first === undefined || !value) continue;
    for (let index = first + 1; rows[index]?.number <= Number(bottom); index++) {
      const { cells } = rows[index];
      filled += Math.max(1, column - cells.length);
      requireCells(filled);
      while (cells.length < column) cells.push("");
      cells[column] = value;
    }
  }
}

/** One sheet for each table. Every text is a string cell, so nothing in it is ever run as a formula. */
export async function writeWorkbook(tables: readonly OutputTable[]): Promise<Uint8Array> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const sheets = tables.map(({ title, header, rows }) => ({
    sheet: title,
    stickyRowsCount: 1,
    columns: header.map((name, column) => {
      const longest = rows.reduce(
        (most, cells) => Math.max(most, String(cells[column] ?? "").length),
        name.length,
      );
      return { width: Math.min(longest + 2, 40) };
    }),
    data: [
      header.map((value) => ({ value, fontWeight: "bold" as const })),
      ...rows.map((cells) => cells.map((value) => (typeof value === "string" ? textCell(value) : value))),
    ],
  }));
  return new Uint8Array(await (await writeXlsxFile(sheets).toBlob()).arrayBuffer());
}

/** Formatted as text, so that it also stays text when somebody edits the cell. */
const textCell = (text: string) => ({
  value: text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_"),
  type: String,
  format: "@",
});
