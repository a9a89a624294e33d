import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

interface CallOptions {
  /** `null` sends none. By default the admin's. */
  key?: string | null;
  headers?: Record<string, string>;
}

/** Calls the API. A string or bytes go as they are, and anything else as JSON. */
export function apiClient(url: string, adminKey: string) {
  async function api(method: string, path: string, body?: unknown, options: CallOptions = {}) {
    const { key = adminKey, headers } = options;
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** A call that must succeed. Gives the body. */
  async function ok(...call: Parameters<typeof api>) {
    const { status, body } = await api(...call);
    if (status >= 300) throw new Error(`${call[0]} ${call[1]} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  return { api, ok };
}

interface StartOptions {
  /** By default a new SQLite file, which goes when the server is stopped. */
  db?: string;
  args?: string[];
  env?: Record<string, string>;
  /** Words to put before the command, such as a shell that sets a limit. */
  launcher?: string[];
}

/** Runs the built `drawsheet serve` as a process of its own, on a free loopback port. */
export async function startServer(options: StartOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-"));
  const { db = join(folder, "drawsheet.db"), args = [], env, launcher = [] } = options;
  let child: ChildProcess;
  const output = { stdout: "", stderr: "" };

  function launch(port: string): Promise<void> {
    const [program, ...words] = [
      ...launcher,
      process.execPath,
      CLI,
      "serve",
      "--port",
      port,
      "--db",
      db,
      ...args,
    ];
    child = spawn(program, words, { env: { ...process.env, DRAWSHEET_ADMIN_KEY: "", ...env } });
    output.stdout = "";
    return new Promise((resolve, reject) => {
      child.stderr?.on("data", (text) => {
        output.stderr += text;
      });
      child.stdout?.on("data", (text) => {
        output.stdout += text;
        if (/Sign in.*\n/.test(output.stdout)) resolve();
      });
      child.once("close", (code) => reject(new Error(`drawsheet serve exited ${code}:\n${output.stderr}`)));
    });
  }

  /** Gives the exit code. */
  async function kill(signal: NodeJS.Signals = "SIGKILL") {
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "close");
    }
    return child.exitCode;
  }

  await launch("0");
  const url = /listening on (\S+)/.exec(output.stdout)?.[1] ?? "";
  const key = env?.DRAWSHEET_ADMIN_KEY ?? /#key=(\S+)/.exec(output.stdout)?.[1] ?? "";
  return {
    url,
    key,
    db,
    output,
    signInUrl: `${url}/#key=${key}`,
    ...apiClient(url, key),
    pid: () => child.pid,
    kill,
    /** Kills it if it is running, and starts it again on the same port and database. */
    async restart() {
      await kill();
      await launch(new URL(url).port);
    },
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
