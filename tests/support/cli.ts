import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** A temporary folder in which to run the built command line. It goes when the test ends. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  const write = (name: string, content: string | Uint8Array) => writeFileSync(path(name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);

  const pipe = (input: string | Uint8Array, ...args: string[]) => {
    const options = { cwd: folder, input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
    return { status, stdout, stderr };
  };
  const run = (...args: string[]) => pipe("", ...args);
  return {
    folder,
    path,
    write,
    read: (name: string) => readFileSync(path(name), "utf8"),
    run,
    /** Runs with the given standard input. */
    pipe,
    /** Runs a command that must succeed, and returns its standard output. */
    ok(...args: string[]) {
      const { status, stdout, stderr } = run(...args);
      if (status !== 0) throw new Error(`drawsheet ${args.join(" ")} exited ${status}:\n${stderr}`);
      return stdout;
    },
    start: (...args: string[]) => spawn(process.execPath, [CLI, ...args], { cwd: folder }),
  };
}
