import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { note } from "./output.ts";

/** A command's file gives its description, arguments, options and action to the command that it is handed. */
type CommandFile = () => Promise<{ define(command: Command): void }>;

/** By their heading in the help. */
const COMMANDS: Record<string, Record<string, CommandFile>> = {
  "Look:": {
    standings: () => import("./standings.ts"),
    players: () => import("./players.ts"),
  },
  "Web app:": {
    serve: () => import("./serve.ts"),
    backup: () => import("./backup.ts"),
    restore: () => import("./restore.ts"),
  },
};

const USAGE_ERROR = 2;

export async function run(args: string[]): Promise<number | undefined> {
  const { version } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("drawsheet")
    .description("Runs tournaments: round robin, Swiss, FIDE Dutch and knockouts.")
    .version(version)
    .helpCommand(false)
    .exitOverride()
    .showHelpAfterError("(add --help for the options and examples)")
    .configureOutput({ outputError: (text) => note(text.trimEnd()) });

  const words = args[0] === "help" ? [...args.slice(1, 2), "--help"] : args;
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
