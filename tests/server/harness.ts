import { onTestFinished, vi } from "vitest";
import { followLive, type LiveMessage } from "../../src/api/live.ts";
import { createServer, type ServerOptions } from "../../src/server/server.ts";
import { Store } from "../../src/store/store.ts";
import { names } from "../store/databases.ts";
import { apiClient } from "../support/server.ts";

export const ADMIN_KEY = "an-admin-key-for-the-tests";
export const ANONYMOUS = { key: null };

/** A server in this process, on a free loopback port. It stops when the test ends. */
export async function serve({ db = ":memory:", ...options }: Partial<ServerOptions> & { db?: string } = {}) {
  const store = await Store.open(db);
  const server = createServer({ store, host: "127.0.0.1", adminKey: ADMIN_KEY, ...options });
  const url = await server.listen(0);
  onTestFinished(async () => {
    await server.close();
    await store.close();
  });
  return { ...server, ...apiClient(url, options.adminKey ?? ADMIN_KEY), url, store, db };
}

/** Creates a Swiss and pairs its first round. `at` is the start of its routes. */
export async function startSwiss({ ok }: Pick<ReturnType<typeof apiClient>, "ok">, options = {}) {
  const stages = [{ format: "swiss", rounds: 3 }];
  const { id } = await ok("POST", "/api/tournaments", {
    name: "Open",
    players: names(8),
    stages,
    randomSeed: 1,
    ...options,
  });
  const at = `/api/tournaments/${id}`;
  const { revision } = await ok("POST", `${at}/advance`);
  return {
    id,
    at,
    revision,
    matches: await ok("GET", `${at}/matches?status=ready`),
    link: (role: string, player?: string) => ok("POST", `${at}/links`, { role, player }),
  };
}

export const resultPath = (at: string, match: { id: string }) =>
  `${at}/matches/${encodeURIComponent(match.id)}/result`;
export const WIN = { score: [1, 0] };
export const LOSS = { score: [0, 1] };

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

/** Follows a live stream until the test ends, and resolves once it has caught up. */
export async function watch(url: string, options: { key?: string; after?: number } = {}) {
  const [messages, states]: [LiveMessage[], string[]] = [[], []];
  const control = new AbortController();
  onTestFinished(() => control.abort());
  await new Promise((resolve) => {
    const onState = (state: string) => resolve(states.push(state));
    void followLive({
      url,
      ...options,
      signal: control.signal,
      onMessage: (message) => messages.push(message),
      onState,
    });
  });
  const changes = () => messages.filter((message) => message.type === "change");
  return {
    messages,
    states,
    changes,
    revisions: () => changes().map(({ revision }) => revision),
    stop: () => control.abort(),
  };
}
