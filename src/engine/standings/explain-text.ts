import { TIEBREAKS } from "./catalogue.ts";
import type { Arithmetic, MiniTableRow, Neighbour, PlaceFacts } from "./explanation.ts";
import { formatNumber, pointsText, type Term } from "./working.ts";

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const LIST = new Intl.ListFormat("en-GB");

export const ordinal = (rank: number): string => `${rank}${SUFFIXES[ORDINAL_RULES.select(rank)] ?? "th"}`;
/** A label loses its capital, unless it starts with somebody's name or is a programmer's own. */
function inSentence(label: string): string {
  const isOurs = TIEBREAKS.some((tiebreak) => tiebreak.label === label);
  return isOurs && !/^(Buchholz|Sonneborn|Koya|Elo)/.test(label)
    ? label[0].toLowerCase() + label.slice(1)
    : label;
}

/** A value as the table shows it: a rate as a percentage. */
function figure({ code, value }: Arithmetic, decimals = 4): string {
  if (value === null) return "none";
  const isRate = TIEBREAKS.some((tiebreak) => tiebreak.code === code && tiebreak.rate);
  return isRate ? `${formatNumber(100 * value, decimals - 2)}%` : formatNumber(value, decimals);
}

export function placeText({ player, rank, points, above, below }: PlaceFacts): string {
  const shared = [above, below].some((other) => other?.rank === rank);
  const opening = `${player.name} is ${shared ? "joint " : ""}${ordinal(rank)} with ${pointsText(points)}.`;
  const comparisons = [
    above && comparison(player.name, above, "Behind"),
    below && comparison(player.name, below, "Ahead of", above?.decidedBy === below.decidedBy),
  ];
  return [opening, ...comparisons.filter((lines) => lines !== null).map((lines) => lines.join("\n"))].join(
    "\n\n",
  );
}

/** `isRepeat` says that the same tie-break has just been explained for the other neighbour. */
function comparison(name: string, other: Neighbour, relation: string, isRepeat = false): string[] {
  const { own, theirs, miniTables } = other;
  const level = LIST.format(other.levelOn.map(({ label }) => inSentence(label)));
  if (!own || !theirs) {
    return [
      `Level with ${other.player.name}${level && ` on ${level}`}: nothing separates them, so they share the place.`,
    ];
  }
  const heading = `${relation} ${other.player.name} (${ordinal(other.rank)})`;
  const figures = contrast(own, theirs);
  if (own.code === "PTS") return [`${heading} on points, ${figures}.`];
  const premise = level && `level on ${level}, so `;
  if (own.code === "LOT") return [`${heading}: ${premise}a drawing of lots decides.`];
  const verdict = `${heading}: ${premise}${inSentence(own.label)} decides`;
  const meaning = isRepeat || own.description === own.label ? [] : [own.description];
  if (miniTables.length > 0) {
    const tables = miniTables.flatMap((rows, index) => miniTableLines(rows, index, own.code === "H2H/W"));
    return [`${verdict}.`, ...meaning, ...tables];
  }
  return [
    `${verdict}, ${figures}.`,
    ...meaning,
    ...(isRepeat ? [] : sumLines(name, own)),
    ...sumLines(other.player.name, theirs),
  ];
}

/** Two values, with as many decimals as it takes to tell them apart. */
function contrast(own: Arithmetic, theirs: Arithmetic): string {
  const decimals = [4, 6, 9].find((places) => figure(own, places) !== figure(theirs, places)) ?? 12;
  return `${figure(own, decimals)} against ${figure(theirs, decimals)}`;
}

const termLine = ({ text, amount, cut }: Term): string =>
  `  ${text}: ${formatNumber(amount)}${cut ? ", not counted" : ""}`;

function sumLines(name: string, sum: Arithmetic): string[] {
  const { value, terms, division } = sum;
  if (value === null) return [`${name} has no value for it, which ranks last.`];
  const lines = terms.map(termLine);
  if (division) {
    const total = terms.slice(0, division.terms).reduce((sum, term) => sum + (term.cut ? 0 : term.amount), 0);
    const quotient = `${formatNumber(total)} ÷ ${formatNumber(division.by)} = ${formatNumber(total / division.by)}`;
    lines.splice(division.terms, 0, `  ${quotient}`);
  }
  return [`${name}: ${figure(sum)}`, ...lines];
}

function miniTableLines(rows: readonly MiniTableRow[], index: number, countsWins: boolean): string[] {
  const names = LIST.format(rows.map((row) => row.player.name));
  const heading = index === 0 ? `Among ${names}:` : `Again, among only ${names}:`;
  return [heading, ...rows.flatMap((row) => [miniRowLine(row, countsWins), ...row.terms.map(termLine)])];
}

function miniRowLine(row: MiniTableRow, countsWins: boolean): string {
  const parts = [countsWins ? `${row.points} won` : pointsText(row.points)];
  if (row.difference !== null) {
    parts.push(
      `goal difference ${row.difference > 0 ? "+" : ""}${formatNumber(row.difference)}`,
      `${formatNumber(row.for ?? 0)} scored`,
    );
  }
  if (row.atBest !== null && row.atBest !== row.points) {
    parts.push(`at most ${formatNumber(row.atBest)} had they won the games not played`);
  }
  return `${row.player.name}: ${parts.join(", ")}`;
}
