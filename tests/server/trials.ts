// Real processes under real faults. The tests run these briefly, and bench/suites/durability.mjs at length.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { followLive } from "../../src/api/live.ts";
import { seededRandom } from "../../src/engine/random.ts";
import type { TestPostgres } from "../support/postgres.ts";
import { startServer, type TestServer } from "../support/server.ts";

const env = { DRAWSHEET_ADMIN_KEY: "an-admin-key-for-the-trials" };
const WRITERS = 8;
const MOST_ATTEMPTS = 600;

async function createSwiss(server: TestServer, field: number, rounds: number): Promise<string> {
  const players = Array.from({ length: field }, (_, index) => `Player ${index + 1}`);
  const options = { name: "Trial", players, stages: [{ format: "swiss", rounds }], randomSeed: 1 };
  return `/api/tournaments/${(await server.ok("POST", "/api/tournaments", options)).id}`;
}

const once = (key: string) => ({ headers: { "idempotency-key": key } });

/**
 * Kills the server at random moments while results and points adjustments pour in. A result sent twice does
 * no harm, so the adjustments are there to show any write that is applied twice.
 */
export async function killTrial(db: string | undefined, kills: number) {
  const random = seededRandom(kills);
  const server = await startServer({ db, env });
  try {
    const at = await createSwiss(server, 2000, 40);
    const acknowledged = new Map<number, string>();
    const tally = { kills, acknowledged: 0, cutOff: 0, committedUnacknowledged: 0 };
    let [ready, unanswered, sent]: [{ id: string }[], [string, object][], number] = [[], [], 0];

    async function send([key, command]: [string, object]) {
      const { revision, text, changed } = await server.ok("POST", `${at}/commands`, command, once(key));
      assert.ok(changed && !acknowledged.has(revision), `revision ${revision} was acknowledged twice`);
      acknowledged.set(revision, text);
      return revision;
    }

    async function writeUntilKilled() {
      for (;;) {
        const key = `write ${++sent}`;
        const match = sent % 2 ? ready.pop() : undefined;
        const command = match
          ? { type: "report", match: match.id, result: { score: [1, 0] } }
          : { type: "adjust", player: "p1", fairPlay: 1, reason: key };
        try {
          await send([key, command]);
        } catch (error) {
          // Anything but a broken connection is a fault.
          if (!(error instanceof TypeError)) throw error;
          return unanswered.push([key, command]);
        }
      }
    }

    for (let kill = 0; kill < kills; kill++) {
      if (ready.length === 0) {
        await send([`advance ${kill}`, { type: "advance" }]);
        ready = await server.ok("GET", `${at}/matches?status=ready`);
      }
      const writers = Array.from({ length: WRITERS }, writeUntilKilled);
      await Promise.all([...writers, sleep(30 + random() * 250).then(() => server.kill())]);
      await server.restart();

      const history = await server.ok("GET", `${at}/history`);
      for (const [revision, text] of acknowledged)
        assert.equal(history.at(-revision)?.text, text, `revision ${revision} was lost`);
      tally.cutOff += unanswered.length;
      for (const write of unanswered)
        if ((await send(write)) <= history.length) tally.committedUnacknowledged++;
      unanswered = [];
      assert.equal((await server.ok("GET", at)).revision, acknowledged.size + 1, "a write was applied twice");
    }
    assert.equal((await server.ok("GET", `${at}/matches?status=ready`)).length, ready.length);
    return { ...tally, acknowledged: acknowledged.size };
  } finally {
    await server.stop();
  }
}

/** Two nodes race for every result and every round, while a node is killed and PostgreSQL crashes, in turn. */
export async function twoNodeTrial(postgres: TestPostgres, field: number, rounds: number) {
  const random = seededRandom(rounds);
  const db = await postgres.newDatabase();
  const nodes = await Promise.all([startServer({ db, env }), startServer({ db, env })]);
  const watching = new AbortController();
  try {
    const at = await createSwiss(nodes[0], field, rounds);
    const tally = { rounds, results: 0, retries: 0, nodeKills: 0, databaseCrashes: 0 };
    const seen = nodes.map(({ url }) => {
      const revisions: number[] = [];
      const onMessage = (message) => message.type === "change" && revisions.push(message.revision);
      void followLive({ url: `${url}${at}/live`, after: 1, signal: watching.signal, onMessage });
      return revisions;
    });

    /** As behind a load balancer: after any failure, the same request goes to the other node. */
    async function insist(first: number, method: string, path: string, body?: object, key = "") {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++, tally.retries++) {
        const reply = await nodes[(first + attempt) % 2]
          .api(method, at + path, body, once(key))
          .catch(() => null);
        if (reply && reply.status !== 503) return reply;
        await sleep(50);
      }
      throw new Error(`${method} ${path} was never answered.`);
    }

    async function strike(round: number) {
      await sleep(random() * field);
      if (round % 2) {
        tally.nodeKills++;
        return nodes[tally.nodeKills % 2].restart();
      }
      tally.databaseCrashes++;
      await postgres.halt("SIGQUIT");
      await postgres.resume();
    }

    const winners = new Map<string, object>();
    async function playRound(round: number) {
      const advances = await Promise.all(
        [0, 1, 0, 1].map((node, index) => insist(node, "POST", "/advance", {}, `advance ${round} ${index}`)),
      );
      assert.deepEqual(advances.map(({ status }) => status).sort(), [200, 422, 422, 422]);
      const { body: matches } = await insist(0, "GET", `/matches?round=${round}`);
      // While the database is down, a node answers with what it last knew.
      for (let wait = 0; matches.length === 0 && wait < MOST_ATTEMPTS; wait++) {
        await sleep(50);
        matches.push(...(await insist(wait, "GET", `/matches?round=${round}`)).body);
      }
      assert.equal(matches.length, field / 2);
      const race = async ({ id }) => {
        const results = [{ score: [1, 0] }, { score: [0, 1] }];
        const replies = await Promise.all(
          results.map((result, node) =>
            insist(node, "PUT", `/matches/${id}/result`, result, `${id} ${node}`),
          ),
        );
        assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 409]);
        winners.set(id, results[replies.findIndex(({ status }) => status === 200)]);
        tally.results++;
      };
      await Promise.all(matches.map(race));
    }
    for (let round = 1; round <= rounds; round++) await Promise.all([playRound(round), strike(round)]);

    const last = 1 + rounds + tally.results;
    for (const node of nodes) {
      assert.deepEqual(await node.ok("GET", `${at}/standings`), await nodes[0].ok("GET", `${at}/standings`));
      assert.deepEqual(
        new Map((await node.ok("GET", `${at}/matches`)).map(({ id, result }) => [id, result])),
        winners,
      );
      const { revision, status } = await node.ok("GET", at);
      assert.deepEqual([revision, status], [last, "finished"]);
    }
    for (let wait = 0; wait < MOST_ATTEMPTS && seen.some((revisions) => revisions.at(-1) !== last); wait++)
      await sleep(50);
    const everyRevision = Array.from({ length: last - 1 }, (_, index) => index + 2);
    assert.deepEqual(seen, [everyRevision, everyRevision]);
    return tally;
  } finally {
    watching.abort();
    await Promise.all(nodes.map((node) => node.stop()));
  }
}
