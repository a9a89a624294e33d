import type { TestServer } from "./server.ts";

export const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

/** A tournament made through the API, with calls relative to its address. */
export async function createEvent(server: TestServer, options: object) {
  const { id } = await server.ok("POST", "/api/tournaments", {
    name: "Winter Open",
    randomSeed: 7,
    ...options,
  });
  const path = `/api/tournaments/${id}`;
  const get = (route: string) => server.ok("GET", path + route);
  const run = (command: object) => server.ok("POST", `${path}/commands`, command);
  const open = () => get("/matches?open=true");
  const link = async (grant: object) => server.url + (await server.ok("POST", `${path}/links`, grant)).path;
  const playerId = async (name: string) => (await get("/players")).find((player) => player.name === name).id;
  return {
    id,
    path,
    url: `${server.url}/t/${id}`,
    desk: (page = "") => `${server.url}/desk/${id}${page}#key=${server.key}`,
    get,
    run,
    open,
    link,
    playerId,
    personalLink: async (name: string) => link({ role: "player", player: await playerId(name) }),
    advance: () => run({ type: "advance" }),
    /** Gives every open match the same result. */
    async playOpen(score = [1, 0]) {
      const commands = (await open()).map(({ id }) => ({ type: "report", match: id, result: { score } }));
      await run({ type: "batch", commands });
    },
  };
}
