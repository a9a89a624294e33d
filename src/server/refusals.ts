import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Refusal } from "../api/types.ts";
import { DrawsheetError } from "../engine/errors.ts";

/** Any other refusal is a rule of the tournament saying no: 422. */
const STATUS: Record<string, number> = {
  "invalid-input": 400,
  "invalid-json": 400,
  "invalid-score": 400,
  "unknown-format": 400,
  "key-required": 401,
  "invalid-key": 401,
  forbidden: 403,
  "chances-hidden": 403,
  "cross-site": 403,
  "unknown-host": 403,
  "not-found": 404,
  "unknown-tournament": 404,
  "unknown-match": 404,
  "unknown-player": 404,
  "unknown-link": 404,
  "result-conflict": 409,
  "has-dependents": 409,
  "stale-revision": 409,
  "stale-match": 409,
  "too-many-requests": 429,
  "shutting-down": 503,
  "storage-unavailable": 503,
  "storage-damaged": 503,
  "storage-full": 507,
};

/** The store's refusals, without the place of the database. */
export const STORAGE_FAULTS: Record<string, string | undefined> = {
  "storage-unavailable": "The server cannot use its database just now. Try again in a moment.",
  "storage-damaged": "The server's database is damaged. Its admin needs to restore a backup.",
  "storage-full": "Nothing was saved: the server's disk is full. Try again once space has been freed.",
};

/** How any error is answered. Only a refusal's own words are passed on. */
export function answerTo(error: unknown, bodyLimit: number): { status: number; body: Refusal } {
  if (error instanceof DrawsheetError) {
    const { code, message, details } = error;
    return { status: STATUS[code] ?? 422, body: { code, message, details } };
  }
  const status = error instanceof Error && "statusCode" in error ? Number(error.statusCode) : 500;
  if (status === 413) {
    const message = `The request is larger than the limit of ${bodyLimit / 2 ** 20} MB.`;
    return { status, body: { code: "limit-exceeded", message, details: { limit: bodyLimit } } };
  }
  if (error instanceof Error && status >= 400 && status < 500) {
    return { status, body: { code: "bad-request", message: `The request is malformed: ${error.message}.` } };
  }
  const message = "Drawsheet failed on this request. The server's log has the details.";
  return { status: 500, body: { code: "internal-error", message } };
}

const UNREADABLE: Record<string, [number, string]> = {
  HPE_HEADER_OVERFLOW: [431, "The request's address or headers are too long."],
  ERR_HTTP_REQUEST_TIMEOUT: [408, "The request took too long to arrive."],
};

/** Answers, in the usual shape, what Node could not read as a request. */
export function refuseUnreadable({ code }: { code: string }, socket: Duplex): void {
  const [status, message] = UNREADABLE[code] ?? [400, "The request is not valid HTTP."];
  const body = JSON.stringify({ code: "bad-request", message });
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nConnection: close`;
  if (socket.writable) socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  socket.destroy();
}
