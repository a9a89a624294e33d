// The numbers and bullets before the lines of a pasted list.
const NUMBERING =
  /^(?:[#([]?(\d{1,5})(?:[.)\]:](?!\d)|\s[-–—]\s)|#(\d{1,5})\s|((?:\d\ufe0f?\u20e3)+|🔟))\s*/u;
const BARE_NUMBER = /^(\d{1,5})\s+(?=[^\s–—-])/;
const LETTER = /^\(?([a-z])\)\s*/i;
const BULLET = /^(?:[•◦▪▫‣⁃●○■□►▸→·✓✔✅☐☑]\ufe0f?\s*|[-–—*+>]\s+(?:\[[ xX]\]\s*)?)/;
const DASH = /^[-*]\s*(\[[ xX]\]\s*)?/;

export const isMarked = (line: string): boolean => NUMBERING.test(line) || BULLET.test(line);

/** Takes the markers off. A bare number, a letter or a dash without a space is one only if every line has it. */
export function withoutMarkers(lines: readonly string[]): string[] {
  const all = (test: (line: string, index: number) => boolean) => lines.length > 1 && lines.every(test);
  const numbers = new Set(lines.flatMap((line) => NUMBERING.exec(line)?.slice(1).join("") ?? []));
  const counted = all((line, index) => BARE_NUMBER.exec(line)?.[1] === `${index + 1}`);
  const numbering = counted ? BARE_NUMBER : all((line) => LETTER.test(line)) ? LETTER : NUMBERING;
  const bullet = all((line) => DASH.test(line)) ? DASH : BULLET;
  return lines.map((line) => {
    // "1. FC Köln" is a name, unless the list goes on to 2.
    const isClub = numbers.size === 1 && /^1\. ?[A-Z]{2,4}\b/.test(line);
    return isClub ? line : line.replace(bullet, "").replace(numbering, "");
  });
}
