// Compares players who hold the same place in different groups.
import { isKnockout } from "../formats/index.ts";
import { type GroupEntrant, NO_POINTS, rankAcrossGroups, type TableRow } from "../standings/index.ts";
import type { StageState, State } from "./state.ts";
import type { GroupTable } from "./tables.ts";

export type Tier = readonly { table: GroupTable; row: TableRow }[];

export function contendersOf(state: State, source: StageState, tier: Tier): GroupEntrant[] {
  return tier.map(({ table: { input, players }, row: { entrant } }) => {
    const own = { ...input.entrants[entrant], lot: source.lotsAcross.get(players[entrant]) ?? null };
    // Brackets have no table to compare: only a lot can tell their equal places apart.
    const rules = isKnockout(state, source)
      ? { ...input.rules, tiebreaks: [NO_POINTS], acrossGroups: undefined }
      : input.rules;
    return { input: { ...input, rules, entrants: input.entrants.with(entrant, own) }, entrant };
  });
}

/** Best first, each with the record that counts in the comparison. */
export function rankTier(
  state: State,
  source: StageState,
  tier: Tier,
): (TableRow & { player: string; group: string | null })[] {
  const rows =
    tier.length === 1
      ? [{ ...tier[0].row, index: 0, rank: 1 }]
      : rankAcrossGroups(contendersOf(state, source, tier), state.plugins.tiebreaks);
  return rows.map(({ index, ...row }) => {
    const { players, name } = tier[index].table;
    return { ...row, player: players[row.entrant], group: name };
  });
}
