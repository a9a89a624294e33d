import { chmodSync, mkdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from "kysely";
import { DrawsheetError, refuse } from "../engine/errors.ts";
import { type Driver, storageFull, storageUnavailable } from "./driver.ts";
import type { Tables } from "./schema.ts";

/** What `node:sqlite` and libsql have in common. */
interface Native {
  exec(sql: string): void;
  prepare(sql: string): NativeStatement;
  close(): void;
}

interface NativeStatement {
  all(...parameters: unknown[]): Record<string, unknown>[];
  run(...parameters: unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint };
}

const WATCH_INTERVAL = 150;
const SMALLEST_PAGE = 512;
const CACHED_STATEMENTS = 200;
const [BUSY, LOCKED, READONLY, IOERR, CORRUPT, FULL, CANTOPEN, NOTADB] = [5, 6, 8, 10, 11, 13, 14, 26];
const CAUSES: Record<number, string> = {
  [BUSY]: "another program has it locked",
  [LOCKED]: "another program has it locked",
  [READONLY]: "the file is read-only, or has been moved or deleted",
  [IOERR]: "the disk is full or failing",
  [CANTOPEN]: "the file cannot be opened",
};

function nativeDriver(): new (path: string) => Native {
  const require = createRequire(import.meta.url);
  const { emitWarning } = process;
  try {
    // Node 22 calls the module experimental, which is nothing that an organiser can act on.
    process.emitWarning = () => {};
    const builtIn = Number.parseInt(process.versions.node, 10) >= 22;
    return builtIn ? require("node:sqlite").DatabaseSync : require("libsql");
  } catch {
    return refuse(
      "no-sqlite",
      "SQLite needs Node 22.16 or later, or on Node 20 the optional package libsql.",
    );
  } finally {
    process.emitWarning = emitWarning;
  }
}

const damaged = (name: string) =>
  new DrawsheetError("storage-damaged", `${name} is damaged, or is not a database. Restore a backup.`);

function explain(error: unknown, name: string): unknown {
  if (!(error instanceof Error)) return error;
  const code = Number("errcode" in error ? error.errcode : "rawCode" in error ? error.rawCode : 0) & 0xff;
  if (code === FULL) return storageFull(name);
  if (code === CORRUPT || code === NOTADB) return damaged(name);
  return code in CAUSES ? storageUnavailable(name, CAUSES[code]) : error;
}

/** One connection to the file, in the shape that Kysely expects. */
class SqliteFile implements SqliteDatabase {
  readonly name: string;
  private readonly path: string;
  private readonly statements = new Map<string, NativeStatement>();
  private native: Native;
  private inode: number | undefined;

  constructor(path: string) {
    this.path = path;
    this.name = `The database ${path}`;
    this.native = this.open();
  }

  private open(): Native {
    const Native = nativeDriver();
    const before = this.stat();
    // SQLite would take a very short file for an empty database, and overwrite it.
    if (before && before.size > 0 && before.size < SMALLEST_PAGE) throw damaged(this.name);
    let native: Native;
    try {
      if (!before) mkdirSync(dirname(this.path), { recursive: true });
      native = new Native(this.path);
    } catch {
      throw storageUnavailable(this.name, CAUSES[CANTOPEN]);
    }
    try {
      native.exec("pragma busy_timeout = 5000");
      if (native.prepare("pragma quick_check(1)").all()[0].quick_check !== "ok") throw damaged(this.name);
      // The rollback journal keeps everything in one file, and avoids a WAL fault in libsql's SQLite.
      const { journal_mode: mode } = native.prepare("pragma journal_mode").all()[0];
      if (mode !== "wal") native.exec("pragma journal_mode = truncate");
      native.exec("pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on");
    } catch (error) {
      native.close();
      throw explain(error, this.name);
    }
    this.inode = this.stat()?.ino;
    // Entries can hold e-mail addresses.
    if (!before && this.inode !== undefined) chmodSync(this.path, 0o600);
    return native;
  }

  private stat() {
    try {
      return statSync(this.path);
    } catch {
      return undefined;
    }
  }

  /** Takes up a file that was put in the place of the one that we opened. Never inside a transaction. */
  followReplacement(): void {
    const now = this.stat();
    if (!now || now.ino === this.inode) return;
    const replacement = this.open();
    this.close();
    this.native = replacement;
  }

  prepare(text: string): SqliteStatement {
    const use = <T>(step: (statement: NativeStatement) => T): T => {
      try {
        const statement = this.statements.get(text) ?? this.native.prepare(text);
        if (this.statements.size < CACHED_STATEMENTS) this.statements.set(text, statement);
        return step(statement);
      } catch (error) {
        this.statements.delete(text);
        throw explain(error, this.name);
      }
    };
    // libsql reads a lone argument that is an object, `null` included, as named parameters.
    const spread = (values: readonly unknown[]) =>
      values.length === 1 && values[0] === null ? [values] : values;
    const all = (values: readonly unknown[]) => use((statement) => statement.all(...spread(values)));
    return {
      reader: /^\s*(select|pragma|with)\b|\breturning\b/i.test(text),
      all,
      iterate: (values) => all(values).values(),
      run: (values) => use((statement) => statement.run(...spread(values))),
    };
  }

  close(): void {
    this.statements.clear();
    this.native.close();
  }
}

class ImmediateDriver extends SqliteDriver {
  /** Taking the write lock at once makes a second process wait its turn, where it would otherwise fail. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  /** On a full disk SQLite has rolled back already, and its complaint would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => {});
  }
}

export function connectSqlite(path: string): Driver {
  const file = new SqliteFile(path === ":memory:" ? path : resolve(path));
  const dialect = new SqliteDialect({ database: file });
  dialect.createDriver = () => new ImmediateDriver({ database: file });
  const db = new Kysely<Tables>({ dialect });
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
    lockSchema: async () => {},
    notify: async () => {},
    watch(watcher) {
      let seen: unknown;
      // The data version moves when another connection commits.
      const look = async (connection: Kysely<Tables>) => {
        file.followReplacement();
        const { rows } = await sql<{ data_version: number }>`pragma data_version`.execute(connection);
        if (rows[0].data_version !== seen) watcher(null);
        seen = rows[0].data_version;
      };
      const timer = setInterval(
        () =>
          db
            .connection()
            .execute(look)
            .catch(() => {}),
        WATCH_INTERVAL,
      );
      timer.unref();
      return () => clearInterval(timer);
    },
  };
}
