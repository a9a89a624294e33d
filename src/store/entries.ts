// The rows of a tournament's log.
import { crc32 } from "node:zlib";
import { refuse } from "../engine/errors.ts";
import type { Database, Tables } from "./schema.ts";

export type EntryRow = Tables["log_entries"];
export type StoredEntry = Pick<EntryRow, "sequence" | "entry" | "actor">;

const ROWS_PER_STATEMENT = 500;
const ROWS_PER_READ = 5000;

export async function insertEntries(db: Database, rows: Omit<EntryRow, "checksum">[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const some = rows.slice(start, start + ROWS_PER_STATEMENT);
    await db
      .insertInto("log_entries")
      .values(some.map((row) => ({ ...row, checksum: crc32(row.entry) })))
      .execute();
  }
}

/** The entries after `after`, up to and including `revision`. Refuses a log with a gap or an altered entry. */
export async function readEntries(
  db: Database,
  tournament: string,
  after: number,
  revision: number,
): Promise<StoredEntry[]> {
  const entries: StoredEntry[] = [];
  for (let from = after; from < revision; from += ROWS_PER_READ) {
    const to = Math.min(from + ROWS_PER_READ, revision);
    const rows = await db
      .selectFrom("log_entries")
      .select(["sequence", "entry", "checksum", "actor"])
      .where("tournament_id", "=", tournament)
      .where("sequence", ">", from)
      .where("sequence", "<=", to)
      .orderBy("sequence")
      .execute();
    for (let sequence = from + 1; sequence <= to; sequence++) {
      const row = rows[sequence - from - 1];
      if (row?.sequence !== sequence || row.checksum !== crc32(row.entry)) {
        const message = `Change ${sequence} of tournament ${tournament} is damaged in the database. Restore a backup.`;
        refuse("storage-damaged", message);
      }
      entries.push(row);
    }
  }
  return entries;
}

export function findRequest(db: Database, tournament: string, request: string) {
  return db
    .selectFrom("log_entries")
    .select(["sequence", "digest"])
    .where("tournament_id", "=", tournament)
    .where("request", "=", request)
    .executeTakeFirst();
}
