import { type Notice, quote, warning } from "../notices.ts";
import type { Entry } from "./types.ts";

const NUMBERING = /^(?:[#([]?(\d{1,5})(?:[.)\]:](?!\d)|\s[-–—]\s)|#(\d{1,5})\s)\s*/;
const BARE_NUMBER = /^(\d{1,5})\s+(?=\S)/;
const BULLET = /^(?:[•◦▪▫‣⁃●○■□►▸→·✓✔✅☐☑]\ufe0f?\s*|[-–—*+>]\s+(?:\[[ xX]\]\s*)?)/;
const REMARK =
  /\s*[([]((?:un|not |has )?paid|pd|confirmed|maybe|late|tbc|new|cash|bezahlt|payé|pagado|sub|reserve|waitlist)\b[^()[\]]*[)\]]$/i;
const BRACKETED_RATING = /^(.+?) ?[([](\d{3,4})[)\]]$/;
const TRAILING_RATING = /^(.+?)(?: ?[-–,:])? (\d{3,4})$/;

/** Takes from the lines of a pasted list what is not a name: headings, numbering, bullets, remarks, ratings. */
export function cleanPasted(lines: readonly Entry[], notices: Notice[]): Entry[] {
  const isMarked = ({ name }: Entry) => NUMBERING.test(name) || BULLET.test(name);
  const firstMarked = lines.findIndex(isMarked);
  const restIsMarked = firstMarked > 0 && firstMarked <= 3 && lines.slice(firstMarked).every(isMarked);
  // Plain lines above a list that is numbered from 1 are its title.
  const titles = restIsMarked && /^\D?1\D/.test(lines[firstMarked].name) && lines.length > firstMarked + 1;
  const named = lines.filter(({ row, name }, index) => {
    const isHeading = /\S.*\s.*:$|^\p{L}{3,}:$/u.test(name) && !isMarked(lines[index]);
    if (!isHeading && !(titles && index < firstMarked)) return true;
    notices.push(warning("heading-skipped", row, `skipped ${quote(name)}, which looks like a heading.`));
    return false;
  });
  const entries = withoutMarkers(named).filter(({ name }) => name !== "");
  return withRatings(
    entries.map((entry) => withoutRemark(entry, notices)),
    notices,
  );
}

function withoutMarkers(lines: readonly Entry[]): Entry[] {
  const numbers = new Set(lines.flatMap(({ name }) => NUMBERING.exec(name)?.slice(1).join("") ?? []));
  const counted =
    lines.length > 1 && lines.every(({ name }, at) => BARE_NUMBER.exec(name)?.[1] === `${at + 1}`);
  const dashed = lines.length > 1 && lines.every(({ name }) => /^[-*]/.test(name));
  return lines.map((line) => {
    // "1. FC Köln" is a name, unless the list goes on to 2.
    const isClub = numbers.size === 1 && /^1\. ?[A-Z]{2,4}\b/.test(line.name);
    const numbering = counted ? BARE_NUMBER : NUMBERING;
    const name = line.name.replace(dashed ? /^[-*]\s*(\[[ xX]\]\s*)?/ : BULLET, "");
    return { ...line, name: isClub ? name : name.replace(numbering, "") };
  });
}

function withoutRemark(entry: Entry, notices: Notice[]): Entry {
  const remark = REMARK.exec(entry.name);
  if (!remark || remark.index === 0) return entry;
  const [name, note] = [entry.name.slice(0, remark.index), remark[0].trim()];
  notices.push(
    warning("remark-removed", entry.row, `took ${quote(note)} for a note, and ${quote(name)} for the name.`),
  );
  return { ...entry, name, details: { Note: note.slice(1, -1) } };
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
