// Tie-breaks that look only at the tied players themselves.
import { fromMillipoints } from "../../points.ts";
import { type Encounter, levelSets, type MiniRow, type TiebreakInfo } from "../criterion.ts";
import { isGame, isMeeting, type Meeting, type Sheet, scores } from "../sheet.ts";
import { scoreline } from "./record.ts";

/** How meetings are turned into a mini-table's points. */
interface Scoring {
  counts(meeting: Meeting, sheet: Sheet): boolean;
  /** In thousandths. `meetings` are all that count for this player. */
  worth(meeting: Meeting, meetings: readonly Meeting[]): number;
}

const timesMet = (meeting: Meeting, meetings: readonly Meeting[]): number =>
  meetings.reduce((count, other) => count + Number(other.opponent === meeting.opponent), 0);

const BY_POINTS: Scoring = { counts: () => true, worth: (meeting) => meeting.points };
const BY_WINS: Scoring = { counts: () => true, worth: (meeting) => (meeting.outcome === "win" ? 1000 : 0) };
/** C.07, 6.1: a Swiss leaves out forfeits, and a pair who met several times share their mean result. */
const BY_MEAN_RESULT: Scoring = {
  counts: (meeting, sheet) => isGame(meeting) || !sheet.isSwiss,
  worth: (meeting, meetings) => meeting.points / timesMet(meeting, meetings),
};

function meetingsAmong(sheet: Sheet, player: number, tied: ReadonlySet<number>, scoring: Scoring): Meeting[] {
  return sheet
    .card(player)
    .filter(
      (entry): entry is Meeting =>
        isMeeting(entry) && tied.has(entry.opponent) && scoring.counts(entry, sheet),
    );
}

/** Means are thirds and the like; rounding keeps equal sums equal. */
const toPoints = (thousandths: number): number => Math.round(thousandths * 1e6) / 1e9;

function miniRow(player: number, meetings: readonly Meeting[], scoring: Scoring): MiniRow {
  let [points, scored, conceded] = [0, 0, 0];
  for (const meeting of meetings) {
    points += scoring.worth(meeting, meetings);
    scored += meeting.scored * 1000;
    conceded += meeting.conceded * 1000;
  }
  const difference = toPoints(scored - conceded);
  return { player, played: meetings.length, points: toPoints(points), difference, scored: toPoints(scored) };
}

function explainWith(scoring: Scoring): Encounter["explain"] {
  return (sheet, player, tied, working) => {
    const meetings = meetingsAmong(sheet, player, new Set(tied), scoring);
    for (const meeting of meetings) {
      const times = scoring === BY_MEAN_RESULT ? timesMet(meeting, meetings) : 1;
      const detail = scoring === BY_POINTS ? scoreline(meeting) : times > 1 ? `1 of ${times} meetings` : "";
      working.add(meeting, fromMillipoints(scoring.worth(meeting, meetings)), detail);
    }
  };
}

const playersOf = (rows: readonly MiniRow[]): number[] => rows.map((row) => row.player);

type Procedure = Omit<Encounter, keyof TiebreakInfo>;

/** Starts again inside each smaller set that is left level, until nothing changes. */
function reapplied(procedure: Procedure): Procedure {
  const split: Encounter["split"] = (sheet, tied, onTable) => {
    const sets = procedure.split(sheet, tied, onTable);
    if (sets.length === 1) return sets;
    return sets.flatMap((set) => (set.length > 1 ? split(sheet, set, onTable) : [set]));
  };
  return { ...procedure, split, reapplied: true };
}

type MiniColumn = "points" | "difference" | "scored";

function miniTable(
  scoring: Scoring,
  columns: readonly MiniColumn[],
  { waitsForAll = false } = {},
): Procedure {
  function rowsOf(sheet: Sheet, tied: readonly number[]): MiniRow[] | null {
    const members = new Set(tied);
    const rows = tied.map((player) =>
      miniRow(player, meetingsAmong(sheet, player, members, scoring), scoring),
    );
    const due = waitsForAll ? (tied.length - 1) * Math.max(1, sheet.input.cycles) : 0;
    return rows.some((row) => row.played < due) || rows.every((row) => row.played === 0) ? null : rows;
  }
  return {
    reads: columns.includes("difference") ? "goals" : undefined,
    figures: (sheet, tied) => rowsOf(sheet, tied)?.map((row) => columns.map((column) => row[column])) ?? null,
    split(sheet, tied, onTable) {
      const rows = rowsOf(sheet, tied);
      if (!rows) return [[...tied]];
      const sets = levelSets(rows, (a, b) =>
        columns.reduce((order, column) => order || b[column] - a[column], 0),
      );
      onTable?.(sets.flat());
      return sets.map(playersOf);
    },
    explain: explainWith(scoring),
  };
}

/** C.07, 6.2 and 6.3. With games missing, a place goes only to a player whom nobody could have caught. */
const directEncounter: Encounter["split"] = (sheet, tied, onTable) => {
  const members = new Set(tied);
  const rows = tied.map((player) => {
    const meetings = meetingsAmong(sheet, player, members, BY_MEAN_RESULT);
    const missing = tied.length - 1 - new Set(meetings.map((meeting) => meeting.opponent)).size;
    const row = miniRow(player, meetings, BY_MEAN_RESULT);
    return { row, missing, atBest: toPoints(row.points * 1000 + missing * sheet.win) };
  });
  const sets = levelSets(rows, (a, b) => b.row.points - a.row.points);
  const order = sets.flat();
  if (rows.every(({ missing }) => missing === 0)) {
    onTable?.(order.map(({ row }) => row));
    return sets.map((set) => set.map(({ row }) => row.player));
  }
  const placed = order.findIndex(({ row }, place) =>
    order.some(({ atBest }, other) => other > place && atBest >= row.points),
  );
  if (placed === 0) return [[...tied]];
  onTable?.(order.map(({ row, atBest }) => ({ ...row, atBest })));
  const players = order.map(({ row }) => row.player);
  if (placed === -1) return players.map((player) => [player]);
  const rest = players.slice(placed).sort((a, b) => a - b);
  return [...players.slice(0, placed).map((player) => [player]), rest];
};

/** A step that gives each tied player one figure, or does not apply to the set at all. */
function byFigure(
  text: string,
  figures: (sheet: Sheet, tied: readonly number[]) => number[] | null,
  direction: 1 | -1,
): Procedure {
  return {
    split(sheet, tied, onTable) {
      const rows = figures(sheet, tied)?.map((points, index) => ({
        ...NO_GAMES,
        player: tied[index],
        points,
      }));
      if (!rows) return [[...tied]];
      const sets = levelSets(rows, (a, b) => direction * (b.points - a.points));
      onTable?.(sets.flat());
      return sets.map(playersOf);
    },
    explain(sheet, player, tied, working) {
      const figure = figures(sheet, tied)?.[tied.indexOf(player)];
      if (figure !== undefined) working.note(text, figure);
    },
  };
}

const NO_GAMES = { played: 0, difference: 0, scored: 0 };

function lots(sheet: Sheet, tied: readonly number[]): number[] | null {
  const drawn: number[] = [];
  for (const player of tied) {
    const { lot } = sheet.entrants[player];
    if (lot === null) return null;
    drawn.push(lot);
  }
  return drawn;
}

/** UEFA: only two teams are on these points, and they went to a shoot-out in their last match. */
function shootouts(sheet: Sheet, tied: readonly number[]): number[] | null {
  if (tied.length !== 2) return null;
  const last = tied.map((player) => sheet.card(player).findLast(isMeeting));
  if (last[0]?.opponent !== tied[1] || last[1]?.opponent !== tied[0] || !last[0].shootout) return null;
  const points = sheet.once(scores).map((score, player) => score + sheet.entrants[player].adjustment);
  if (points.filter((score) => score === points[tied[0]]).length > 2) return null;
  return last.map((meeting) => Number(meeting?.shootout === "won"));
}

export const LOT: Encounter = {
  code: "LOT",
  label: "Drawing of lots",
  description: "A recorded lot, lowest first. It acts last when the list does not place it.",
  ...byFigure("Lot drawn", lots, -1),
};

const footballMiniTable = miniTable(BY_POINTS, ["points", "difference", "scored"]);

export const ENCOUNTER_TIEBREAKS: readonly Encounter[] = [
  {
    code: "DE",
    label: "Direct encounter",
    description: "Points among the tied players, by FIDE's rule, which allows for games not played.",
    ...reapplied({ split: directEncounter, explain: explainWith(BY_MEAN_RESULT) }),
  },
  {
    code: "H2H",
    label: "Head-to-head",
    description: "A mini-table of the tied teams: points, then goal difference, then goals scored.",
    ...footballMiniTable,
  },
  {
    code: "H2H/R",
    label: "Head-to-head (reapplied)",
    description: "The head-to-head mini-table, made afresh for any smaller set that it leaves level.",
    ...reapplied(footballMiniTable),
  },
  {
    code: "H2H/GD",
    label: "Head-to-head points and goal difference",
    description: "Points, then goal difference, among the tied teams, once all their meetings are played.",
    ...miniTable(BY_POINTS, ["points", "difference"], { waitsForAll: true }),
  },
  {
    code: "H2H/W",
    label: "Head-to-head wins",
    description: "Matches won against the other tied players.",
    ...miniTable(BY_WINS, ["points"]),
  },
  {
    code: "SO",
    label: "Shoot-out",
    description: "The shoot-out between the only two teams on these points, who drew their last match.",
    reads: "incidents",
    ...byFigure("Shoot-outs won in the last match", shootouts, 1),
  },
  LOT,
];
