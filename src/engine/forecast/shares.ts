import type { Step } from "../standings/catalogue.ts";
import { columnOf } from "../standings/ranking.ts";
import { Sheet } from "../standings/sheet.ts";
import type { TableInput, TableRow } from "../standings/types.ts";

/** The line under the top places. `unplaced` players take part in tie-breaks, but hold no place. */
export interface Cut {
  top: number;
  unplaced: ReadonlySet<number>;
}

/**
 * Each player's part of the top places: 1, 0, or a fraction for a tie across the line. Only the players
 * who are level across the line need their tie-breaks, which saves nearly all the work of a table.
 */
export function sharesOfTable(input: TableInput, steps: readonly Step[], { top, unplaced }: Cut): number[] {
  const sheet = new Sheet(input);
  const shares = input.entrants.map(() => 0);
  let places = top;
  function award(tied: readonly number[], step: number): void {
    if (places <= 0) return;
    const placed = tied.filter((player) => !unplaced.has(player));
    if (placed.length > places && step < steps.length) {
      for (const set of columnOf(sheet, steps[step].criterion).split(tied)) award(set, step + 1);
      return;
    }
    for (const player of placed) shares[player] = Math.min(1, places / placed.length);
    places -= placed.length;
  }
  award([...shares.keys()], 0);
  return shares;
}

/** The same, from rows that are ranked already. */
export function sharesOfRows(all: readonly TableRow[], { top, unplaced }: Cut): number[] {
  const rows = all.filter((row) => !unplaced.has(row.entrant));
  const shares = all.map(() => 0);
  for (let first = 0, end = 0; first < Math.min(top, rows.length); first = end) {
    while (rows[end]?.rank === rows[first].rank) end++;
    for (const { entrant } of rows.slice(first, end))
      shares[entrant] = Math.min(1, (top - first) / (end - first));
  }
  return shares;
}
