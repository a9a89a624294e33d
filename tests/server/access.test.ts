import { describe, expect, test } from "vitest";
import { commandSchema } from "../../src/engine/tournament/commands.ts";
import { ROUTES } from "../../src/server/routes/index.ts";
import { ADMIN_KEY, ANONYMOUS, LOSS, resultPath, serve, startSwiss, WIN } from "./harness.ts";

const ROLES = ["spectator", "player", "scorer", "organiser", "admin"];
const T = "/api/tournaments/:id";

/** Said here a second time on purpose, so that a change of access needs two edits. Any other write is the admin's. */
const LEAST_ROLE = {
  player: [`POST ${T}/commands`],
  scorer: [`PUT ${T}/matches/:matchId/result`, `POST ${T}/preview`, `GET ${T}/claims`, `GET ${T}/history`],
  organiser: [
    ...["settings", "entries", "draft", "ties", "links", "file"].map((view) => `GET ${T}/${view}`),
    ...["advance", "links", "player-links", "results", "seed-by-ratings"].map(
      (action) => `POST ${T}/${action}`,
    ),
    `PATCH ${T}`,
    `DELETE ${T}/links/:linkId`,
    "GET /api/network",
    "POST /api/previews/entries",
    "POST /api/previews/results",
  ],
  admin: ["GET /metrics"],
};

function leastRole({ name, method }) {
  const listed = Object.entries(LEAST_ROLE).find(([, names]) => names.includes(name));
  return listed?.[0] ?? (method === "GET" ? null : "admin");
}

describe.each(["public", "unlisted", "private"])("every route of a %s tournament", (visibility) => {
  test.each([null, "wrong", ...ROLES, ...ROLES.slice(0, -1).map((role) => `other ${role}`)])(
    "with the key: %s",
    async (holder) => {
      const server = await serve();
      const event = await startSwiss(server, { visibility });
      const [match] = event.matches;
      const player = match.sides[0].player.id;
      const isOther = holder?.startsWith("other") ?? false;
      const role = holder?.replace("other ", "") ?? null;
      const source = isOther ? await startSwiss(server) : event;
      const fixed = { null: null, wrong: "not-a-key", admin: ADMIN_KEY };
      const key =
        `${role}` in fixed
          ? fixed[`${role}`]
          : (await source.link(role, role === "player" ? player : undefined)).key;

      // Deleting the tournament has to come last.
      const routes = ROUTES.toSorted(
        (a, b) => Number(a.name === `DELETE ${T}`) - Number(b.name === `DELETE ${T}`),
      );
      for (const route of routes) {
        const params = { id: event.id, matchId: match.id, playerId: player, linkId: "none", file: "none.js" };
        const path = route.path
          .replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]))
          .replace("*", "page");
        const headers = key ? { authorization: `Bearer ${key}` } : {};
        const control = new AbortController();
        const response = await fetch(server.url + path, {
          method: route.method,
          headers,
          signal: control.signal,
        });
        const code = response.ok ? null : (await response.json()).code;
        control.abort();

        const least = leastRole(route);
        const inTournament = route.path.startsWith(T);
        const held = isOther && inTournament ? null : role;
        const seen = `${route.name}: ${response.status} ${code}`;
        if (role === "wrong") expect(seen).toBe(`${route.name}: 401 invalid-key`);
        else if (least && !key) expect(seen).toBe(`${route.name}: 401 key-required`);
        else if (least && ROLES.indexOf(held) < ROLES.indexOf(least))
          expect(seen).toBe(`${route.name}: 403 forbidden`);
        else if (inTournament && visibility === "private" && !held)
          expect(seen).toBe(`${route.name}: 404 unknown-tournament`);
        else expect(seen).not.toMatch(/: (401|403|5\d\d) |unknown-tournament/);
      }
    },
  );
});

test("the server answers no route but those of the table", async () => {
  const { app } = await serve();
  const mounted = app.printRoutes().match(/\b(GET|POST|PUT|PATCH|DELETE|OPTIONS)\b/g);
  expect(mounted).toHaveLength(ROUTES.length);
});

test("scorers and players are refused every command but their own", async () => {
  const server = await serve();
  const { at, matches, link } = await startSwiss(server, { selfReport: true });
  const [match] = matches;
  const [player, opponent] = match.sides.map((side) => side.player.id);
  const fields = {
    match: match.id,
    player,
    players: [player, opponent],
    result: WIN,
    winner: player,
    move: 1,
    round: 2,
    reason: "Why",
    by: "New",
    action: "clear",
    settings: {},
    changes: {},
    pairs: [],
    commands: [{ type: "finish" }],
  };
  const granted = {
    scorer: ["report", "report-game", "record", "correct", "clear", "move", "play-computers"],
    player: ["claim", "move", "play-computers"],
  };
  for (const [role, types] of Object.entries(granted)) {
    const { key } = await link(role, role === "player" ? player : undefined);
    const letThrough = [];
    for (const { shape } of commandSchema.options) {
      const own = Object.entries(fields).filter(
        ([name]) => name in shape && shape[name].safeParse(fields[name]).success,
      );
      const command = { ...Object.fromEntries(own), type: shape.type.value };
      expect(commandSchema.safeParse(command).error, command.type).toBeUndefined();
      const { body } = await server.api("POST", `${at}/commands`, command, { key });
      if (body.code !== "forbidden" && command.type !== "undo") letThrough.push(command.type);
    }
    expect(letThrough.sort()).toEqual(types.toSorted());
  }
});

test("a player speaks only for themselves, and a result counts once both agree", async () => {
  const server = await serve();
  const { at, matches } = await startSwiss(server, { selfReport: true });
  const ids = matches[0].sides.map((side) => side.player.id);
  const [home, away] = await server.ok("POST", `${at}/player-links`, { players: ids });
  const claim = (link, player) =>
    server.api("POST", `${at}/commands`, { type: "claim", match: matches[0].id, player, result: WIN }, link);

  expect((await claim(home, away.player)).status).toBe(403);
  await claim(home, home.player);
  const view = await server.ok("GET", `${at}/players/${away.player}`, undefined, ANONYMOUS);
  expect(view).toMatchObject({
    current: { status: "ready" },
    claim: { player: { id: home.player }, result: WIN },
  });
  expect((await claim(away, away.player)).body.matches).toMatchObject([{ status: "done" }]);
  expect((await server.api("POST", `${at}/commands`, { type: "undo" }, away)).status).toBe(403);
});

test("a scorer undoes their own last entry and nobody else's", async () => {
  const server = await serve();
  const { at, matches, link } = await startSwiss(server);
  const [first, second] = [await link("scorer"), await link("scorer")];
  const undo = async (scorer) =>
    (await server.api("POST", `${at}/commands`, { type: "undo" }, scorer)).status;
  await server.ok("PUT", resultPath(at, matches[0]), WIN, first);
  await server.ok("PUT", resultPath(at, matches[1]), WIN, second);
  expect([await undo(first), await undo(second), await undo(second)]).toEqual([409, 200, 409]);
  const voiding = { type: "correct", match: matches[0].id, result: LOSS, dependents: "void" };
  expect((await server.api("POST", `${at}/commands`, voiding, first)).status).toBe(403);
});

test("a revoked key stops at once, and no list shows a key", async () => {
  const server = await serve();
  const { id, at, matches, link } = await startSwiss(server);
  const scorer = await link("scorer");
  expect(scorer.path).toBe(`/desk/${id}#key=${scorer.key}`);
  expect(await server.ok("GET", "/api/me", undefined, scorer)).toEqual({
    role: "scorer",
    label: "Scorer",
    tournament: id,
    player: null,
  });
  expect(JSON.stringify(await server.ok("GET", `${at}/links`))).not.toContain(scorer.key);
  await server.ok("DELETE", `${at}/links/${scorer.id}`);
  expect((await server.api("PUT", resultPath(at, matches[0]), WIN, scorer)).status).toBe(401);
});

test("the list shows public tournaments and the key's own", async () => {
  const server = await serve();
  const events = [];
  for (const visibility of ["public", "unlisted", "private"])
    events.push(await startSwiss(server, { name: visibility, visibility }));
  const listed = async (as?) =>
    (await server.ok("GET", "/api/tournaments", undefined, as)).map(({ name }) => name);
  expect(await listed(ANONYMOUS)).toEqual(["public"]);
  expect(await listed(await events[2].link("spectator"))).toEqual(["private", "public"]);
  expect(await listed()).toEqual(["private", "unlisted", "public"]);
});

test("no public route shows a private detail or a drafted match", async () => {
  const server = await serve();
  const players = ["Ada", "Ben", "Cy", "Di"].map((name) => ({
    name,
    details: { email: "secret@example.org" },
  }));
  const { id, at, matches } = await startSwiss(server, { players });
  for (const match of matches) await server.ok("PUT", resultPath(at, match), WIN);
  await server.ok("POST", `${at}/commands`, { type: "draft" });
  const [drafted] = (await server.ok("GET", `${at}/draft`)).matches;
  expect(JSON.stringify(await server.ok("GET", `${at}/entries`))).toContain("secret@");
  await server.ok("GET", `${at}/matches/${drafted.id}/explanation`);

  const params = { id, matchId: drafted.id, playerId: drafted.sides[0].player.id };
  const views = ROUTES.filter(
    ({ who, path }) => who === "anyone" && path.startsWith(T) && !path.endsWith("live"),
  );
  for (const { path } of views) {
    for (const query of ["", "?round=2&top=1&to=csv&what=pairings", "?to=html", "?to=csv"]) {
      const address = path.replace(/:(\w+)/g, (_, name) => params[name]) + query;
      const { status, body } = await server.api("GET", address, undefined, ANONYMOUS);
      if (path.includes(":matchId")) expect(status, address).toBe(404);
      else expect(JSON.stringify(body), address).not.toMatch(new RegExp(`secret@|"${drafted.id}"`));
    }
  }
});
