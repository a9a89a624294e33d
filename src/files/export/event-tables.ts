import type { CrosstableCell, Match, Standing } from "../../engine/views/types.ts";
import type { Tournament } from "../../library/tournament.ts";
import { groupBy, labeller } from "../names.ts";
import { formatScore } from "../results/score.ts";
import type { OutputTable } from "../sheets/types.ts";
import { type MatchRecord, matchesTable } from "./matches.ts";

export interface Selection {
  stage?: number;
  round?: number;
}

/** One stage's tables, group after group. Without a stage: the groups while they are played, and else everyone. */
export function eventStandings(tournament: Tournament, stage?: number): Standing[] {
  const { stages } = tournament.summary();
  const latest = stages.findLast(({ status }) => status !== "waiting");
  const number = stage ?? (latest?.groups.length ? latest.number : undefined);
  if (number === undefined) return tournament.standings().map((row) => ({ ...row, group: null }));
  const byGroup = groupBy(tournament.standings({ stage: number }), ({ group }) => group);
  const groups = stages[number - 1].groups;
  return groups.length > 0
    ? groups.flatMap((group) => byGroup.get(group) ?? [])
    : [...byGroup.values()].flat();
}

/** Leaves out what is never played: a bracket's byes, and its matches that are not needed. */
export const listedMatches = (matches: readonly Match[]): Match[] =>
  matches.filter(({ status, bye, bracket }) => status !== "void" && !(bye && bracket));

/** Everything that counts in the tables, so that the same standings follow from the file alone. */
export function resultsTable(tournament: Tournament, selection: Selection): OutputTable {
  const done = listedMatches(tournament.matches({ ...selection, status: "done" }));
  const { stages } = tournament.summary();
  const label = labeller(tournament.players);
  const requested = tournament.entries().flatMap((entry) =>
    entry.byes
      .filter(({ stage, round }) => round <= stages[stage - 1].currentRound)
      .filter(
        ({ stage, round }) => stage === (selection.stage ?? stage) && round === (selection.round ?? round),
      )
      .map(({ stage, round, kind }): MatchRecord => {
        const group =
          stages[stage - 1].groups.length > 0
            ? tournament.matches({ stage, player: entry.id })[0]?.group
            : null;
        return {
          stage,
          group,
          round,
          home: label(entry),
          kind: kind === "loss" ? kind : `${kind}-point bye`,
        };
      }),
  );
  return { ...matchesTable(tournament, done, requested), title: "Results" };
}

/** A Swiss by rounds, and a round robin by opponents, for every group of a stage. */
export function crosstables(tournament: Tournament, stage: number): OutputTable[] {
  const { groups, format, rules } =
    tournament.summary().stages[stage - 1] ?? tournament.crosstable({ stage });
  const label = labeller(tournament.players);
  return (groups.length > 0 ? groups : [undefined]).map((name) => {
    const { group, rounds, rows } = tournament.crosstable({ stage, group: name });
    const byOpponent = format === "round-robin";
    const columns = Array.from({ length: byOpponent ? rows.length : rounds }, (_, index) => index);
    const score = (cell: CrosstableCell) => scoreText(cell, rules.scoring === "result");
    return {
      title: "Crosstable",
      header: [
        "group",
        "no",
        "name",
        ...columns.map((index) => `${byOpponent ? "" : "R"}${index + 1}`),
        "points",
      ],
      rows: rows.map(({ player, cells, points }, line) => {
        const byColumn = groupBy(cells, (cell) => (byOpponent ? cell.opponent : cell.round - 1));
        const text = (column: number) =>
          byColumn
            .get(column)
            ?.map((cell) => (byOpponent ? score(cell) : roundText(cell, score(cell), rules.name)))
            .join(" ");
        return [
          group,
          line + 1,
          label(player),
          ...columns.map((column) => text(column) ?? (byOpponent && column === line ? "×" : "·")),
          points,
        ];
      }),
    };
  });
}

function scoreText({ kind, outcome, scored, conceded }: CrosstableCell, isPlain: boolean): string {
  if (kind !== "played") return outcome === "win" ? "+" : "−";
  return isPlain
    ? { win: "1", draw: "½", loss: "0" }[outcome]
    : `${formatScore(scored)}:${formatScore(conceded)}`;
}

/** The opponent's line, the side and the result, as in "7w 1". An unplayed game has no side. */
function roundText(
  { kind, opponent, side, points }: CrosstableCell,
  score: string,
  rules: string | null,
): string {
  if (opponent === null) return kind === "zero-bye" && points === 0 ? "−" : `bye ${formatScore(points)}`;
  const sides = rules?.startsWith("fide") ? "wb" : "ha";
  return `${opponent + 1}${kind === "played" && side !== null ? sides[side] : ""} ${score}`;
}
