// A backup is a SQLite database, whichever kind it was taken from.
import { randomBytes } from "node:crypto";
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Kysely, sql } from "kysely";
import { refuse } from "../engine/errors.ts";
import { isPostgresUrl } from "./driver.ts";
import { readEntries } from "./entries.ts";
import { schemaVersion } from "./migrations.ts";
import { type Database, TABLE_KEYS } from "./schema.ts";
import { connect, newEpoch, Store } from "./store.ts";

const ROWS_PER_STATEMENT = 500;
type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** Copies a database, as it stands at one instant, to a file. Returns the number of tournaments. */
export async function backUp(source: string, file: string): Promise<number> {
  if (!existsSync(dirname(file))) refuse("cannot-write", `Cannot write ${file}: there is no such folder.`);
  const draft = `${file}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    await snapshot(source, draft);
    const tournaments = await using(draft, verify);
    const written = openSync(draft, "r+");
    fsyncSync(written);
    closeSync(written);
    renameSync(draft, file);
    return tournaments;
  } finally {
    for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  }
}

/**
 * Makes a database hold what a backup holds, all or nothing; servers that are running follow.
 * The admin keys stay the target's own. Returns the number of tournaments.
 */
export async function restore(backup: string, target: string, { replace = false } = {}): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-"));
  try {
    // An older backup needs migrating, and that is done to a copy.
    const copy = join(folder, "backup.db");
    await snapshot(backup, copy);
    return await using(copy, async (from) => {
      const tournaments = await verify(from);
      await from.db.deleteFrom("access_keys").where("role", "=", "admin").execute();
      await from.db.updateTable("tournaments").set({ epoch: newEpoch() }).execute();
      await using(target, (to) => overwrite(from, to, replace));
      return tournaments;
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function using<T>(target: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await Store.open(target);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

async function snapshot(source: string, file: string): Promise<void> {
  if (!isPostgresUrl(source) && !existsSync(source)) {
    refuse("cannot-read", `Cannot read ${source}: there is no such file.`);
  }
  const driver = await connect(source);
  try {
    if ((await schemaVersion(driver)) === 0)
      refuse("foreign-database", `${driver.name} holds no Drawsheet data.`);
    if (driver.kind === "sqlite") await sql`vacuum into ${sql.lit(file)}`.execute(driver.db);
    else await using(source, (from) => using(file, (to) => copyAtOneInstant(from, to)));
    chmodSync(file, 0o600);
  } finally {
    await driver.db.destroy();
  }
}

function copyAtOneInstant(from: Store, to: Store): Promise<void> {
  const reading = from.db.transaction().setIsolationLevel("repeatable read");
  return reading.execute((source) => to.db.transaction().execute((target) => copyTables(source, target)));
}

/** Reads every log, so that damage is found now and not on the day that the copy is needed. */
async function verify(store: Store): Promise<number> {
  const records = await store.list();
  for (const { id, revision } of records) await readEntries(store.db, id, 0, revision);
  return records.length;
}

function overwrite(from: Store, to: Store, replace: boolean): Promise<void> {
  return to.db.transaction().execute(async (db) => {
    const counters = await db.deleteFrom("counters").returningAll().execute();
    const tournaments = await db.deleteFrom("tournaments").executeTakeFirstOrThrow();
    const players = await db.deleteFrom("players").executeTakeFirstOrThrow();
    if (!replace && tournaments.numDeletedRows + players.numDeletedRows > 0n) {
      refuse("not-empty", `${to.driver.name} is not empty. Back it up, then add --replace to overwrite it.`);
    }
    await copyTables(from.db, db);
    // An id that was given out since the backup must not be given out again.
    for (const counter of counters) {
      await db
        .insertInto("counters")
        .values(counter)
        .onConflict((conflict) =>
          conflict.column("name").doUpdateSet(counter).where("counters.value", "<", counter.value),
        )
        .execute();
    }
    await to.driver.notify(db, null);
  });
}

async function copyTables(from: Database, to: Database): Promise<void> {
  // Rows are copied without regard to what they hold.
  const [source, target] = [from, to] as unknown as AnyTables[];
  for (const [table, keys] of Object.entries(TABLE_KEYS)) {
    const columns = sql.join(keys.map((key) => sql.ref(key)));
    const page = source.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_PER_STATEMENT);
    for (let rows = await page.execute(); rows.length > 0; ) {
      await target.insertInto(table).values(rows).execute();
      const last = rows[rows.length - 1];
      rows = await page
        .where(sql<boolean>`(${columns}) > (${sql.join(keys.map((key) => last[key]))})`)
        .execute();
    }
  }
}
