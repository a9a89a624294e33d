import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROUTES } from "../../src/server/routes/index.ts";
import { ANONYMOUS, resultPath, serve, startSwiss, WIN } from "./harness.ts";

test("every view's reply fits the schema that the OpenAPI document gives it", async () => {
  const server = await serve();
  const { id, at, matches, link } = await startSwiss(server, { selfReport: true });
  const player = matches[1].sides[0].player.id;
  await link("scorer");
  await server.ok("PUT", resultPath(at, matches[0]), WIN);
  await server.ok("POST", `${at}/commands`, { type: "claim", match: matches[1].id, player, result: WIN });
  const params = { id, matchId: matches[0].id, playerId: player };
  const views = ROUTES.filter(
    ({ method, reply, path }) =>
      method === "GET" && typeof reply === "object" && !/board|ratings\/:/.test(path),
  );
  expect(views.length).toBeGreaterThan(20);
  for (const { path, reply } of views) {
    const body = await server.ok("GET", `${path.replace(/:(\w+)/g, (_, name) => params[name])}?top=2`);
    expect(reply.parse(body), path).toEqual(body);
  }
});

test("docs/openapi.json is the document that is served; `vitest -u` writes it afresh", async () => {
  const document = await (await serve()).ok("GET", "/api/openapi.json", undefined, ANONYMOUS);
  const text = `${JSON.stringify(document, null, 2)}\n`;
  for (const [, name] of text.matchAll(/"#\/components\/schemas\/(.+)"/g))
    expect(document.components.schemas).toHaveProperty([name]);
  await expect(text).toMatchFileSnapshot("../../docs/openapi.json");
});

test("docs/http-api.md names every route", () => {
  const page = readFileSync(new URL("../../docs/http-api.md", import.meta.url), "utf8");
  const missing = ROUTES.filter(({ path }) => path.startsWith("/api/")).map(({ name }) =>
    name.replace("/api/tournaments/:id", "~"),
  );
  expect(missing.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
