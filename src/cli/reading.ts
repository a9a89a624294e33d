import type { Command } from "commander";
import { DrawsheetError, refuse } from "../engine/errors.ts";
import { ENTRY_FIELDS } from "../files/entries/columns.ts";
import { type EntryList, readEntries } from "../files/entries/read.ts";
import { type Notice, requireSound, summarise } from "../files/notices.ts";
import { findMisspellings } from "../files/results/checks.ts";
import { RESULT_FIELDS } from "../files/results/columns.ts";
import { readResults } from "../files/results/read.ts";
import type { ResultRow } from "../files/results/types.ts";
import type { TableOptions } from "../files/sheets/table.ts";
import type { FileContent } from "../files/text.ts";
import { kebabCase, settingsValue } from "./arguments.ts";
import { warn } from "./output.ts";

export interface ReadingFlags {
  columns?: Record<string, string>;
  header?: boolean;
  sheet?: string;
  encoding?: string;
  accept?: boolean;
}

export function addReadingFlags(command: Command): Command {
  return command
    .optionsGroup("Reading a list or a table:")
    .option(
      "--columns <field=column,…>",
      "choose columns by header or letter; field= leaves one out",
      settingsValue,
    )
    .option("--header", "the first row is a header")
    .option("--no-header", "there is no header")
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--encoding <name>", "such as windows-1250, if names come out wrong")
    .option("--accept", "take the file as it is read, in spite of doubts about who is in it");
}

function tableOptions<Field extends string>(
  flags: ReadingFlags,
  fields: readonly Field[],
): TableOptions<Field> {
  const columns: TableOptions<Field>["columns"] = {};
  for (const [name, column] of Object.entries(flags.columns ?? {})) {
    const field =
      fields.find((known) => known === name) ??
      refuse(
        "unknown-field",
        `There is no field "${kebabCase(name)}". Choose from ${fields.map(kebabCase).join(", ")}.`,
      );
    columns[field] = column || null;
  }
  return { columns, header: flags.header, sheet: flags.sheet, encoding: flags.encoding };
}

export const resultOptions = (flags: ReadingFlags) => tableOptions(flags, RESULT_FIELDS);

/** Names the file in any refusal of the step, and says how to get past one that is only a doubt. */
export function inFile<Value>(path: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof DrawsheetError)) throw error;
    const advice = error.details?.acceptable
      ? "\nPut the file right, or add --accept to take it as it is."
      : "";
    const message = error.message + advice;
    if (path === "-" || error.code.startsWith("cannot-") || message.startsWith(path))
      return refuse(error.code, message);
    return refuse(error.code, `${path}:${message.includes("\n") ? "\n" : " "}${message}`);
  }
}

/** With nobody to ask, warnings are printed and doubts refuse. */
export function settle(notices: readonly Notice[], { accept = false }: ReadingFlags = {}): void {
  const isMinor = ({ severity }: Notice) => severity === "warning" || (severity === "doubt" && accept);
  for (const line of summarise(notices.filter(isMinor))) warn(line);
  requireSound(notices, { accept });
}

export function entriesIn(path: string, content: FileContent, flags: ReadingFlags): EntryList {
  return inFile(path, () => {
    const list = readEntries(content, tableOptions(flags, ENTRY_FIELDS));
    settle(list.notices, flags);
    return list;
  });
}

/** `standAlone` results have no entry list behind them, so their names are checked against each other. */
export function resultsIn(
  path: string,
  content: FileContent,
  flags: ReadingFlags,
  { standAlone = false } = {},
): ResultRow[] {
  return inFile(path, () => {
    const { results, notices } = readResults(content, resultOptions(flags));
    settle(standAlone ? notices.concat(findMisspellings(results)) : notices, flags);
    return results;
  });
}
