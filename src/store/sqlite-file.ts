import { chmodSync, closeSync, mkdirSync, openSync, readSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CompiledQuery, DatabaseConnection, QueryResult } from "kysely";
import { DrawsheetError, refuse } from "../engine/errors.ts";
import { storageFull, storageUnavailable } from "./driver.ts";

/** What `node:sqlite` and libsql have in common. */
interface Native {
  exec(sql: string): void;
  prepare(sql: string): NativeStatement;
  close(): void;
}

interface NativeStatement {
  all(...parameters: unknown[]): Record<string, unknown>[];
  run(...parameters: unknown[]): { changes: number | bigint };
}

const LOCK_PATIENCE = 10_000;
const SMALLEST_PAGE = 512;
const CACHED_STATEMENTS = 200;
/** In the file's header: the write version, which is 1 without a write-ahead log, and the change counter. */
const [WRITE_VERSION, CHANGE_COUNTER] = [18, 24];
const header = Buffer.alloc(CHANGE_COUNTER + 4);
const GIVES_ROWS = /^\s*(select|pragma|with)\b|\breturning\b/i;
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

function resultCode(error: unknown): number {
  if (!(error instanceof Error)) return 0;
  return Number("errcode" in error ? error.errcode : "rawCode" in error ? error.rawCode : 0) & 0xff;
}

function explain(error: unknown, name: string): unknown {
  const code = resultCode(error);
  if (code === FULL) return storageFull(name);
  if (code === CORRUPT || code === NOTADB) return damaged(name);
  if (error instanceof Error && error.message.startsWith("no such table"))
    return storageUnavailable(name, "its tables are gone");
  return code in CAUSES ? storageUnavailable(name, CAUSES[code]) : error;
}

/** One connection to the file, in the shape that Kysely expects. */
export class SqliteFile implements DatabaseConnection {
  readonly name: string;
  inode: number | undefined;
  private readonly path: string;
  private readonly statements = new Map<string, NativeStatement>();
  private native: Native;
  private inTransaction = false;
  private headerReader: number | undefined;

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
      native.exec(`pragma busy_timeout = ${LOCK_PATIENCE}`);
      if (native.prepare("pragma quick_check(1)").all()[0].quick_check !== "ok") throw damaged(this.name);
      // The rollback journal keeps everything in one file, and avoids a WAL fault in libsql's SQLite.
      const { journal_mode: mode } = native.prepare("pragma journal_mode").all()[0];
      if (mode !== "wal") native.exec("pragma journal_mode = truncate");
      native.exec("pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on");
      native.exec("pragma busy_timeout = 0");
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

  /** The header's change counter, which SQLite raises at every commit so that others can notice it. */
  commitMark(): string | undefined {
    if (this.inode === undefined) return undefined;
    try {
      // Closing any descriptor of a file drops the process's locks on it, so this one stays open.
      this.headerReader ??= openSync(this.path, "r");
      const isWhole = readSync(this.headerReader, header, 0, header.length, 0) === header.length;
      if (!isWhole || header[WRITE_VERSION] !== 1) return undefined;
      return `${this.inode} ${header.readUInt32BE(CHANGE_COUNTER)}`;
    } catch {
      return undefined;
    }
  }

  /** An open file can still be read after it has been moved or deleted. */
  requireInPlace(): void {
    if (this.inode !== undefined && !this.stat()) throw storageUnavailable(this.name, CAUSES[READONLY]);
  }

  /** Taking the write lock at once makes a second process wait its turn, where it would otherwise fail. */
  async begin(lock: "read" | "write"): Promise<void> {
    if (lock === "write") await this.patiently("begin immediate");
    else await this.patiently("begin; select 1 from sqlite_master limit 1", () => this.rollBack());
    this.inTransaction = true;
  }

  async commit(): Promise<void> {
    await this.patiently("commit");
    this.inTransaction = false;
  }

  rollBack(): void {
    this.inTransaction = false;
    try {
      this.native.exec("rollback");
    } catch {
      // On a full disk SQLite has rolled back already, and its complaint would hide the cause.
    }
  }

  /**
   * Every prepared statement runs in a transaction that holds its lock already: libsql leaves one that met
   * a lock unfinished, and it then blocks all later commits.
   */
  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (sql.startsWith("vacuum")) return this.patiently(sql).then(() => ({ rows: [] }));
    if (this.inTransaction) return this.execute(sql, parameters);
    await this.begin(/^\s*(select|pragma)\b/i.test(sql) ? "read" : "write");
    try {
      const result = this.execute<Row>(sql, parameters);
      await this.commit();
      return result;
    } catch (error) {
      this.rollBack();
      throw error;
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  /** SQLite's own wait for a lock would stall every other request, so the waiting is done here. */
  private async patiently(sql: string, afterFailure?: () => void): Promise<void> {
    for (const deadline = Date.now() + LOCK_PATIENCE; ; await sleep(1 + Math.random() * 4)) {
      try {
        return this.native.exec(sql);
      } catch (error) {
        afterFailure?.();
        if (resultCode(error) !== BUSY || Date.now() > deadline) throw explain(error, this.name);
      }
    }
  }

  private execute<Row>(sql: string, parameters: readonly unknown[]): QueryResult<Row> {
    try {
      const statement = this.statements.get(sql) ?? this.native.prepare(sql);
      if (this.statements.size < CACHED_STATEMENTS) this.statements.set(sql, statement);
      // libsql reads a lone argument that is an object, `null` included, as named parameters.
      const values = parameters.length === 1 && parameters[0] === null ? [parameters] : parameters;
      if (GIVES_ROWS.test(sql)) return { rows: statement.all(...values) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
    } catch (error) {
      this.statements.delete(sql);
      throw explain(error, this.name);
    }
  }

  close(): void {
    this.statements.clear();
    this.native.close();
    if (this.headerReader !== undefined) closeSync(this.headerReader);
    this.headerReader = undefined;
  }
}
