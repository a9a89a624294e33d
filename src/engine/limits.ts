import { refuse } from "./errors.ts";

const MB = 1024 * 1024;

export const LIMITS = {
  entrants: 20_000,
  trfEntrants: 9_999,
  matches: 200_000,
  nameLength: 200,
  eventFileBytes: 256 * MB,
  fileBytes: 20 * MB,
  unpackedWorkbookBytes: 200 * MB,
  jsonDepth: 32,
} as const;

/** Refuses a count past its limit, and names the limit. */
export function requireWithin(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  const [asked, most] = [count, limit].map((value) => value.toLocaleString("en"));
  refuse("limit-exceeded", `That makes ${asked} ${what}; the limit is ${most}.`, { limit });
}
