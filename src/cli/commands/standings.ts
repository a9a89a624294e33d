import { type Command, Option } from "commander";
import { refuse } from "../../engine/errors.ts";
import { type FideReport, fideReport } from "../../engine/ratings/cards.ts";
import type { Dates } from "../../engine/ratings/fide.ts";
import { resolveRules, type TableInput } from "../../engine/standings/index.ts";
import { eventStandings } from "../../files/export/event-tables.ts";
import {
  rankGroup,
  readableStandings,
  type StandingLine,
  standingsTable,
} from "../../files/export/standings.ts";
import type { Notice } from "../../files/notices.ts";
import { withoutUngrouped } from "../../files/results/rounds.ts";
import { adjustTables, type GroupTable, tablesOf } from "../../files/results/tables.ts";
import { decodeText } from "../../files/text.ts";
import { readTrf } from "../../files/trf/read.ts";
import { tableInputOf, tiebreaksOf } from "../../files/trf/table.ts";
import { addExamples, countValue, ruleOptions } from "../arguments.ts";
import { warn } from "../output.ts";
import { inFile, resultsIn, settle } from "../reading.ts";
import { addRankingFlags, adjustmentsIn, type RankingFlags, rankedEvent } from "../rules.ts";
import { readSource, type Source } from "../source.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

interface Flags extends OutputFlags, RankingFlags {
  format?: TableInput["system"];
  performance?: boolean;
}

export function define(command: Command): void {
  command
    .summary("show the table of an event, a TRF or a list of results")
    .description("Shows the standings. Flags change how they are ranked here, and never change the file.")
    .argument("<file>", "an event file, a TRF or a table of results; - for standard input")
    .option("--stage <n>", "the table of one stage", countValue)
    .addOption(
      new Option("--format <format>", "how plain results were paired").choices(["swiss", "round-robin"]),
    )
    .option("--performance", "add each player's FIDE performance and rating change");
  addRankingFlags(addOutputFlags(command)).action(showStandings);
  addExamples(
    command,
    "cup.json",
    "results.csv --rules premier-league --adjust deductions.csv",
    "open.trf --tiebreaks BH/C1,SB --performance --csv",
  );
}

async function showStandings(path: string, flags: Flags): Promise<void> {
  const source = readSource(path, flags);
  const lines = await { event: eventLines, trf: trfLines, table: resultLines }[source.kind](source, flags);
  const json = lines.map(({ extras, ...line }) => ({ ...line, entrant: undefined, ...extras }));
  show(
    flags,
    json,
    () => standingsTable(lines),
    () => readableStandings(lines),
  );
}

async function eventLines(source: Source, flags: Flags): Promise<StandingLine[]> {
  const tournament = await rankedEvent(source, flags);
  const { stage, performance } = flags;
  if (!performance) return eventStandings(tournament, stage);
  const lines = eventStandings(tournament, stage ?? 1);
  const groups = [...new Set(lines.map(({ group }) => group ?? undefined))];
  const rows = groups.flatMap((group) => tournament.crosstable({ stage: stage ?? 1, group }).rows);
  return rows.map(({ cells: _, number: __, fide, ...line }) => ({
    ...line,
    extras: ratingColumns(
      line.player.rating ?? null,
      fide ?? refuse("invalid-input", "--performance needs FIDE's rules: add --rules fide-2026."),
    ),
  }));
}

/** Under a FIDE rule set the file's own points and tie-breaks hold, unless others are given. */
function trfLines({ path, content }: Source, flags: Flags): StandingLine[] {
  const trf = inFile(path, () => readTrf(decodeText(content, { encoding: flags.encoding }).text));
  const { known, warnings } = tiebreaksOf(trf);
  for (const warning of [...trf.warnings, ...(flags.tiebreaks ? [] : warnings)]) warn(warning);
  const { rules: name = "fide-2026" } = flags;
  const own = /^fide/i.test(name) ? { points: trf.points, tiebreaks: known } : {};
  const rules = resolveRules({ rules: name, ...own, ...ruleOptions(flags) }, tableInputOf(trf).system);
  const input = { ...tableInputOf({ ...trf, points: rules.points }), rules };
  const datesOf = (entrant: number) => ({
    birthDate: trf.players[entrant].birthDate,
    startDate: trf.details.startDate,
  });
  return rank([{ group: null, input }], flags, datesOf).map((line) => ({
    ...line,
    startNumber: trf.players[line.entrant].number,
  }));
}

function resultLines({ path, content }: Source, flags: Flags): StandingLine[] {
  const notices: Notice[] = [];
  const results = withoutUngrouped(resultsIn(path, content, flags, { standAlone: true }), notices);
  settle(notices);
  const stage = flags.stage ?? results[0]?.stage ?? 1;
  const own = results.filter((result) => (result.stage ?? 1) === stage);
  if (own.length === 0 && results.length > 0) refuse("unknown-stage", `${path} has no stage ${stage}.`);
  if (own.length < results.length && !flags.stage) warn("This is the first of several stages; see --stage.");
  const options = { ...ruleOptions(flags), system: flags.format };
  // A mistake in the flags is not the file's.
  resolveRules(options, "swiss");
  return rank(
    inFile(path, () => tablesOf(own, options)),
    flags,
  );
}

function rank(tables: GroupTable[], { adjust, performance }: Flags, datesOf?: (entrant: number) => Dates) {
  if (adjust !== undefined) inFile(adjust, () => adjustTables(tables, adjustmentsIn(adjust)));
  return tables.flatMap((table) => {
    const { entrants } = table.input;
    return rankGroup(table).map((line) =>
      performance
        ? {
            ...line,
            extras: ratingColumns(
              entrants[line.entrant].rating,
              fideReport(entrants, line.entrant, datesOf?.(line.entrant)),
            ),
          }
        : line,
    );
  });
}

const ratingColumns = (rating: number | null, report: FideReport) => ({
  rating,
  performance: report.performance,
  rating_change: report.change,
  new_rating: report.rating,
});
