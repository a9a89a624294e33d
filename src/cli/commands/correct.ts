import type { Command } from "commander";
import { refuse } from "../../engine/errors.ts";
import { Fixtures } from "../../files/results/fixtures.ts";
import { addExamples } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing, dependentsOption } from "../event-file.ts";
import { addPlaceFlags, findMatch, inlineResult, type PlaceFlags, referenceTo, resultOf } from "../naming.ts";

interface Flags extends ChangeFlags, PlaceFlags {
  winner?: string;
  reason?: string;
  clear?: boolean;
}

export function define(command: Command): void {
  changing(
    command,
    "change or clear a result",
    "Replaces a result. Swiss rounds that are paired already stand, and a bracket's unplayed matches follow.",
  ).argument("<result...>", "PLAYER SCORE PLAYER, or TABLE SCORE; with --clear, no score");
  addPlaceFlags(command)
    .option("--winner <player>", "who won a level match")
    .option("--reason <text>", "why, for the history")
    .option("--clear", "make the match unplayed again")
    .addOption(dependentsOption())
    .action(correct);
  addExamples(
    command,
    "cup.json Ada 0-1 Ben --dry-run",
    "cup.json 14 1-0 --round 2",
    "cup.json Ada Ben --clear",
  );
}

async function correct(path: string, words: string[], flags: Flags, command: Command): Promise<void> {
  const { dependents, reason } = flags;
  if (flags.clear && words.length > 2) command.error("error: with --clear, name the match and give no score");
  const given = flags.clear ? null : inlineResult(command, words, flags);
  await changeEvent(path, flags, (tournament) => {
    const fixtures = new Fixtures(tournament);
    const match = findMatch(fixtures, given?.reference ?? referenceTo(words, flags), "played");
    if (given)
      return {
        type: "correct",
        match: match.id,
        result: resultOf(fixtures, match, given, flags.winner),
        dependents,
        reason,
      };
    if (dependents === "keep") refuse("invalid-input", "What followed from a cleared result cannot be kept.");
    return { type: "clear", match: match.id, dependents };
  });
}
