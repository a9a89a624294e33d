import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

const programs = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, "bin")) : []),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));

/** For `describe.skipIf`. Under CI a missing PostgreSQL is a failure. */
export function lacksPostgres(): boolean {
  if (programs) return false;
  if (process.env.CI) throw new Error("PostgreSQL is not installed, and CI must run its tests.");
  console.warn("SKIPPED: the PostgreSQL tests, as PostgreSQL is not installed.");
  return true;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A temporary PostgreSQL server on loopback. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-pg-"));
  // PostgreSQL will not run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const settings = ["-D", folder, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  const made = spawnSync(join(programs ?? "", "initdb"), settings, {
    ...user,
    cwd: folder,
    encoding: "utf8",
  });
  if (made.status !== 0) throw new Error(`initdb failed: ${made.error ?? made.stderr}`);
  const port = await freePort();
  const urlOf = (database: string) => `postgres://test@127.0.0.1:${port}/${database}`;
  let child: ChildProcess;
  let databases = 0;

  async function run(statement: string) {
    const client = new pg.Client(urlOf("postgres")).on("error", () => {});
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  async function resume() {
    const args = ["-D", folder, "-p", String(port), "-h", "127.0.0.1", "-k", ""];
    child = spawn(join(programs ?? "", "postgres"), args, { ...user, cwd: folder, stdio: "ignore" });
    for (let attempt = 0; ; attempt++) {
      try {
        return await run("select 1");
      } catch (error) {
        if (attempt > 1200 || child.exitCode !== null) throw error;
        await sleep(50);
      }
    }
  }

  /** SIGQUIT stops it dead, so that it has to recover from its journal. */
  async function halt(signal: "SIGINT" | "SIGQUIT" = "SIGINT") {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  await resume();
  return {
    halt,
    resume,
    /** Gives the URL of a new, empty database. */
    async newDatabase() {
      const name = `test${++databases}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      await halt("SIGQUIT");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type TestPostgres = Awaited<ReturnType<typeof startPostgres>>;
