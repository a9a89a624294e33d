import { homedir } from "node:os";
import { join } from "node:path";
import { Option } from "commander";

/** Where each system expects a program to keep a user's data. */
function dataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
}

export const databaseOption = (): Option =>
  new Option("--db <FILE|postgres://…>", "the database")
    .env("DRAWSHEET_DB")
    .default(join(dataFolder(), "drawsheet", "drawsheet.db"), "drawsheet.db in your data folder");
