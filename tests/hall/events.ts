// Events for the public pages' tests, made through the API as an organiser would make them.
import { AWKWARD_NAMES } from "../support/browser.ts";
import type { TestServer } from "../support/server.ts";

export const PLAIN_NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus"];

/** Thirteen, so that a Swiss has a bye and a bracket has empty slots. */
export const FIELD = [...PLAIN_NAMES, ...AWKWARD_NAMES].map((name, seed) => ({
  name,
  rating: 2100 - 40 * seed,
  details: { email: `private${seed}@example.org` },
}));

export const numbered = (count: number) => Array.from({ length: count }, (_, seed) => `Player ${seed + 1}`);

export async function createEvent(server: TestServer, options: object) {
  const { id } = await server.ok("POST", "/api/tournaments", {
    name: "Winter Open",
    randomSeed: 7,
    ...options,
  });
  const path = `/api/tournaments/${id}`;
  const get = (route: string) => server.ok("GET", path + route);
  const command = (body: object) => server.ok("POST", `${path}/commands`, body);
  const open = () => get("/matches?open=true");
  const playerId = async (name: string) => (await get("/players")).find((player) => player.name === name).id;
  return {
    url: `${server.url}/t/${id}`,
    path,
    get,
    command,
    open,
    playerId,
    advance: () => command({ type: "advance" }),
    /** The first side wins every open match. */
    async playOpen() {
      const commands = (await open()).map(({ id }) => ({
        type: "report",
        match: id,
        result: { score: [1, 0] },
      }));
      await command({ type: "batch", commands });
    },
    async personalLink(name: string) {
      const link = await server.ok("POST", `${path}/links`, { role: "player", player: await playerId(name) });
      return server.url + link.path;
    },
  };
}
