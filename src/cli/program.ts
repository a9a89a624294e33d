import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { note } from "./output.ts";

/** A command's file gives its description, arguments, options and action to the command that it is handed. */
type CommandFile = () => Promise<{ define(command: Command): void }>;

/** By their heading in the help. */
const COMMANDS: Record<string, Record<string, CommandFile>> = {
  "Run an event:": {
    "new": () => import("./commands/new.ts"),
    pair: () => import("./commands/pair.ts"),
    report: () => import("./commands/report.ts"),
    standings: () => import("./commands/standings.ts"),
    export: () => import("./commands/export.ts"),
  },
  "Look:": {
    players: () => import("./commands/players.ts"),
    matches: () => import("./commands/matches.ts"),
    bracket: () => import("./commands/bracket.ts"),
    crosstable: () => import("./commands/crosstable.ts"),
    explain: () => import("./commands/explain.ts"),
    chances: () => import("./commands/chances.ts"),
    ratings: () => import("./commands/ratings.ts"),
    history: () => import("./commands/history.ts"),
  },
  "Players:": {
    enter: () => import("./commands/enter.ts"),
    edit: () => import("./commands/edit.ts"),
    "check-in": () => import("./commands/check-in.ts"),
    bye: () => import("./commands/bye.ts"),
    forfeit: () => import("./commands/forfeit.ts"),
    withdraw: () => import("./commands/withdraw.ts"),
    reinstate: () => import("./commands/reinstate.ts"),
  },
  "Put right:": {
    correct: () => import("./commands/correct.ts"),
    adjust: () => import("./commands/adjust.ts"),
    lot: () => import("./commands/lot.ts"),
    undo: () => import("./commands/undo.ts"),
    set: () => import("./commands/set.ts"),
    finish: () => import("./commands/finish.ts"),
    reset: () => import("./commands/reset.ts"),
    apply: () => import("./commands/apply.ts"),
  },
  "Web app:": {
    serve: () => import("./serve.ts"),
    backup: () => import("./backup.ts"),
    restore: () => import("./restore.ts"),
  },
};

const EPILOGUE = `
In place of other programs:
  --dutch IN.trf -p [OUT]        pair as JaVaFo and bbpPairings do; see --dutch --help
  --setup FILE --output PATH     run as EloSwiss does; so does: eloswiss CSV SETUP OUT --output

A first event:
  drawsheet new cup.json --players entries.csv --format swiss --rounds 4
  drawsheet pair cup.json
  drawsheet report cup.json Ada 1-0 Ben
  drawsheet standings cup.json

Every command has its own --help, with examples.`;

const USAGE_ERROR = 2;

/** A score such as -/+ or -1-0 is no option. With a minus sign it is read the same, and passes as an argument. */
const asOperand = (word: string) =>
  /^-([\d.,]+[-:]|[/:]|-?\+| [-+ ]*$)/.test(word) ? `−${word.slice(1)}` : word;

export async function run(args: string[]): Promise<number | undefined> {
  const { version } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("drawsheet")
    .description("Runs tournaments: round robin, Swiss, FIDE Dutch and knockouts.")
    .version(version)
    .addHelpText("after", EPILOGUE)
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .showHelpAfterError("(add --help for the options and examples)")
    .configureOutput({ outputError: (text) => note(text.trimEnd()) });

  const words = args[0] === "help" ? [...args.slice(1, 2), "--help"] : args.map(asOperand);
  const all = Object.entries(COMMANDS).flatMap(([heading, files]) =>
    Object.entries(files).map(([name, load]) => ({ heading, name, load })),
  );
  const asked = all.filter(({ name }) => name === words[0]);
  const needed = asked.length > 0 || words[0] === "--version" ? asked : all;
  for (const { heading, name, load } of needed) {
    (await load()).define(program.command(name).helpGroup(heading));
  }

  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : USAGE_ERROR;
  }
}
