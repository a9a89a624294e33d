// What only real processes can show: exit codes, pipes, locks and kills.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { hostname } from "node:os";
import { expect, it, onTestFinished, vi } from "vitest";
import { writeEvent } from "../../src/files/event.ts";
import { Tournament } from "../../src/index.ts";
import { CLI, workspace } from "../support/cli.ts";
import { event, started } from "../support/play.ts";
import { records } from "./terminal.ts";

const swiss = (count) => ({ "cup.json": writeEvent(started(count, { format: "swiss" })) });
const played = (text) => Tournament.fromJSON(JSON.parse(text)).matches({ status: "done" }).length;
const exitOf = async (child) => (await once(child, "close"))[0];
const claimOf = (pid) => `cup.json.lock/${pid}@${encodeURIComponent(hostname())}`;

it("runs 13 names through a Swiss and a top four to a champion", () => {
  const names = "Ada Ben Cy Di Eve Fay Gus Hal Ivy Jo Kit Lou Max".split(" ");
  const { ok, pipe, run } = workspace({
    "names.txt": names.map((name, at) => `${at + 1}. ${name}`).join("\n"),
  });
  ok(..."new cup.json --players names.txt --format swiss --rounds 4 --cut 4".split(" "));
  const sizes = [];
  let said = "";
  while (!said.includes("champion") && sizes.length < 7) {
    const pairs = records(ok("pair", "cup.json", "--csv")).filter(({ away }) => away);
    sizes.push(pairs.length);
    const lines = pairs.map(({ home, away }) => `#${home} plays #${away}, #${[home, away].sort()[0]} wins`);
    const { status, stdout, stderr } = pipe(lines.join("\n"), "report", "cup.json", "-");
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
    said = stderr;
  }
  expect(sizes).toEqual([6, 6, 6, 6, 2, 1]);
  expect(said).toContain("The champion is Ada.");
  const table = records(ok("standings", "cup.json", "--csv"));
  expect(table.map(({ name }) => name).sort()).toEqual(names);
  expect(table.slice(0, 5).map(({ rank }) => rank)).toEqual(["1", "2", "3", "3", "5"]);
  expect(ok("standings", "cup.json")).toMatch(/Name +Stage +P .*\n +1 +Ada +2 +2 /);
  expect(run("pair", "cup.json").status).toBe(1);
});

it("exits 1 on a refusal and 2 on a usage error, with a sentence and no stack trace", () => {
  const { run } = workspace();
  expect(run("pair", "cup.json")).toEqual({
    status: 1,
    stdout: "",
    stderr: "drawsheet: Cannot read cup.json: there is no such file or folder.\n",
  });
  const usage = run("standing", "cup.json");
  expect(usage).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("mean standings?") });
  expect(usage.stderr).not.toMatch(/^\s+at /m);
});

it("saves, and says nothing of it, when the reader of its output has gone", async () => {
  const { start, read } = workspace({ "cup.json": writeEvent(event(600, { format: "swiss" })) });
  const child = start("pair", "cup.json", "--json");
  child.stdout.destroy();
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  expect(await exitOf(child)).toBe(0);
  expect(stderr).not.toMatch(/EPIPE|Error/);
  expect(Tournament.fromJSON(JSON.parse(read("cup.json"))).matches()).toHaveLength(300);
});

it("loses nothing when commands run at once, after a killed one left its lock and its draft", async () => {
  const { start, read, write, path, folder } = workspace(swiss(12));
  const { pid } = spawnSync(process.execPath, ["-e", ""]);
  mkdirSync(path("cup.json.lock"));
  write(claimOf(pid), "");
  write(`.cup.json.${pid}.tmp`, '{"format":"draw');
  const exits = [1, 2, 3, 4, 5, 6].map((table) => exitOf(start("report", "cup.json", `${table}`, "1-0")));
  expect(await Promise.all(exits)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(played(read("cup.json"))).toBe(6);
  expect(readdirSync(folder)).toEqual(["cup.json"]);
});

it("waits for a command that holds the lock, and goes on once that is killed", async () => {
  const { start, read, path } = workspace(swiss(4));
  const hold = `import { withLock } from ${JSON.stringify(new URL("../../dist/cli/lock.js", import.meta.url))};
    await withLock(process.argv[1], () => {
      console.log("locked");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    });`;
  const holder = spawn(process.execPath, ["--input-type=module", "-e", hold, path("cup.json")]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  const waiter = start("report", "cup.json", "1", "1-0");
  expect(String(await once(waiter.stderr, "data"))).toContain("Waiting for another command");
  expect(played(read("cup.json"))).toBe(0);
  holder.kill("SIGKILL");
  expect(await exitOf(waiter)).toBe(0);
  expect(played(read("cup.json"))).toBe(1);
});

it.runIf(process.platform === "linux")("takes over from a dead command that nobody has reaped", async () => {
  const { ok, read, write, path } = workspace(swiss(4));
  const parent = spawn("sh", ["-c", "sleep 100 & echo $!; exec sleep 100"]);
  onTestFinished(() => void parent.kill("SIGKILL"));
  const pid = Number(await once(parent.stdout, "data"));
  const waitFor = (file, text) =>
    vi.waitFor(() => expect(readFileSync(file, "utf8")).toContain(text), { timeout: 60_000 });
  await waitFor(`/proc/${parent.pid}/comm`, "sleep");
  process.kill(pid, "SIGKILL");
  await waitFor(`/proc/${pid}/stat`, ") Z ");
  mkdirSync(path("cup.json.lock"));
  write(claimOf(pid), "");
  ok("report", "cup.json", "1", "1-0");
  expect(played(read("cup.json"))).toBe(1);
});

it.skipIf(process.platform === "win32")("leaves the old file whole when a write fails half-way", () => {
  const files = swiss(40);
  const { folder, read } = workspace(files);
  const { status, stderr } = spawnSync(
    "sh",
    [
      "-c",
      `trap '' XFSZ; ulimit -f 2; exec "$@"`,
      "sh",
      process.execPath,
      CLI,
      "report",
      "cup.json",
      "1",
      "1-0",
    ],
    { cwd: folder, encoding: "utf8" },
  );
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^drawsheet: Cannot write.*\n$/),
  });
  expect(read("cup.json")).toBe(files["cup.json"]);
  expect(readdirSync(folder)).toEqual(["cup.json"]);
});

it.skipIf(process.platform === "win32")("keeps a file's permissions, and writes through a link", () => {
  const { ok, path, read } = workspace(swiss(4));
  chmodSync(path("cup.json"), 0o600);
  symlinkSync("cup.json", path("today.json"));
  ok("report", "today.json", "1", "1-0");
  expect(played(read("cup.json"))).toBe(1);
  expect(lstatSync(path("today.json")).isSymbolicLink()).toBe(true);
  expect(statSync(path("cup.json")).mode & 0o777).toBe(0o600);
});
