import { basename, dirname, extname, join, resolve } from "node:path";
import { refuse } from "../../engine/errors.ts";

export const USAGE = `Usage:
  drawsheet [-r] --dutch IN.trf [-b] -p [OUT] [-l [LIST]]       pair the next round
  drawsheet [-r] --dutch IN.trf [-b] -c [ROUND] [-l [LIST]]     check the rounds in the file
  drawsheet [-r] --dutch (MODEL.trf -g | -g [CONFIG | SEED]) [-b] -o OUT.trf [-s SEED] [-l [LIST]]
                                                                generate a random event
  -b accelerates by the Baku method, -l writes the arbiter's check list, -r prints the version.

Exit codes: 0 done, 1 no legal pairing, 2 unexpected error, 3 bad arguments or file, 4 too large,
5 a file could not be read or written, 6 a checked round differs.`;

interface Common {
  baku: boolean;
  /** Where the check list goes, if one was asked for. */
  list: string | undefined;
}

export type PairJob = Common & { mode: "pair"; input: string; output: string | undefined };
export type CheckJob = Common & { mode: "check"; input: string; round: number | undefined };
export type GenerateJob = Common & {
  mode: "generate";
  model: string | undefined;
  config: string | undefined;
  seed: string | undefined;
  output: string;
};
export type Job = PairJob | CheckJob | GenerateJob;

/** Each flag that was given, with its value if it has one. The input file stands under "". */
export type Flags = Map<string, string | undefined>;

const SWITCHES = ["--dutch", "-r", "-b", "-h", "--help"];
const WITH_VALUE = ["-p", "-c", "-g", "-l", "-o", "-s"];

const misuse = (message: string): never => refuse("usage", `${message}\n\n${USAGE}`);

const isFlag = (word: string): boolean => word.startsWith("-") && word !== "-";

/** Unlike the engines, it takes the flags in any order. */
export function readFlags(args: readonly string[]): Flags {
  const flags: Flags = new Map();
  for (let at = 0; at < args.length; at++) {
    const flag = isFlag(args[at]) ? args[at] : "";
    if (flags.has(flag))
      misuse(flag ? `${flag} is given twice.` : `There is one file too many: ${args[at]}.`);
    if (flag === "") flags.set(flag, args[at]);
    else if (SWITCHES.includes(flag)) flags.set(flag, undefined);
    else if (WITH_VALUE.includes(flag))
      flags.set(flag, isFlag(args[at + 1] ?? "--") ? undefined : args[++at]);
    else misuse(flag === "--burstein" ? "Only the Dutch system is paired." : `There is no option ${flag}.`);
  }
  return flags;
}

export function jobOf(flags: Flags): Job {
  const modes = ["-p", "-c", "-g"].filter((mode) => flags.has(mode));
  if (!flags.has("--dutch") || modes.length !== 1) misuse("Give --dutch with one of -p, -c and -g.");
  if (flags.has("-g")) return generateJob(flags);
  if (flags.has("-o") || flags.has("-s")) misuse("-o and -s go with -g.");
  const input = flags.get("") ?? misuse(`Name the TRF before ${modes[0]}.`);
  const common = { input, baku: flags.has("-b"), list: listPath(flags, input) };
  if (flags.has("-p")) {
    const name = flags.get("-p");
    const output = name === undefined || name === "-" ? undefined : beside(input, name);
    requireDistinct(input, output, common.list);
    return { ...common, mode: "pair", output };
  }
  const round = flags.get("-c");
  if (round !== undefined && !/^[1-9]\d{0,2}$/.test(round))
    misuse(`-c takes a round's number, not ${round}.`);
  requireDistinct(input, common.list);
  return { ...common, mode: "check", round: round === undefined ? undefined : Number(round) };
}

function generateJob(flags: Flags): GenerateJob {
  const [model, after] = [flags.get(""), flags.get("-g")];
  const isSeed = (word: string | undefined) => /^\d{1,20}$/.test(word ?? "");
  if (flags.has("-s") && !isSeed(flags.get("-s"))) misuse("-s takes a whole number.");
  const config = isSeed(after) ? undefined : after;
  if (model !== undefined && config !== undefined) misuse("Give a model or a configuration, not both.");
  const name = flags.get("-o") ?? misuse("-g needs -o with the file to write.");
  const output = beside(model ?? config ?? ".", name);
  const list = listPath(flags, output);
  requireDistinct(model ?? config, output, list);
  const seed = flags.get("-s") ?? (isSeed(after) ? after : undefined);
  return { mode: "generate", model, config, seed, output, list, baku: flags.has("-b") };
}

/** As with the engines, a name without a folder goes beside the input, not into the current folder. */
const beside = (input: string, name: string): string =>
  basename(name) === name ? join(dirname(input), name) : name;

export const stem = (path: string): string => basename(path, extname(path));

const listPath = (flags: Flags, input: string): string | undefined =>
  flags.has("-l") ? beside(input, flags.get("-l") ?? `${stem(input)}.list`) : undefined;

function requireDistinct(...paths: (string | undefined)[]): void {
  const files = paths.filter((path) => path !== undefined).map((path) => resolve(path));
  const twice = files.find((file, index) => files.indexOf(file) !== index);
  if (twice) refuse("usage", `${twice} would be overwritten. Give each file a name of its own.`);
}
