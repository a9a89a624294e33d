import { expect, test, vi } from "vitest";
import { rate } from "../../src/library/ratings.ts";
import { Tournament } from "../../src/library/tournament.ts";
import { ANONYMOUS, eventually, LOSS, resultPath, serve, startSwiss, WIN } from "./harness.ts";

const chancesAt = (server, path, as?) =>
  eventually(async () => {
    const forecast = await server.ok("GET", path, undefined, as);
    expect(forecast.state).toBe("done");
    return forecast;
  });

test("the chances are the library's, follow each result, and can be hidden from all but organisers", async () => {
  const server = await serve();
  const { at, matches, link } = await startSwiss(server, { stages: [{ format: "swiss", rounds: 1 }] });
  const path = `${at}/chances?top=4`;
  const expected = await Tournament.fromJSON(await server.ok("GET", `${at}/file`)).chances({ top: 4 });
  expect((await chancesAt(server, path, ANONYMOUS)).chances).toEqual(expected);

  const { revision } = await server.ok("PUT", resultPath(at, matches[0]), WIN);
  const { player } = matches[0].sides[0];
  expect(await chancesAt(server, `${path}&player=${player.id}`)).toMatchObject({
    revision,
    chances: [{ player, outlook: "in" }],
  });
  expect((await server.api("GET", `${at}/chances`)).status).toBe(400);
  expect((await server.api("GET", `${path}&stage=7`)).body.code).toBe("unknown-stage");

  await server.ok("PATCH", at, { hideChances: true });
  for (const as of [ANONYMOUS, await link("player", player.id), await link("scorer")])
    expect((await server.api("GET", path, undefined, as)).body.code).toBe("chances-hidden");
  await chancesAt(server, path, await link("organiser"));
});

test("a result cancels a forecast, but a stream of results does not keep the answer away", async () => {
  const server = await serve();
  const { at, matches, revision } = await startSwiss(server);
  const runs = [];
  const spy = vi.spyOn(Tournament.prototype, "chances").mockImplementation(
    ({ signal, onProgress }) =>
      new Promise((finish, fail) => {
        onProgress(0.25);
        signal.addEventListener("abort", () => fail(signal.reason));
        runs.push({ signal, finish });
      }),
  );
  const ask = () => server.ok("GET", `${at}/chances?top=1`, undefined, ANONYMOUS);
  await eventually(async () => expect(await ask()).toEqual({ state: "working", revision, progress: 0.25 }));
  await Promise.all([ask(), ask()]);
  expect(runs).toHaveLength(1);

  await server.ok("PUT", resultPath(at, matches[0]), WIN);
  await eventually(() => expect(runs[0].signal.aborted).toBe(true));
  await ask();
  await eventually(() => expect(runs).toHaveLength(2));
  await server.ok("PUT", resultPath(at, matches[1]), WIN);
  const answer = ask();
  runs[1].finish([]);
  expect(await answer).toEqual({ state: "done", revision: revision + 1, chances: [] });
  spy.mockRestore();
});

test("ratings are the library's, follow a correction, and leave out what the asker cannot list", async () => {
  const server = await serve();
  const [open, hidden] = [await startSwiss(server), await startSwiss(server, { visibility: "unlisted" })];
  for (const { at, matches } of [open, hidden])
    for (const match of matches) await server.ok("PUT", resultPath(at, match), WIN);
  const fromFiles = (...events) =>
    Promise.all(events.map(async ({ at }) => Tournament.fromJSON(await server.ok("GET", `${at}/file`))));
  const board = (as?, query = "") => server.ok("GET", `/api/ratings${query}`, undefined, as);
  expect(await board(ANONYMOUS)).toEqual(rate(await fromFiles(open)).leaderboard);
  expect(await board(undefined, "?system=glicko-2")).toEqual(
    rate(await fromFiles(open, hidden), { system: "glicko-2" }).leaderboard,
  );

  expect(await board(ANONYMOUS, "?k=32&homeAdvantage=50&goalMargin=true")).toEqual(
    rate(await fromFiles(open), { k: 32, homeAdvantage: 50, goalMargin: true }).leaderboard,
  );
  expect((await server.api("GET", "/api/ratings?k=many")).status).toBe(400);

  await server.ok("POST", `${open.at}/commands`, {
    type: "correct",
    match: open.matches[0].id,
    result: LOSS,
  });
  const [{ key }] = await board(ANONYMOUS, `?search=${open.matches[0].sides[0].player.name}`);
  const career = await server.ok("GET", `/api/ratings/${encodeURIComponent(key)}`, undefined, ANONYMOUS);
  expect(career).toMatchObject({ lost: 1, history: [{ event: { id: open.id } }] });
  expect((await server.api("GET", "/api/ratings/nobody")).status).toBe(404);
  await server.ok("DELETE", open.at);
  expect(await board(ANONYMOUS)).toEqual([]);
});

test("the next event is seeded by the ratings, and a player's ref stays private", async () => {
  const server = await serve();
  const players = [{ name: "Ada" }, { name: "Ben", ref: "ben@example.org" }];
  const stages = [{ format: "round-robin" }];
  const { at, matches } = await startSwiss(server, { players, stages });
  await server.ok("PUT", resultPath(at, matches[0]), matches[0].sides[0].player.name === "Ben" ? WIN : LOSS);
  expect(JSON.stringify(await server.ok("GET", "/api/ratings", undefined, ANONYMOUS))).not.toContain("@");

  const field = [
    "New",
    "Ada",
    { name: "Benjamin", ref: "ben@example.org" },
    { name: "Strong", rating: 2500 },
  ];
  const { id } = await server.ok("POST", "/api/tournaments", { name: "Next", players: field, stages });
  await server.ok("POST", `/api/tournaments/${id}/seed-by-ratings`);
  const seeded = await server.ok("GET", `/api/tournaments/${id}/players`);
  expect(seeded.map(({ name }) => name)).toEqual(["Strong", "Benjamin", "Ada", "New"]);
});

test("a player in a section is told their place in that section", async () => {
  const server = await serve();
  const players = ["A", "B", "C", "D"].map((name, seed) => ({ name, group: seed < 2 ? "Open" : "Minor" }));
  const { at, matches } = await startSwiss(server, { players });
  for (const match of matches) await server.ok("PUT", resultPath(at, match), WIN);
  const { standing } = await server.ok("GET", `${at}/players/${matches[1].sides[1].player.id}`);
  expect(standing).toMatchObject({ group: "Minor", rank: 2 });
});
