import { type Command, Option } from "commander";
import { refuse } from "../engine/errors.ts";
import { fideReport } from "../engine/ratings/cards.ts";
import type { TableInput } from "../engine/standings/index.ts";
import { withoutColumns } from "../files/export/display.ts";
import { rankGroup, type StandingLine, standingsTable } from "../files/export/standings.ts";
import { trfTable } from "../files/export/trf-standings.ts";
import type { Notice } from "../files/notices.ts";
import { readAdjustments } from "../files/results/adjustments.ts";
import { adjustTables, type GroupTable, tablesOf } from "../files/results/tables.ts";
import type { Trf } from "../files/trf/types.ts";
import { addExamples, addRuleFlags, countValue, type RuleFlags, ruleOptions } from "./arguments.ts";
import { readInput } from "./disk.ts";
import { warn } from "./output.ts";
import { addReadingFlags, inFile, type ReadingFlags, resultsIn, settle } from "./reading.ts";
import { openSource } from "./source.ts";
import { addOutputFlags, type OutputFlags, show } from "./tables.ts";

interface Flags extends OutputFlags, RuleFlags, ReadingFlags {
  adjust?: string;
  stage?: number;
  format?: TableInput["system"];
  performance?: boolean;
}

export function define(command: Command): void {
  command
    .summary("show the table of an event, a TRF or a list of results")
    .description("Shows the standings. Flags change how they are ranked here, and never change the file.")
    .argument("<file>", "an event file, a TRF or a table of results; - for standard input");
  addRuleFlags(command)
    .option("--adjust <file>", "a table with name, and points, fair_play or lot")
    .option("--stage <n>", "the table of one stage", countValue)
    .addOption(
      new Option("--format <format>", "how plain results were paired").choices(["swiss", "round-robin"]),
    )
    .option("--performance", "add each player's FIDE performance and rating change");
  addReadingFlags(addOutputFlags(command)).action(showStandings);
  addExamples(
    command,
    "cup.json",
    "results.csv --rules premier-league --adjust deductions.csv",
    "open.trf --tiebreaks BH/C1,SB --performance --csv",
  );
}

async function showStandings(path: string, flags: Flags): Promise<void> {
  const source = await openSource(path, flags);
  const lines =
    source.kind === "trf" ? trfLines(source.trf, flags) : resultLines(path, source.content, flags);
  const table = () => standingsTable(lines);
  const hasScores = lines.some((line) => line.for + line.against > line.played);
  const readable = () => (hasScores ? table() : withoutColumns(table(), "for", "against"));
  show(
    flags,
    lines.map(({ extras, ...line }) => ({ ...line, entrant: undefined, ...extras })),
    table,
    readable,
  );
}

function trfLines(trf: Trf, flags: Flags): StandingLine[] {
  const notices: Notice[] = [];
  const table = { group: null, input: trfTable(trf, ruleOptions(flags), notices) };
  settle(notices);
  return rank([table], flags).map((line) => ({ ...line, startNumber: trf.players[line.entrant].number }));
}

function resultLines(path: string, content: Uint8Array, flags: Flags): StandingLine[] {
  const results = resultsIn(path, content, flags, true);
  const stage = flags.stage ?? results[0]?.stage ?? 1;
  const own = results.filter((result) => (result.stage ?? 1) === stage);
  if (own.length === 0 && results.length > 0) refuse("unknown-stage", `${path} has no stage ${stage}.`);
  if (own.length < results.length && !flags.stage) warn("This is the first of several stages; see --stage.");
  return rank(
    inFile(path, () => tablesOf(own, { ...ruleOptions(flags), system: flags.format })),
    flags,
  );
}

function rank(tables: GroupTable[], { adjust, performance }: Flags) {
  if (adjust !== undefined) {
    inFile(adjust, () => {
      const { adjustments, notices } = readAdjustments(readInput(adjust));
      settle(notices);
      adjustTables(tables, adjustments);
    });
  }
  return tables.flatMap((table) =>
    rankGroup(table).map((line) =>
      performance ? { ...line, extras: ratingColumns(table.input, line.entrant) } : line,
    ),
  );
}

function ratingColumns({ entrants }: TableInput, entrant: number) {
  const { performance, change, rating } = fideReport(entrants, entrant);
  return { rating: entrants[entrant].rating, performance, rating_change: change, new_rating: rating };
}
