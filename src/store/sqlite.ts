import { resolve } from "node:path";
import {
  Kysely,
  type Driver as KyselyDriver,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import { refuse } from "../engine/errors.ts";
import type { Driver } from "./driver.ts";
import type { Tables } from "./schema.ts";
import { SqliteFile } from "./sqlite-file.ts";

const WATCH_INTERVAL = 150;

/** Lends the one connection to each query or transaction in turn. */
function oneAtATime(file: SqliteFile): KyselyDriver {
  let queue = Promise.resolve();
  let release = () => {};
  const takeTurn = () =>
    new Promise<void>((start) => {
      queue = queue.then(
        () =>
          new Promise((finish) => {
            release = finish;
            start();
          }),
      );
    });
  return {
    init: async () => {},
    async acquireConnection() {
      await takeTurn();
      try {
        file.followReplacement();
      } catch (error) {
        release();
        throw error;
      }
      return file;
    },
    releaseConnection: async () => release(),
    beginTransaction: () => file.begin("write"),
    commitTransaction: () => file.commit(),
    rollbackTransaction: async () => file.rollBack(),
    async destroy() {
      await takeTurn();
      file.close();
      release();
    },
  };
}

export function connectSqlite(path: string): Driver {
  const file = new SqliteFile(path === ":memory:" ? path : resolve(path));
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => oneAtATime(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  return {
    kind: "sqlite",
    name: file.name,
    db,
    async isOurs(db) {
      const { rows } = await sql<{ name: string }>`select name from sqlite_master`.execute(db);
      if (rows.length === 0) return false;
      if (rows.some(({ name }) => name === "drawsheet_schema")) return true;
      return refuse("foreign-database", `${file.name} belongs to another program. Choose another file.`);
    },
    async ping() {
      await db.selectFrom("drawsheet_schema").select("version").execute();
      file.requireInPlace();
    },
    commitMark: () => file.commitMark(),
    lockSchema: async () => {},
    notify: async () => {},
    watch(watcher) {
      let seen: unknown;
      // The data version moves when another connection commits.
      const look = async () => {
        const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(db);
        const now = `${file.inode} ${rows[0].data_version}`;
        if (now !== seen) watcher(null);
        seen = now;
      };
      const timer = setInterval(() => look().catch(() => {}), WATCH_INTERVAL).unref();
      return () => clearInterval(timer);
    },
  };
}
