import { expect, test } from "vitest";
import { Pace } from "../../src/server/pace.ts";
import { names, onEachDatabase } from "../store/databases.ts";
import { eventually, resultPath, serve, startSwiss, WIN, watch } from "./harness.ts";

const following = (from: number, count: number) =>
  Array.from({ length: count }, (_, index) => from + index + 1);

test("a result is one small event, whose id is its revision", async () => {
  const server = await serve();
  const { at, matches, revision } = await startSwiss(server, { players: names(500) });
  await server.ok("PUT", resultPath(at, matches[7]), WIN);
  const response = await fetch(`${server.url}${at}/live`, { headers: { "last-event-id": `${revision}` } });
  expect(response.headers.get("content-type")).toContain("text/event-stream");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const { value: text } = await reader.read();
  await reader.cancel();
  const [, id, data] = /id: (.*)\ndata: (.*)\n\n/.exec(text);
  expect(Number(id)).toBe(revision + 1);
  expect(JSON.parse(data)).toMatchObject({
    type: "change",
    command: "report",
    matches: [{ id: matches[7].id, result: WIN }],
  });
  expect(text.length).toBeLessThan(1000);
});

test("a pairing is announced as it starts and ends, and a new round tells clients to reload", async () => {
  const server = await serve();
  const { at, matches } = await startSwiss(server);
  for (const match of matches) await server.ok("PUT", resultPath(at, match), WIN);
  const { messages } = await watch(`${server.url}${at}/live`);
  await server.ok("POST", `${at}/advance`);
  const expected = [
    { type: "hello" },
    { since: expect.any(Number) },
    { since: null },
    { command: "advance", matches: null },
  ];
  await eventually(() => expect(messages).toMatchObject(expected));
});

test("a client that is ahead of the server is told to reload", async () => {
  const server = await serve();
  const { at, revision } = await startSwiss(server);
  const { changes } = await watch(`${server.url}${at}/live`, { after: 99 });
  expect(changes()).toEqual([{ type: "change", revision, command: null, matches: null }]);
});

test("an idle tournament leaves memory, but not while it is watched", async () => {
  const server = await serve({ idleTime: 40 });
  const [watched, idle] = [await startSwiss(server), await startSwiss(server)];
  const stream = await watch(`${server.url}${watched.at}/live`);
  const inMemory = async () => Number(/in_memory (\d+)/.exec(await server.ok("GET", "/metrics"))[1]);
  await eventually(async () => expect(await inMemory()).toBe(1));
  expect(stream.states).toEqual(["live"]);
  stream.stop();
  await eventually(async () => expect(await inMemory()).toBe(0));
  expect(await server.ok("GET", `${idle.at}/matches`)).toEqual(idle.matches);
});

onEachDatabase((newDatabase) => {
  async function twoNodes() {
    const db = await newDatabase();
    return [await serve({ db }), await serve({ db })];
  }

  test("a result on one node is at once readable on another, appears live, and resumes without a gap", async () => {
    const [one, other] = await twoNodes();
    const { at, matches, revision } = await startSwiss(one);
    const stream = await watch(`${other.url}${at}/live`);
    await one.ok("PUT", resultPath(at, matches[0]), WIN);
    await eventually(() => expect(stream.revisions()).toEqual([revision + 1]));
    stream.stop();

    for (const [index, match] of matches.slice(1).entries()) {
      await other.ok("PUT", resultPath(at, match), WIN);
      expect(await one.ok("GET", `${at}/matches?status=done`)).toHaveLength(index + 2);
    }
    const fresh = await serve({ db: one.db });
    const resumed = await watch(`${fresh.url}${at}/live`, { after: revision + 1 });
    expect(resumed.revisions()).toEqual(following(revision + 1, 3));
    expect(resumed.changes().map((change) => change.matches[0].id)).toEqual(
      matches.slice(1).map(({ id }) => id),
    );
  });

  test("streams on every node end when the right to watch does", async () => {
    const [one, other] = await twoNodes();
    const { at, link } = await startSwiss(one);
    const [kept, revoked] = [await link("spectator"), await link("spectator")];
    const url = `${other.url}${at}/live`;
    const streams = [await watch(url), await watch(url, revoked), await watch(url, kept)];
    const states = () => streams.map((stream) => stream.states.at(-1));

    await one.ok("PATCH", at, { visibility: "private" });
    await eventually(() => expect(states()).toEqual(["gone", "live", "live"]));
    await one.ok("DELETE", `${at}/links/${revoked.id}`);
    await eventually(() => expect(states()).toEqual(["gone", "gone", "live"]));
    await one.ok("DELETE", at);
    await eventually(() => expect(states()).toEqual(["gone", "gone", "gone"]));
  });
});

test("after a costly table, viewers of a newer one wait, unless nobody is watching", async () => {
  const [log, audience] = [{ revision: 1 }, { size: 0 }];
  const pace = new Pace(log, audience);
  pace.spent(20);
  log.revision++;
  expect(pace.turn()).toBeUndefined();
  audience.size++;
  pace.spent(20);
  expect(pace.turn()).toBeUndefined();
  log.revision++;
  await expect(pace.turn()).resolves.toBeUndefined();
});
