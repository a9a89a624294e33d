import { existsSync, mkdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import type { EloSwissEvent } from "../compat/eloswiss/event.ts";
import { readOutput, readSetup } from "../compat/eloswiss/read.ts";
import { runEloSwiss } from "../compat/eloswiss/run.ts";
import { SCHEDULES, type Schedule } from "../compat/eloswiss/schedule.ts";
import { refuse } from "../engine/errors.ts";
import { LIMITS } from "../engine/limits.ts";
import { quote } from "../files/notices.ts";
import { onDisk, readInput, writeAtomically } from "./disk.ts";
import { note, print, warn } from "./output.ts";
import { inFile } from "./reading.ts";

interface Flags {
  setup?: string;
  results?: string;
  output?: string | true;
  existing?: true;
  homeadvantage?: true;
  schedule: Schedule;
  playoff?: number;
  verbose?: true;
}

interface Paths {
  setup: string;
  results: string | undefined;
  output: string | undefined;
}

const USAGE_ERROR = 2;

/** EloSwiss's command line: the form with `--setup` that it documents, and the positional one that it has. */
export function run(args: string[]): number {
  const named = args.some((arg) => /^--setup(=|$)/.test(arg));
  const command = commandFor(named);
  try {
    command.parse(args[0] === "eloswiss" ? args.slice(1) : args, { from: "user" });
    if (command.args[0] && command.opts().results) command.error("error: name the results file only once");
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : USAGE_ERROR;
  }
  const flags = command.opts<Flags>();
  const [csv, setup = "", output] = command.args;
  perform(flags, {
    setup: flags.setup ?? setup,
    results: flags.results || csv || undefined,
    output: typeof flags.output === "string" ? flags.output : flags.output && output,
  });
  return 0;
}

function commandFor(named: boolean): Command {
  const command = new Command(named ? "drawsheet" : "drawsheet eloswiss")
    .description("Draws rounds and keeps Elo ratings, with the files of EloSwiss.")
    .version(createRequire(import.meta.url)("../../package.json").version, "--version")
    .exitOverride()
    .showHelpAfterError("(add --help for the options)")
    .configureOutput({ outputError: (text) => note(text.trimEnd()) });
  if (named) {
    command
      .requiredOption("--setup <file>", "JSON with Name and Players")
      .option("--output <path>", "the file to write, or a folder to write tournament.json into");
  } else {
    command
      .argument("<csv>", 'the results, as for --results; "" for none')
      .argument("<setup>", "JSON with Name and Players")
      .argument("[out]", "the file to write")
      .option("--output", "write the file");
  }
  const schedule = new Option(
    "--schedule <kind>",
    "all Swiss rounds, everyone against everyone, or one round",
  );
  const playoff = new Option("--playoff [size]", "add a playoff round for the best 2, 4, 8, 16, …");
  return command
    .option("--results <file>", "lines such as: #Ada plays #Ben, #Ben wins")
    .option("--existing", "carry on from the output of an earlier run")
    .option("--homeadvantage", "expect more of the first-named player")
    .addOption(schedule.choices(SCHEDULES).default("swiss"))
    .addOption(playoff.preset("16").argParser(playoffSize))
    .option("-v, --verbose", "say what was read and written");
}

const PLAYOFF_NAMES = ["final", "semifinal", "quarterfinal", "playoff"];

function playoffSize(text: string): number {
  const named = PLAYOFF_NAMES.indexOf(text.toLowerCase().replace("-", ""));
  if (named >= 0) return 2 ** (named + 1);
  if (/^\d+$/.test(text) && Number(text) >= 2) return Number(text);
  throw new InvalidArgumentError("It must be a number of players, from 2 up.");
}

function perform(flags: Flags, paths: Paths): void {
  print("EloSwiss Tournament");
  const output = paths.output ? destination(paths.output, paths.setup) : undefined;
  const event = flags.existing ? earlierEvent(paths.setup, output) : setupIn(paths.setup);
  for (const input of flags.existing ? [paths.results] : [paths.results, paths.setup]) {
    if (isSameFile(input, output)) refuse("would-overwrite", `${input} is an input. Write to another file.`);
  }
  const results = paths.results === undefined ? undefined : readInput(paths.results);
  const { json, warnings } = inFile(paths.results ?? paths.setup, () =>
    runEloSwiss(event, { ...flags, results, homeAdvantage: flags.homeadvantage ?? false }),
  );
  for (const warning of warnings) warn(warning);
  if (output) {
    onDisk("write", output, () => mkdirSync(dirname(output), { recursive: true }));
    writeAtomically(output, json);
  } else {
    warn("Nothing was written: that takes --output and a file's name.");
  }
  if (!flags.verbose) return;
  print(`${event.players.length} players, ${event.rounds.length + event.playoffs.length} rounds`);
  print(output ? `Written to ${output}` : "Not written");
}

const setupIn = (path: string): EloSwissEvent => inFile(path, () => readSetup(readInput(path)));

function destination(path: string, setup: string): string {
  if (!/[\\/]$/.test(path) && !statOf(path)?.isDirectory()) return path;
  const usual = join(path, "tournament.json");
  if (!isSameFile(usual, setup)) return usual;
  const other = join(path, "tournament.output.json");
  warn(`${usual} is the setup file, so the output is ${other}.`);
  return other;
}

const statOf = (path: string | undefined) =>
  path !== undefined && existsSync(path) ? statSync(path, { bigint: true }) : undefined;

function isSameFile(one: string | undefined, other: string | undefined): boolean {
  const [a, b] = [statOf(one), statOf(other)];
  return a !== undefined && b !== undefined && a.dev === b.dev && a.ino === b.ino;
}

/** The output file as it stands, or else an earlier output given as the setup. */
function earlierEvent(setup: string, output: string | undefined): EloSwissEvent {
  const path = output !== undefined && existsSync(output) ? output : setup;
  const event = inFile(path, () => readOutput(readInput(path, LIMITS.eventFileBytes)));
  if (path === setup) return event;
  const [earlier, { players }] = [new Set(event.players.map(({ name }) => name)), setupIn(setup)];
  const stranger = players.find(({ name }) => !earlier.delete(name))?.name ?? [...earlier].at(0);
  if (stranger === undefined) return event;
  return refuse("different-players", `${quote(stranger)} is in only one of ${setup} and ${path}.`);
}
