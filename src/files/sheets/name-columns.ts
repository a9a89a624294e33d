import { headerKey } from "./header.ts";
import type { Sheet } from "./read.ts";
import { HEADER_SEARCH_ROWS, requireCells } from "./types.ts";

const FIRST = /^(.*?)(?:firstname|givenname|forename|vorname|prenom)(.*)$/;
/** Beside a first name, "Name" is the surname. */
const LAST = /^(.*?)(?:last|family|sur|nach)?name(.*)$/;

/** Where a header has "White first name" and "White last name", the first becomes "White" and holds both. */
export function withWholeNames(sheet: Sheet): Sheet {
  const top = sheet.rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => splitNames(cells));
  const headerAt = top.findIndex((names) => names.length > 0);
  if (headerAt < 0) return sheet;
  requireCells(sheet.rows.length * Math.max(...top[headerAt].map(({ first }) => first)));
  const rows = sheet.rows.map((row, index) => {
    if (index < headerAt) return row;
    const cells = [...row.cells];
    for (const { whose, first, last } of top[headerAt]) {
      while (cells.length < first) cells.push("");
      const isHeader = cells[first] === sheet.rows[headerAt].cells[first];
      cells[first] = isHeader ? headerFor(whose) : `${cells[first] ?? ""} ${cells[last] ?? ""}`.trim();
      if (isHeader) cells[last] = "(surname)";
    }
    return { ...row, cells };
  });
  return { ...sheet, rows };
}

const headerFor = (whose: string) => (whose.length < 2 ? `name ${whose}`.trim() : whose);

function splitNames(header: readonly string[]): { whose: string; first: number; last: number }[] {
  const keys = header.slice(0, 256).map(headerKey);
  const ownerOf = (key: string, part: RegExp) => part.exec(key)?.slice(1).join("");
  const surnames = keys.map((key) => (FIRST.test(key) ? undefined : ownerOf(key, LAST)));
  return keys.flatMap((key, first) => {
    const whose = ownerOf(key, FIRST);
    const last = surnames.indexOf(whose);
    if (whose === undefined || last < 0) return [];
    // Both sides' columns may have the same headers.
    surnames[last] = undefined;
    return [{ whose, first, last }];
  });
}
