import type { PlayedResult, Result } from "../../../engine/tournament/options.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { formatPoints } from "../../views/words.ts";

/** A result that takes one key, or one tap. The first of `keys` is the one shown. */
export interface Choice {
  keys: string;
  label: string;
  /** The result in words, for a screen reader. */
  meaning: string;
  result: Result;
}

/** By the games that the loser took. The signs suit a number pad. */
const WINNING_KEYS = [
  ["a+w", "s", "e"],
  ["b-", "n", "m"],
];
const DRAW_KEYS = "d*=";

const namesOf = (match: Match) => match.sides.map((side) => side.player?.name ?? "");
export const idsOf = (match: Match) => match.sides.map((side) => side.player?.id ?? "");

/** The likely scores, from the first side's best to its worst. Goals have too many. */
export function scoreChoices(match: Match, stage: StageSummary): Choice[] {
  const { scoring } = stage.rules;
  const needed = Math.floor(match.bestOf / 2) + 1;
  if ((scoring === "goals" && match.bestOf === 1) || needed > WINNING_KEYS[0].length) return [];
  const names = namesOf(match);
  const choice = (keys: string, score: number[], verdict: string): Choice => {
    const label = score.map(formatPoints).join("–");
    return { keys, label, meaning: `${label}, ${verdict}`, result: { score } };
  };
  const [first, second] = WINNING_KEYS.map((keys, side) =>
    keys
      .slice(0, needed)
      .map((key, lost) => choice(key, side === 0 ? [needed, lost] : [lost, needed], `${names[side]} wins`)),
  );
  const level = match.bestOf > 1 ? needed - 1 : scoring === "result" ? 0.5 : 0;
  const canDraw = !stage.knockout && stage.options.series?.level !== "first-win";
  return [...first, ...(canDraw ? [choice(DRAW_KEYS, [level, level], "draw")] : []), ...second.reverse()];
}

export function forfeitChoices(match: Match): Choice[] {
  const ids = idsOf(match);
  const absent = (keys: string, label: string, forfeit: string[]) => ({
    keys,
    label,
    meaning: label,
    result: { forfeit },
  });
  return [
    ...namesOf(match).map((name, side) => absent("xy"[side], `${name} forfeits`, [ids[side]])),
    absent("z", "Both forfeit", ids),
  ];
}

export function choiceForKey(key: string, match: Match, stage: StageSummary): Choice | undefined {
  if (key.length !== 1) return undefined;
  const choices = [...scoreChoices(match, stage), ...forfeitChoices(match)];
  return choices.find(({ keys }) => keys.includes(key.toLowerCase()));
}

/** Reads `2-1`, `½ ½`, `1-1-1` (with drawn games) or `1-1 4-3` (with a shoot-out). */
export function parseScore(text: string): PlayedResult | null {
  const parts = text.trim().split(/[\s:–-]+/);
  if (!parts.every((part) => /^(\d+([.,]\d+)?|\d*½)$/.test(part))) return null;
  const [first, second, ...more] = parts.map((part) => Number(part.replace("½", ".5").replace(",", ".")));
  if (second === undefined || more.length > 2) return null;
  const score = [first, second];
  if (more.length === 2) return { score, shootout: more };
  return more[0] ? { score, drawnGames: more[0] } : { score };
}
