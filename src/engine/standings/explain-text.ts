import type { Arithmetic, MiniTableRow, Neighbour, PlaceFacts } from "./explanation.ts";
import { formatNumber, type Term } from "./working.ts";

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const LIST = new Intl.ListFormat("en-GB");

const ordinal = (rank: number): string => `${rank}${SUFFIXES[ORDINAL_RULES.select(rank)] ?? "th"}`;
const pointsText = (points: number): string => `${formatNumber(points)} ${points === 1 ? "point" : "points"}`;
const figure = (value: number | null, decimals?: number): string =>
  value === null ? "none" : formatNumber(value, decimals);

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

function comparison(name: string, other: Neighbour, relation: string, ownShown = false): string[] {
  const { own, theirs, miniTables } = other;
  const level = LIST.format(other.levelOn.map(({ code, label }) => (code === "PTS" ? "points" : label)));
  if (!own || !theirs) {
    return [
      `Level with ${other.player.name}${level && ` on ${level}`}: nothing separates them, so they share the place.`,
    ];
  }
  const heading = `${relation} ${other.player.name} (${ordinal(other.rank)})`;
  const figures = contrast(own.value, theirs.value);
  if (own.code === "PTS") return [`${heading} on points, ${figures}.`];
  const verdict = `${heading}: ${level && `level on ${level}, so `}${own.label} decides`;
  if (miniTables.length > 0) return [`${verdict}.`, ...miniTables.flatMap(miniTableLines)];
  return [
    `${verdict}, ${figures}.`,
    ...(ownShown ? [] : sumLines(name, own)),
    ...sumLines(other.player.name, theirs),
  ];
}

/** Two values, with as many decimals as it takes to tell them apart. */
function contrast(own: number | null, theirs: number | null): string {
  const decimals = [4, 6, 9].find((places) => figure(own, places) !== figure(theirs, places)) ?? 12;
  return `${figure(own, decimals)} against ${figure(theirs, decimals)}`;
}

const termLine = ({ text, amount, cut }: Term): string =>
  `  ${text}: ${formatNumber(amount)}${cut ? ", not counted" : ""}`;

function sumLines(name: string, { value, terms, division }: Arithmetic): string[] {
  if (value === null) return [`${name} has no value for it, which ranks last.`];
  const lines = terms.map(termLine);
  if (division) {
    const total = terms.slice(0, division.terms).reduce((sum, term) => sum + (term.cut ? 0 : term.amount), 0);
    const quotient = `${formatNumber(total)} ÷ ${formatNumber(division.by)} = ${formatNumber(total / division.by)}`;
    lines.splice(division.terms, 0, `  ${quotient}`);
  }
  return [`${name}: ${figure(value)}`, ...lines];
}

function miniTableLines(rows: readonly MiniTableRow[], index: number): string[] {
  const names = LIST.format(rows.map((row) => row.player.name));
  const heading = index === 0 ? `Among ${names}:` : `Again, among only ${names}:`;
  return [heading, ...rows.flatMap((row) => [miniRowLine(row), ...row.terms.map(termLine)])];
}

function miniRowLine(row: MiniTableRow): string {
  const parts = [pointsText(row.points)];
  if (row.difference !== null) {
    parts.push(
      `goal difference ${row.difference > 0 ? "+" : ""}${figure(row.difference)}`,
      `${figure(row.for)} scored`,
    );
  }
  if (row.atBest !== null && row.atBest !== row.points) {
    parts.push(`at most ${formatNumber(row.atBest)} with the games not played`);
  }
  return `${row.player.name}: ${parts.join(", ")}`;
}
