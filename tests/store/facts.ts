import type { apiClient } from "../support/server.ts";

/** What a server says of each tournament, cut down to what no later release may tell differently. */
export async function factsOf({ ok }: Pick<ReturnType<typeof apiClient>, "ok">) {
  const facts = [];
  for (const { id, name, status, champion, visibility, hideChances } of await ok("GET", "/api/tournaments")) {
    const rows = async (view: string, pick) => (await ok("GET", `/api/tournaments/${id}/${view}`)).map(pick);
    facts.push({
      ...{ id, name, status, champion, visibility, hideChances },
      entries: await rows("entries", (entry) => [entry.id, entry.name, entry.status, entry.details]),
      matches: await rows("matches", ({ id, status, sides, result }) => [
        id,
        status,
        sides.map(({ player }) => player?.id ?? null),
        result,
      ]),
      standings: await rows("standings", ({ rank, player, points }) => [rank, player.id, points]),
      history: await rows("history", ({ at, by, text, undone }) => [at, by, text, undone]),
    });
  }
  return facts;
}
