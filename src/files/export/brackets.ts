import { refuse } from "../../engine/errors.ts";
import { type BracketLayout, layOutBracket } from "../../engine/views/bracket-layout.ts";
import type { Match } from "../../engine/views/types.ts";
import type { Tournament } from "../../library/tournament.ts";
import { copyOf } from "../event.ts";
import { groupBy, labeller } from "../names.ts";
import { formatScore } from "../results/score.ts";
import { groupName } from "./display.ts";
import { outcomeOf, roundName, sideName } from "./matches.ts";

/** A bracket with its words, ready to be drawn as text or as a picture. */
export interface BracketDrawing extends Pick<BracketLayout, "columns" | "rows" | "links"> {
  title: string;
  headings: { text: string; column: number; row: number }[];
  boxes: { column: number; row: number; number: number | null; sides: DrawnSide[] }[];
  /** Drawn in a column of its own, to the right of the box that decides it. */
  winner: { from: number; side: DrawnSide };
}

export interface DrawnSide {
  name: string;
  score: string;
  /** `open` is a slot without a player. */
  look: "won" | "lost" | "plain" | "open";
}

/** The brackets of one stage, or of every knockout that has opened. Before the start, the draw as it would be. */
export function bracketsOf(event: Tournament, stage?: number): BracketDrawing[] {
  const { stages, next } = event.summary();
  const tournament = next.action === "start" && stages[0].knockout ? started(event) : event;
  const label = labeller(tournament.players);
  const drawn = (match: Match): DrawnSide[] =>
    match.sides.map((side, index) => ({
      name: side.state === "empty" ? "Bye" : sideName(side, label),
      score: scoreOf(match, index),
      look: !side.player
        ? "open"
        : !match.result
          ? "plain"
          : side.player.id === match.winner?.id
            ? "won"
            : "lost",
    }));
  const knockouts = tournament
    .summary()
    .stages.filter(({ knockout, number }) => knockout && number === (stage ?? number));
  return knockouts.flatMap((summary) => {
    // A reset that was not needed is left out, but the empty places inside a bracket keep its shape.
    const matches = tournament
      .matches({ stage: summary.number })
      .filter(({ status, bracket }) => status !== "void" || bracket !== "final");
    return [...groupBy(matches, ({ group }) => group)].map(([group, own]) => {
      const layout = layOutBracket(own);
      const from = layout.boxes.findLastIndex(({ match }) => match.bracket !== "third-place");
      const { winner } = layout.boxes[from].match;
      const isTitle =
        !group && summary.number === stages.length && stages.filter(({ knockout }) => knockout).length === 1;
      const crown = { text: isTitle ? "Champion" : "Winner", column: layout.boxes[from].column + 1, row: 0 };
      return {
        ...layout,
        columns: Math.max(layout.columns, crown.column + 1),
        winner: {
          from,
          side: { name: winner ? label(winner) : "?", score: "", look: winner ? "won" : "open" },
        },
        title: group ? `${summary.name}, ${groupName(group)}` : summary.name,
        headings: [
          ...layout.headings.map((heading) => ({ ...heading, text: roundName(heading, summary) })),
          crown,
        ],
        boxes: layout.boxes.map(({ match, column, row }) => ({
          column,
          row,
          number: match.number,
          sides: drawn(match),
        })),
      };
    });
  });
}

export function requireBrackets(tournament: Tournament, stage?: number): BracketDrawing[] {
  const brackets = bracketsOf(tournament, stage);
  if (brackets.length > 0) return brackets;
  return refuse(
    "no-bracket",
    stage ? `Stage ${stage} is not a knockout that has been drawn.` : "No knockout has been drawn.",
  );
}

function started(tournament: Tournament): Tournament {
  const copy = copyOf(tournament);
  copy.advance();
  return copy;
}

function scoreOf(match: Match, side: number): string {
  const outcome = outcomeOf(match);
  if (outcome && "forfeit" in outcome) return outcome.forfeit.some((absent) => absent === side) ? "ff" : "";
  const { score } = match.sides[side];
  return score === null ? "" : formatScore(score) + (outcome?.shootout ? ` (${outcome.shootout[side]})` : "");
}
