import { readdirSync, readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, vi } from "vitest";
import { run as runProgram } from "../../src/cli/program.ts";
import { DrawsheetError, Tournament } from "../../src/index.ts";
import { workspace } from "../support/cli.ts";

export const records = (csv: string) => parse<Record<string, string>>(csv, { columns: true, bom: true });

/** Runs command lines in this process, which is many times quicker than starting one for each. */
export function terminal(files: Record<string, string | Uint8Array> = {}) {
  const { folder, path, read, write } = workspace(files);
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));

  /** Words are split at spaces, except in double quotes. */
  async function run(line: string) {
    const words = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
    const output = { stdout: "", stderr: "" };
    const spies = (["stdout", "stderr"] as const).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    );
    try {
      const status = (await runProgram(words)) ?? 0;
      return { status, ...output };
    } catch (error) {
      if (!(error instanceof DrawsheetError)) throw error;
      return { status: 1, stdout: output.stdout, stderr: output.stderr + error.message };
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  }

  /** Runs lines that must succeed, and returns the standard output of the last. */
  async function ok(...lines: string[]) {
    let last = "";
    for (const line of lines) {
      const { status, stdout, stderr } = await run(line);
      if (status !== 0) throw new Error(`drawsheet ${line} exited ${status}:\n${stderr}`);
      last = stdout;
    }
    return last;
  }

  const snapshot = () => readdirSync(folder).map((name) => [name, readFileSync(path(name), "latin1")]);

  /** Expects a refusal, or with `status` 2 a usage error, that prints no data and leaves every file as it was. */
  async function refused(line: string, message: RegExp, status = 1) {
    const files = snapshot();
    const outcome = await run(line);
    expect(outcome, line).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
    expect(snapshot(), line).toEqual(files);
  }

  const event = (name = "cup.json") => Tournament.fromJSON(JSON.parse(read(name)));
  const table = async (line: string, ...columns: string[]) =>
    records(await ok(`${line} --csv`)).map((row) => columns.map((name) => row[name]).join(" "));
  return { path, read, write, run, ok, refused, event, table };
}
