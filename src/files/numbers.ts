/**
 * Reads a number as people and spreadsheets write it: `1.5`, `1,5`, `1½`, `1/2`, `−8`, `1 820`, `1.820,5`.
 * `2.105` is one number in Berlin and another in London, so it gives `null`, like any other text.
 */
export function parseNumber(cell: string): number | null {
  if (cell.length > 30) return null;
  const text = cell
    .normalize("NFKC")
    .trim()
    .replace(/^[−–]/, "-")
    // An accountant's ways to write a negative number.
    .replace(/^\(([\d.,]+)\)$|^([\d.,]+)-$/, "-$1$2");
  const half = /^([+-]?)(\d*) ?1[/⁄]2$/.exec(text);
  if (half) return Number(`${half[1]}${half[2]}.5`);
  if (isAmbiguousNumber(text)) return null;
  const grouped = /^[+-]?\d{1,3}([ '’.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(text);
  const digits = grouped && !/^[+-]?0/.test(text) ? text.replaceAll(grouped[1], "") : text;
  return /^[+-]?(\d+([.,]\d+)?|[.,]\d+)(e[+-]\d\d?)?$/i.test(digits)
    ? Number(digits.replace(",", "."))
    : null;
}

export const isAmbiguousNumber = (cell: string): boolean => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell);

/** A whole number from 0 up, or `null`. */
export function parseCount(cell: string): number | null {
  const value = parseNumber(cell);
  return value !== null && Number.isSafeInteger(value) && value >= 0 ? value : null;
}

/** The ways to write that a cell has no value. */
export const isBlank = (cell: string): boolean => /^(|[-–—?]+|n\/?a|#n\/a|null|none|nan|\\n)$/i.test(cell);

const MONTH =
  "(jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|abr|ago|dic|f[eé]v|avr|gen)";
const DATE_OR_TIME = new RegExp(
  `^(${[
    String.raw`\d{1,2}[-./ ]{1,2}${MONTH}\p{L}{0,6}\.?([-./ ]{1,2}\d{2,4})?`,
    String.raw`${MONTH}\p{L}{0,6}[-./ ]{1,2}\d{1,4}`,
    String.raw`\d{1,4}[-./]\d{1,2}[-./]\d{2,4}([ T][\d:. APMZ+-]{1,24})?`,
    String.raw`\d{1,2}\.\d{1,2}\.|\d{1,2}/\d{1,2}`,
    String.raw`\d{1,2}:\d\d:\d\d( [AP]M)?|\d{1,2}:0\d|0\d:\d\d|\d{1,2}:\d\d [AP]M`,
  ].join("|")})$`,
  "iu",
);

export const looksLikeDate = (cell: string): boolean => DATE_OR_TIME.test(cell);
