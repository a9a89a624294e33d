// The numbers and bullets before the lines of a pasted list.
const NUMBERING =
  /^(?:[#([]?(\d{1,5})(?:[.)\]:](?!\d)|\s[-–—]\s)|#(\d{1,5})\s|((?:\d\ufe0f?\u20e3)+|🔟))\s*/u;
const BARE_NUMBER = /^(\d{1,5})(?:\s*[-–—]\s*(?!\d)|\s+)(?=\S)/;
/** "A. Lane" is an initial, so a full stop counts only after a small letter. */
const LETTER = /^(?:\(?[a-zA-Z]\)\s*|[a-z]\.\s+)/;
const BULLET = /^(?:[•◦▪▫‣⁃●○■□►▸→·✓✔✅☐☑]\ufe0f?\s*|[-–—*+>]\s+(?:\[[ xX]\]\s*)?)/;
const DASH = /^[-*]\s*(\[[ xX]\]\s*)?/;

export const isMarked = (line: string): boolean => NUMBERING.test(line) || BULLET.test(line);

const isJustAfter = (counts: readonly number[], index: number) =>
  counts[index] > counts[index - 1] && counts[index] <= counts[index - 1] + 3;

/** Takes the markers off. A bare number, a letter or a dash without a space is one only if every line has it. */
export function withoutMarkers(lines: readonly string[]): string[] {
  const all = (test: (line: string, index: number) => boolean) => lines.length > 1 && lines.every(test);
  const numbers = new Set(lines.flatMap((line) => NUMBERING.exec(line)?.slice(1).join("") ?? []));
  const counts = lines.map((line) => Number(BARE_NUMBER.exec(line)?.[1]));
  // A number is missing where somebody was struck off.
  const counted = all((_, index) => (index === 0 ? counts[0] === 1 : isJustAfter(counts, index)));
  const numbering = counted ? BARE_NUMBER : all((line) => LETTER.test(line)) ? LETTER : NUMBERING;
  const bullet = all((line) => DASH.test(line)) ? DASH : BULLET;
  return lines.map((line) => {
    // "1. FC Köln" is a name, unless the list goes on to 2.
    const isClub = numbers.size === 1 && /^1\. ?[A-Z]{2,4}\b/.test(line);
    return isClub ? line : line.replace(bullet, "").replace(numbering, "");
  });
}
