const WIDE =
  /\p{Emoji_Presentation}|\ufe0f|[\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const INVISIBLE = /^[\p{M}\p{Cf}]+$/u;
const LATIN = /^[ -~\u00ae-\u024f]*$/;

let segmenter: Intl.Segmenter | undefined;

function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const cellsOf = (grapheme: string) => (INVISIBLE.test(grapheme) ? 0 : WIDE.test(grapheme) ? 2 : 1);

/** How many cells of a terminal a text takes: two for Chinese characters and emoji, none for accents. */
export function textWidth(text: string): number {
  return LATIN.test(text) ? text.length : graphemes(text).reduce((width, part) => width + cellsOf(part), 0);
}

/** A generous guess at a text's width in ems, set in a bold sans-serif font. */
export function emWidth(text: string): number {
  const emsOf = (part: string) =>
    /^[MWmw@%ЖШЩЮ]/.test(part)
      ? 1
      : /^[ .,:;'!|()ijlIftr]/.test(part)
        ? 0.4
        : /^\p{Lu}/u.test(part)
          ? 0.76
          : 0.62 * cellsOf(part);
  return (LATIN.test(text) ? [...text] : graphemes(text)).reduce((width, part) => width + emsOf(part), 0);
}

/** Cuts a text to a width, with an ellipsis, and never in the middle of a character. */
export function shorten(text: string, width: number, measure = textWidth): string {
  if (measure(text) <= width) return text;
  let used = 1;
  const kept = graphemes(text).filter((part) => {
    used += measure(part);
    return used <= width;
  });
  return `${kept.join("").trimEnd()}…`;
}
