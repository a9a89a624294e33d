import { refuse } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { tidyName } from "../names.ts";
import { attempt, quote, warning } from "../notices.ts";
import { isBlank, looksLikeDate, parseCount, parseNumber } from "../numbers.ts";
import type { Table } from "../sheets/table.ts";
import type { Row } from "../sheets/types.ts";
import { isResult, type ResultField } from "./columns.ts";
import { outcomeFor, parseResultLine, scoredAs } from "./lines.ts";
import { asForfeit, isCalledOff, parseResult, parseScores, parseSideScore } from "./score.ts";
import { type ByeKind, leaderOf, type Outcome, type ResultRow } from "./types.ts";

type Cells = (field: ResultField) => string;

const MOST_ROUNDS = 1000;

/** Reads one row of a table, or refuses it with a sentence that can follow the row's number. */
export function parseResultRow(table: Table<ResultField>, row: Row): ResultRow {
  const cell: Cells = (field) => table.cell(row, field);
  const place = {
    row: row.number,
    stage: parseStage(cell("stage")),
    round: parseRound(cell("round")),
    group: tidyName(cell("group")) || null,
    table: parseCount(cell("table")),
    match: cell("match") || null,
  };
  requireWholeScores(table, row);
  const names = namesIn(table, row);
  const isByeWord = (name: string) =>
    /^\(?(bye|freilos|spielfrei)\)?$/i.test(name) && cell("kind") !== "match";
  const isNobody = (name: string) => /^([-–—]*|not paired)$/i.test(name);
  const players = names.filter((name) => !isNobody(name) && !isByeWord(name));
  if (players.some((name) => name.length > LIMITS.nameLength)) {
    refuse("limit-exceeded", `a name is longer than the limit of ${LIMITS.nameLength} characters.`);
  }
  if (players.length === 1) {
    const bye = byeKind(cell, players[0] === names[0], names.some(isByeWord));
    return { ...place, players, result: null, bye };
  }
  if (players.length === 0 && place.table === null && place.match === null) {
    refuse("missing-name", "it does not say who played.");
  }
  const calledOff = [cell("kind"), cell("result"), cell("homeScore")].find(isCalledOff);
  if (calledOff)
    table.notices.push(warning("called-off", row.number, `${quote(calledOff)} counts as not played.`));
  const result = calledOff
    ? null
    : attempt(table.notices, row.number, () => parseOutcome(table, cell, players));
  return { ...place, players, result, bye: null };
}

/** `Ada,Ben,0,5,0,5` is a draw whose commas have split it, and would be read as 0-5. */
function requireWholeScores({ source, headerWidth, columns }: Table<ResultField>, { cells }: Row): void {
  if (source.separator !== "," || headerWidth === 0 || cells.length <= headerWidth) return;
  const isSplit = columns.some(
    ({ field }, index) =>
      (field === "homeScore" || field === "awayScore" || field === "result") &&
      /\d$/.test(cells[index] ?? "") &&
      /^5($| ?[-–:])/.test(cells[index + 1] ?? ""),
  );
  if (isSplit) refuse("invalid-score", "a decimal comma has split a score in two. Write 0.5 or ½.");
}

function namesIn({ has, cell }: Table<ResultField>, row: Row): string[] {
  if (has("home") && has("away")) return [cell(row, "home"), cell(row, "away")].map(tidyName);
  if (has("loser")) return [cell(row, "winner"), cell(row, "loser")].map(tidyName);
  return has("line") ? parseResultLine(cell(row, "line"), row.number).players : [];
}

/** A named stage is told apart by its number in the order of the file; see `readResults`. */
const parseStage = (cell: string) => parseCount(cell) || null;

export function parseRound(cell: string): number | null {
  const round = parseCount(
    /^\p{L}{1,12}\.? ?(\d+)$|^(\d+)(?:\.|st|nd|rd|th)(?: \p{L}+)?$/u.exec(cell)?.slice(1).join("") ?? cell,
  );
  if (round !== null && round >= 1 && round <= MOST_ROUNDS) return round;
  // "Final" and "Semi-final" are rounds too, though they have no number.
  if (isBlank(cell) || /^\p{L}/u.test(cell)) return null;
  return refuse("invalid-round", `the round ${quote(cell)} is not a number from 1 to ${MOST_ROUNDS}.`);
}

function byeKind(cell: Cells, isHome: boolean, saysBye: boolean): ByeKind {
  const label = `${cell("kind")} ${cell("result")}`.toLowerCase();
  if (cell("kind") === "match") refuse("missing-name", "the match has only one player.");
  const named = (["half", "zero", "full", "loss"] as const).find((kind) => label.includes(kind));
  if (named) return named;
  if (label.includes("absent")) return "zero";
  const [own, other] = isHome
    ? [cell("homeScore"), cell("awayScore")]
    : [cell("awayScore"), cell("homeScore")];
  const whole = /\d.*[-:–].*\d/.test(cell("result")) ? parseResult(cell("result")) : null;
  const pair =
    whole && "score" in whole
      ? whole.score
      : [own || cell("result").replace("-½", ""), other].map(parseNumber);
  const [points, against] = whole && !isHome ? pair.toReversed() : pair;
  if (points === 0.5) return "half";
  if (saysBye || label.includes("bye")) return points === 0 && !against ? "zero" : "pairing";
  // Goals against nobody are a match with a name missing.
  if (against || (points ?? 0) > 3) refuse("missing-name", "it has a score, but only one player.");
  return points === 0 ? "zero" : "pairing";
}

function parseOutcome(
  { has, columns }: Table<ResultField>,
  cell: Cells,
  players: readonly string[],
): Outcome | null {
  const winner =
    isBlank(cell("winner")) && !players.includes(cell("winner")) ? null : outcomeFor(cell("winner"), players);
  const inTwoCells = parseScores(cell("homeScore"), cell("awayScore"));
  const scored = inTwoCells
    ? agreed(inTwoCells, cell("result"))
    : parseResultCell(spelledOut(cell("result"), columns, players), players);
  const outcome =
    scored ?? (has("loser") && /^(draw|tie)/i.test(cell("kind")) ? outcomeFor("=", []) : winner);
  const isForfeit = /forfeit|walk-?over|no.?show|^w\/?o$|^ff$|kampflos/i.test(cell("kind"));
  if (outcome === null) {
    return isForfeit
      ? refuse("invalid-score", "a forfeit needs 1-0, 0-1 or 0-0, to say who did not come.")
      : null;
  }
  const complete = isForfeit ? asForfeit(outcome) : withExtras(outcome, cell);
  const isDraw = has("loser") && scored !== null && leaderOf(scored) === null && !("shootout" in complete);
  return winner && scored && !isDraw ? withWinner(complete, winner, cell("winner")) : complete;
}

/** What a single letter or digit means depends on the headers: beside "Player A", an A would be the first side. */
function spelledOut(result: string, columns: Table<ResultField>["columns"], players: readonly string[]) {
  if (result.length !== 1 || players.includes(result)) return result;
  const second = columns.find(({ field }) => field === "away")?.header ?? "";
  if (result === "A" && /away/i.test(second)) return "away";
  return /^[01]$/.test(result) && /black|schwarz|opponent/i.test(second)
    ? `${result}-${1 - Number(result)}`
    : result;
}

/** A row may give its result twice. Only the single cell can tell of a shoot-out or a forfeit. */
function agreed(outcome: Outcome, result: string): Outcome {
  const whole = (isResult(result) && !looksLikeDate(result) && parseResult(result)) || outcome;
  if (leaderOf(whole) === leaderOf(outcome))
    return "shootout" in whole || "forfeit" in whole ? whole : outcome;
  const advice = "Correct one, or leave out the columns that are not this match's score.";
  return refuse(
    "contradictory-result",
    `the two scores do not agree with the result, ${quote(result)}. ${advice}`,
  );
}

/** A column headed "Result" may name the winner or their side, with or without the score as they see it. */
function parseResultCell(cell: string, players: readonly string[]): Outcome | null {
  const [, winner = cell, score = ""] = /^(.{1,400}) (?:wins?|won)(?: (\d\S*))?$/i.exec(cell) ?? [];
  const isName = /\p{L}/u.test(winner) && players.some((name) => name.toLowerCase() === winner.toLowerCase());
  const side = isName ? winner : winner.replace(/^w(in|on)?$/i, "home").replace(/^l(oss|ost|ose)?$/i, "away");
  if (!isName && !/^(home|away|white|black|[hd])$/i.test(side)) return parseResult(cell);
  return scoredAs(outcomeFor(side, players), score, cell);
}

function withExtras(outcome: Outcome, cell: Cells): Outcome {
  if ("forfeit" in outcome) return outcome;
  const drawnGames = isBlank(cell("draws")) ? 0 : parseSideScore(cell("draws"));
  if (!Number.isInteger(drawnGames))
    refuse("invalid-score", `${quote(cell("draws"))} is not a number of games.`);
  const kicks = parseScores(cell("homeShootout"), cell("awayShootout")) ?? parseResult(cell("shootout"));
  // Some sheets fill the shoot-out columns with 0 where there was none.
  const shootout = kicks && "score" in kicks && kicks.score.some((goals) => goals > 0) ? kicks.score : null;
  return { ...outcome, ...(drawnGames > 0 && { drawnGames }), ...(shootout && { shootout }) };
}

/** A winner beside a score must agree with it, or settle it if it is level. */
function withWinner(outcome: Outcome, named: Outcome, cell: string): Outcome {
  const winner = leaderOf(named);
  const shootout = "shootout" in outcome && outcome.shootout ? leaderOf({ score: outcome.shootout }) : null;
  const leader = leaderOf(outcome) ?? shootout;
  if (leader === null) return winner === null ? outcome : { ...outcome, winner };
  if (leader === winner || (winner === null && leaderOf(outcome) === null)) return outcome;
  return refuse("contradictory-result", `the score does not agree with the winner, ${quote(cell)}.`);
}
