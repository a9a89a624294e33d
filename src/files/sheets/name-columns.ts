import { headerKey } from "./header.ts";
import type { Sheet } from "./read.ts";
import { HEADER_SEARCH_ROWS } from "./types.ts";

const FIRST = /^(.*?)(?:firstname|givenname|forename|vorname|prenom)(.*)$/;
const LAST = /^(.*?)(?:lastname|familyname|surname|nachname)(.*)$/;

/** Where a header has "White first name" and "White last name", the first becomes "White" and holds both. */
export function withWholeNames(sheet: Sheet): Sheet {
  const top = sheet.rows.slice(0, HEADER_SEARCH_ROWS).map(({ cells }) => splitNames(cells));
  const headerAt = top.findIndex((names) => names.length > 0);
  if (headerAt < 0) return sheet;
  const rows = sheet.rows.map((row, index) => {
    if (index < headerAt) return row;
    const cells = [...row.cells];
    for (const { whose, first, last } of top[headerAt]) {
      while (cells.length < first) cells.push("");
      const isHeader = cells[first] === sheet.rows[headerAt].cells[first];
      cells[first] = isHeader ? whose || "name" : `${cells[first] ?? ""} ${cells[last] ?? ""}`.trim();
    }
    return { ...row, cells };
  });
  return { ...sheet, rows };
}

function splitNames(header: readonly string[]): { whose: string; first: number; last: number }[] {
  const keys = header.slice(0, 256).map(headerKey);
  const owners = (part: RegExp) => keys.map((key) => part.exec(key)?.slice(1).join(""));
  const surnames = owners(LAST);
  return owners(FIRST).flatMap((whose, first) =>
    whose !== undefined && surnames.includes(whose) ? [{ whose, first, last: surnames.indexOf(whose) }] : [],
  );
}
