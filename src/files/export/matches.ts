import type { Match, Player, Side, StageSummary } from "../../engine/views/types.ts";
import type { Tournament } from "../../library/tournament.ts";
import { labeller } from "../names.ts";
import { formatResult } from "../results/score.ts";
import { leaderOf, type Outcome, type SideIndex } from "../results/types.ts";
import type { OutputTable } from "../sheets/types.ts";
import { groupName, withoutColumns } from "./display.ts";

type Cell = string | number | null;
type Label = (player: Player) => string;

export function outcomeOf({ result, sides }: Match): Outcome | null {
  if (!result) return null;
  const sideOf = (id: string): SideIndex => (sides[0].player?.id === id ? 0 : 1);
  const winner = result.winner === undefined ? {} : { winner: sideOf(result.winner) };
  if ("forfeit" in result) return { forfeit: result.forfeit.map(sideOf), ...winner };
  const { score, drawnGames, shootout } = result;
  return {
    score: [score[0], score[1]],
    drawnGames,
    shootout: shootout && [shootout[0], shootout[1]],
    ...winner,
  };
}

export const sideName = ({ player, source }: Side, label: Label): string =>
  player ? label(player) : source.label;

export function roundName({ round, bracket }: Pick<Match, "round" | "bracket">, stage: StageSummary): string {
  return (
    stage.rounds.find((outline) => outline.round === round && outline.bracket === bracket)?.name ??
    `Round ${round}`
  );
}

const COLUMNS = [
  "stage",
  "group",
  "round",
  "bracket",
  "table",
  "match",
  "home",
  "away",
  "home_score",
  "away_score",
  "draws",
  "home_shootout",
  "away_shootout",
  "winner",
  "kind",
] as const;
export type MatchRecord = Partial<Record<(typeof COLUMNS)[number], Cell>>;

/**
 * Matches as a table that `readResults` reads back, filled in or not. Each score has a column of its own, since a
 * spreadsheet would turn 2-1 into a date.
 */
export function matchesTable(
  tournament: Tournament,
  matches: readonly Match[],
  more: MatchRecord[] = [],
): OutputTable {
  const label = labeller(tournament.players);
  const { stages } = tournament.summary();
  const records = matches.map((match) => recordOf(match, label)).concat(more);
  const open = new Set(
    matches.filter(({ result, bye }) => !result && !bye).map(({ stage }) => stages[stage - 1]),
  );
  const toFillIn = [...open].flatMap(({ knockout, rules: { scoring } }) => {
    if (knockout) return scoring === "goals" ? ["home_shootout", "away_shootout"] : ["winner"];
    return scoring === "games" ? ["draws"] : [];
  });
  const needed = new Set(["round", "home", "away", "home_score", "away_score", ...toFillIn]);
  const unused = COLUMNS.filter(
    (name) => !needed.has(name) && records.every((record) => record[name] == null),
  );
  const rows = records.map((record) => COLUMNS.map((name) => record[name] ?? null));
  return withoutColumns(
    { title: "Pairings", header: [...COLUMNS], rows },
    ...unused,
    ...(stages.length > 1 ? [] : ["stage"]),
  );
}

function recordOf(match: Match, label: Label): MatchRecord {
  const { stage, group, round, bracket, table, id, sides, bye } = match;
  const [home, away] = sides.filter(({ state }) => state !== "empty").map((side) => sideName(side, label));
  const place = { stage, group, round, bracket, table, match: id, home, away };
  const outcome = outcomeOf(match);
  if (!outcome) return { ...place, kind: bye ? "bye" : "match" };
  const winner = outcome.winner === undefined ? null : [home, away][outcome.winner];
  if ("forfeit" in outcome) {
    const leader = leaderOf(outcome);
    return {
      ...place,
      home_score: Number(leader === 0),
      away_score: Number(leader === 1),
      winner,
      kind: "forfeit",
    };
  }
  const [home_score, away_score] = outcome.score;
  const [home_shootout, away_shootout] = outcome.shootout ?? [];
  return {
    ...place,
    home_score,
    away_score,
    draws: outcome.drawnGames,
    home_shootout,
    away_shootout,
    winner,
    kind: "match",
  };
}

/** Matches for people to read, in sections by round. */
export function readableMatches(
  tournament: Tournament,
  matches: readonly Match[],
  { withStage = true } = {},
): OutputTable {
  const label = labeller(tournament.players);
  const { stages } = tournament.summary();
  const isChess = stages.every(({ rules }) => rules.name?.startsWith("fide"));
  const rows = matches.map((match) => {
    const stage = stages[match.stage - 1];
    const section = [
      withStage && stages.length > 1 && stage.name,
      match.group && groupName(match.group),
      roundName(match, stage),
    ];
    const sides = match.sides[0].state === "empty" ? match.sides.toReversed() : match.sides;
    const [home, away] = sides.map((side) => sideName(side, label));
    const note = match.manual ? "by hand" : null;
    return [
      section.filter(Boolean).join(", "),
      match.number,
      match.table,
      home,
      resultText(match, label),
      away,
      note,
    ];
  });
  const header = [
    "section",
    "match",
    "table",
    isChess ? "white" : "home",
    "result",
    isChess ? "black" : "away",
    "note",
  ];
  return { title: "Pairings", header, rows };
}

function resultText(match: Match, label: Label): string | null {
  const outcome = outcomeOf(match);
  if (!outcome)
    return match.games.length > 0 ? `${match.sides.map(({ score }) => score).join("-")} so far` : null;
  return (
    formatResult(outcome) +
    (outcome.winner !== undefined && match.winner ? `, ${label(match.winner)} won` : "")
  );
}
