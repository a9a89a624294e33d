import { copyFileSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { connect, Store } from "../../src/store/store.ts";
import { load, open, report, swiss, temporaryFile } from "./databases.ts";

async function storedBytes(change = async (_: Store): Promise<unknown> => null): Promise<Buffer> {
  const path = temporaryFile();
  const store = await Store.open(path);
  await store.create(swiss(200));
  await change(store);
  await store.close();
  return readFileSync(path);
}

async function foreignBytes(): Promise<Buffer> {
  const path = temporaryFile();
  const { db } = await connect(path);
  await sql`create table recipes (name text)`.execute(db);
  await db.destroy();
  return readFileSync(path);
}

test.each([
  ["a one-letter file", "storage-damaged", async () => Buffer.from("x")],
  ["a text file", "storage-damaged", async () => Buffer.from("Ada, Ben, Cy\n".repeat(200))],
  ["a database cut short", "storage-damaged", async () => (await storedBytes()).subarray(0, 30_000)],
  [
    "a database with a page overwritten",
    "storage-damaged",
    async () => (await storedBytes()).fill(0xff, 8192, 12_288),
  ],
  ["another program's database", "foreign-database", foreignBytes],
  [
    "a newer database",
    "newer-format",
    () => storedBytes(({ db }) => db.updateTable("drawsheet_schema").set({ version: 99 }).execute()),
  ],
])("%s is refused untouched", async (_, code, content) => {
  const [path, bytes] = [temporaryFile(), await content()];
  writeFileSync(path, bytes);
  await expect(Store.open(path)).rejects.toMatchObject({ code, message: expect.stringContaining(path) });
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("a folder, or an address of another kind, is refused", async () => {
  await expect(Store.open(temporaryFile("."))).rejects.toMatchObject({ code: "storage-unavailable" });
  await expect(Store.open("mysql://localhost/events")).rejects.toMatchObject({ code: "unknown-database" });
});

test.skipIf(process.platform === "win32")(
  "a new file is made with its folder, for its owner alone",
  async () => {
    const path = temporaryFile("new/folder/drawsheet.db");
    await open(path);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  },
);

test("a store waits for another's lock without stalling, and is sound afterwards", async () => {
  const path = temporaryFile();
  const [store, other] = [await open(path), await open(path)];
  const id = await store.create(swiss());
  let waiting: Promise<unknown>;
  await other.db.transaction().execute(async (db) => {
    // So much that it has to lock readers out as well.
    await sql`create table ballast as select zeroblob(8000000)`.execute(db);
    waiting = Promise.all([store.find(id), store.share(id, { visibility: "private" })]);
    await new Promise((resolve) => setTimeout(resolve, 30));
  });
  await waiting;
  await other.create(swiss());
  await store.create(swiss());
  expect(await other.find(id)).toMatchObject({ visibility: "private" });
});

test("a full disk refuses the whole command, and writing goes on once there is room", async () => {
  const store = await open(temporaryFile());
  const id = await store.create(swiss(400));
  const replica = await load(store, id);
  const results = replica.tournament.matches().map((match) => report(match.id));
  const before = replica.tournament.toJSON();

  await sql`pragma max_page_count = 1`.execute(store.db);
  await expect(replica.execute({ type: "batch", commands: results })).rejects.toMatchObject({
    code: "storage-full",
  });
  expect(replica.tournament.toJSON()).toEqual(before);
  expect((await load(store, id)).tournament.toJSON()).toEqual(before);

  await sql`pragma max_page_count = 100000`.execute(store.db);
  await replica.execute({ type: "batch", commands: results });
  expect((await load(store, id)).tournament.matches({ status: "done" })).toHaveLength(200);
});

test.skipIf(process.platform === "win32")(
  "a file that is taken away refuses writes until a copy is put back",
  async () => {
    const path = temporaryFile();
    const store = await open(path);
    const replica = await load(store, await store.create(swiss()));
    const result = report(replica.tournament.matches()[0].id);

    renameSync(path, `${path}.moved`);
    await expect(replica.execute(result)).rejects.toMatchObject({ code: "storage-unavailable" });
    copyFileSync(`${path}.moved`, path);
    await replica.execute(result);
    expect(
      (await load(await open(path), replica.record.id)).tournament.matches({ status: "done" }),
    ).toHaveLength(1);
  },
);
