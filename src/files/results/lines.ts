import { refuse } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { nameKey, tidyName } from "../names.ts";
import { quote } from "../notices.ts";
import { parseResult } from "./score.ts";
import { BLANK_ROW, leaderOf, type Outcome, type ResultRow, reversed } from "./types.ts";

const LONGEST_LINE = 4 * LIMITS.nameLength;
const VALUE = String.raw`(?:1/2|\d*½|\d+(?:[.,]5)?)`;
const RESULT = String.raw`(?:${VALUE} ?[-–:] ?${VALUE}(?:-\d)?(?: \([^()]*\)| ?ff| aet)?|[+-][/:][+-])`;
const VERSUS = String.raw` (?:vs?\.?|versus|plays|[-–—]) `;

const SENTENCE = /^# ?(.+?) plays # ?(.+?)"?(?: ?[,;] ?"?(?:# ?(.+) wins|(draw))\.?"?(?:[,;].*)?)?[,;]*$/i;
const UNMARKED_SENTENCE = new RegExp(
  `^(.+?)${VERSUS}(.+?)(?:[,:]| [-–—]) (?:\\1 wins()|\\2 wins()|draw)\\.?$`,
  "i",
);
const VERDICT_BETWEEN = new RegExp(
  String.raw`^(.+?) (?:(beats?|def(?:\.|eats|eated))|(lost to|loses to)|draws? with|drew with|draw) (.+?)(?:,? (${RESULT}))?$`,
  "i",
);
const BYE = /^(?:bye: (.+)|(.+?)(?:(?::| [-–—]| vs?\.?| has (?:a|the))? bye| \(bye\)))$/i;
/** As in a newspaper: "Rovers 2 City 1". A name with a number in it could be split in two ways, and is not read. */
const SCORE_AFTER_EACH = /^(\D+) (\d{1,3}),? (\p{L}\D*) (\d{1,3})$/u;
/** A verdict in any other form must not pass for the end of a name. */
const STRAY_VERDICT = /[,; ]#|[,;].*\b(wins?|won|draws?|drawn|loses|tie)\W*$/i;
const NUMBERED_THING =
  /^(player|team|table|board|court|match|game|round|(match)?day|week|group|division|season|page)$/i;
const BY_TABLE = new RegExp(String.raw`^(?:(?:table|board) )?(\d+)[.:)]? (${RESULT})$`, "i");
const SCORE_LAST = new RegExp(`^(.+?)${VERSUS}(.+?)[,:]? (${RESULT})$`, "i");
const SCORE_BETWEEN = new RegExp(`^(.+?) (${RESULT}) (.+)$`, "i");
const FIXTURE = new RegExp(`^(.+?)${VERSUS}(.+)$`, "i");
const SEASON = /^(19|20)\d\d/;
const ENDS_IN_SCORE = /\d ?[-:] ?\S+$|[ \d]½$/;
const STARTS_WITH_SCORE = new RegExp(`^${RESULT}($|[ ,])`);

export const isSentence = (line: string): boolean => /^"?#.{1,400} plays #/i.test(line);

export const namesTwoSides = (cell: string): boolean => cell.length <= LONGEST_LINE && FIXTURE.test(cell);

/** The commas in "Lane, Ada 0,5-0,5 Ito, Ben" do not make a table of it. */
export function areResultLines(lines: readonly string[]): boolean {
  const hasScore = (line: string) =>
    line.length <= LONGEST_LINE &&
    !/[\t;|"]|\D,\S/.test(line) &&
    ([SCORE_LAST, UNMARKED_SENTENCE, VERDICT_BETWEEN, BYE].some((form) => form.test(line)) ||
      /[^, ]$/.test(SCORE_BETWEEN.exec(line)?.[1] ?? ""));
  const withComma = lines.filter((line) => line.includes(","));
  return (
    lines.some((line) => line[0] === "#" && isSentence(line)) ||
    (withComma.length > 0 && withComma.every(hasScore))
  );
}

/** Reads `#A plays #B, #B wins`, `A 2-1 B`, `A v B 2-1`, `A beat B`, `A v B` or `7 1-0`, where 7 is a table. */
export function parseResultLine(text: string, row: number): ResultRow {
  const line = text.length > LONGEST_LINE ? "" : tidyName(text);
  const found = (players: string[], result: Outcome | null) => ({ ...BLANK_ROW, row, players, result });

  const sentence = SENTENCE.exec(line && tidyName(text.replace(/^"/, "").replaceAll("\t", ",")));
  if (sentence && (sentence[3] || sentence[4] || !STRAY_VERDICT.test(sentence[2]))) {
    const [, home, away, winner, draw] = sentence;
    return found([home, away], winner || draw ? outcomeFor(winner ?? draw, [home, away]) : null);
  }
  if (!isSentence(line)) {
    const [, table, tableResult] = BY_TABLE.exec(line) ?? [];
    if (table) return { ...found([], parseResult(tableResult)), table: Number(table) };
    const [, first, second, last] = SCORE_LAST.exec(line) ?? [];
    if (last) return found([first, second], parseResult(last));
    const [, home, between, away] = SCORE_BETWEEN.exec(line) ?? [];
    if (between && !SEASON.test(between) && !STARTS_WITH_SCORE.test(away))
      return found([home, away], parseResult(between));
    const [, one, other, oneWon, otherWon] = UNMARKED_SENTENCE.exec(line) ?? [];
    if (one) return found([one, other], outcomeFor(oneWon === "" ? "1" : otherWon === "" ? "2" : "=", []));
    const [, subject, beat, lost, object, score = ""] = VERDICT_BETWEEN.exec(line) ?? [];
    if (subject && !ENDS_IN_SCORE.test(object))
      return found([subject, object], scoredAs(outcomeFor(beat ? "1" : lost ? "2" : "=", []), score, text));
    const resting = BYE.exec(line)?.slice(1).join("");
    if (resting) return { ...found([resting], null), bye: "pairing" };
    const [, host, scored, guest, conceded] = SCORE_AFTER_EACH.exec(line) ?? [];
    if (host && !namesTwoSides(line) && !NUMBERED_THING.test(host))
      return found([host, guest], { score: [Number(scored), Number(conceded)] });
    const fixture = FIXTURE.exec(line);
    if (fixture && !ENDS_IN_SCORE.test(fixture[2]) && !STRAY_VERDICT.test(fixture[2]))
      return found(fixture.slice(1), null);
  }
  const forms = /#\S/.test(line)
    ? '"#Ada plays #Ben, #Ben wins" or "#Ada plays #Ben, draw"'
    : '"Ada 2-1 Ben"';
  return refuse("invalid-result-line", `${quote(text)} is not a result. Write it like ${forms}.`);
}

/** People give the score beside a verdict either way round: "Ada lost to Ben 2-1". */
export function scoredAs(verdict: Outcome, score: string, whole: string): Outcome {
  const given = parseResult(score);
  if (!given) return verdict;
  if ((leaderOf(given) === null) !== (leaderOf(verdict) === null))
    refuse("contradictory-result", `the score in ${quote(whole)} does not agree with who won.`);
  return leaderOf(given) === leaderOf(verdict) ? given : reversed(given);
}

/** The result that a winner's name, a side or the word "draw" stands for. */
export function outcomeFor(winner: string, players: readonly string[]): Outcome {
  const named = players.map((name) => nameKey(name) === nameKey(winner));
  if (named[0] && named[1]) refuse("ambiguous-player", `both players are called ${quote(winner)}.`);
  if (named[0] || (!named[1] && /^(home|white|h|1)$/i.test(winner))) return { score: [1, 0] };
  if (named[1] || /^(away|black|2)$/i.test(winner)) return { score: [0, 1] };
  if (/^(drawn?|tied?|remis|unentschieden|d|x|=)$/i.test(winner)) return { score: [0.5, 0.5] };
  return refuse("unknown-winner", `the winner ${quote(winner)} is not one of the two players.`);
}
