#!/usr/bin/env node
import { DrawsheetError } from "../engine/errors.ts";
import { note } from "./output.ts";

/** Loads no more than the command needs, so that start-up stays quick. */
async function dispatch(args: string[]): Promise<number | undefined> {
  if (args[0] === "-r" || args.includes("--dutch") || args[0] === "--burstein") {
    return (await import("./dutch.ts")).run(args);
  }
  if (args[0] === "eloswiss" || (args[0]?.startsWith("-") && args.some((arg) => /^--setup(=|$)/.test(arg)))) {
    return (await import("./eloswiss.ts")).run(args);
  }
  return (await import("./program.ts")).run(args);
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault, and must not cut a save short.
    if (error.code === "EPIPE") return;
    process.exitCode = 1;
    if (stream === process.stdout) note(`drawsheet: The output could not be written (${error.code}).`);
  });
}

try {
  const exitCode = await dispatch(process.argv.slice(2));
  if (exitCode) process.exitCode = exitCode;
} catch (error) {
  if (!(error instanceof DrawsheetError)) throw error;
  note(`drawsheet: ${error.message}`);
  process.exitCode = 1;
}
