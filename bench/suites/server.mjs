// One `drawsheet serve` process on SQLite, over loopback: live spectators, cached views and the cost of a result.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { register } from "tsx/esm/api";
import { figure, target } from "../measure.mjs";

register();
const { startServer } = await import("../../tests/support/server.ts");

const SPECTATORS = 2000;
const CONNECTIONS = 10;
const TURNS = 7;
const TURN_MS = 1000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const server = await startServer();

/** A Swiss with four rounds played and the fifth paired. */
async function swissInRoundFive(field) {
  const players = Array.from({ length: field }, (_, index) => `Player ${index + 1}`);
  const options = { name: "Bench", players, stages: [{ format: "swiss", rounds: 9 }], randomSeed: 1 };
  const at = `/api/tournaments/${(await server.ok("POST", "/api/tournaments", options)).id}`;
  for (let round = 1; ; round++) {
    await server.ok("POST", `${at}/advance`);
    const ready = await server.ok("GET", `${at}/matches?status=ready`);
    const report = ({ id }) => server.ok("PUT", `${at}/matches/${id}/result`, { score: [1, 0] });
    if (round === 5) return { at, ready, report };
    const scoreOf = (index) => ((index * 7 + round) % 3 ? [1, 0] : [0, 1]);
    const commands = ready.map(({ id }, index) => ({
      type: "report",
      match: id,
      result: { score: scoreOf(index) },
    }));
    await server.ok("POST", `${at}/commands`, { type: "batch", commands });
  }
}

/** Counts the changes that arrive in unbroken order, and notes when the latest came. */
async function spectate(url) {
  const [response] = await once(get(url, { agent: false }), "response");
  const spectator = { inOrder: 0, last: null, at: 0, leave: () => response.destroy() };
  let unread = "";
  response.setEncoding("latin1").on("data", (text) => {
    const events = (unread + text).split("\n\n");
    unread = events.pop();
    for (const event of events.filter((lines) => lines.startsWith("id: "))) {
      const revision = Number.parseInt(event.slice(4, 14), 10);
      if (revision === spectator.last + 1) spectator.inOrder++;
      spectator.last = revision;
    }
    spectator.at = performance.now();
  });
  return spectator;
}

async function liveSpectators() {
  const { at, ready, report } = await swissInRoundFive(1000);
  const spectators = [];
  while (spectators.length < SPECTATORS) {
    spectators.push(
      ...(await Promise.all(Array.from({ length: 100 }, () => spectate(`${server.url}${at}/live`)))),
    );
  }
  const start = performance.now();
  for (const match of ready) await report(match);
  const entered = performance.now();
  const complete = () => spectators.filter(({ inOrder }) => inOrder === ready.length).length;
  for (let wait = 0; wait < 600 && complete() < SPECTATORS; wait++) await sleep(50);
  const lag = Math.max(0, ...spectators.map((spectator) => spectator.at - entered));
  const measured = `${complete()} saw all ${ready.length} results, entered in ${figure((entered - start) / 1000)} s; the last heard ${figure(lag)} ms later`;
  target(`${SPECTATORS} live spectators`, measured, "none missed", complete() === SPECTATORS);
  for (const spectator of spectators) spectator.leave();
}

/** Requests a second. The client only counts bytes, so that the server is what is measured. */
async function rateOf(url) {
  const { port, pathname } = new URL(url);
  const request = `GET ${pathname} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`;
  const start = performance.now();
  let answered = 0;
  const keepAsking = (resolve, reject) => {
    let missing = 0;
    const callback = (length, buffer) => {
      if (missing === 0) {
        const head = buffer.latin1Slice(0, buffer.indexOf("\r\n\r\n") + 4);
        if (!head.startsWith("HTTP/1.1 200")) reject(new Error(head));
        missing = head.length + Number(/content-length: (\d+)/i.exec(head)[1]);
      }
      missing -= length;
      if (missing > 0) return;
      answered++;
      if (performance.now() - start < TURN_MS) socket.write(request);
      else resolve(socket.destroy());
    };
    const socket = connect({ port, host: "127.0.0.1", onread: { buffer: Buffer.alloc(2 ** 18), callback } });
    socket.on("error", reject).write(request);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, () => new Promise(keepAsking)));
  return (answered * 1000) / (performance.now() - start);
}

const BARE_FASTIFY = `
  import Fastify from "fastify";
  const body = Buffer.from(await (await fetch(process.argv[1])).arrayBuffer());
  const app = Fastify().get("/", (_, reply) => void reply.type("application/json").send(body));
  console.log(await app.listen({ host: "127.0.0.1", port: 0 }), body.length);`;

async function cachedStandings(field) {
  const url = `${server.url}${(await swissInRoundFive(field)).at}/standings`;
  const bare = spawn(process.execPath, ["--input-type=module", "-e", BARE_FASTIFY, url], {
    cwd: import.meta.dirname,
  });
  try {
    const [bareUrl, bytes] = String(await once(bare.stdout, "data")).split(" ");
    const turns = [];
    for (let turn = 0; turn <= TURNS; turn++) turns.push([await rateOf(url), await rateOf(bareUrl)]);
    const warm = turns.slice(1);
    const ratio = median(warm.map(([ours, theirs]) => ours / theirs));
    const [ours, theirs] = [0, 1].map((side) => figure(median(warm.map((turn) => turn[side]))));
    const measured = `${ours} a second against bare Fastify's ${theirs}, a ratio of ${figure(ratio)}`;
    target(
      `cached standings of ${field} players (${figure(bytes / 1000)} KB)`,
      measured,
      "0.5 or more",
      ratio >= 0.5,
    );
  } finally {
    bare.kill();
  }
}

async function costOfAResult() {
  const events = [await swissInRoundFive(1000), await swissInRoundFive(10_000)];
  const times = [[], []];
  for (let index = 0; index < 400; index++) {
    for (const [size, { ready, report }] of events.entries()) {
      const start = performance.now();
      await report(ready[index]);
      times[size].push(performance.now() - start);
    }
  }
  const [small, large] = times.map(median);
  const measured = `${figure(large)} ms against ${figure(small)} ms at 1,000, a ratio of ${figure(large / small)}`;
  target("a result at 10,000 players", measured, "2 or less", large <= 2 * small);
}

try {
  await liveSpectators();
  for (const field of [16, 1000]) await cachedStandings(field);
  await costOfAResult();
} finally {
  await server.stop();
}
