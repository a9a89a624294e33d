import { type Command, Option } from "commander";
import { refuse } from "../../engine/errors.ts";
import { FORMAT_NAMES } from "../../engine/tournament/options.ts";
import { validate } from "../../engine/tournament/validate.ts";
import { plural } from "../../engine/tournament/words.ts";
import type { StageSummary } from "../../engine/views/types.ts";
import { bracketsOf } from "../../files/export/brackets.ts";
import { decodeText, parseTypedJson } from "../../files/text.ts";
import { createOptions } from "../../library/create.ts";
import { findPreset, PRESETS } from "../../library/presets.ts";
import { Tournament } from "../../library/tournament.ts";
import {
  addExamples,
  addRuleFlags,
  countValue,
  integerValue,
  type RuleFlags,
  ruleOptions,
} from "../arguments.ts";
import { readInput } from "../disk.ts";
import { createEvent, noteNextStep } from "../event-file.ts";
import { readField, toPlayers } from "../field.ts";
import { print } from "../output.ts";
import { addReadingFlags, inFile, type ReadingFlags } from "../reading.ts";
import { defined, isLoose, type Loose, stagesValue, stageValue } from "../settings.ts";
import { nameFrom, readSource, tournamentIn } from "../source.ts";
import { printTable } from "../tables.ts";
import { drawTree } from "../tree.ts";

interface Flags extends RuleFlags, ReadingFlags {
  players?: string;
  from?: string;
  name?: string;
  format?: Loose;
  preset?: string;
  settings?: string;
  rounds?: number | "open";
  groups?: number;
  cycles?: number;
  bestOf?: number;
  cut?: number;
  next?: Loose[];
  thirdPlace?: boolean;
  grandFinal?: string;
  seeding?: string;
  lots?: string;
  randomSeed?: number;
}

const LARGEST_TREE_SHOWN = 128;

export function define(command: Command): void {
  command
    .summary("make an event file")
    .description(
      "Makes an event file, and shows the rounds and matches that it will have. It never overwrites a file.",
    )
    .argument("<event>", "the file to make, such as cup.json")
    .option(
      "--players <list|count>",
      "an entry list (CSV, .xlsx, JSON, text; - for standard input), or a number",
    )
    .option("--from <file>", "carry on from a TRF or a table of results")
    .option("--name <name>", "the event's name; by default the file's")
    .option(
      "--format <format>",
      `${FORMAT_NAMES.join(", ")}; then any options, as in swiss,order=random`,
      stageValue,
    )
    .addOption(new Option("--preset <name>", PRESETS.map(({ name }) => name).join(", ")).conflicts("format"))
    .option("--settings <file>", "a JSON file with any options of Tournament.create")
    .option("--rounds <n>", "rounds in the first stage, or open", (text) =>
      text === "open" ? text : countValue(text),
    )
    .option("--groups <n>", "groups in the first stage", countValue)
    .option("--cycles <n>", "how often each pair meets in a round robin", countValue)
    .option("--best-of <n>", "games in a match", countValue)
    .option("--next <format>", "add a stage, as in double-elimination,size=8; may be repeated", stagesValue)
    .option("--cut <n>", "end with a knockout of the best n", countValue)
    .option("--third-place", "play for third place in a single elimination")
    .option("--grand-final <kind>", "reset (the default) or single, in a double elimination")
    .option("--seeding <order>", "entry (the default), rating or random")
    .option("--lots <how>", "drawn (the default), or manual to record them yourself")
    .option("--random-seed <n>", "makes every draw repeatable", integerValue);
  addReadingFlags(addRuleFlags(command)).action(create);
  addExamples(
    command,
    "night.json --players entries.csv --format swiss --rounds 4 --cut 4",
    "cup.json --players 13 --format single-elimination --third-place",
    "league.json --from results.csv --preset league",
  );
}

async function create(path: string, flags: Flags, command: Command): Promise<void> {
  if (!flags.from && !flags.settings) {
    if (flags.players === undefined)
      command.error("error: say who plays, with --players LIST or --players COUNT");
    if (!flags.format && flags.preset === undefined)
      command.error("error: say how they play, with --format or --preset");
  }
  const tournament =
    flags.from === undefined
      ? Tournament.create(await optionsFor(path, flags))
      : await carryOn(path, flags.from, flags, command);
  const { name, players, stages, status } = tournament.summary();
  const trees =
    status === "registration" && players <= LARGEST_TREE_SHOWN ? bracketsOf(tournament).map(drawTree) : [];
  await createEvent(path, tournament);

  print(`${name}: ${plural(players, "player")}`);
  for (const stage of stages) showOutline(stage);
  for (const tree of trees) print(`\n${tree}`);
  noteNextStep(tournament);
}

async function carryOn(path: string, from: string, flags: Flags, command: Command): Promise<Tournament> {
  const source = readSource(from, flags);
  if (source.kind === "table")
    return tournamentIn(source, flags, await optionsFor(path, flags, { from: true }));
  const { from: _, encoding: __, ...others } = flags;
  if (Object.keys(others).length > 0)
    command.error(`error: ${from} has its own settings; change them afterwards with drawsheet set`);
  return tournamentIn(source, flags);
}

/** The preset, under the file of settings, under the flags. */
async function optionsFor(path: string, flags: Flags, { from = false } = {}) {
  const entries =
    flags.players === undefined
      ? undefined
      : await readField(flags.players, from ? { accept: flags.accept } : flags);
  const file = flags.settings === undefined ? {} : readSettings(flags.settings);
  const preset = flags.preset === undefined ? {} : findPreset(flags.preset).options(entries?.length ?? 0);
  const base: Loose = { name: nameFrom(path), ...preset, ...file };
  const { name, seeding, lots, randomSeed } = flags;
  const given = {
    ...base,
    ...defined({
      name,
      seeding,
      lots,
      randomSeed,
      ...ruleOptions(flags),
      stages: stagesFor(base.stages, flags),
    }),
  };
  const options = validate(createOptions, given, "Cannot create the tournament");
  return { ...options, ...(entries && { players: toPlayers(entries, options.stages ?? []) }) };
}

function readSettings(path: string): Loose {
  const settings = inFile(path, () => parseTypedJson(decodeText(readInput(path)).text));
  return isLoose(settings) ? settings : refuse("invalid-input", `${path} must hold a JSON object.`);
}

function stagesFor(listed: unknown, flags: Flags): unknown {
  const { format, rounds, groups, cycles, bestOf, cut, next = [], thirdPlace, grandFinal } = flags;
  const forFirst = defined({ rounds, groups, cycles });
  const added = [...next, ...(cut ? [{ format: "single-elimination", size: cut }] : [])];
  const given = format ? [format] : Array.isArray(listed) && listed.every(isLoose) ? listed : [];
  if (given.length === 0) {
    const needsFormat =
      added.length + Object.keys(defined({ ...forFirst, bestOf, thirdPlace, grandFinal })).length > 0;
    return needsFormat ? refuse("invalid-input", "Give the --format that these options are for.") : listed;
  }
  const stages: Loose[] = [...given, ...added];
  for (const [flag, value, kind] of [
    ["--third-place", thirdPlace, "single-elimination"],
    ["--grand-final", grandFinal, "double-elimination"],
  ]) {
    if (value && !stages.some((stage) => stage.format === kind))
      refuse("invalid-stage", `${flag} needs a ${kind} stage.`);
  }
  return stages.map((stage, index) => ({
    ...stage,
    ...(index === 0 && forFirst),
    ...(bestOf && !(added.includes(stage) && "bestOf" in stage) && { bestOf }),
    ...(stage.format === "single-elimination" && defined({ thirdPlace })),
    ...(stage.format === "double-elimination" && defined({ grandFinal })),
  }));
}

function showOutline(stage: StageSummary): void {
  const { name, format, entrants, groups, rounds, matches, knockout, options } = stage;
  const isOpenEnded = options.rounds === "open";
  const facts = [
    plural(entrants, "player") + (groups.length > 0 ? ` in ${plural(groups.length, "group")}` : ""),
    // The two sides of a double elimination count their rounds separately.
    format !== "double-elimination" &&
      !isOpenEnded &&
      plural(new Set(rounds.map(({ round }) => round)).size, "round"),
    isOpenEnded ? "as many rounds as you like" : plural(matches, "match", "matches"),
  ];
  print(`\n${name}: ${facts.filter(Boolean).join(", ")}`);
  const rows = rounds.filter((round) => round.matches > 0).map((round) => [round.name, round.matches]);
  if (knockout) printTable({ title: name, header: ["round", "matches"], rows });
}
