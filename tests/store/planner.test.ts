import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openPlanner } from "../../src/compat/planner/index.ts";
import { Store } from "../../src/store/store.ts";
import { event, playOut } from "../support/play.ts";
import { lacksPostgres, startPostgres } from "../support/postgres.ts";

const folder = mkdtempSync(join(tmpdir(), "drawsheet-planner-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(lacksPostgres() ? ["SQLite"] : ["SQLite", "PostgreSQL"])("the planner on %s", (kind) => {
  let postgres, target, planner, store;
  let files = 0;
  beforeAll(async () => {
    if (kind === "PostgreSQL") postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());
  beforeEach(async () => {
    target = postgres ? await postgres.newDatabase() : join(folder, `${++files}.db`);
    planner = await openPlanner(target, { randomSeed: 1 });
    store = await Store.open(target);
  });
  afterEach(() => Promise.all([planner.close(), store.close()]));

  const register = (...names) => Promise.all(names.map((name) => planner.registerPlayer(name)));
  const report = (...results) => Promise.all(results.map((result) => planner.reportMatch(...result)));
  const rows = async (query) =>
    (await sql.raw(query).execute(store.db)).rows.map((row) => Object.values(row));
  const results = () =>
    rows(
      "select winner_id, loser_id, case when is_draw then 1 else 0 end as drawn from match_results order by 1, 3",
    );
  const refusal = (call) =>
    call.then(
      () => "accepted",
      ({ code }) => code,
    );

  test("passes the installation check, which restates the course's eight and ten checks", () => {
    const output = execFileSync(process.execPath, ["examples/planner-check.mjs", target], {
      encoding: "utf8",
    });
    expect(output.match(/^ok /gm)).toHaveLength(7);
  });

  test("is empty, not broken, before any tournament exists", async () => {
    const answers = [
      planner.countPlayers(),
      planner.playerStandings(),
      planner.swissPairings(),
      planner.getCurrentTournament(),
    ];
    expect(await Promise.all(answers)).toEqual([0, [], [], null]);
    expect(await refusal(planner.reportMatch(1, 2))).toBe("unknown-player");
  });

  test("ranks by wins and then opponents' wins, and pairs without a rematch", async () => {
    expect(await register("Ann", "Bo", "Cy", "Di")).toEqual([1, 2, 3, 4]);
    await report([1, 2], [3, 4], [3, 1], [2, 4]);
    expect(await planner.playerStandings()).toEqual([
      [3, "Cy", 2, 2],
      [1, "Ann", 1, 2],
      [2, "Bo", 1, 2],
      [4, "Di", 0, 2],
    ]);
    expect([await planner.opponentMatchWins(1, 1), await planner.opponentMatchWins(2)]).toEqual([3, 1]);
    expect(await planner.swissPairings()).toEqual([
      [3, "Cy", 2, "Bo"],
      [1, "Ann", 4, "Di"],
    ]);
  });

  test("takes results between players who were not paired, after pairings were asked for", async () => {
    await register(..."ABCDEFGH");
    expect((await planner.swissPairings()).map(([first, , second]) => [first, second])).toEqual([
      [1, 2],
      [3, 4],
      [5, 6],
      [7, 8],
    ]);
    await report([2, 1], [3, 5], [4, 6], [8, 7]);
    expect((await planner.swissPairings()).map(([first, , second]) => [first, second])).toEqual([
      [2, 3],
      [4, 8],
      [1, 5],
      [6, 7],
    ]);
  });

  test("counts a draw as a match for both, and a bye as a win that is no opponent", async () => {
    await register("Ann", "Bo", "Cy");
    await report([1, 2, true], [2], [2, 1], [1, 3]);
    expect(await planner.playerStandings()).toEqual([
      [2, "Bo", 2, 3],
      [1, "Ann", 1, 3],
      [3, "Cy", 0, 1],
    ]);
    expect(await planner.opponentMatchWins(1)).toBe(4);
    expect(await rows("select id, name, wins, matches from player_records order by wins desc")).toEqual(
      await planner.playerStandings(),
    );
    expect(await results()).toEqual(
      expect.arrayContaining([
        [1, 2, 1],
        [2, null, 0],
        [2, 1, 0],
        [1, 3, 0],
      ]),
    );
  });

  test("records each bye once, gives nobody two, and says when none is left", async () => {
    const ids = await register(..."ABCDE");
    const byes = [];
    for (const _ of ids) {
      const pairings = await planner.swissPairings();
      const bye = ids.find((id) => !pairings.flat().includes(id));
      await planner.reportMatch(bye);
      expect(await planner.swissPairings()).toEqual(pairings);
      expect(await refusal(planner.reportMatch(bye))).toBe("second-bye");
      await report(...pairings.map(([first, , second]) => [first, second]));
      byes.push(bye);
    }
    expect(byes.sort()).toEqual(ids);
    expect((await planner.playerStandings()).map((row) => row[3])).toEqual([5, 5, 5, 5, 5]);
    expect(await refusal(planner.swissPairings())).toBe("second-bye");
  });

  test("pairs again when someone joins before any result", async () => {
    await register("Ann", "Bo", "Cy");
    await planner.swissPairings();
    await register("Di");
    expect(await planner.swissPairings()).toHaveLength(2);
    expect(await results()).toEqual([]);
  });

  test("keeps several tournaments over one directory, whose ids are never reused", async () => {
    await register("Ann", "Bo");
    await report([1, 2]);
    expect(await planner.createTounament("Second")).toBe(2);
    await planner.enterPlayer(2);
    await register("Cy");
    expect([await refusal(planner.reportMatch(1, 2)), await refusal(planner.reportMatch(2, 2))]).toEqual([
      "unknown-player",
      "invalid-pairing",
    ]);
    expect(await planner.playerStandings()).toEqual([
      [2, "Bo", 0, 0],
      [3, "Cy", 0, 0],
    ]);
    await planner.useTournament(1);
    expect(await planner.playerStandings()).toEqual([
      [1, "Ann", 1, 1],
      [2, "Bo", 0, 1],
    ]);
    await planner.deletePlayers();
    expect([await rows("select * from player_records"), await results(), await register("Di")]).toEqual([
      [],
      [],
      [4],
    ]);
    expect(await refusal(planner.enterPlayer(1))).toBe("unknown-player");
  });

  test("never touches a tournament made elsewhere", async () => {
    await register("Ann", "Bo");
    const cup = playOut(event(4, { format: "swiss" }));
    const id = await store.create(cup);
    await planner.deleteMatches();
    await planner.deletePlayers();
    expect((await store.load(id)).tournament.standings()).toEqual(cup.standings());
    expect([await planner.getCurrentTournament(), await refusal(planner.useTournament(2))]).toEqual([
      1,
      "unknown-tournament",
    ]);
  });

  test("follows what an organiser does in the app, as do the views", async () => {
    await register("Ann", "Bo");
    await report([1, 2]);
    const replica = await store.load((await store.list())[0].id);
    await replica.execute({
      type: "correct",
      match: replica.tournament.matches()[0].id,
      result: { score: [0, 1] },
    });
    await replica.execute({ type: "add-player", player: "Cy" });
    expect([await results(), await planner.playerStandings()]).toEqual([
      [[2, 1, 0]],
      [
        [2, "Bo", 1, 1],
        [1, "Ann", 0, 1],
        [3, "Cy", 0, 0],
      ],
    ]);
    await replica.execute({ type: "undo" });
    await replica.execute({ type: "undo" });
    expect([await results(), await rows("select name from player_records order by id")]).toEqual([
      [[1, 2, 0]],
      [["Ann"], ["Bo"]],
    ]);
  });
});
