import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { workspace } from "./cli.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program in an empty folder where `drawsheet` is the built package, and gives what it printed. */
export function runProgram(source: string, name = "program.mjs", nodeFlags: string[] = []): string {
  const { folder, path } = workspace({ [name]: source });
  mkdirSync(path("node_modules"));
  symlinkSync(ROOT, path("node_modules/drawsheet"), "junction");
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, name], {
    cwd: folder,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`The program exited ${status}:\n${stderr}\n${source}`);
  return stdout;
}
