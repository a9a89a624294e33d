import { refuse } from "../../engine/errors.ts";
import { quote } from "../notices.ts";
import { isBlank, looksLikeDate, parseNumber } from "../numbers.ts";
import { leaderOf, type Outcome, type Pair, type PlayedOutcome } from "./types.ts";

const NUMBER = String.raw`(\d*\s?(?:½|1/2)|\d+(?:[.,]\d+)?|\.5)`;
const SCORE = new RegExp(
  String.raw`^${NUMBER} ?[-:x] ?${NUMBER}(?: ?- ?(\d)(?!\d))?(?!\d|[-/:]\d|\.\d)(.*)$`,
);
/** The shoot-out beside each score: 1 (4) - 1 (2), or 1 (4)-(2) 1. */
const INTERLEAVED = /^(\d+) ?\((\d+)\) ?[-:] ?(?:(\d+) ?\((\d+)\)|\((\d+)\) ?(\d+))$/;
const SECOND_SCORE = /(\d+) ?[-:] ?(\d+)/g;
const PENALTIES =
  /\b(?:on |after )?(?:pen(?:s|alties|alty)?|pso|pks?|p|so|shoot-?out|i\.? ?e|n\.? ?e|t\.?a\.?b|dcr)\b/g;
const EXTRA_TIME = /\b(?:a\.?e\.?t|n\.? ?v|ot|et|ap|ht|awarded|awd)\b/g;
const FORFEIT = /\b(?:ff?|forfeit(?:ed)?|w\/?o|walk-?over|default|kl|kampflos)\b/g;
const UNPLAYED =
  /^(\*|vs?\.?|- ?: ?-|\? ?[-:] ?\?|_+ ?[-:] ?_+|tb[adc]|pending|not played|unplayed|open|scheduled)$/i;

const NAMED: readonly (readonly [RegExp, Outcome])[] = [
  [/^(\+ ?[-/:]? ?-|1f? ?- ?0f|1f ?- ?0)$/, { forfeit: [1] }],
  [/^(- ?[-/:]? ?\+|0f ?- ?1f?|0 ?- ?1f)$/, { forfeit: [0] }],
  [/^(- ?\/ ?-|- - -|0f ?- ?0f|double forfeit)$/, { forfeit: [0, 1] }],
  [/^(½|1\/2|0[.,]5|=|= ?[-:] ?=|drawn?|tied?|remis)$/, { score: [0.5, 0.5] }],
];

export const isCalledOff = (cell: string): boolean =>
  /^(p ?- ?p|a ?- ?a|post(poned|p\.?)|ppd|abandoned|abd\.?|cancell?ed|void|abgesagt|abgebrochen)$/i.test(
    cell,
  );

/** A spreadsheet's day number for a date in this century. */
const isDateSerial = (cell: string) => /^(3[6-9]|[45]\d)\d{3}(\.0+)?$/.test(cell);

function refuseScore(cell: string, example: string): never {
  if (looksLikeDate(cell) || isDateSerial(cell)) {
    const advice = "Format the column as text, and type the score again.";
    refuse("score-became-date", `${quote(cell)} looks like a score that Excel turned into a date. ${advice}`);
  }
  return refuse("invalid-score", `${quote(cell)} is not a score. Write ${example}.`);
}

/** Reads a whole result from one cell; `null` means not played yet. */
export function parseResult(cell: string): Outcome | null {
  const refuseCell = () => refuseScore(cell, "it like 2-1, ½-½, 2-1-1, 1-1 (4-2 pens) or +/- for a forfeit");
  if (cell.length > 60) refuseCell();
  const text = cell
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim()
    // A JSON array of two numbers.
    .replace(/^([\d.]+), ([\d.]+)$/, "$1-$2")
    .replace(/^((\d+)-\2(?:-\d)?) draw$/, "$1");
  const named = NAMED.find(([pattern]) => pattern.test(text));
  if (named) return named[1];
  if (isBlank(text) || UNPLAYED.test(text) || isCalledOff(text)) return null;
  if (looksLikeDate(text)) refuseCell();

  const interleaved = INTERLEAVED.exec(text);
  const [, home, homeKicks, away, awayKicks, kicks, goals] = interleaved ?? [];
  const plain = interleaved ? `${home}-${away ?? goals} p ${homeKicks}-${awayKicks ?? kicks}` : text;
  const [, first = "", second = "", drawn, remark] = SCORE.exec(plain) ?? [];
  const [scored, conceded] = [parseNumber(first), parseNumber(second)];
  if (scored === null || conceded === null) return refuseCell();
  const played: PlayedOutcome = { score: [scored, conceded] };
  if (Number(drawn) > 0) played.drawnGames = Number(drawn);
  if (/^[ ,;]+\d+ ?[-:] ?\d+(\(\d+\))?($|[ ,;]+\d)/.test(remark.replace(/^\(\d+\)/, ""))) {
    refuse("invalid-score", `${quote(cell)} is several scores. Write the sets or games won, like 2-1.`);
  }
  return withRemark(played, remark) ?? refuseCell();
}

/** What follows the score: a shoot-out, a half-time score, the sets, extra time or a forfeit. `null` if it is unclear. */
function withRemark(played: PlayedOutcome, remark: string): Outcome | null {
  const others = [...remark.matchAll(SECOND_SCORE)].map(
    ([, home, away]): Pair => [Number(home), Number(away)],
  );
  const words = remark.replace(SECOND_SCORE, " ");
  const unknown = words.replace(PENALTIES, "").replace(EXTRA_TIME, "").replace(FORFEIT, "");
  if (/[^\s.,;()[\]]/.test(unknown)) return null;
  if (words.search(FORFEIT) >= 0) return asForfeit(played);
  const setsOf = (side: number) => others.filter((score) => leaderOf({ score }) === side).length;
  if (others.length > 1 && played.score.every((won, side) => won === setsOf(side))) return played;

  const couldBeHalfTime = ([home, away]: Pair) => home <= played.score[0] && away <= played.score[1];
  const saysPenalties = words.search(PENALTIES) >= 0;
  const candidates =
    saysPenalties && others.length === 1 ? others : others.filter((pair) => !couldBeHalfTime(pair));
  if (candidates.length === 0 && !saysPenalties) return played;
  return candidates.length === 1 && leaderOf(played) === null ? { ...played, shootout: candidates[0] } : null;
}

/** 1-0 by forfeit means that the second player did not come, and 0-0 that neither did. */
export function asForfeit(outcome: Outcome): Outcome {
  const leader = leaderOf(outcome);
  return { forfeit: leader === null ? [0, 1] : [leader === 0 ? 1 : 0] };
}

/** Reads one side's score from a cell of its own. */
export function parseSideScore(cell: string): number {
  const value = isDateSerial(cell) ? null : parseNumber(cell);
  return value !== null && value >= 0 ? value : refuseScore(cell, "a number, zero or more");
}

/** Reads a result whose sides have a cell each. */
export function parseScores(home: string, away: string): Outcome | null {
  const joined = `${home}/${away}`.replace(/[\p{Pd}−]/gu, "-").toLowerCase();
  if (/^(\+\/-|1f\/0f)$/.test(joined)) return { forfeit: [1] };
  if (/^(-\/\+|0f\/1f)$/.test(joined)) return { forfeit: [0] };
  if (joined === "0f/0f") return { forfeit: [0, 1] };
  const isOpen = (cell: string) => isBlank(cell) || isCalledOff(cell) || UNPLAYED.test(cell);
  if ((isOpen(home) && isOpen(away)) || joined === "p/p") return null;
  if (away === "" && parseNumber(home) === null) return parseResult(home);
  if (isOpen(home) || isOpen(away)) refuse("invalid-score", "only one side has a score.");
  return { score: [parseSideScore(home), parseSideScore(away)] };
}

/** The way to write a result that `parseResult` reads back, but for a `winner`. */
export function formatResult(outcome: Outcome): string {
  if ("forfeit" in outcome)
    return ([0, 1] as const).map((side) => (outcome.forfeit.includes(side) ? "-" : "+")).join("/");
  const { score, drawnGames, shootout } = outcome;
  const text = [...score.map(formatScore), ...(drawnGames ? [drawnGames] : [])].join("-");
  return shootout ? `${text} (${shootout.join("-")} pens)` : text;
}

export const formatScore = (score: number): string => String(score).replace(/^0\.5$|\.5$/, "½");
