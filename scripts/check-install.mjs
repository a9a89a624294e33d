// Installs the package outside the checkout, from its tarball and from git, and uses it as a stranger would.
// The git route installs the last commit. Both need the npm registry, so this is not part of `npm test`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "drawsheet-install-"));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const tool = (name) => join(root, "node_modules/.bin", name);

const TYPED_PROGRAM = `
import { type Standing, Tournament } from "drawsheet";
import { readPlayers } from "drawsheet/files";
import { openPlanner } from "drawsheet/planner";
import Tourney from "drawsheet/tourney";

const cup = Tournament.create({ name: "Cup", players: ["A", "B"], stages: [{ format: "swiss" }] });
export const table: Standing[] = cup.standings();
export const others = [readPlayers, openPlanner, Tourney];
// @ts-expect-error The types know the formats.
Tournament.create({ name: "Cup", stages: [{ format: "ladder" }] });
`;

async function serves(folder) {
  const key = "a-key-for-the-installation-check";
  const server = spawn(
    join(folder, "node_modules/.bin/drawsheet"),
    ["serve", "--port", "0", "--db", "check.db"],
    {
      cwd: folder,
      env: { ...process.env, DRAWSHEET_ADMIN_KEY: key },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const closed = once(server, "close");
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), closed]);
    const [url] = /http:\/\/\S+:\d+/.exec(line) ?? assert.fail("The server did not start.");
    const call = async (path, options) => {
      const response = await fetch(url + path, options);
      assert.ok(response.ok, `${path} gave ${response.status}`);
      return response;
    };
    const post = (path, body) =>
      call(path, {
        method: "POST",
        headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
        body: JSON.stringify(body),
      });

    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await call("/")).text());
    await call(script);
    // A field of this size is paired in the worker thread, which is a file of its own.
    const players = Array.from({ length: 1000 }, (_, index) => `Player ${index + 1}`);
    const made = await post("/api/tournaments", { name: "Check", players, stages: [{ format: "swiss" }] });
    const { id } = await made.json();
    await post(`/api/tournaments/${id}/advance`, {});
    assert.equal((await (await call(`/api/tournaments/${id}/matches`)).json()).length, 500);
  } finally {
    server.kill();
    await closed;
  }
}

async function check(route, source) {
  const folder = join(scratch, route);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", source);
  await serves(folder);

  copyFileSync(join(root, "examples/planner-check.mjs"), join(folder, "planner-check.mjs"));
  run(folder, process.execPath, "planner-check.mjs");
  writeFileSync(join(folder, "typed.mts"), TYPED_PROGRAM);
  const strict = ["--noEmit", "--strict", "--module", "nodenext", "--skipLibCheck"];
  execFileSync(tool("tsc"), [...strict, "typed.mts"], { cwd: folder, stdio: "inherit" });
  console.log(`ok  from ${route}: the app is served, the planner works and the types hold`);
}

try {
  const [{ filename }] = JSON.parse(run(root, "npm", "pack", "--json", "--pack-destination", scratch));
  console.log(run(root, tool("publint"), "--strict", join(scratch, filename)).trim());
  await check("the-tarball", join(scratch, filename));
  await check("git", `git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
