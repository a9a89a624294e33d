import { expect, test, vi } from "vitest";
import { Tournament } from "../../src/library/tournament.ts";
import { names } from "../store/databases.ts";
import { ANONYMOUS, LOSS, resultPath, serve, startSwiss, WIN } from "./harness.ts";

test("an event played over HTTP equals the same event in the library", async () => {
  const { ok } = await serve();
  const stages = [
    { format: "swiss", rounds: 3 },
    { format: "single-elimination", size: 4 },
  ] as const;
  const options = { name: "Club night", players: names(13), stages, randomSeed: 7 };
  const cup = Tournament.create(options);
  const at = `/api/tournaments/${(await ok("POST", "/api/tournaments", options)).id}`;
  while (cup.status !== "finished") {
    const ready = await ok("GET", `${at}/matches?status=ready&round=`, undefined, ANONYMOUS);
    expect(ready).toEqual(cup.matches({ status: "ready" }));
    if (ready.length === 0) {
      cup.advance();
      await ok("POST", `${at}/advance`, undefined, { headers: { "content-type": "application/json" } });
    }
    for (const match of ready) {
      cup.report(match.id, WIN);
      await ok("PUT", resultPath(at, match), WIN);
    }
    expect(await ok("GET", `${at}/standings`, undefined, ANONYMOUS)).toEqual(cup.standings());
  }
  expect(await ok("GET", "/api/tournaments")).toMatchObject([
    { status: "finished", champion: cup.champion.name },
  ]);
});

test("the same result again changes nothing, and a different one is a conflict", async () => {
  const server = await serve();
  const { at, matches, revision } = await startSwiss(server);
  const put = (result) => server.api("PUT", resultPath(at, matches[0]), result);
  expect((await put(WIN)).body).toMatchObject({
    revision: revision + 1,
    changed: true,
    matches: [{ result: WIN }],
  });
  expect((await put(WIN)).body).toMatchObject({ revision: revision + 1, changed: false });
  expect(await put(LOSS)).toMatchObject({
    status: 409,
    body: { code: "result-conflict", details: { result: WIN } },
  });
});

test("a body is read, or may be left out, whatever the content type says", async () => {
  const server = await serve();
  for (const type of [null, "", "json", "application/json", "application/x-www-form-urlencoded"]) {
    const as = { headers: type === null ? {} : { "content-type": type } };
    const options = { name: "Pair", players: names(2), stages: [{ format: "round-robin" }] };
    const { id } = await server.ok("POST", "/api/tournaments/", Buffer.from(JSON.stringify(options)), as);
    expect(await server.ok("POST", `/api/tournaments/${id}/advance`, undefined, as)).toMatchObject({
      changed: true,
    });
  }
});

test("a write sent again with its idempotency key is applied once", async () => {
  const { ok, api } = await serve();
  const once = (key) => ({ headers: { "idempotency-key": key } });
  const options = { name: "Open", preset: "tic-tac-toe-cup" };
  const [first, second] = await Promise.all(
    [1, 2].map(() => ok("POST", "/api/tournaments", options, once("a"))),
  );
  expect(second.id).toBe(first.id);
  const add = (player) =>
    api("POST", `/api/tournaments/${first.id}/commands`, { type: "add-player", player }, once("b"));
  expect((await add("Ada")).body).toEqual((await add("Ada")).body);
  expect((await add("Ben")).body.code).toBe("idempotency-key-reused");
  expect(await ok("GET", "/api/tournaments")).toMatchObject([{ players: 1 }]);
});

test("bad input is refused with a code and a sentence, and changes nothing", async () => {
  const server = await serve();
  const { at, matches, revision } = await startSwiss(server);
  const result = resultPath(at, matches[0]);
  const create = (options) => [
    "POST",
    "/api/tournaments",
    { name: "X", players: names(4), stages: [{ format: "swiss" }], ...options },
  ];
  const cases = [
    [400, "invalid-json", "PUT", result, '{"score": [1,'],
    [400, "invalid-input", "PUT", result, "null"],
    [400, "invalid-score", "PUT", result, { score: [-1, 0] }],
    [400, "invalid-score", "PUT", result, { score: ["1", 0] }],
    [422, "limit-exceeded", "PUT", result, `${"[".repeat(33)}${"]".repeat(33)}`],
    [404, "unknown-match", "PUT", `${at}/matches/%00/result`, WIN],
    [404, "unknown-player", "GET", `${at}/players/nobody`],
    [404, "unknown-tournament", "GET", "/api/tournaments/%00'/standings"],
    [404, "not-found", "GET", "/api/nothing"],
    [400, "bad-request", "GET", "/api/tournaments/%zz"],
    [431, "bad-request", "GET", `${at}?${"x".repeat(20_000)}`],
    [400, "invalid-input", "GET", `${at}/matches?round=first`],
    [400, "invalid-input", "GET", `${at}/matches?status=over`],
    [400, "invalid-input", "GET", `${at}/standings?limit=-1`],
    [422, "unknown-stage", "GET", `${at}/standings?stage=9`],
    [400, "invalid-input", "POST", `${at}/commands`, { type: "explode" }],
    [400, "invalid-input", "POST", `${at}/links`, { role: "admin" }],
    [400, "invalid-input", "POST", `${at}/links`, { role: "player" }],
    [400, "unknown-format", ...create({ stages: [{ format: "ladder" }] })],
    [422, "limit-exceeded", ...create({ players: names(20_001) })],
    [422, "limit-exceeded", ...create({ name: "x".repeat(201) })],
    [413, "limit-exceeded", ...create({ name: "x".repeat(21 * 2 ** 20) })],
  ];
  for (const [status, code, method, path, body] of cases) {
    const reply = await server.api(method, path, body);
    expect([path, reply.status, reply.body.code]).toEqual([path, status, code]);
    expect(reply.body.message).toMatch(/^[A-Z].*\.$/);
  }
  expect(await server.ok("GET", at)).toMatchObject({ revision });
  expect(await server.ok("GET", "/api/tournaments")).toHaveLength(1);
});

test("lists are paged and searched, ignoring case, accents and the order of words", async () => {
  const server = await serve();
  const players = [...names(30), { name: "Zoë Łukasik", club: "Århus" }, "Abe"];
  const { at } = await startSwiss(server, { players });
  const page = await server.api("GET", `${at}/standings?offset=10&limit=5`);
  expect(page.body).toEqual((await server.ok("GET", `${at}/standings`)).slice(10, 15));
  expect(page.headers.get("x-total-count")).toBe("32");

  for (const view of ["standings", "matches", "seats", "players", "entries"]) {
    const found = await server.ok("GET", `${at}/${view}?search=lukasik,+ZOE+arhus`);
    expect(found, view).toHaveLength(1);
    expect(JSON.stringify(found)).toContain("Zoë");
  }
  const seats = await server.ok("GET", `${at}/seats?limit=3`);
  expect(seats.map(({ player }) => player.name)).toEqual(["Abe", "Player 1", "Player 2"]);
  expect(await server.ok("GET", `${at}/matches?table=${seats[0].match.table}&open=true`)).toEqual([
    seats[0].match,
  ]);

  await server.ok("PUT", resultPath(at, seats[0].match), WIN);
  const [row] = (await server.ok("GET", `${at}/crosstable?search=abe`)).rows;
  expect(row.cells[0].against).toEqual(seats[0].match.sides[1 - seats[0].side].player);
  const history = await server.api("GET", `${at}/history?offset=1&limit=1`);
  expect([history.body[0].command, history.headers.get("x-total-count")]).toEqual(["advance", "3"]);
});

test("a view is worked out once for each revision, compressed, and can be revalidated", async () => {
  const server = await serve();
  const { at, matches } = await startSwiss(server, { players: names(40) });
  const standings = vi.spyOn(Tournament.prototype, "standings");
  const get = (headers = {}, query = "") =>
    server.api("GET", `${at}/standings${query}`, undefined, { key: null, headers });
  const [first] = await Promise.all([get(), get(), get({}, "?limit=3")]);
  expect(standings).toHaveBeenCalledTimes(1);
  standings.mockRestore();
  expect(first.headers.get("content-encoding")).toBe("gzip");

  const known = { "if-none-match": first.headers.get("etag") };
  expect((await get(known)).status).toBe(304);
  await server.ok("PUT", resultPath(at, matches[0]), WIN);
  expect((await get(known)).body[0].points).toBe(1);
});

test("a preview shows what would change and changes nothing", async () => {
  const server = await serve();
  const { at, matches } = await startSwiss(server);
  const { revision } = await server.ok("PUT", resultPath(at, matches[0]), WIN);
  const preview = await server.ok("POST", `${at}/preview`, {
    type: "correct",
    match: matches[0].id,
    result: LOSS,
  });
  expect(preview.matches).toMatchObject([{ result: LOSS }]);
  expect(await server.ok("GET", at)).toMatchObject({ revision });
});
