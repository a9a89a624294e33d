import type { Bracket } from "../tournament/options.ts";
import type { Match } from "./types.ts";

/** Places are in columns and rows of one match's size; a row may be a fraction. */
export interface BracketLayout {
  columns: number;
  rows: number;
  boxes: { match: Match; column: number; row: number }[];
  /** From a box to the side of the box that its winner goes to, as indexes into `boxes`. */
  links: { from: number; to: number; side: number }[];
  /** Each takes half a row, above the first box of its column. */
  headings: { bracket: Bracket; round: number; column: number; row: number }[];
  /** The box whose winner wins the bracket; `null` in a part that has no final. */
  decider: number | null;
}

const HEADING = 0.5;

/** Lays out the matches of one knockout group as a tree, the losers' side below the winners'. */
export function layOutBracket(matches: readonly Match[]): BracketLayout {
  const layout: BracketLayout = { columns: 0, rows: 0, boxes: [], links: [], headings: [], decider: null };
  const boxOf = new Map<string, number>();

  function place(bracket: Bracket, firstColumn: number, top: number): void {
    const own = matches.filter((match) => match.bracket === bracket);
    const rounds = [...new Set(own.map((match) => match.round))].sort((a, b) => a - b);
    rounds.forEach((round, index) => {
      const column = firstColumn + index;
      layout.headings.push({ bracket, round, column, row: top });
      own
        .filter((match) => match.round === round)
        .forEach((match, position) => {
          const to = layout.boxes.length;
          const feeders = match.sides.flatMap(({ source }, side) => {
            const from = source.kind === "winner" ? boxOf.get(source.match) : undefined;
            return from === undefined ? [] : [{ from, to, side }];
          });
          const feederRows = feeders.map(({ from }) => layout.boxes[from].row);
          const row = feeders.length > 0 ? middle(feederRows, bracket) : top + HEADING + position;
          boxOf.set(match.id, to);
          layout.boxes.push({ match, column, row });
          layout.links.push(...feeders);
          layout.columns = Math.max(layout.columns, column + 1);
          layout.rows = Math.max(layout.rows, row + 1);
        });
    });
  }

  place("winners", 0, 0);
  place("losers", 0, layout.rows + HEADING / 2);
  const finalColumn = layout.columns;
  const finalBox = layout.boxes.length;
  const twoSided = matches.some((match) => match.bracket === "losers");
  place("final", finalColumn, 0);
  place("third-place", finalColumn, (layout.boxes[finalBox]?.row ?? 0) + 1 + HEADING / 2);
  const decider = layout.boxes.findLastIndex(
    ({ match }) => match.bracket === "final" && match.status !== "void",
  );
  return { ...layout, decider: decider < 0 ? null : decider };

  // A grand final stays level with the winners' final, where the eye looks for it.
  function middle(rows: readonly number[], bracket: Bracket): number {
    if (bracket === "final" && twoSided) return rows[0];
    return (Math.min(...rows) + Math.max(...rows)) / 2;
  }
}
