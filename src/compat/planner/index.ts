import { Store } from "../../store/store.ts";
import { Planner } from "./planner.ts";

export type { PairingRow, Planner, StandingRow } from "./planner.ts";

/**
 * Opens the planner on a SQLite file or a `postgres://` URL. `randomSeed` makes the choice of byes
 * repeatable in the tournaments that it creates.
 */
export async function openPlanner(database: string, options: { randomSeed?: number } = {}): Promise<Planner> {
  return new Planner(await Store.open(database), options.randomSeed);
}
