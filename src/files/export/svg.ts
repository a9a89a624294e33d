import { emWidth, shorten } from "../width.ts";
import type { BracketDrawing, DrawnSide } from "./brackets.ts";
import { type Markup, markup } from "./markup.ts";

const BOX = { width: 216, height: 52, number: 28 };
const COLUMN = BOX.width + 36;
const ROW = 68;
const MARGIN = 20;
const TITLE = 36;
/** The room for a name and its score. */
const EMS = 13.4;

const INK = "#1c2430";
const FAINT = "#5f6b7a";
const LINE = "#b4bdc9";

/**
 * Draws brackets one under the other. It uses attributes alone, so that any viewer or editor shows it alike.
 * Without a name, a single bracket has no title: the page around it gives one.
 */
export function bracketSvg(name: string, brackets: readonly BracketDrawing[]): Markup {
  const width =
    Math.max(2, ...brackets.map(({ columns }) => columns)) * COLUMN - (COLUMN - BOX.width) + 2 * MARGIN;
  let height = MARGIN;
  const parts = brackets.map((bracket) => {
    const title = name ? `${name}: ${bracket.title}` : bracket.title;
    const top = name || brackets.length > 1 ? TITLE : 0;
    const part = markup`<g transform="translate(${MARGIN} ${height})">
${top > 0 && markup`<text y="16" font-size="17" font-weight="700">${shorten(title, (width - 2 * MARGIN) / 17, emWidth)}</text>`}
<g transform="translate(0 ${top})">${drawBracket(bracket)}</g></g>\n`;
    height += top + bracket.rows * ROW;
    return part;
  });
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" fill="${INK}">
<title>${name || brackets[0].title}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
${parts}</svg>\n`;
}

function drawBracket({ headings, boxes, links, winner }: BracketDrawing): Markup {
  const lines = links.map(({ from, to, side }) => {
    const [start, end] = [boxes[from], boxes[to]];
    const turn = end.column * COLUMN - (COLUMN - BOX.width) / 2;
    const arrival = end.row * ROW + (BOX.height * (1 + 2 * side)) / 4;
    return `M${start.column * COLUMN + BOX.width} ${start.row * ROW + BOX.height / 2}H${turn}V${arrival}H${end.column * COLUMN}`;
  });
  return markup`
<path d="${lines}" fill="none" stroke="${LINE}" stroke-width="1.5"/>
${headings.map(({ text, column, row }) => markup`<text x="${column * COLUMN}" y="${row * ROW + 22}" font-weight="600" fill="${FAINT}">${text}</text>\n`)}
${boxes.map(drawBox)}${drawWinner(boxes[winner.from], winner.side)}`;
}

function drawWinner({ column, row }: BracketDrawing["boxes"][number], side: DrawnSide): Markup {
  return markup`<g transform="translate(${(column + 1) * COLUMN} ${row * ROW + BOX.height / 4})">
<path d="M${BOX.width - COLUMN} ${BOX.height / 4}H0" stroke="${LINE}" stroke-width="1.5"/>
<rect width="${BOX.width}" height="${BOX.height / 2}" rx="6" fill="#fdf6dd" stroke="${LINE}"/>
${drawSide(side, 0)}</g>\n`;
}

function drawBox({ column, row, number, sides }: BracketDrawing["boxes"][number]): Markup {
  return markup`<g transform="translate(${column * COLUMN} ${row * ROW})">
<rect width="${BOX.width}" height="${BOX.height}" rx="6" fill="#f6f8fa" stroke="${LINE}"/>
<path d="M${BOX.number} ${BOX.height / 2}H${BOX.width}" stroke="#dde2e8"/>
<text x="${BOX.number / 2}" y="${BOX.height / 2 + 4}" font-size="10" text-anchor="middle" fill="${FAINT}">${number}</text>
${sides.map(drawSide)}</g>\n`;
}

function drawSide({ name, score, look }: DrawnSide, side: number): Markup {
  const y = 18 + (side * BOX.height) / 2;
  const shown = shorten(name, EMS - emWidth(score), emWidth);
  const style = {
    won: markup` font-weight="700"`,
    lost: markup` fill="${FAINT}"`,
    open: markup` fill="${FAINT}" font-style="italic"`,
    plain: null,
  }[look];
  return markup`<g${style}>${shown !== name && markup`<title>${name}</title>`}<text x="${BOX.number + 2}" y="${y}">${shown}</text>${
    score && markup`<text x="${BOX.width - 8}" y="${y}" text-anchor="end">${score}</text>`
  }</g>\n`;
}
