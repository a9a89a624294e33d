import { expect, test, vi } from "vitest";
import { logOf } from "../../src/library/tournament.ts";
import { addToDirectory, clearDirectory, listDirectory } from "../../src/store/directory.ts";
import { findKey, issueKeys, revokeKeys } from "../../src/store/keys.ts";
import { Store } from "../../src/store/store.ts";
import { load, onEachDatabase, open, report, swiss } from "./databases.ts";

onEachDatabase((newDatabase) => {
  /** Two stores on one database, as two processes would have. */
  async function twoReplicas(players = 8) {
    const target = await newDatabase();
    const [store, other] = [await open(target), await open(target)];
    const id = await store.create(swiss(players));
    const [here, there] = [await load(store, id), await load(other, id)];
    const matches = here.tournament.matches().map((match) => match.id);
    return { store, other, id, here, there, matches };
  }

  test("a tournament comes back as it was stored, whatever its name holds", async () => {
    const store = await open(await newDatabase());
    const tournament = swiss(5, "'; drop table tournaments; --\0 \ud83c 大会");
    const id = await store.create(tournament);
    expect((await load(store, id)).tournament.toJSON()).toEqual(tournament.toJSON());
    expect(await store.load("nosuchid")).toBeNull();
    expect(await store.load("\0")).toBeNull();
  });

  test("results entered at once through two stores all count, once each", async () => {
    const { store, id, here, there, matches } = await twoReplicas(40);
    const start = here.revision;
    const revisions = await Promise.all(
      matches.flatMap((match) => [here, there].map((at) => at.execute(report(match)))),
    );
    const committed = revisions.filter((revision) => revision !== null).sort((a, b) => a - b);
    expect(committed).toEqual(matches.map((_, index) => start + index + 1));
    expect((await load(store, id)).tournament.matches({ status: "done" })).toHaveLength(20);
  });

  test("a replica that is behind judges a conflict by what is stored", async () => {
    const { here, there, matches } = await twoReplicas();
    await here.execute(report(matches[0]));
    await expect(there.execute(report(matches[0], [0, 1]))).rejects.toMatchObject({
      code: "result-conflict",
    });
  });

  test("a request sent again is applied once, and its key fits no other request", async () => {
    const { here, there } = await twoReplicas();
    const [player] = here.tournament.players;
    const bonus = { type: "adjust" as const, player: player.id, points: 2, reason: "Bonus" };
    const request = { key: "k", digest: "d" };
    const revisions = await Promise.all([here, there, here].map((at) => at.execute(bonus, { request })));
    expect(new Set(revisions).size).toBe(1);
    expect(there.tournament.standings()[0]).toMatchObject({ player, points: 2 });
    const reused = here.execute(bonus, { request: { key: "k", digest: "other" } });
    await expect(reused).rejects.toMatchObject({ code: "idempotency-key-reused" });
  });

  test("a creation sent again makes one tournament", async () => {
    const { store, other } = await twoReplicas();
    const request = { key: "k", digest: "d" };
    const ids = await Promise.all([store, other].map((at) => at.create(swiss(), { request })));
    expect(ids[0]).toBe(ids[1]);
    expect(await store.list()).toHaveLength(2);
  });

  test("a pairing is made again if a result changed while it was being made", async () => {
    const { here, there, matches } = await twoReplicas();
    for (const match of matches) await here.execute(report(match));
    const pair = vi.fn(async (command, stamp) => {
      const entry = logOf(here.tournament).decide(command, stamp);
      await there.execute({ type: "correct", match: matches[0], result: { score: [0, 1] } });
      return entry;
    });
    await here.execute({ type: "advance" }, { pair });
    expect(pair).toHaveBeenCalledTimes(2);
    const points = new Map(here.tournament.standings().map((row) => [row.player.id, row.points]));
    const gaps = here.tournament
      .matches({ round: 2 })
      .map(({ sides }) => new Set(sides.map((side) => points.get(side.player.id))).size);
    expect(gaps).toEqual([1, 1, 1, 1]);
  });

  test("rows written alongside an entry stand or fall with it", async () => {
    const { store, id, here, matches } = await twoReplicas();
    const before = here.tournament.toJSON();
    const failing = async (db) => {
      await addToDirectory(db, "Lost", "test");
      throw new Error("No.");
    };
    await expect(here.execute(report(matches[0]), { alongside: failing })).rejects.toThrow("No.");
    expect(here.tournament.toJSON()).toEqual(before);
    expect((await load(store, id)).tournament.toJSON()).toEqual(before);

    await here.execute(report(matches[0]), {
      alongside: async (db) => void (await addToDirectory(db, "Kept", "test")),
    });
    expect(await listDirectory(store.db, "test")).toEqual([{ id: 1, name: "Kept" }]);
  });

  test("ids are never reused, and each origin sees its own", async () => {
    const store = await open(await newDatabase());
    await addToDirectory(store.db, "Ann", "other");
    await addToDirectory(store.db, "Bo", "test");
    await clearDirectory(store.db, "test");
    expect(await addToDirectory(store.db, "Cy", "test")).toEqual({ id: 3, name: "Cy" });
    expect(await listDirectory(store.db, "other")).toEqual([{ id: 1, name: "Ann" }]);

    await store.create(swiss());
    await store.remove(await store.create(swiss(), { origin: "test" }));
    await store.create(swiss(), { origin: "test" });
    expect((await store.list("test")).map(({ number }) => number)).toEqual([3]);
  });

  test("a store is woken by another's write, and learns of a deletion", async () => {
    const { store, other, id, here, there, matches } = await twoReplicas();
    const stop = other.driver.watch(() => void there.refresh().catch(() => {}));
    await here.execute(report(matches[0]));
    await vi.waitFor(() => expect(there.changeAt(here.revision)?.matches).toEqual([matches[0]]), 20_000);
    await store.remove(id);
    await vi.waitFor(() => expect(there.stale).toBe(true), 20_000);
    stop();
    await expect(here.execute(report(matches[1]))).rejects.toMatchObject({ code: "unknown-tournament" });
  });

  test("the list follows the log", async () => {
    const { store, here } = await twoReplicas();
    await here.execute({ type: "configure", settings: { name: "Renamed" } });
    expect(await store.list()).toMatchObject([{ name: "Renamed", status: "running", players: 8 }]);
  });

  test("keys are stored hashed, and end on revocation or when the entry changes hands", async () => {
    const { store, id, here } = await twoReplicas();
    const [ann, bo] = here.tournament.players;
    const wanted = [ann, bo].map((player) => ({
      role: "player" as const,
      label: "P",
      tournament: id,
      player: player.id,
    }));
    const [first, second] = await issueKeys(store.db, wanted);
    expect(JSON.stringify(await store.db.selectFrom("access_keys").selectAll().execute())).not.toContain(
      first.key,
    );

    await here.execute({ type: "substitute", player: ann.id, by: "Newcomer" });
    expect(await findKey(store.db, first.key)).toBeUndefined();
    expect(await findKey(store.db, second.key)).toMatchObject({ player: bo.id });
    expect(await revokeKeys(store.db, "another", "id", [second.id])).toBe(0);
    expect(await revokeKeys(store.db, id, "id", [second.id])).toBe(1);
    expect(await findKey(store.db, second.key)).toBeUndefined();
  });

  test("an altered or missing entry is refused, not replayed", async () => {
    const { store, id } = await twoReplicas();
    await store.db.updateTable("log_entries").set({ entry: "{}" }).where("sequence", "=", 2).execute();
    await expect(store.load(id)).rejects.toMatchObject({ code: "storage-damaged" });
    await store.db.deleteFrom("log_entries").where("sequence", "=", 2).execute();
    await expect(store.load(id)).rejects.toMatchObject({ code: "storage-damaged" });
  });

  test("what a newer version wrote is refused", async () => {
    const target = await newDatabase();
    const store = await open(target);
    const id = await store.create(swiss());
    await store.db.updateTable("tournaments").set({ log_version: 999 }).execute();
    await expect(store.load(id)).rejects.toMatchObject({ code: "newer-format" });
    await store.db.updateTable("drawsheet_schema").set({ version: 999 }).execute();
    await expect(Store.open(target)).rejects.toMatchObject({ code: "newer-format" });
  });
});
