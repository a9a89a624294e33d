import { refuse } from "../../engine/errors.ts";
import { type Notice, quote, warning } from "../notices.ts";
import { decodeText, type FileContent, requireFileSize } from "../text.ts";
import { readCsv } from "./csv.ts";
import { looksLikeJson, readJsonRows } from "./json.ts";
import type { Expectation, Row, Source } from "./types.ts";
import { isZip, readWorkbook } from "./workbook.ts";

export interface SheetOptions {
  /** A WHATWG label such as `windows-1250`. By default it is detected. */
  encoding?: string;
  /** The name of a workbook's sheet. */
  sheet?: string;
}

export interface Sheet {
  source: Source;
  rows: Row[];
  notices: Notice[];
}

const NO_SOURCE = { encoding: null, separator: null, sheet: null, sheets: [] };

/** Turns a file of any kind into rows of text. The kind is told from the content, never from a file name. */
export function readSheet(content: FileContent, expected: Expectation, options: SheetOptions): Sheet {
  requireFileSize(content.length);
  if (typeof content !== "string" && isZip(content)) {
    const { rows, sheet, sheets } = readWorkbook(content, expected, options.sheet);
    const chosen = sheet !== null && sheets.length > 1 && options.sheet === undefined;
    const text = `Read the sheet ${quote(sheet ?? "")}, one of ${sheets.length} in the workbook.`;
    const notices = chosen ? [warning("several-sheets", null, text)] : [];
    return { source: { ...NO_SOURCE, format: "xlsx", sheet, sheets }, rows, notices };
  }
  if (typeof content !== "string" && content[0] === 0xd0 && content[1] === 0xcf && content[2] === 0x11) {
    refuse("invalid-workbook", "This workbook is an old .xls, or has a password. Save it as .xlsx or CSV.");
  }

  const { text: decoded, encoding } = decodeText(content, { encoding: options.encoding });
  // Chat programs fence what is pasted into them.
  const text = decoded.replace(/^```\w{0,10}(?=\r|$)/gm, "");
  const notices = options.encoding === undefined ? checkEncoding(text, encoding) : [];
  const json = text.replace(/^(\/\/.*\s){1,20}/, "");
  if (looksLikeJson(json)) {
    return {
      source: { ...NO_SOURCE, format: "json", encoding },
      rows: readJsonRows(json, expected),
      notices,
    };
  }
  if (/^\s*<(\?xml|!doctype|html|table)\b/i.test(text.slice(0, 200))) {
    refuse(
      "unknown-format",
      "This is XML or a web page. Open it in a spreadsheet, and save it as .xlsx or CSV.",
    );
  }
  const { rows, separator } = readCsv(text, expected);
  const format = separator === null ? "text" : "csv";
  return { source: { ...NO_SOURCE, format, encoding, separator }, rows, notices };
}

/** Cyrillic, Greek and Polish text read as Windows-1252 gives runs of accents, and signs inside words. */
function checkEncoding(text: string, encoding: string): Notice[] {
  const garbled = encoding === "windows-1252" && /[À-ÿ]{4}|[£³¹¿¥¯][a-z]|[a-z][³¹¿]/.exec(text);
  if (!garbled) return [];
  const sample = text.slice(Math.max(0, garbled.index - 4), garbled.index + 8);
  const advice = "If names look wrong, choose another encoding, such as windows-1250 or windows-1251.";
  return [
    warning("doubtful-encoding", null, `Read as Windows-1252, which gives ${quote(sample)}. ${advice}`),
  ];
}
