import type { Command } from "commander";
import { databaseOption } from "./database.ts";
import { note } from "./output.ts";

export function define(command: Command): void {
  command
    .summary("load a backup into the web app's database")
    .description("Makes a SQLite or PostgreSQL database hold what a backup holds. The server may be running.")
    .argument("<FILE>", "a backup, or any Drawsheet SQLite database")
    .addOption(databaseOption())
    .option("--replace", "overwrite the tournaments that are there")
    .addHelpText(
      "after",
      `
Examples:
  drawsheet restore saturday.db --replace
  drawsheet restore saturday.db --db postgres://drawsheet@db/drawsheet`,
    )
    .action(async (file: string, { db, replace }: { db: string; replace?: boolean }) => {
      const { restore } = await import("../store/transfer.ts");
      const { tournaments: count, setAside } = await restore(file, db, { replace });
      if (setAside) note(`The damaged database is kept as ${setAside}.`);
      note(`Restored ${count} ${count === 1 ? "tournament" : "tournaments"} from ${file}.`);
    });
}
