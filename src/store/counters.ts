import { sql } from "kysely";
import type { Database } from "./schema.ts";

/** The next of 1, 2, 3, … under this name. Unlike a sequence, it travels with a backup. */
export async function nextNumber(db: Database, name: string): Promise<number> {
  const { value } = await db
    .insertInto("counters")
    .values({ name, value: 1 })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value: sql`counters.value + 1` }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return value;
}
