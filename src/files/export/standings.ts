import { rankTable, type TableRow, TIEBREAKS } from "../../engine/standings/index.ts";
import type { GroupTable } from "../results/tables.ts";
import type { OutputTable } from "../sheets/types.ts";
import { withoutColumns } from "./display.ts";

/** A row of the standings, whether they come from an event, a TRF or plain results. */
export interface StandingLine extends Omit<TableRow, "entrant" | "decidedBy"> {
  group: string | null;
  /** The stage that the record is from. */
  stage?: number | null;
  /** A TRF's starting rank. */
  startNumber?: number;
  player: { id?: string; name: string };
  /** Further columns, by header. */
  extras?: Record<string, number | null>;
}

export function rankGroup({ group, input }: GroupTable): (StandingLine & TableRow)[] {
  return rankTable(input).map((row) => ({
    group,
    player: { name: input.entrants[row.entrant].name },
    ...row,
  }));
}

const RATES = new Set(TIEBREAKS.filter(({ rate }) => rate).map(({ code }) => code));
const TOTALS = ["played", "won", "drawn", "lost", "for", "against", "points"] as const;

export function standingsTable(lines: readonly StandingLine[]): OutputTable {
  const grouped = lines.some(({ group }) => group !== null);
  const numbered = lines.some(({ startNumber }) => startNumber !== undefined);
  // Rows from different stages may have different tie-breaks.
  const codes = [...new Set(lines.flatMap(({ tiebreaks }) => tiebreaks.map(({ code }) => code)))];
  const extras = Object.keys(lines[0]?.extras ?? {});
  return {
    title: "Standings",
    header: [
      ...(grouped ? ["group"] : []),
      ...(numbered ? ["start_no"] : []),
      "rank",
      "name",
      ...TOTALS,
      ...codes,
      ...extras,
    ],
    rates: codes.filter((code) => RATES.has(code)),
    rows: lines.map((line) => [
      ...(grouped ? [line.group] : []),
      ...(numbered ? [line.startNumber ?? null] : []),
      line.rank,
      line.player.name,
      ...TOTALS.map((total) => line[total]),
      ...codes.map((code) => line.tiebreaks.find((tiebreak) => tiebreak.code === code)?.value ?? null),
      ...extras.map((name) => line.extras?.[name] ?? null),
    ]),
  };
}

/** For people: with the stage where records come from several, and without goals where there are none. */
export function readableStandings(lines: readonly StandingLine[]): OutputTable {
  const table = standingsTable(lines);
  if (new Set(lines.flatMap(({ stage }) => stage ?? [])).size > 1) {
    const at = table.header.indexOf("played");
    table.header = table.header.toSpliced(at, 0, "stage");
    table.rows = table.rows.map((cells, row) => cells.toSpliced(at, 0, lines[row].stage ?? null));
  }
  const hasScores = lines.some((line) => line.for + line.against > line.played);
  return hasScores ? table : withoutColumns(table, "for", "against");
}
