// People who may enter several tournaments. An entry names one by its `ref`.
import { nextNumber } from "./counters.ts";
import { type Database, storable } from "./schema.ts";

export interface DirectoryPlayer {
  id: number;
  name: string;
}

/** Ids count up from 1 and are never reused. */
export async function addToDirectory(db: Database, name: string, origin: string): Promise<DirectoryPlayer> {
  const player = { id: await nextNumber(db, "players"), name: storable(name) };
  await db
    .insertInto("players")
    .values({ ...player, origin, created_at: Date.now() })
    .execute();
  return player;
}

export function listDirectory(db: Database, origin: string): Promise<DirectoryPlayer[]> {
  return db.selectFrom("players").select(["id", "name"]).where("origin", "=", origin).orderBy("id").execute();
}

export async function clearDirectory(db: Database, origin: string): Promise<void> {
  await db.deleteFrom("players").where("origin", "=", origin).execute();
}
