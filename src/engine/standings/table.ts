import { fromMillipoints, toMillipoints } from "../points.ts";
import { type Step, stepsFor } from "./catalogue.ts";
import { isEncounter } from "./criterion.ts";
import { Ranking } from "./ranking.ts";
import { isOnRecord, Sheet } from "./sheet.ts";
import type { Tiebreak } from "./tiebreaks/custom.ts";
import { LOT } from "./tiebreaks/encounters.ts";
import type { Entrant, TableInput, TableRow } from "./types.ts";

/** The table, best first. */
export function rankTable(input: TableInput, custom?: readonly Tiebreak[]): TableRow[] {
  return rowsOf(new Sheet(input), stepsFor(input.rules.tiebreaks, custom));
}

function rowsOf(sheet: Sheet, steps: readonly Step[], field?: number[]): TableRow[] {
  const ranking = new Ranking(sheet, steps, field);
  const columns = steps.flatMap(({ criterion, shown }, step) =>
    shown ? [{ code: criterion.code, step }] : [],
  );
  return ranking.places.map(({ player, rank, step: decidedAt }) => {
    const { card, adjustment } = sheet.entrants[player];
    let [points, won, drawn, lost, scored, conceded] = [adjustment, 0, 0, 0, 0, 0];
    for (const entry of card) {
      points += entry.points;
      if (!isOnRecord(entry)) continue;
      if (entry.outcome === "win") won++;
      else if (entry.outcome === "draw") drawn++;
      else lost++;
      scored += toMillipoints(entry.scored);
      conceded += toMillipoints(entry.conceded);
    }
    return {
      entrant: player,
      rank,
      points: fromMillipoints(points),
      played: won + drawn + lost,
      won,
      drawn,
      lost,
      for: fromMillipoints(scored),
      against: fromMillipoints(conceded),
      tiebreaks: columns.map(({ code, step }) => ({ code, value: ranking.value(step, player) })),
      decidedBy: decidedAt === null ? null : steps[decidedAt].criterion.code,
    };
  });
}

export interface GroupEntrant {
  input: TableInput;
  entrant: number;
}

export interface AcrossGroupsRow extends TableRow {
  /** The index in the list that was ranked. */
  index: number;
}

/** Orders one player from each of several groups, such as the third-placed teams. */
export function rankAcrossGroups(
  tables: readonly GroupEntrant[],
  custom?: readonly Tiebreak[],
): AcrossGroupsRow[] {
  if (tables.length === 0) return [];
  const { sheet, steps, field } = sideBySide(tables, custom);
  const indexOf = new Map(field.map((entrant, index) => [entrant, index]));
  return rowsOf(sheet, steps, field).map((row) => {
    const index = indexOf.get(row.entrant) ?? 0;
    return { ...row, index, entrant: tables[index].entrant };
  });
}

/**
 * The groups as one table whose players happen never to have met; `field` is those to compare. Head-to-head
 * has no part, and a larger round-robin group first loses its results against its last-placed players.
 */
export function sideBySide(
  tables: readonly GroupEntrant[],
  custom?: readonly Tiebreak[],
): { sheet: Sheet; steps: Step[]; field: number[] } {
  const smallest = tables.reduce((size, { input }) => Math.min(size, input.entrants.length), Infinity);
  const entrants: Entrant[] = [];
  const field = tables.map((table) => {
    const offset = entrants.length;
    const dropped = surplusPlayers(table, smallest, custom);
    for (const entrant of table.input.entrants) {
      const card = entrant.card
        .filter(({ opponent }) => opponent === null || !dropped.has(opponent))
        .map((entry) => ({ ...entry, opponent: entry.opponent === null ? null : entry.opponent + offset }));
      entrants.push({ ...entrant, card });
    }
    return offset + table.entrant;
  });
  const { rules } = tables[0].input;
  const steps = stepsFor(rules.acrossGroups ?? rules.tiebreaks, custom).filter(
    ({ criterion }) => criterion === LOT || !isEncounter(criterion),
  );
  return { sheet: new Sheet({ ...tables[0].input, entrants }), steps, field };
}

function surplusPlayers(
  { input, entrant }: GroupEntrant,
  size: number,
  custom?: readonly Tiebreak[],
): Set<number> {
  const surplus = input.entrants.length - size;
  if (input.system !== "round-robin" || surplus === 0) return new Set();
  const others = rankTable(input, custom).filter((row) => row.entrant !== entrant);
  return new Set(others.slice(-surplus).map((row) => row.entrant));
}
