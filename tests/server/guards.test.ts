import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { localAddresses } from "../../src/server/network.ts";
import { temporaryFile } from "../store/databases.ts";
import { ADMIN_KEY, ANONYMOUS, resultPath, serve, startSwiss, WIN } from "./harness.ts";

test("pages and assets are served compressed, under a strict policy, and nothing else is", async () => {
  const pages = temporaryFile("web");
  mkdirSync(join(pages, "assets"), { recursive: true });
  const files = {
    "index.html": "desk",
    "hall.html": "hall",
    "assets/app.js": "void 0;".repeat(500),
    "../beside.txt": "private",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(pages, name), text);
  const { app } = await serve({ pages });
  const get = (url, headers = {}) => app.inject({ url, headers });

  for (const url of ["/", "/desk/abc/players"]) expect((await get(url)).body).toBe("desk");
  for (const url of ["/t/abc", "/t/abc/standings", "/ratings", "/ratings/ada"])
    expect((await get(url)).body).toBe("hall");
  for (const url of ["/..%2Fbeside.txt", "/assets/..%2F..%2Fbeside.txt", "/assets/none.js"])
    expect((await get(url)).statusCode).toBe(404);
  const { headers } = await get("/assets/app.js", { "accept-encoding": "gzip, br" });
  expect(headers).toMatchObject({
    "content-encoding": "br",
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await get("/assets/app.js", { "accept-encoding": "gzip;q=0" })).body).toBe(files["assets/app.js"]);

  for (const url of ["/", "/api/me", "/api/nothing"]) {
    const { headers } = await get(url);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self'.*frame-ancestors 'none'/);
    expect(headers["content-security-policy"]).not.toContain("unsafe");
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
    expect(Object.keys(headers).filter((name) => /^access-control|cookie/.test(name))).toEqual([]);
  }
});

test.each([
  [403, { origin: "https://elsewhere.example" }],
  [403, { origin: "null" }],
  [403, { origin: "http://localhost:81", "sec-fetch-site": "same-site" }],
  [403, { "sec-fetch-site": "cross-site" }],
  [200, { origin: "http://localhost:80" }],
  [200, { origin: "http://localhost:80", "sec-fetch-site": "same-origin" }],
])("a write gives %i from %j, even with a key", async (status, from) => {
  const server = await serve();
  const { at, matches } = await startSwiss(server);
  const headers = { ...from, authorization: `Bearer ${ADMIN_KEY}` };
  const reply = await server.app.inject({
    method: "PUT",
    url: resultPath(at, matches[0]),
    headers,
    payload: WIN,
  });
  expect(reply.statusCode).toBe(status);
});

test("on loopback it answers only to addresses, its own names and its public one", async () => {
  const { app } = await serve({ publicUrl: new URL("https://events.example.org") });
  const status = async (host) =>
    (await app.inject({ url: "/api/tournaments", headers: { host } })).statusCode;
  for (const host of ["localhost:4680", "127.0.0.1", "[::1]:80", "Events.example.org"])
    expect(await status(host), host).toBe(200);
  for (const host of ["rebound.example", "localhost.rebound.example", "127.0.0.1.example"])
    expect(await status(host), host).toBe(403);
});

test("wrong keys are limited without shutting out the hall that shares the address", async () => {
  const rates = { wrongKeys: { burst: 3, perSecond: 0.001 }, views: { burst: 2, perSecond: 0.001 } };
  const server = await serve({ rates });
  const { at, link } = await startSwiss(server);
  const scorer = await link("scorer");
  const guesses = [];
  for (let guess = 0; guess < 4; guess++)
    guesses.push(await server.api("GET", "/api/me", undefined, { key: `guess${guess}` }));
  expect(guesses.map(({ status }) => status)).toEqual([401, 401, 401, 429]);
  expect(Number(guesses[3].headers.get("retry-after"))).toBeGreaterThan(0);
  await server.ok("GET", "/api/me");
  await server.ok("GET", "/api/me", undefined, scorer);

  // One view is left to work out, and then any number may share it.
  for (let viewer = 0; viewer < 20; viewer++) await server.ok("GET", `${at}/standings`, undefined, ANONYMOUS);
  expect((await server.api("GET", `${at}/standings?limit=1`, undefined, ANONYMOUS)).status).toBe(429);
  await server.ok("GET", `${at}/standings?limit=1`);
});

test("a short admin key cannot be found by trying", async () => {
  const server = await serve({ adminKey: "1234", rates: { wrongKeys: { burst: 1, perSecond: 0.001 } } });
  await server.ok("GET", "/api/me");
  await server.api("GET", "/api/me", undefined, { key: "1233" });
  expect((await server.api("GET", "/api/me")).status).toBe(429);
});

// A second loopback address stands in for the hall's network. Only Linux has one without being told to.
test.runIf(process.platform === "linux")(
  "one switch opens the local network, outlasts a restart, and closes it",
  async () => {
    const options = { db: temporaryFile(), addresses: () => ["127.0.0.2"] };
    const server = await serve(options);
    const address = server.url.replace("127.0.0.1", "127.0.0.2");
    const reach = () =>
      fetch(`${address}/healthz`).then(
        ({ status }) => status,
        () => "unreachable",
      );
    expect(await server.ok("GET", "/api/network")).toEqual({ open: false, switchable: true, addresses: [] });
    expect(await reach()).toBe("unreachable");

    expect(await server.ok("PUT", "/api/network", { open: true })).toEqual({
      open: true,
      switchable: true,
      addresses: [address],
    });
    expect(await reach()).toBe(200);
    expect((await serve(options)).network.state().open).toBe(true);

    await server.ok("PUT", "/api/network", { open: false });
    expect(await reach()).toBe("unreachable");
    expect((await serve(options)).network.state().open).toBe(false);
  },
);

test("the address that a phone is likeliest to reach comes first", () => {
  const at = (address, internal = false, family = "IPv4") => [{ address, internal, family }];
  const interfaces = {
    lo: at("127.0.0.1", true),
    docker0: at("172.17.0.1"),
    eth0: at("10.0.0.5"),
    six: at("fe80::1", false, "IPv6"),
    wlan0: at("192.168.1.20"),
  };
  expect(localAddresses(interfaces)).toEqual(["192.168.1.20", "10.0.0.5", "172.17.0.1"]);
});

test("logs are JSON without keys, and metrics count by route", async () => {
  const lines = [];
  const server = await serve({ log: { level: "debug", stream: { write: (line) => lines.push(line) > 0 } } });
  const { id, at, link } = await startSwiss(server);
  const scorer = await link("scorer");
  await server.ok("GET", `${at}?key=${scorer.key}`, undefined, scorer);
  await server.api("GET", `/api/${scorer.key}/x`);
  const metrics = await server.ok("GET", "/metrics");

  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ route: "GET /api/tournaments/:id", status: 200, key: scorer.id }),
  );
  for (const secret of [scorer.key, ADMIN_KEY]) expect(lines.join()).not.toContain(secret);
  expect(metrics).toContain('drawsheet_http_requests_total{route="POST /api/tournaments",status="201"} 1\n');
  expect(metrics).toContain('_bucket{route="POST /api/tournaments",le="+Inf"} 1\n');
  expect(metrics).not.toContain(id);
});
