import { isMarked, withoutMarkers } from "../markers.ts";
import { doubt, type Notice, quote, warning } from "../notices.ts";
import { isEmail } from "./columns.ts";
import type { Entry } from "./types.ts";

const PAYMENT = "(?:un|not |has )?paid|pd|confirmed|maybe|tbc|bezahlt|payé|pagado";
const REMARK = new RegExp(
  String.raw` ?[([]((?:${PAYMENT}|late|new|cash|sub|reserve|waitlist)(?!\p{L})[^()[\]]*)[)\]]$| [-–—] (${PAYMENT})$`,
  "iu",
);
const BRACKETED_RATING = /^(.+?) ?[([](\d{3,4})[)\]]$/;
const TRAILING_RATING = /^(.+?)(?: ?[-–,:])? (\d{3,4})$/;
const ADDRESS = /^(.+?)[ ,;:–-]+[<([]?([^\s<([,;]+@[^\s>)\]]+)[>)\]]?$/;
const TITLE_WORDS =
  /\b(20\d\d|open|cup|tournament|championships?|league|night|entries|entry list|sign-?ups?|turnier|tournoi|torneo)\b/i;
/** These are a title even with no empty line under them. */
const PLAIN_TITLE =
  /^((entry|player|team|start) list|entries|sign-?ups?|list of \p{L}+)$|^(?=.*\b20\d\d\b).*\b(open|cup|tournament|championships?|league|turnier)\b/iu;
const WAITING = /^(wait(ing)? ?list|reserves?|standby|warteliste):?$/i;
const SECTION = /^((group|pool|section|division|gruppe) \S{1,10}|.{1,30} (section|division))$/i;

/** Takes from the lines of a pasted list what is not a name: headings, markers, addresses, remarks, ratings. */
export function cleanPasted(lines: readonly Entry[], notices: Notice[]): Entry[] {
  const firstMarked = lines.findIndex(({ name }) => isMarked(name));
  const restIsMarked =
    firstMarked > 0 && firstMarked <= 3 && lines.slice(firstMarked).every(({ name }) => isMarked(name));
  // Plain lines above a list that is numbered from 1 are its title.
  const titles = restIsMarked && /^\D?1\D/.test(lines[firstMarked].name) && lines.length > firstMarked + 1;
  const isList = isMostlyMarked(lines);
  const named = lines.filter(({ row, name }, index) => {
    if (WAITING.test(name) && index > 0 && index < lines.length - 1) {
      notices.push(doubt("waiting-list", row, `are those under ${quote(name)} entrants too?`));
      return false;
    }
    const isChat = isList && / .*[!?]$/.test(name);
    const isHeading = (isChat || /\S.*\s.*:$|^\p{L}{3,}:$/u.test(name)) && !isMarked(name);
    if (!isHeading && !(titles && index < firstMarked)) return true;
    notices.push(headingSkipped(row, name));
    return false;
  });
  const entries = unmarked(withoutTitle(named, notices));
  return withRatings(
    entries.map((entry) => withoutRemark(withoutAddress(entry), notices)),
    notices,
  );
}

export const isMostlyMarked = (lines: readonly Entry[]): boolean =>
  lines.length > 1 && lines.filter(({ name }) => isMarked(name)).length > lines.length / 2;

/** "Group A" alone in its row is a heading, unless such names follow each other, as a class's teams do. */
export function withoutSections(entries: Entry[], notices: Notice[]): Entry[] {
  const headings = entries.map((entry) => SECTION.test(entry.name) && Object.keys(entry).length === 2);
  if (headings.some((is, index) => is && (headings[index + 1] ?? true))) return entries;
  return entries.filter(({ row, name }, index) => {
    if (headings[index]) notices.push(headingSkipped(row, name));
    return !headings[index];
  });
}

/** For a table without a header, whose names may still have a title above them and numbers before them. */
export const cleanUnheaded = (entries: readonly Entry[], notices: Notice[]): Entry[] =>
  unmarked(withoutTitle(entries, notices));

const headingSkipped = (row: number, text: string) =>
  warning("heading-skipped", row, `skipped ${quote(text)}, which looks like a heading.`);

/** A first line that stands apart, holds nothing else, and speaks of an event. */
function withoutTitle(entries: readonly Entry[], notices: Notice[]): readonly Entry[] {
  const [first, second, third] = entries;
  if (!third || first.rating || first.details) return entries;
  const isBare = [second, third].every(({ rating, details }) => rating ?? details);
  const standsApart = isBare || (second.row > first.row + 1 && third.row === second.row + 1);
  if (!PLAIN_TITLE.test(first.name) && !(standsApart && TITLE_WORDS.test(first.name))) return entries;
  notices.push(headingSkipped(first.row, first.name));
  return entries.slice(1);
}

function unmarked(entries: readonly Entry[]): Entry[] {
  const names = withoutMarkers(entries.map(({ name }) => name));
  return entries.map((entry, index) => ({ ...entry, name: names[index] })).filter(({ name }) => name !== "");
}

function withoutAddress(entry: Entry): Entry {
  const [, name, address] = (entry.name.includes("@") && ADDRESS.exec(entry.name)) || [];
  return address && isEmail(address) ? { ...entry, name, details: { "E-mail": address } } : entry;
}

function withoutRemark(entry: Entry, notices: Notice[]): Entry {
  const remark = REMARK.exec(entry.name);
  if (!remark || remark.index === 0) return entry;
  const [name, note] = [entry.name.slice(0, remark.index), remark[0].trim()];
  notices.push(
    warning("remark-removed", entry.row, `took ${quote(note)} for a note, and ${quote(name)} for the name.`),
  );
  return { ...entry, name, details: { ...entry.details, Note: remark[1] ?? remark[2] } };
}

/** "Ada (1820)" has a rating. "TSV 1860" has one only where most lines end so, and are not one name numbered. */
function withRatings(entries: Entry[], notices: Notice[]): Entry[] {
  const stems = entries.flatMap(({ name }) => TRAILING_RATING.exec(name)?.[1] ?? []);
  const areRatings = stems.length > 1 && new Set(stems).size > entries.length * 0.6;
  if (areRatings)
    notices.push(warning("ratings-in-names", null, "The number after each name was read as a rating."));
  return entries.map((entry) => {
    const parts = BRACKETED_RATING.exec(entry.name) ?? (areRatings ? TRAILING_RATING.exec(entry.name) : null);
    return parts ? { ...entry, name: parts[1], rating: Number(parts[2]) } : entry;
  });
}
