import { requireWithin } from "../../engine/limits.ts";
import { type Millipoints, toMillipoints } from "../../engine/points.ts";
import { standardDate } from "./dates.ts";
import { columns, decimal, type Line, quoted, type Repairs, refuseLine, wholeNumber } from "./lines.ts";
import { bye, isBye, isResult, RESULTS, type TrfResult } from "./results.ts";
import { MAX_ROUNDS, type TrfEntry, type TrfPerson, type TrfPlayer } from "./types.ts";

/** A record 001 on its own: until the games are linked, its entries name opponents by starting rank. */
export interface PlayerLine {
  line: number;
  player: TrfPlayer;
  /** The points field. */
  total: Millipoints | null;
  /** The rounds, from 0, whose result column was left blank beside no opponent. */
  blanks: number[];
}

const NAME_END = 47;
export const ROUNDS_START = 91;
export const ROUND_WIDTH = 10;

export function readPlayerLine(line: Line, repairs: Repairs): PlayerLine {
  const number = wholeNumber(columns(line.text, 5, 8), line.number, "the starting rank (columns 5-8)");
  if (number === 0) refuseLine("trf-bad-field", line.number, "starting ranks count from 1.");
  const { name, text } = splitName(line, repairs);
  if (name === "") repairs.note(line.number, 'a player has no name, and is called "Player" with a number.');
  const [total, place] = [columns(text, 81, 84), columns(text, 86, 89)];
  const { entries, blanks } = readEntries({ number: line.number, text }, repairs);
  return {
    line: line.number,
    total: total ? toMillipoints(decimal(total, line.number, "the points field (columns 81-84)")) : null,
    blanks,
    player: {
      number,
      name: name || `Player ${number}`,
      rating: readRating({ number: line.number, text }, repairs),
      ...readIdentity({ number: line.number, text }, repairs),
      place: /^\d+$/.test(place) ? Number(place) || null : null,
      entries,
      virtualPoints: [],
      adjustments: [],
    },
  };
}

/** What follows a name whose field has the right width: a rating, and the points where they belong. */
const AFTER_NAME = /^ [ \d]{4} .{26} [ \d-][ \d][.,]\d(?: |$)/;
const FURTHEST_SHIFT = 60;

/** Takes the name out, and returns the line with its later fields in their proper columns. */
function splitName({ number, text }: Line, repairs: Repairs): { name: string; text: string } {
  const fits = (end: number) => AFTER_NAME.test(text.slice(end, end + 38));
  const nameUpTo = (end: number) =>
    text
      .slice(14, end)
      .replace(/\p{Cc}/gu, " ")
      .trim();
  const shifts = fits(NAME_END) ? 0 : FURTHEST_SHIFT;
  for (let step = 1; step <= 2 * shifts; step++) {
    const end = NAME_END + (step % 2 === 1 ? -(step + 1) / 2 : step / 2);
    if (end < 15 || !fits(end)) continue;
    // A character outside the basic plane is two code units here, but rightly one column in the file.
    if ([...text.slice(0, end)].length !== NAME_END) {
      repairs.note(number, "the name is not 33 characters wide; the columns after it were realigned.");
    }
    return { name: nameUpTo(end), text: text.slice(0, 14).padEnd(NAME_END) + text.slice(end) };
  }
  return { name: nameUpTo(NAME_END + 1), text };
}

function readRating({ number, text }: Line, repairs: Repairs): number | null {
  const rating = columns(text, 49, 52);
  if (/^\d*$/.test(rating)) return Number(rating) || null;
  repairs.note(number, "the rating is not a number, and was left out.");
  return null;
}

const OLD_TITLES = new Map([
  ["G", "GM"],
  ["M", "IM"],
  ["I", "IM"],
  ["F", "FM"],
  ["C", "CM"],
  ["WG", "WGM"],
  ["WM", "WIM"],
  ["WI", "WIM"],
  ["WF", "WFM"],
  ["WC", "WCM"],
]);

function readIdentity({ number, text }: Line, repairs: Repairs): Partial<TrfPerson> {
  const person: Partial<TrfPerson> = {};
  const sex = columns(text, 10, 10).toLowerCase();
  if (sex === "m") person.sex = "m";
  if (sex === "w" || sex === "f") person.sex = "w";
  const title = columns(text, 11, 13).toUpperCase();
  if (title) person.title = OLD_TITLES.get(title) ?? title;
  if (OLD_TITLES.has(title))
    repairs.note(number, "old titles such as g, m and f were read as GM, IM and FM.");
  const [federation, fideId, born] = [columns(text, 54, 56), columns(text, 58, 68), columns(text, 70, 79)];
  if (federation) person.federation = federation;
  if (/[^0]/.test(fideId)) person.fideId = fideId;
  if (/[1-9]/.test(born)) person.birthDate = standardDate(born) ?? born;
  return person;
}

function readEntries(line: Line, repairs: Repairs): { entries: (TrfEntry | null)[]; blanks: number[] } {
  const rounds = Math.ceil((line.text.length - ROUNDS_START) / ROUND_WIDTH);
  requireWithin(rounds, MAX_ROUNDS, `rounds on line ${line.number}`);
  if (columns(line.text, 90, 91) !== "") refuseMisaligned(line, 0);
  const entries: (TrfEntry | null)[] = [];
  const blanks: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const entry = readEntry(line, round, repairs);
    const code = line.text[ROUNDS_START + round * ROUND_WIDTH + 7] ?? " ";
    if (code === " " && entry?.result !== "?") blanks.push(round);
    entries.push(entry);
  }
  return { entries, blanks };
}

const ENTRY = /^( *\d* *) ([wbWB -]) (.) {2}$/;

/** TRF06 had no letters for byes, and some programs still write them as results. */
const BYE_FOR = { win: "U", draw: "H", loss: "Z" } as const;

function readEntry(line: Line, round: number, repairs: Repairs): TrfEntry | null {
  const start = ROUNDS_START + round * ROUND_WIDTH;
  const cell = line.text.slice(start, start + ROUND_WIDTH).padEnd(ROUND_WIDTH);
  const [, number, colour, code] = ENTRY.exec(cell) ?? refuseMisaligned(line, round);
  const opponent = Number(number);
  if (code === " " && opponent === 0) return cell.trim() === "" ? null : bye("Z");
  const result = readResult(code, line, round);
  if (opponent !== 0) {
    if (isBye(result)) {
      const both = `round ${round + 1} holds both an opponent (${opponent}) and a bye (${result}).`;
      refuseLine("trf-contradiction", line.number, both);
    }
    const side = "wW".includes(colour) ? 0 : "bB".includes(colour) ? 1 : null;
    return { opponent, side, result };
  }
  if (isBye(result)) return bye(result);
  if (result === "?") return bye("Z");
  const letter = BYE_FOR[RESULTS[result].outcome];
  repairs.note(line.number, `the result ${result} with no opponent was read as the bye ${letter}.`);
  return bye(letter);
}

function readResult(code: string, line: Line, round: number): TrfResult {
  const result = " *".includes(code) ? "?" : code === "½" ? "=" : code.toUpperCase();
  if (isResult(result)) return result;
  const known = "1 = 0 W D L + - U F H Z";
  const message = `the result of round ${round + 1} is ${quoted(code)}, which is none of ${known}.`;
  return refuseLine("trf-bad-field", line.number, message);
}

function refuseMisaligned(line: Line, round: number): never {
  const start = ROUNDS_START + round * ROUND_WIDTH;
  const found = quoted(line.text.slice(start - 2, start + ROUND_WIDTH));
  const place = `round ${round + 1} (columns ${start + 1}-${start + 8})`;
  return refuseLine("trf-bad-field", line.number, `${place} should be like "  12 w 1", but is ${found}.`);
}
