import { refuse } from "../../engine/errors.ts";

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** The text in a range of columns, counted from 1 and inclusive as the format's documents do. */
export const columns = (text: string, first: number, last: number): string =>
  text.slice(first - 1, last).trim();

/** A piece of the file, made short and harmless enough to show in a message. */
export const quoted = (text: string): string => `"${text.slice(0, 40).replace(/\p{Cc}/gu, "?")}"`;

export function refuseLine(code: string, line: number, message: string): never {
  return refuse(code, `Line ${line}: ${message}`, { line });
}

export function wholeNumber(text: string, line: number, what: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  return refuseLine("trf-bad-field", line, `${what} should be a whole number, but is ${quoted(text)}.`);
}

const DECIMAL = /^[+-]?(\d{1,5}([.,]\d*)?|[.,]\d+)$/;

export function decimal(text: string, line: number, what: string): number {
  if (DECIMAL.test(text)) return Number(text.replace(",", "."));
  return refuseLine("trf-bad-field", line, `${what} should be a number, but is ${quoted(text)}.`);
}

const LINES_NAMED = 5;

/** Gathers what was repaired, so that a quirk on every line makes one warning and not thousands. */
export class Repairs {
  readonly #lines = new Map<string, Set<number>>();

  note(line: number, repair: string): void {
    const lines = this.#lines.get(repair);
    if (lines) lines.add(line);
    else this.#lines.set(repair, new Set([line]));
  }

  warnings(): string[] {
    return [...this.#lines].map(([repair, lines]) => {
      const named = [...lines].sort((a, b) => a - b).slice(0, LINES_NAMED);
      const more = lines.size > LINES_NAMED ? ` and ${lines.size - LINES_NAMED} more` : "";
      return `${lines.size > 1 ? "Lines" : "Line"} ${named.join(", ")}${more}: ${repair}`;
    });
  }
}
