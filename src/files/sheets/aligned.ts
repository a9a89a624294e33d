// A table whose columns are lined up with spaces, as copied from a terminal, a PDF or a plain e-mail.
import { textWidth } from "../width.ts";
import { type Expectation, HEADER_SEARCH_ROWS, type Row } from "./types.ts";

interface Piece {
  text: string;
  from: number;
  to: number;
}

/** No screen or page is wider. */
const LONGEST_LINE = 500;

function piecesOf(line: string): Piece[] {
  if (line.length > LONGEST_LINE) return [{ text: line.trim(), from: 0, to: 1 }];
  let to = 0;
  return [...line.matchAll(/( *)(\S+(?: \S+)*)/g)].map(([, gap, text]) => {
    const from = to + gap.length;
    to = from + textWidth(text);
    return { text, from, to };
  });
}

/** Splits lines at runs of spaces, if a header shows that they are columns. `lineOf` keeps a row's indent. */
export function splitAligned(rows: Row[], lineOf: (row: Row) => string, expected: Expectation): Row[] {
  const headerAt = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .findIndex((row) => expected.headerScore(piecesOf(lineOf(row)).map(({ text }) => text)) > 1);
  if (headerAt < 0) return rows;
  const header = piecesOf(lineOf(rows[headerAt]));
  return rows.map((row, index) =>
    index < headerAt ? row : { ...row, cells: cellsUnder(header, piecesOf(lineOf(row))) },
  );
}

/** Where some cells are empty, only its position tells which column a piece is in. */
function cellsUnder(header: readonly Piece[], pieces: readonly Piece[]): string[] {
  if (pieces.length === header.length) return pieces.map(({ text }) => text);
  const cells = header.map(() => "");
  for (const { text, from, to } of pieces) {
    const overlaps = header.map((column) => Math.min(to, column.to) - Math.max(from, column.from));
    const column = overlaps.indexOf(Math.max(...overlaps));
    cells[column] = `${cells[column]} ${text}`.trim();
  }
  return cells;
}
