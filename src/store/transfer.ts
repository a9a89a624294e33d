// A backup is a SQLite database, whichever kind it was taken from.
import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Kysely, sql } from "kysely";
import { DrawsheetError, refuse } from "../engine/errors.ts";
import { isPostgresUrl, requireFilePath, storageFull } from "./driver.ts";
import { readEntries } from "./entries.ts";
import { revokeAdminKeys } from "./keys.ts";
import { schemaVersion } from "./migrations.ts";
import { type Database, TABLE_KEYS } from "./schema.ts";
import { connect, newEpoch, Store } from "./store.ts";

const ROWS_PER_STATEMENT = 500;
type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** Copies a database, as it stands at one instant, to a file. Returns the number of tournaments. */
export function backUp(source: string, file: string): Promise<number> {
  return writeWhole(file, async (draft) => {
    await snapshot(source, draft);
    return using(draft, verify);
  });
}

/**
 * Makes a database hold what a backup holds, all or nothing; servers that are running follow.
 * The admin keys stay the target's own. A damaged file that is replaced is kept, at `setAside`.
 */
export async function restore(
  backup: string,
  target: string,
  { replace = false } = {},
): Promise<{ tournaments: number; setAside?: string }> {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-"));
  try {
    // An older backup needs migrating, and that is done to a copy.
    const copy = join(folder, "backup.db");
    await snapshot(backup, copy);
    const tournaments = await using(copy, async (from) => {
      await revokeAdminKeys(from.db);
      await from.db.updateTable("tournaments").set({ epoch: newEpoch() }).execute();
      return verify(from);
    });
    const isFile = !isPostgresUrl(target);
    const isDamaged = isFile && existsSync(target) && (await isDamagedFile(target));
    if (!isFile || (existsSync(target) && !isDamaged)) {
      await using(copy, (from) => using(target, (to) => overwrite(from, to, replace)));
      return { tournaments };
    }
    if (isDamaged && !replace) {
      refuse("storage-damaged", `${target} is damaged, or is not a database. Add --replace to set it aside.`);
    }
    const setAside = isDamaged ? `${target}.damaged-${randomBytes(4).toString("hex")}` : undefined;
    // A running server takes up a new file at once, so it must never see one that is half made.
    await writeWhole(requireFilePath(target), async (draft) => {
      await snapshot(copy, draft);
      for (const suffix of ["", "-journal", "-wal", "-shm"].filter((end) => existsSync(target + end))) {
        if (setAside) renameSync(target + suffix, setAside + suffix);
        else rmSync(target + suffix);
      }
    });
    return { tournaments, setAside };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** `file` appears complete, or not at all. */
async function writeWhole<T>(file: string, write: (draft: string) => Promise<T>): Promise<T> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, "", { mode: 0o600 });
  } catch {
    refuse("cannot-write", `Cannot write ${file}: its folder cannot be made or written to.`);
  }
  try {
    const result = await write(draft);
    const written = openSync(draft, "r+");
    fsyncSync(written);
    closeSync(written);
    renameSync(draft, file);
    return result;
  } catch (error) {
    if (error instanceof DrawsheetError && error.code === "storage-full") throw storageFull(file);
    throw error;
  } finally {
    for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  }
}

function isDamagedFile(path: string): Promise<boolean> {
  return using(path, async () => false).catch((error) => {
    if (error instanceof DrawsheetError && error.code === "storage-damaged") return true;
    throw error;
  });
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
