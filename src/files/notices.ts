import { DrawsheetError, refuse } from "../engine/errors.ts";

/** Something that a reader met and that the organiser should know. */
export interface Notice {
  /**
   * A `warning` needs no answer. A `doubt` concerns who takes part, and stops the import until the organiser
   * accepts the file as it was read. An `error` stops it until the file is put right.
   */
  severity: "warning" | "doubt" | "error";
  code: string;
  /** From 1, as an editor or a spreadsheet counts; `null` for the file as a whole. */
  row: number | null;
  /** A sentence that names the row and the cause. */
  message: string;
}

const notice =
  (severity: Notice["severity"]) =>
  (code: string, row: number | null, text: string): Notice => ({
    severity,
    code,
    row,
    message: row === null ? text : `Row ${row}: ${text}`,
  });

export const warning = notice("warning");
export const doubt = notice("doubt");
export const fault = notice("error");

/** Runs a step for one row. A refusal becomes an error on that row, so that one pass finds every fault. */
export function attempt<Value>(notices: Notice[], row: number, step: () => Value): Value | null {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof DrawsheetError)) throw error;
    notices.push(fault(error.code, row, error.message));
    return null;
  }
}

export const inRowOrder = (notices: readonly Notice[]): Notice[] =>
  notices.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));

/** A cell as a message quotes it: on one line, and short. */
export function quote(cell: string): string {
  const shown = cell.slice(0, 60).replace(/\s+/g, " ");
  return `"${shown}${cell.length > 60 ? "…" : ""}"`;
}

const MOST_LISTED = 10;

/** The messages of the first few notices, one a line. */
export function summarise(notices: readonly Notice[]): string[] {
  const lines = notices.slice(0, MOST_LISTED).map(({ message }) => message);
  return notices.length > MOST_LISTED ? [...lines, `…and ${notices.length - MOST_LISTED} more.`] : lines;
}

/** An import is all or nothing: refuses if there is an error, or a doubt that was not accepted. */
export function requireSound(notices: readonly Notice[], { accept = false } = {}): void {
  const blocking = notices.filter(
    ({ severity }) => severity === "error" || (severity === "doubt" && !accept),
  );
  if (blocking.length === 0) return;
  refuse(blocking[0].code, summarise(blocking).join("\n"), {
    notices: blocking.slice(0, 100),
    acceptable: blocking.every(({ severity }) => severity === "doubt"),
  });
}
