/** A refusal: bad input that changed nothing. `code` is stable; `message` is for the organiser. */
export class DrawsheetError extends Error {
  override readonly name = "DrawsheetError";
  readonly code: string;
  /** Facts that a program may need in order to act on the refusal, as plain JSON. */
  readonly details: Readonly<Record<string, unknown>> | undefined;

  constructor(code: string, message: string, details?: Record<string, unknown>) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function refuse(code: string, message: string, details?: Record<string, unknown>): never {
  throw new DrawsheetError(code, message, details);
}
