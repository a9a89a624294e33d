import { existsSync } from "node:fs";
import type { Command } from "commander";
import { refuse } from "../../engine/errors.ts";
import type { Command as EventCommand } from "../../engine/tournament/commands.ts";
import { plural } from "../../engine/tournament/words.ts";
import { Fixtures, toResult } from "../../files/results/fixtures.ts";
import { isSentence } from "../../files/results/lines.ts";
import { resultCommands } from "../../files/results/report.ts";
import type { Tournament } from "../../library/tournament.ts";
import { addExamples, countValue } from "../arguments.ts";
import { readInput } from "../disk.ts";
import { type ChangeFlags, changeEvent, changing, noteNextStep } from "../event-file.ts";
import { addPlaceFlags, findMatch, inlineResult, type PlaceFlags, resultOf } from "../naming.ts";
import { note } from "../output.ts";
import { addReadingFlags, inFile, type ReadingFlags, resultsIn } from "../reading.ts";

interface Flags extends ChangeFlags, PlaceFlags, ReadingFlags {
  winner?: string;
  game?: number;
}

export function define(command: Command): void {
  changing(
    command,
    "enter results",
    "Enters a file of results, all or nothing; or one result, as PLAYER SCORE PLAYER or TABLE SCORE.\n" +
      'A score is 2-1, ½-½, draw, 2-1-1 with drawn games, "1-1 (4-2 pens)", or +/- for a forfeit.\n' +
      "A file is what `drawsheet pair --csv` gave, filled in; any table with the columns home, away and result;\n" +
      'or lines such as "Ada 2-1 Ben" and "#Ada plays #Ben, #Ben wins".',
  ).argument("[results...]", "a table or lines of results (- for standard input), or one result");
  addPlaceFlags(command)
    .option("--winner <player>", "who won a level match")
    .option("--game <n>", "the score is that of this game of a series", countValue);
  addReadingFlags(command).action(report);
  addExamples(
    command,
    "cup.json round.csv",
    'cup.json "Ada Lane" 2-1 Ben',
    "cup.json 7 draw",
    "cup.json < slips.txt",
  );
}

async function report(path: string, words: string[], flags: Flags, command: Command): Promise<void> {
  if (words.length === 0 && process.stdin.isTTY)
    command.error("error: give a file of results, or one result");
  if (words.length < 2 && (flags.winner ?? flags.game))
    command.error("error: --winner and --game go with one result");
  const decide =
    words.length < 2 ? fromFile(words[0] ?? "-", flags) : inline(inlineResult(command, words, flags), flags);
  noteNextStep(await changeEvent(path, flags, decide));
}

/** The file is read before the event is locked, since standard input may take its time. */
function fromFile(file: string, flags: Flags): (tournament: Tournament) => EventCommand {
  const isLine =
    (isSentence(file) || / [\d½]+ ?[-–:] ?[\d½]+( [^/\\]*)?$(?<!\.\w{3,4})/.test(file)) && !existsSync(file);
  const path = isLine ? "-" : file;
  const rows = resultsIn(path, isLine ? file : readInput(file), flags).map((row) => ({
    ...row,
    stage: row.stage ?? flags.stage ?? null,
    round: row.round ?? flags.round ?? null,
    group: row.group ?? flags.group ?? null,
  }));
  if (rows.every(({ result }) => !result))
    refuse("no-results", `${path === "-" ? "The input" : path} has no result filled in.`);
  const blank = rows.filter(({ result, bye }) => !result && !bye).length;
  if (blank > 0) note(`${plural(blank, "row has", "rows have")} no result yet.`);
  return (tournament) => inFile(path, () => resultCommands(tournament, rows));
}

function inline(
  given: ReturnType<typeof inlineResult>,
  { winner, game }: Flags,
): (tournament: Tournament) => EventCommand {
  return (tournament) => {
    const fixtures = new Fixtures(tournament);
    const players = fixtures.idsOf(given.reference);
    if (fixtures.takesAnyResult && players.length === 2 && (winner ?? game) === undefined)
      return { type: "record", players, result: toResult(given.outcome, players) };
    const match = findMatch(fixtures, given.reference, "open");
    const result = resultOf(fixtures, match, given, winner);
    if (game === undefined) return { type: "report", match: match.id, result };
    if ("forfeit" in result)
      refuse("invalid-score", "A game is won or drawn; only a match can be forfeited.");
    const [home, away] = result.score;
    const won = home === away ? null : match.sides[home > away ? 0 : 1].player;
    return { type: "report-game", match: match.id, game, winner: won?.id ?? null };
  };
}
