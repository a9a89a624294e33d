import { createHash, randomBytes } from "node:crypto";
import { sql } from "kysely";
import { type Database, type Role, storable } from "./schema.ts";

/** What a key allows. An admin's has no tournament. */
export interface Grant {
  id: string;
  role: Role;
  label: string;
  tournament: string | null;
  player: string | null;
  createdAt: number;
}

const ROWS_PER_STATEMENT = 500;
const GRANT = [
  "id",
  "role",
  "label",
  "tournament_id as tournament",
  "player",
  "created_at as createdAt",
] as const;

/** Keys hold 160 random bits, so a slow, salted hash would add nothing. */
export const digestOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

/** This is the only time that the keys themselves exist on the server. */
export async function issueKeys(
  db: Database,
  wanted: Omit<Grant, "id" | "createdAt">[],
): Promise<(Grant & { key: string })[]> {
  const createdAt = Date.now();
  const issued = wanted.map((grant) => ({
    ...grant,
    label: storable(grant.label),
    id: randomBytes(9).toString("hex"),
    key: randomBytes(20).toString("hex"),
    createdAt,
  }));
  for (let start = 0; start < issued.length; start += ROWS_PER_STATEMENT) {
    const rows = issued
      .slice(start, start + ROWS_PER_STATEMENT)
      .map(({ id, key, role, label, player, tournament }) => ({
        id,
        hash: digestOf(key),
        tournament_id: tournament,
        role,
        label,
        player,
        created_at: createdAt,
      }));
    await db.insertInto("access_keys").values(rows).execute();
  }
  return issued;
}

export function findKey(db: Database, key: string): Promise<Grant | undefined> {
  return db.selectFrom("access_keys").select(GRANT).where("hash", "=", digestOf(key)).executeTakeFirst();
}

export function listKeys(db: Database, tournament: string): Promise<Grant[]> {
  const keys = db.selectFrom("access_keys").select(GRANT).where("tournament_id", "=", tournament);
  return keys.orderBy("created_at").orderBy("label").execute();
}

/** Revokes one key by its id, or the keys of some players. Returns how many there were. */
export async function revokeKeys(
  db: Database,
  tournament: string,
  column: "id" | "player",
  values: readonly string[],
): Promise<number> {
  let revoked = 0;
  for (let start = 0; start < values.length; start += ROWS_PER_STATEMENT) {
    const { numDeletedRows } = await db
      .deleteFrom("access_keys")
      .where("tournament_id", "=", tournament)
      .where(column, "in", values.slice(start, start + ROWS_PER_STATEMENT).map(storable))
      .executeTakeFirstOrThrow();
    revoked += Number(numDeletedRows);
  }
  if (revoked > 0) {
    await db
      .updateTable("tournaments")
      .set({ access: sql`access + 1` })
      .where("id", "=", tournament)
      .execute();
  }
  return revoked;
}

export async function revokeAdminKeys(db: Database): Promise<void> {
  await db.deleteFrom("access_keys").where("role", "=", "admin").execute();
}
