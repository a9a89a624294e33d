import { type RawBuilder, sql } from "kysely";
import { refuse } from "../engine/errors.ts";
import type { Driver } from "./driver.ts";
import type { Database } from "./schema.ts";

/** One list of statements for each version, the same on both databases. Add to it; never edit a released one. */
const MIGRATIONS: RawBuilder<unknown>[][] = [
  [
    sql`create table drawsheet_schema (version integer not null)`,
    sql`insert into drawsheet_schema values (0)`,
    sql`create table counters (name text primary key, value bigint not null)`,
    sql`create table players (
      id integer primary key,
      name text not null,
      origin text not null,
      created_at bigint not null
    )`,
    sql`create table tournaments (
      id text primary key,
      number integer not null unique,
      origin text not null,
      epoch text not null,
      log_version integer not null,
      revision integer not null,
      access integer not null,
      visibility text not null,
      hide_chances integer not null,
      request text unique,
      created_at bigint not null,
      updated_at bigint not null,
      name text not null,
      status text not null,
      players integer not null,
      champion text
    )`,
    sql`create table log_entries (
      tournament_id text not null references tournaments (id) on delete cascade,
      sequence integer not null,
      entry text not null,
      checksum bigint not null,
      actor text,
      request text,
      digest text,
      primary key (tournament_id, sequence)
    )`,
    sql`create unique index log_requests on log_entries (tournament_id, request) where request is not null`,
    sql`create table access_keys (
      id text primary key,
      hash text not null unique,
      tournament_id text references tournaments (id) on delete cascade,
      role text not null,
      label text not null,
      player text,
      created_at bigint not null
    )`,
    sql`create index tournament_keys on access_keys (tournament_id, player)`,
    sql`create table planner_entries (
      tournament_id text not null references tournaments (id) on delete cascade,
      entry text not null,
      id integer not null,
      name text not null,
      primary key (tournament_id, entry)
    )`,
    sql`create table planner_results (
      tournament_id text not null references tournaments (id) on delete cascade,
      match_id text not null,
      winner text not null,
      loser text,
      drawn integer not null,
      primary key (tournament_id, match_id)
    )`,
    sql`create view match_results as
      select t.number as tournament_id, w.id as winner_id, l.id as loser_id, r.drawn = 1 as is_draw
      from planner_results r
      join tournaments t on t.id = r.tournament_id
      join planner_entries w on w.tournament_id = r.tournament_id and w.entry = r.winner
      left join planner_entries l on l.tournament_id = r.tournament_id and l.entry = r.loser`,
    sql`create view player_records as
      select t.number as tournament_id, e.id, e.name,
        cast(coalesce(sum(r.won), 0) as integer) as wins, cast(count(r.won) as integer) as matches
      from planner_entries e
      join tournaments t on t.id = e.tournament_id
      left join (
        select tournament_id, winner as entry, 1 - drawn as won from planner_results
        union all
        select tournament_id, loser, 0 from planner_results
      ) r on r.tournament_id = e.tournament_id and r.entry = e.entry
      group by t.number, e.entry, e.id, e.name`,
  ],
];

/** The version that a database is at, 0 for an empty one. Refuses one that this release must not touch. */
export async function schemaVersion(driver: Driver, db: Database = driver.db): Promise<number> {
  if (!(await driver.isOurs(db))) return 0;
  const row = await db.selectFrom("drawsheet_schema").select("version").executeTakeFirst();
  if (!row) refuse("storage-damaged", `${driver.name} is damaged: it has no version. Restore a backup.`);
  if (row.version <= MIGRATIONS.length) return row.version;
  return refuse(
    "newer-format",
    `${driver.name} was written by a newer Drawsheet (format ${row.version}; this one reads up to ${MIGRATIONS.length}). Upgrade Drawsheet to open it.`,
  );
}

/** Kysely's own migrator takes no lock and no transaction on SQLite, where two processes may start at once. */
export async function migrate(driver: Driver): Promise<void> {
  if ((await schemaVersion(driver)) === MIGRATIONS.length) return;
  await driver.db.transaction().execute(async (db) => {
    await driver.lockSchema(db);
    const pending = MIGRATIONS.slice(await schemaVersion(driver, db));
    for (const statement of pending.flat()) await statement.execute(db);
    await db.updateTable("drawsheet_schema").set({ version: MIGRATIONS.length }).execute();
  });
}
