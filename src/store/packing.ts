import { logOf, type Tournament } from "../library/tournament.ts";
import { storable } from "./schema.ts";

/** What the list shows of a tournament. */
export function headlineOf(tournament: Tournament) {
  const { name, status, players, champion } = tournament.summary();
  return { name: storable(name), status, players, champion: champion && storable(champion.name) };
}

/** A tournament as the store takes it in. It is cheap to pass between threads. */
export const pack = (tournament: Tournament) => ({
  headline: headlineOf(tournament),
  entries: logOf(tournament).entries.map((entry) => JSON.stringify(entry)),
});

export type Packed = ReturnType<typeof pack>;
