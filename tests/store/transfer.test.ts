import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { addToDirectory, listDirectory } from "../../src/store/directory.ts";
import { findKey, issueKeys } from "../../src/store/keys.ts";
import { backUp, restore } from "../../src/store/transfer.ts";
import { load, onEachDatabase, open, report, swiss, temporaryFile } from "./databases.ts";

const admin = { role: "admin" as const, label: "Admin", tournament: null, player: null };

onEachDatabase((newDatabase) => {
  test("everything travels in from a SQLite file, and out again", async () => {
    const [first, middle] = [temporaryFile(), await newDatabase()];
    const source = await open(first);
    // More entries than one page of the copy holds.
    const tournament = swiss(1100);
    for (const match of tournament.matches()) tournament.report(match.id, { score: [1, 0] });
    const id = await source.create(tournament, { visibility: "private" });
    await source.create(swiss());
    await addToDirectory(source.db, "Ann", "test");
    const [scorer] = await issueKeys(source.db, [{ ...admin, role: "scorer", tournament: id }]);

    const backup = temporaryFile();
    expect(await restore(first, middle)).toEqual({ tournaments: 2 });
    expect(await backUp(middle, backup)).toBe(2);
    expect(readdirSync(dirname(backup))).toEqual(["drawsheet.db"]);

    const copy = await open(backup);
    const replica = await load(copy, id);
    expect(replica.tournament.toJSON()).toEqual(tournament.toJSON());
    expect(replica.record.visibility).toBe("private");
    expect(await findKey(copy.db, scorer.key)).toMatchObject({ role: "scorer", tournament: id });
    await addToDirectory(copy.db, "Bo", "test");
    expect((await listDirectory(copy.db, "test")).map((player) => player.id)).toEqual([1, 2]);
  });

  test("a restore overwrites only when told to, keeps the admin keys, and is noticed by those running", async () => {
    const [target, backup] = [await newDatabase(), temporaryFile()];
    const store = await open(target);
    const id = await store.create(swiss());
    const [revoked] = await issueKeys(store.db, [admin]);
    await backUp(target, backup);
    const saved = readFileSync(backup);

    await store.db.deleteFrom("access_keys").execute();
    const [current] = await issueKeys(store.db, [admin]);
    const replica = await load(store, id);
    await replica.execute(report(replica.tournament.matches()[0].id));
    await store.create(swiss());
    await expect(restore(backup, target)).rejects.toMatchObject({ code: "not-empty" });
    expect(await store.list()).toHaveLength(2);

    await restore(backup, target, { replace: true });
    await replica.refresh();
    expect(replica.stale).toBe(true);
    expect((await load(store, id)).tournament.matches({ status: "done" })).toEqual([]);
    expect(await findKey(store.db, current.key)).toBeDefined();
    expect(await findKey(store.db, revoked.key)).toBeUndefined();
    await store.create(swiss());
    expect((await store.list()).map(({ number }) => number)).toEqual([3, 1]);
    expect(readFileSync(backup).equals(saved)).toBe(true);
  });

  test("a damaged log is neither backed up nor restored", async () => {
    const [damaged, target, backup] = [temporaryFile(), await newDatabase(), temporaryFile()];
    const [source, store] = [await open(damaged), await open(target)];
    await source.create(swiss());
    await source.db.updateTable("log_entries").set({ entry: "{}" }).execute();
    const kept = await store.create(swiss());
    await expect(backUp(damaged, backup)).rejects.toMatchObject({ code: "storage-damaged" });
    expect(existsSync(backup)).toBe(false);
    await expect(restore(damaged, target, { replace: true })).rejects.toMatchObject({
      code: "storage-damaged",
    });
    await expect(restore(backup, target, { replace: true })).rejects.toMatchObject({ code: "cannot-read" });
    expect(await store.list()).toMatchObject([{ id: kept }]);
  });
});

test("a restore over a damaged file needs telling, and keeps that file", async () => {
  const [source, target] = [temporaryFile(), temporaryFile()];
  const id = await (await open(source)).create(swiss());
  writeFileSync(target, "What is left");
  await expect(restore(source, target)).rejects.toMatchObject({
    message: expect.stringContaining("--replace"),
  });
  const { setAside } = await restore(source, target, { replace: true });
  expect(readFileSync(setAside, "utf8")).toBe("What is left");
  expect(await (await open(target)).list()).toMatchObject([{ id }]);
  if (process.platform !== "win32") expect(statSync(target).mode & 0o777).toBe(0o600);
});

test("a backup that cannot be written is refused by its own name", async () => {
  const source = temporaryFile();
  await open(source);
  const file = `${source}/inside-a-file.db`;
  await expect(backUp(source, file)).rejects.toMatchObject({
    code: "cannot-write",
    message: expect.stringContaining(file),
  });
});
