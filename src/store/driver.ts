import { DrawsheetError, refuse } from "../engine/errors.ts";
import type { Database } from "./schema.ts";

/** Told which tournament another process may have changed; `null` means any of them. */
export type Watcher = (tournament: string | null) => void;

/** All that differs between SQLite and PostgreSQL. */
export interface Driver {
  kind: "sqlite" | "postgres";
  /** For messages. It holds no password. */
  name: string;
  db: Database;
  /** Whether it has our tables. */
  isOurs(db: Database): Promise<boolean>;
  /** Refuses unless a write could reach it now. */
  ping(): Promise<void>;
  /** A value that any process's commit changes, if one can be had for much less than a query. */
  commitMark(): string | undefined;
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(db: Database): Promise<void>;
  /** Wakes the other processes once the transaction commits. A lost signal only delays them. */
  notify(db: Database, tournament: string | null): Promise<void>;
  /** Returns the function that stops watching. */
  watch(watcher: Watcher): () => void;
}

export const isPostgresUrl = (target: string): boolean => /^postgres(ql)?:\/\//i.test(target);

export function requireFilePath(target: string): string {
  if (target !== "" && !/^[a-z][a-z0-9+]+:\/\//i.test(target)) return target;
  return refuse("unknown-database", "The database must be a file's path or a postgres:// URL.");
}

export function storageFull(name: string): DrawsheetError {
  const message = `Nothing was saved: the disk that holds ${name} is full. Free some space and try again.`;
  return new DrawsheetError("storage-full", message);
}

export function storageUnavailable(name: string, cause: string): DrawsheetError {
  return new DrawsheetError("storage-unavailable", `${name} cannot be used just now: ${cause}.`);
}
