import { existsSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { names, sharedPostgres, temporaryFile } from "../store/databases.ts";
import { workspace } from "../support/cli.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { ADMIN_KEY, ANONYMOUS, eventually, resultPath, startSwiss, WIN, watch } from "./harness.ts";
import { killTrial, twoNodeTrial } from "./trials.ts";

async function start(options?: Parameters<typeof startServer>[0]) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

test("on SQLite, no acknowledged write is lost or doubled by kill -9", async () => {
  expect((await killTrial(undefined, 3)).cutOff).toBeGreaterThan(0);
});

test("every start prints a link that works, and earlier ones last until they are revoked", async () => {
  const db = temporaryFile();
  const roleOf = async (server, key) => (await server.api("GET", "/api/me", undefined, { key })).body.role;
  const first = await start({ db });
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  await first.kill();
  expect(readFileSync(db, "latin1") + first.output.stderr).not.toContain(first.key);

  const second = await start({ db });
  expect([await roleOf(second, first.key), await roleOf(second, second.key)]).toEqual(["admin", "admin"]);
  const chosen = await start({ db, env: { DRAWSHEET_ADMIN_KEY: "chosen-key" } });
  expect([await roleOf(chosen, first.key), await roleOf(chosen, "chosen-key")]).toEqual([undefined, "admin"]);
  expect(JSON.stringify(chosen.output)).not.toContain("chosen-key");
  const third = await start({ db, args: ["--revoke-admin-keys"] });
  expect([await roleOf(second, first.key), await roleOf(second, third.key)]).toEqual([undefined, "admin"]);
});

test("a shutdown finishes the request under way, ends the streams and exits 0", async () => {
  const server = await start();
  const { at, matches } = await startSwiss(server);
  const stream = await watch(`${server.url}${at}/live`);
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1").setEncoding("utf8");
  let received = "";
  socket.on("data", (text) => (received += text));
  const body = JSON.stringify(WIN);
  const headers = [
    "Host: localhost",
    `Authorization: Bearer ${server.key}`,
    `Content-Length: ${body.length}`,
    "Expect: 100-continue",
  ];
  socket.write(`PUT ${resultPath(at, matches[0])} HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n`);
  await eventually(() => expect(received).toContain("100 Continue"));

  const exit = server.kill("SIGTERM");
  await eventually(() => expect(stream.states).toContain("lost"));
  socket.write(body);
  expect(await exit).toBe(0);
  expect(received).toContain("200 OK");
  await server.restart();
  await eventually(() => expect(stream.changes()).toMatchObject([{ matches: [{ result: WIN }] }]));
});

test("other requests are answered while a round is being paired in the worker", async () => {
  const server = await start();
  const options = { name: "Large", players: names(10_000), stages: [{ format: "swiss" }] };
  const at = `/api/tournaments/${(await server.ok("POST", "/api/tournaments", options)).id}`;
  const { messages } = await watch(`${server.url}${at}/live`);
  const commands = [...Array(5).fill({ type: "draft" }), { type: "advance" }];
  const advancing = server.ok("POST", `${at}/commands`, { type: "batch", commands });
  await eventually(() => expect(messages).toContainEqual({ type: "pairing", since: expect.any(Number) }));
  expect(await server.ok("GET", at)).toMatchObject({ status: "registration" });
  await advancing;
  expect((await server.api("GET", `${at}/matches?limit=1`)).headers.get("x-total-count")).toBe("5000");
});

test.skipIf(process.platform === "win32")(
  "a database that cannot grow refuses clearly and goes on serving",
  async () => {
    const db = temporaryFile();
    // The limit on a file's size stands in for a full disk.
    const server = await start({ db, launcher: ["sh", "-c", 'ulimit -f 400; exec "$@"', "sh"] });
    const { at, matches } = await startSwiss(server);
    const large = { name: "Large", players: names(10_000), stages: [{ format: "swiss" }] };
    const { status, body } = await server.api("POST", "/api/tournaments", large);
    expect([status >= 503, body.message]).toEqual([true, expect.stringMatching(/disk.*full/)]);
    await server.ok("PUT", resultPath(at, matches[0]), WIN);
    await server.restart();
    expect(await server.ok("GET", "/api/tournaments")).toHaveLength(1);
    expect(await server.ok("GET", `${at}/matches?status=done`)).toHaveLength(1);
  },
);

test("backup and restore work while the server runs", async () => {
  const server = await start();
  const { at, matches, revision } = await startSwiss(server);
  const { ok, run } = workspace();
  ok("backup", "it's saved.db", "--db", server.db);
  expect(run("backup", "it's saved.db", "--db", server.db)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exists"),
  });
  await server.ok("PUT", resultPath(at, matches[0]), WIN);
  const { messages } = await watch(`${server.url}${at}/live`);

  expect(run("restore", "it's saved.db", "--db", server.db)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--replace"),
  });
  ok("restore", "it's saved.db", "--db", server.db, "--replace");
  await eventually(() =>
    expect(messages).toContainEqual({ type: "change", revision, command: null, matches: null }),
  );
  expect(await server.ok("GET", `${at}/matches?status=done`)).toEqual([]);
  await server.ok("PUT", resultPath(at, matches[0]), WIN);
});

test.skipIf(process.platform === "win32")(
  "a deleted database is reported, and the server takes up a restored one, even with nowhere to log",
  async () => {
    const launcher = existsSync("/dev/full") ? ["sh", "-c", 'exec "$@" 2>/dev/full', "sh"] : [];
    const server = await start({ launcher, env: { DRAWSHEET_ADMIN_KEY: ADMIN_KEY } });
    const { at, matches } = await startSwiss(server);
    const { ok } = workspace();
    ok("backup", "saved.db", "--db", server.db);
    rmSync(server.db);
    expect((await server.api("PUT", resultPath(at, matches[0]), WIN)).body.code).toBe("storage-unavailable");
    expect((await server.api("GET", "/healthz")).status).toBe(503);
    expect(await server.ok("GET", `${at}/matches`)).toEqual(matches);

    ok("restore", "saved.db", "--db", server.db);
    await server.ok("GET", "/healthz");
    expect(await server.ok("PUT", resultPath(at, matches[0]), WIN)).toMatchObject({ changed: true });
  },
);

test("serve refuses in one sentence what it cannot use", async () => {
  const server = await start();
  const { run, read, path } = workspace({ "notes.db": "Not a database." });
  const refusal = (pattern) => ({
    status: 1,
    stderr: expect.stringMatching(new RegExp(`^drawsheet: .*${pattern}.*\n$`)),
  });
  expect(run("serve", "--db", "notes.db", "--port", "0")).toMatchObject(refusal("damaged"));
  expect(read("notes.db")).toBe("Not a database.");
  expect(run("serve", "--db", "new.db", "--port", new URL(server.url).port)).toMatchObject(
    refusal("another program"),
  );
  expect(run("serve", "--db", "other.db", "--port", "http").status).toBe(2);
  expect(run("serve", "--db", "other.db", "--trust-proxy", "anyone").status).toBe(2);
  expect(run("backup", "copy.db", "--db", "other.db")).toMatchObject(refusal("no such file"));
  expect(existsSync(path("other.db"))).toBe(false);
});

describe.skipIf(lacksPostgres())("on PostgreSQL", () => {
  const postgres = sharedPostgres();

  test("no acknowledged write is lost or doubled by kill -9", async () => {
    expect((await killTrial(await (await postgres()).newDatabase(), 2)).cutOff).toBeGreaterThan(0);
  });

  test("two racing nodes agree, through a killed node and a crashed database", async () => {
    expect(await twoNodeTrial(await postgres(), 16, 2)).toMatchObject({
      results: 16,
      nodeKills: 1,
      databaseCrashes: 1,
    });
  });

  test("while the database is away writes are refused and views stay up, and then all is well again", async () => {
    const database = await postgres();
    const server = await start({ db: (await database.newDatabase()).replace("test@", "test:hunter2@") });
    const { at, matches, link } = await startSwiss(server);
    const scorer = await link("scorer");
    await database.halt();
    const refused = await server.api("PUT", resultPath(at, matches[0]), WIN, scorer);
    expect(refused).toMatchObject({ status: 503, body: { code: "storage-unavailable" } });
    expect(refused.body.message).not.toContain("127.0.0.1");
    expect((await server.api("GET", "/healthz", undefined, ANONYMOUS)).status).toBe(503);
    expect(await server.ok("GET", `${at}/matches`, undefined, ANONYMOUS)).toEqual(matches);

    await database.resume();
    await server.ok("GET", "/healthz");
    expect(await server.ok("PUT", resultPath(at, matches[0]), WIN, scorer)).toMatchObject({ changed: true });
    expect(JSON.stringify(server.output)).not.toContain("hunter2");
  });
});
