import { statSync } from "node:fs";
import { type Command, Option } from "commander";
import { refuse } from "../../engine/errors.ts";
import { type ExportOptions, exportTournament } from "../../files/export/index.ts";
import { EXPORT_FORMATS, EXPORT_TABLES } from "../../files/export/kinds.ts";
import { addExamples, countValue } from "../arguments.ts";
import { onDisk, writeAtomically } from "../disk.ts";
import { note, printData, warn } from "../output.ts";
import { addRankingFlags, type RankingFlags, rankedEvent } from "../rules.ts";
import { readSource } from "../source.ts";

interface Flags extends ExportOptions, RankingFlags {
  output?: string;
}

export function define(command: Command): void {
  command
    .summary("write a spreadsheet, a page, a picture or a TRF")
    .description(
      "csv and xlsx give tables, html the whole event as one page, svg a bracket, trf a report for FIDE,\n" +
        "and json a copy that opens on another machine. Only json and trf hold private details.",
    )
    .argument("<file>", "an event file, a TRF or a table of results")
    .addOption(new Option("--to <format>", "what to write").choices(EXPORT_FORMATS).makeOptionMandatory())
    .option("--output <path>", "where; by default standard output")
    .addOption(
      new Option("--what <table>", "for csv, by default standings; for xlsx, by default all").choices(
        EXPORT_TABLES,
      ),
    )
    .option("--stage <n>", "only this stage", countValue)
    .option("--round <n>", "only this round's pairings or results", countValue)
    .option("--group <name>", "the section that a TRF reports");
  addRankingFlags(command).action(write);
  addExamples(
    command,
    "cup.json --to html --output cup.html",
    "cup.json --to csv --what results > results.csv",
  );
}

async function write(path: string, flags: Flags, command: Command): Promise<void> {
  const output = flags.output === "-" ? undefined : flags.output;
  if (output === undefined && flags.to === "xlsx" && process.stdout.isTTY)
    command.error("error: a workbook needs --output");
  const source = readSource(path, flags);
  if (output !== undefined && path !== "-" && isSameFile(path, output))
    refuse("same-file", `That would overwrite ${path} itself.`);
  const tournament = await rankedEvent(source, flags);
  const { content, warnings } = await exportTournament(tournament, flags);
  for (const warning of warnings) warn(warning);
  if (output === undefined) return printData(content);
  writeAtomically(output, content);
  note(`Wrote ${output}.`);
}

function isSameFile(input: string, output: string): boolean {
  const [a, b] = [input, output].map((path) =>
    onDisk("write", path, () => statSync(path, { bigint: true, throwIfNoEntry: false })),
  );
  return b?.isFile() === true && a?.ino === b.ino && a.dev === b.dev;
}
