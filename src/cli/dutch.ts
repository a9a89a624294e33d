import { createRequire } from "node:module";
import { DrawsheetError } from "../engine/errors.ts";
import { jobOf, readFlags, USAGE } from "./dutch/arguments.ts";
import { pair } from "./dutch/pair.ts";
import { note, print } from "./output.ts";

const UNEXPECTED = 2;
const BAD_INPUT = 3;

/** The exit codes of bbpPairings, by the refusals that they stand for. */
const EXIT_CODES = new Map([
  ["no-legal-pairing", 1],
  ["limit-exceeded", 4],
  ["cannot-read", 5],
  ["cannot-write", 5],
]);

/** The command line of the chess pairing engines. Programs call it once a round, so it loads little. */
export async function run(args: string[]): Promise<number> {
  try {
    return await perform(args);
  } catch (error) {
    if (error instanceof DrawsheetError) {
      note(`drawsheet: ${error.message}`);
      return EXIT_CODES.get(error.code) ?? BAD_INPUT;
    }
    // Left to Node, a bug would exit 1, which callers take to mean that no pairing exists.
    note(`drawsheet: Unexpected error, please report it: ${error instanceof Error ? error.stack : error}`);
    return UNEXPECTED;
  }
}

async function perform(args: string[]): Promise<number> {
  const flags = readFlags(args);
  if (flags.has("-h") || flags.has("--help")) {
    print(USAGE);
    return 0;
  }
  if (flags.has("-r")) {
    print(`Drawsheet ${createRequire(import.meta.url)("../../package.json").version}`);
    if (flags.size === 1) return 0;
  }
  const job = jobOf(flags);
  if (job.mode === "pair") return pair(job);
  if (job.mode === "check") return (await import("./dutch/check.ts")).check(job);
  return (await import("./dutch/generate.ts")).generate(job);
}
