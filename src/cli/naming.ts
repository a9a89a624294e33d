// How the command line names a match, and a result for it.
import type { Command } from "commander";
import { refuse } from "../engine/errors.ts";
import type { Match } from "../engine/views/types.ts";
import { attempt } from "../files/notices.ts";
import {
  type Fixtures,
  isPlayable,
  type MatchReference,
  refuseUnpaired,
  titleOf,
} from "../files/results/fixtures.ts";
import { parseResult } from "../files/results/score.ts";
import { BLANK_ROW } from "../files/results/types.ts";
import { countValue } from "./arguments.ts";

export interface PlaceFlags {
  stage?: number;
  round?: number;
  group?: string;
}

export function addPlaceFlags(command: Command): Command {
  return command
    .option("--stage <n>", "in this stage", countValue)
    .option("--round <n>", "in this round", countValue)
    .option("--group <name>", "in this group");
}

/** Two players; or one word, which is a table, a match's number in a bracket, or its id. */
export function referenceTo(words: readonly string[], { stage, round, group }: PlaceFlags): MatchReference {
  const place = { ...BLANK_ROW, stage: stage ?? null, round: round ?? null, group: group ?? null };
  return words.length === 2 ? { ...place, players: [...words] } : { ...place, players: [], match: words[0] };
}

/** `PLAYER SCORE PLAYER`, `PLAYER PLAYER SCORE` or `MATCH SCORE`. Names around a score need no quotes. */
export function inlineResult(command: Command, words: readonly string[], flags: PlaceFlags) {
  const scores = [...words.keys()].filter((index) => index > 0 && isScore(words[index]));
  const at = scores.length === 1 ? scores[0] : 1;
  const isLast = at === words.length - 1;
  if (words.length < 2 || (words.length > 3 && (isLast || scores.length !== 1))) {
    command.error("error: give a result as PLAYER SCORE PLAYER or as TABLE SCORE");
  }
  const named = isLast ? words.slice(0, at) : [words.slice(0, at).join(" "), words.slice(at + 1).join(" ")];
  const outcome = parseResult(words[at]) ?? refuse("invalid-score", `"${words[at]}" is not a score.`);
  return { reference: referenceTo(named, flags), outcome };
}

const isScore = (word: string) => attempt([], 0, () => parseResult(word)) !== null;

/** The one match meant, among those that are `open`, `played` or `any`. */
export function findMatch(
  fixtures: Fixtures,
  reference: MatchReference,
  wanted: "open" | "played" | "any",
): Match {
  const all = fixtures.candidates(reference);
  const fitting = all.filter((match) => wanted === "any" || isPlayable(match) === (wanted === "open"));
  if (wanted === "played" && fitting.length > 1) {
    const places = fitting.map(({ stage, round }) => `--stage ${stage} --round ${round}`).join(", or ");
    refuse("ambiguous-match", `${titleOf(fitting[0])} has been played more than once. Add ${places}.`);
  }
  return (wanted === "open" ? fitting[0] : fitting.at(-1)) ?? all.at(-1) ?? refuseUnpaired(reference);
}

/** The result as the match takes it. `winner` settles a level score. */
export function resultOf(
  fixtures: Fixtures,
  match: Match,
  inline: ReturnType<typeof inlineResult>,
  winner?: string,
) {
  const result = fixtures.resultFor(match, inline.reference, inline.outcome);
  return winner === undefined ? result : { ...result, winner: fixtures.players.one(winner).id };
}
