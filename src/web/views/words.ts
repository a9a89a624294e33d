import type { Match, RoundOutline, Side, StageSummary } from "../../engine/views/types.ts";

const formatCount = (count: number): string => count.toLocaleString("en");

/** Halves are written as on a wall chart: ½, 3½. */
export function formatPoints(points: number): string {
  const size = Math.abs(points);
  const digits = size % 1 === 0.5 ? `${Math.floor(size) || ""}½` : String(Number(size.toFixed(3)));
  return points < 0 ? `−${digits}` : digits;
}

export function formatChange(change: number, decimals = 0): string {
  const size = Math.abs(change).toFixed(decimals);
  if (Number(size) === 0) return size;
  return `${change > 0 ? "+" : "−"}${size}`;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (rank: number): string =>
  `${formatCount(rank)}${SUFFIXES[ORDINALS.select(rank)] ?? "th"}`;

export const isOpen = (match: Match): boolean => match.status === "ready" || match.status === "playing";

export const sideOf = (match: Match, playerId: string | null | undefined): number =>
  match.sides.findIndex((side) => side.player !== null && side.player.id === playerId);

export const hasWon = (match: Match, side: Side): boolean =>
  side.player !== null && match.winner?.id === side.player.id;

/** A slot that is not yet known says what feeds it; one that is empty for good is a bye. */
export function sideName(side: Side): string {
  if (side.player) return side.player.name;
  return side.state === "empty" ? "Bye" : side.source.label;
}

/** One side's figure: its score, with a shoot-out in brackets, or its part in a forfeit. */
export function sideScore(match: Match, index: number): string {
  const { result } = match;
  const { player, score } = match.sides[index];
  if (match.bye) return "";
  if (result && "forfeit" in result) return player && result.forfeit.includes(player.id) ? "FF" : "W";
  if (!result) return score === null ? "" : formatPoints(score);
  const shootout = result.shootout ? ` (${result.shootout[index]})` : "";
  return formatPoints(result.score[index]) + shootout;
}

/** The score from the point of view of side `first`; empty before there is one. */
export function scoreLine(match: Match, first = 0): string {
  const { result } = match;
  const order = [first, 1 - first];
  if (result && "score" in result && !match.bye) {
    const figures = order.map((index) => formatPoints(result.score[index]));
    const { drawnGames, shootout } = result;
    const line = [...figures, ...(drawnGames ? [drawnGames] : [])].join("–");
    return shootout ? `${line} (${order.map((index) => shootout[index]).join("–")})` : line;
  }
  const figures = order.map((index) => sideScore(match, index));
  return figures.includes("") ? "" : figures.join("–");
}

export function roundName(rounds: readonly RoundOutline[], match: Pick<Match, "round" | "bracket">): string {
  const outline = rounds.find(({ round, bracket }) => round === match.round && bracket === match.bracket);
  return outline?.name ?? `Round ${match.round}`;
}

export const groupName = (group: string): string => (group.length <= 2 ? `Group ${group}` : group);

export const isChess = (stage: StageSummary): boolean =>
  stage.format === "dutch" || stage.rules.name?.startsWith("fide") === true;

/** What the two sides are called, or `null` where the side makes no difference. */
export function sideWords(stage: StageSummary): readonly [string, string] | null {
  if (stage.options.game || stage.options.sides === false) return null;
  if (isChess(stage)) return ["White", "Black"];
  if (stage.knockout) return null;
  return stage.rules.scoring === "goals" || stage.options.sides ? ["Home", "Away"] : null;
}

export function tableWord(stage: StageSummary): string {
  if (isChess(stage)) return "Board";
  // A series that is ranked by game difference is also scored in "goals".
  return stage.rules.scoring === "goals" && (stage.options.bestOf ?? 1) === 1 ? "Pitch" : "Table";
}

/** A whole match in a sentence, for a screen reader. */
export function describeMatch(match: Match): string {
  const [first, second] = match.sides.map(sideName);
  const title = match.number === null ? "" : `Match ${match.number}: `;
  if (match.status === "void") return `${title}not played`;
  if (match.bye) return `${match.sides[0].state === "empty" ? second : first} has a bye`;
  const score = scoreLine(match);
  const facts = [
    `${first} against ${second}`,
    match.result && "forfeit" in match.result ? "forfeited" : score,
    match.winner && `won by ${match.winner.name}`,
    match.status === "playing" && "in play",
    isOpen(match) && match.table !== null && `table ${match.table}`,
  ];
  return title + facts.filter(Boolean).join(", ");
}
