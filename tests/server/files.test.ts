import { expect, test } from "vitest";
import { Tournament } from "../../src/library/tournament.ts";
import { ANONYMOUS, resultPath, serve, startSwiss, WIN } from "./harness.ts";

const RESULTS = "round,home,away,score\n1,Ada,Ben,2-1\n1,Cy,Di,0-0\n";

test("an event file goes out, opens in the library, and comes in again whole", async () => {
  const server = await serve();
  const { at, matches } = await startSwiss(server, { name: 'Zoë\'s "cup" 東京' });
  await server.ok("PUT", resultPath(at, matches[0]), WIN);
  const { body: file, headers } = await server.api("GET", `${at}/file`);
  expect(headers.get("content-disposition")).toBe(
    `attachment; filename="Zo_-s-cup-__.json"; filename*=UTF-8''${encodeURIComponent("Zoë-s-cup-東京.json")}`,
  );
  expect(Tournament.fromJSON(file).standings()).toEqual(await server.ok("GET", `${at}/standings`));

  const once = { headers: { "idempotency-key": "import" } };
  const copy = await server.ok("POST", "/api/imports?visibility=private", file, once);
  expect(copy).toMatchObject({ visibility: "private", revision: 3 });
  expect((await server.ok("POST", "/api/imports?visibility=private", file, once)).id).toBe(copy.id);
  expect(await server.ok("GET", `/api/tournaments/${copy.id}/file`)).toEqual(file);

  const damaged = await server.api(
    "POST",
    "/api/imports",
    JSON.stringify(file).replace("Player 1", "Player X"),
  );
  expect([damaged.status, damaged.body.code]).toEqual([422, "damaged-file"]);
  expect(await server.ok("GET", "/api/tournaments")).toHaveLength(2);
});

test("a TRF goes out and comes in again with the same scores", async () => {
  const server = await serve();
  const { at, matches } = await startSwiss(server, { stages: [{ format: "dutch", rounds: 3 }] });
  for (const match of matches) await server.ok("PUT", resultPath(at, match), WIN);
  const { id } = await server.ok("POST", "/api/imports", await server.ok("GET", `${at}/file?to=trf`));
  const scores = async (path) =>
    new Map((await server.ok("GET", `${path}/standings`)).map(({ player, points }) => [player.name, points]));
  expect(await scores(`/api/tournaments/${id}`)).toEqual(await scores(at));
});

test("a table of results is previewed, and then becomes a tournament that can go on", async () => {
  const server = await serve();
  const settings = JSON.stringify({ name: "League", stages: [{ format: "round-robin" }] });
  const query = new URLSearchParams({ settings });
  expect((await server.ok("POST", "/api/previews/results", RESULTS)).results).toHaveLength(2);
  const summary = await server.ok("POST", `/api/previews/tournament?${query}`, RESULTS);
  expect(summary).toMatchObject({ name: "League", players: 4, status: "running" });
  expect(await server.ok("GET", "/api/tournaments")).toEqual([]);
  expect(await server.ok("POST", `/api/imports?${query}`, RESULTS)).toMatchObject(summary);
});

test("a file of results is entered all or nothing", async () => {
  const server = await serve();
  const { at, matches, revision } = await startSwiss(server);
  const rows = matches.map(({ sides }) => `${sides[0].player.name},${sides[1].player.name},1-0\n`).join("");
  const refused = await server.api("POST", `${at}/results`, `home,away,result\n${rows}Nobody,Else,1-0\n`);
  expect([refused.status < 500, refused.body.message]).toEqual([true, expect.stringContaining("Nobody")]);
  const send = () => server.ok("POST", `${at}/results`, `home,away,result\n${rows}`);
  expect(await send()).toMatchObject({ revision: revision + 1, changed: true });
  expect(await send()).toMatchObject({ revision: revision + 1, changed: false });
  expect(await server.ok("GET", `${at}/matches?status=done`)).toHaveLength(4);
});

test("anyone can export the public tables, at a limited rate, but not the private formats", async () => {
  const server = await serve({ rates: { jobs: { burst: 3, perSecond: 0.001 } } });
  const { at } = await startSwiss(server, { stages: [{ format: "single-elimination" }] });
  const get = (query) => server.api("GET", `${at}/export?${query}`, undefined, ANONYMOUS);
  for (const to of ["json", "trf"]) expect((await get(`to=${to}`)).status).toBe(400);
  expect((await get("to=svg")).body).toContain("<svg");
  expect((await get("to=xlsx")).body).toMatch(/^PK/);
  for (let again = 0; again < 3; again++)
    expect((await get("to=csv&what=pairings")).body).toContain("Player 8");
  expect((await get("to=html")).status).toBe(429);
  expect(await server.ok("GET", `${at}/export?to=html`)).toContain("Player 8");
});
