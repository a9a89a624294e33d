import { existsSync } from "node:fs";
import type { Command } from "commander";
import { refuse } from "../engine/errors.ts";
import { databaseOption } from "./database.ts";
import { note } from "./output.ts";

export function define(command: Command): void {
  command
    .summary("copy the web app's database to a file")
    .description(
      "Copies the whole database, as it stands at one instant, to a new file. The server may be running.",
    )
    .argument("<FILE>", "the backup to write; it is itself a SQLite database")
    .addOption(databaseOption())
    .addHelpText(
      "after",
      `
Examples:
  drawsheet backup saturday.db
  drawsheet backup saturday.db --db postgres://drawsheet@db/drawsheet`,
    )
    .action(async (file: string, { db }: { db: string }) => {
      if (existsSync(file)) refuse("file-exists", `${file} already exists. Give the backup a new name.`);
      const { backUp } = await import("../store/transfer.ts");
      const count = await backUp(db, file);
      note(`Backed up ${count} ${count === 1 ? "tournament" : "tournaments"} to ${file}.`);
    });
}
