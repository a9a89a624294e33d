// Databases that releases have written. Never change one: add the next beside it when the format moves on.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openPlanner } from "../../src/compat/planner/index.ts";
import { restore } from "../../src/store/transfer.ts";
import { resultPath, serve } from "../server/harness.ts";
import { apiClient } from "../support/server.ts";
import { onEachDatabase, temporaryFile } from "./databases.ts";
import { factsOf } from "./facts.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures");
const releases = readdirSync(FIXTURES).flatMap((file) => /^(database-\d+)\.db$/.exec(file)?.[1] ?? []);

describe.each(releases)("%s", (name) => {
  const expected = JSON.parse(readFileSync(join(FIXTURES, `${name}.json`), "utf8"));
  function copy(): string {
    const path = temporaryFile();
    copyFileSync(join(FIXTURES, `${name}.db`), path);
    return path;
  }

  test("opens whole, with its keys, and every event under way can go on", async () => {
    const { url } = await serve({ db: copy(), adminKey: undefined });
    const { ok } = apiClient(url, expected.keys[0].key);
    expect(await factsOf({ ok })).toEqual(expected.tournaments);
    for (const { key, identity } of expected.keys)
      expect(await ok("GET", "/api/me", undefined, { key })).toMatchObject(identity);
    const { path, body, idempotencyKey, revision } = expected.retry;
    const again = await ok("POST", path, body, { headers: { "idempotency-key": idempotencyKey } });
    expect(again.revision).toBe(revision);

    let played = 0;
    for (const { id } of expected.tournaments) {
      const at = `/api/tournaments/${id}`;
      for (const match of await ok("GET", `${at}/matches?status=ready&limit=1`))
        played += Number(
          (await ok("PUT", resultPath(at, match), { forfeit: [match.sides[0].player.id] })).changed,
        );
    }
    expect(played).toBeGreaterThan(3);
  });

  onEachDatabase((newDatabase) => {
    test("restores as a backup, with the planner's tournament and views", async () => {
      const db = await newDatabase();
      await restore(copy(), db);
      const server = await serve({ db });
      expect(await factsOf(server)).toEqual(expected.tournaments);
      const planner = await openPlanner(db);
      onTestFinished(() => planner.close());
      expect(await planner.playerStandings()).toEqual(expected.plannerStandings);
      expect((await sql`select * from match_results`.execute(server.store.db)).rows).toHaveLength(2);
    });
  });
});
