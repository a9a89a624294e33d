import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { refuse } from "../engine/errors.ts";
import { type Driver, storageFull, storageUnavailable, type Watcher } from "./driver.ts";
import type { Tables } from "./schema.ts";

const CHANNEL = "drawsheet";
const SCHEMA_LOCK = 0x64726177;
/** How often a node looks for changes of its own accord, in case a notification was lost. */
const WATCH_INTERVAL = 2000;
const DISK_FULL = "53100";
/** SQLSTATEs of a faulty statement: data, constraints and syntax, but not privileges or missing tables. */
const OUR_FAULT = /^(22|23|42(?!501|P01|P07))/;

function describe(url: string): string {
  if (!URL.canParse(url)) return "The PostgreSQL database";
  const { host, pathname } = new URL(url);
  return `The PostgreSQL database ${host}${pathname}`;
}

function explain(error: unknown, name: string): unknown {
  if (!(error instanceof Error)) return error;
  const code = "code" in error ? String(error.code) : "";
  if (code === DISK_FULL) return storageFull(name);
  if (error instanceof pg.DatabaseError && OUR_FAULT.test(code)) return error;
  return storageUnavailable(name, error.message || code);
}

/** A connection on which anything failed is thrown away, as it may be in the middle of a transaction. */
async function borrow(pool: pg.Pool, name: string): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error) => Promise.reject(explain(error, name)));
  let failed = false;
  const query = async (text: string, values: unknown[]) => {
    if (failed && text === "rollback") return { rows: [] };
    return client.query(text, values).catch((error) => {
      failed = true;
      throw explain(error, name);
    });
  };
  // Kysely's type also allows for cursors, which the store does not use.
  return { query, release: () => client.release(failed) } as unknown as PostgresPoolClient;
}

function listen(config: pg.ClientConfig, watcher: Watcher): () => void {
  let client: pg.Client | null = null;
  const drop = (lost: pg.Client | null) => {
    if (client === lost) client = null;
    lost?.end().catch(() => {});
  };
  const check = async () => {
    const current = client ?? new pg.Client(config);
    try {
      if (!client) {
        client = current;
        current.on("error", () => drop(current));
        current.on("notification", ({ payload }) => watcher(payload || null));
        await current.connect();
      }
      // Saying it again does no harm, and finds a connection that died in silence.
      await current.query(`listen ${CHANNEL}`);
    } catch {
      drop(current);
    }
    watcher(null);
  };
  const timer = setInterval(check, WATCH_INTERVAL).unref();
  void check();
  return () => {
    clearInterval(timer);
    drop(client);
  };
}

export function connectPostgres(url: string): Driver {
  const name = describe(url);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config: pg.PoolConfig = {
    connectionString: url,
    application_name: "drawsheet",
    types,
    keepAlive: true,
    allowExitOnIdle: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 30_000,
    // A node that freezes while it holds a tournament must not stop the others for long.
    idle_in_transaction_session_timeout: 20_000,
  };
  const pool = new pg.Pool(config);
  // A lost connection also fails its query, which is where it is reported.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const dialect = new PostgresDialect({ pool: { connect: () => borrow(pool, name), end: () => pool.end() } });
  const db = new Kysely<Tables>({ dialect });
  return {
    kind: "postgres",
    name,
    db,
    async ping() {
      await db.selectFrom("drawsheet_schema").select("version").execute();
    },
    commitMark: () => undefined,
    async isOurs(db) {
      const { rows } = await sql<{ tablename: string }>`select tablename from pg_tables
        where schemaname = current_schema() and tablename in ('drawsheet_schema', 'tournaments', 'players')`.execute(
        db,
      );
      if (rows.length === 0) return false;
      if (rows.some(({ tablename }) => tablename === "drawsheet_schema")) return true;
      const message = `${name} has another program's table "${rows[0].tablename}". Give Drawsheet a database of its own.`;
      return refuse("foreign-database", message);
    },
    async lockSchema(db) {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(db);
    },
    async notify(db, tournament) {
      await sql`select pg_notify(${CHANNEL}, ${tournament ?? ""})`.execute(db);
    },
    watch: (watcher) => listen(config, watcher),
  };
}
