import type { StageSummary, Standing } from "../../../engine/views/types.ts";
import { formatChange, formatPoints } from "../words.ts";
import { describeTiebreak, formatTiebreak } from "./tiebreak-names.ts";

export interface Column {
  code: string;
  heading: string;
  title: string;
  /** Left out where the table is narrow. */
  minor?: boolean;
  cell(row: Standing): string | number;
}

function column(heading: string, title: string, cell: Column["cell"], minor = true): Column {
  return { code: heading.toUpperCase(), heading, title, cell, minor };
}

const POINTS = column("Pts", "Points", (row) => formatPoints(row.points), false);
const PLAYED = column("P", "Played", (row) => row.played);
const WON = column("W", "Won", (row) => row.won);
const DRAWN = column("D", "Drawn", (row) => row.drawn);
const LOST = column("L", "Lost", (row) => row.lost);
const RATING = column("Rating", "Rating", ({ player }) =>
  player.rating === undefined ? "" : Math.round(player.rating),
);
const RECORD = column("W–L–D", "Won, lost and drawn", (row) => `${row.won}–${row.lost}–${row.drawn}`);
const GOALS = [
  column("GF", "Goals for", (row) => row.for),
  column("GA", "Goals against", (row) => row.against),
  column("GD", "Goal difference", (row) => formatChange(row.for - row.against), false),
];

const GAMES = { ...GOALS[2], heading: "Games", title: "Games won minus games lost" };

const major = (shown: Column): Column => ({ ...shown, minor: false });

/** A column for each tie-break that has a value in these rows. Only the first is kept where the table is narrow. */
export function tiebreakColumns(rows: readonly Standing[]): Column[] {
  const valued = (index: number) => rows.some((row) => typeof row.tiebreaks[index]?.value === "number");
  return (rows[0]?.tiebreaks ?? [])
    .map(({ code }, index): Column => {
      const info = describeTiebreak(code);
      const cell = (row: Standing) => formatTiebreak(row.tiebreaks[index]?.value ?? null, info);
      return { code, heading: code, title: info?.label ?? code, cell, minor: index > 0 };
    })
    .filter((_, index) => valued(index));
}

/** The columns that each sport's tables have. `stage` is `null` for the final places of a whole event. */
export function columnsFor(stage: StageSummary | null, rows: readonly Standing[]): Column[] {
  if (!stage) return [];
  if (stage.knockout) return [major(WON), major(LOST)];
  const rating = rows.some(({ player }) => player.rating !== undefined) ? [RATING] : [];
  const tiebreaks = tiebreakColumns(rows);
  if (stage.options.game) return [major(PLAYED), WON, LOST, GAMES, POINTS];
  if (stage.rules.scoring === "games") return [...rating, RECORD, POINTS, ...tiebreaks];
  if (stage.rules.scoring === "result") return [...rating, PLAYED, WON, DRAWN, LOST, POINTS, ...tiebreaks];
  // Football tables print no tie-break but goals; the others are a tap away.
  const wanted = stage.rules.name === null ? tiebreaks : tiebreaks.filter(({ code }) => code === "ELO");
  const further = wanted.filter(({ code }) => !GOALS.some((goals) => goals.code === code));
  return [
    major(PLAYED),
    WON,
    DRAWN,
    LOST,
    ...GOALS,
    POINTS,
    ...further.map((shown) => ({ ...shown, minor: true })),
  ];
}

/** Whether some of a row's results do not count when it is compared with other groups. */
export const isTrimmed = (row: Standing): boolean => (row.acrossGroups?.played ?? row.played) !== row.played;

/** The figures that are known for a trimmed record. */
export const TRIMMED_COLUMNS = new Set([PLAYED, ...GOALS, POINTS].map(({ code }) => code));
