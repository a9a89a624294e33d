import type { BracketDrawing, DrawnSide } from "../files/export/brackets.ts";
import { shorten, textWidth } from "../files/width.ts";
import { harmless } from "./output.ts";

const LINES_PER_ROW = 4;
const LONGEST_NAME = 24;
/** Between two columns: a line out, a turn and a space. */
const GAP = 3;

/** Draws a bracket in text. A match takes three lines: a side, its number, and the other side. */
export function drawTree({ columns, headings, boxes, links, winner }: BracketDrawing): string {
  const nameOf = ({ name }: DrawnSide) => shorten(harmless(name), LONGEST_NAME);
  const widths = Array.from({ length: columns }, () => 8);
  for (const { column, text } of headings) widths[column] = Math.max(widths[column], textWidth(text) - 2);
  for (const { column, sides } of boxes) {
    for (const side of sides)
      widths[column] = Math.max(widths[column], textWidth(`${nameOf(side)} ${side.score}`));
  }
  const left = widths.map((_, column) =>
    widths.slice(0, column).reduce((x, width) => x + width + 2 + GAP, 0),
  );

  const lines: { x: number; text: string }[][] = [];
  const put = (y: number, x: number, text: string) => {
    lines[y] ??= [];
    lines[y].push({ x, text });
  };
  const top = (row: number) => Math.round(row * LINES_PER_ROW);

  for (const { row, column, text } of headings) put(top(row), left[column], text);
  const feeds = new Set([...links, winner].map(({ from }) => from));
  for (const [index, { row, column, number, sides }] of boxes.entries()) {
    sides.forEach((side, at) => {
      const padding = " ".repeat(widths[column] - textWidth(nameOf(side) + side.score));
      put(top(row) + 2 * at, left[column], `${nameOf(side)}${padding}${side.score} ${at === 0 ? "┐" : "┘"}`);
    });
    put(
      top(row) + 1,
      left[column],
      `${(number === null ? "" : `#${number}`).padStart(widths[column])} ${feeds.has(index) ? "├" : "│"}`,
    );
  }
  for (const { from, to, side } of links) {
    const start = {
      x: left[boxes[from].column] + widths[boxes[from].column] + 2,
      y: top(boxes[from].row) + 1,
    };
    const end = { x: left[boxes[to].column] - 2, y: top(boxes[to].row) + 2 * side };
    const down = end.y > start.y;
    put(start.y, start.x, "─".repeat(end.x - start.x) + (end.y === start.y ? "─" : down ? "┐" : "┘"));
    for (let y = Math.min(start.y, end.y) + 1; y < Math.max(start.y, end.y); y++) put(y, end.x, "│");
    if (end.y !== start.y) put(end.y, end.x, down ? "└" : "┌");
  }
  const last = boxes[winner.from];
  put(top(last.row) + 1, left[last.column + 1] - GAP, `── ${nameOf(winner.side)}`);
  return Array.from(lines, (pieces = []) => compose(pieces)).join("\n");
}

function compose(pieces: { x: number; text: string }[]): string {
  let line = "";
  let width = 0;
  for (const { x, text } of pieces.sort((a, b) => a.x - b.x)) {
    line += " ".repeat(Math.max(0, x - width)) + text;
    width = Math.max(x, width) + textWidth(text);
  }
  return line;
}
