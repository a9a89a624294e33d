import type { Match, RoundOutline, StageSummary } from "../../../engine/views/types.ts";
import { groupName, roundName } from "../words.ts";

/** A part of a bracket that is drawn by itself. */
export interface Section {
  name: string;
  matches: Match[];
}

type Rounds = readonly Match[][];

function byRound(matches: readonly Match[]): Rounds {
  const rounds = new Map<string, Match[]>();
  for (const match of matches) {
    const key = `${match.bracket} ${match.round}`;
    const round = rounds.get(key) ?? [];
    rounds.set(key, round);
    round.push(match);
  }
  return [...rounds.values()];
}

const widest = (rounds: Rounds): number => Math.max(0, ...rounds.map((round) => round.length));
const upTo = (rounds: Rounds, width: number): Rounds => rounds.filter((round) => round.length <= width);

/** Both sides of a double elimination halve from round to round, so the same cut serves both. */
function subtrees(rounds: Rounds, size: number, prefix: string): Section[] {
  const parts = Math.ceil(widest(rounds) / size);
  const early = rounds.filter((round) => round.length >= parts);
  return Array.from({ length: parts }, (_, part) => ({
    name: `${prefix} ${part + 1} of ${parts}`,
    matches: early.flatMap((round) =>
      round.slice((part * round.length) / parts, ((part + 1) * round.length) / parts),
    ),
  }));
}

function startingFrom(rounds: Rounds, outline: readonly RoundOutline[]): string {
  const first = rounds.find((round) => round[0].bracket === "winners") ?? rounds[0];
  return `${roundName(outline, first[0])} onwards`;
}

/** Cuts a bracket into sheets of at most `size` first-round matches, and then the closing rounds, as a tennis draw is. */
function bracketSheets(matches: readonly Match[], outline: readonly RoundOutline[], size: number): Section[] {
  const sheets: Section[] = [];
  let rounds = byRound(matches);
  while (widest(rounds) > size) {
    const parts = Math.ceil(widest(rounds) / size);
    const prefix = sheets.length === 0 ? "Section" : `${startingFrom(rounds, outline)}, section`;
    sheets.push(...subtrees(rounds, size, prefix));
    rounds = upTo(rounds, Math.max(parts / 2, Math.min(4, size / 2)));
  }
  return [
    ...sheets,
    { name: sheets.length > 0 ? startingFrom(rounds, outline) : "", matches: rounds.flat() },
  ];
}

/** The whole draw, in sections if it is too large to read at once; then ever later cuts, which bring the closing rounds together. */
export function bracketCuts(
  matches: readonly Match[],
  outline: readonly RoundOutline[],
  size: number,
): Section[] {
  const rounds = byRound(matches);
  const first = widest(rounds);
  const cuts =
    first > size
      ? bracketSheets(matches, outline, size).slice(0, -1)
      : [{ name: "Whole draw", matches: [...matches] }];
  for (let width = Math.min(first / 2, size); width >= 4; width /= 2) {
    const later = upTo(rounds, width);
    cuts.push({ name: startingFrom(later, outline), matches: later.flat() });
  }
  return cuts;
}

/** The sheets of all the groups of a stage. A double elimination, with its two sides, takes half as many to a sheet. */
export function stageSheets(stage: StageSummary, matches: readonly Match[], size: number): Section[] {
  const firstRound = stage.format === "double-elimination" ? size / 2 : size;
  return (stage.groups.length > 0 ? stage.groups : [null]).flatMap((group) => {
    const own = matches.filter((match) => match.group === group);
    return bracketSheets(own, stage.rounds, firstRound).map((sheet) => ({
      ...sheet,
      name: [group !== null && groupName(group), sheet.name].filter(Boolean).join(" · "),
    }));
  });
}
