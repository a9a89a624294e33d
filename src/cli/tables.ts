import { type Command, Option } from "commander";
import { type DisplayTable, forDisplay } from "../files/export/display.ts";
import { writeCsv } from "../files/sheets/csv.ts";
import type { OutputTable } from "../files/sheets/types.ts";
import { textWidth } from "../files/width.ts";
import { harmless, print, printData, printJson } from "./output.ts";

export interface OutputFlags {
  csv?: boolean;
  json?: boolean;
}

export function addOutputFlags(command: Command): Command {
  return command.addOption(new Option("--csv", "print CSV").conflicts("json")).option("--json", "print JSON");
}

/** Prints one thing in the form that the flags ask for. For people the table is `readable`, if there is one. */
export function show(flags: OutputFlags, json: unknown, table: () => OutputTable, readable = table): void {
  if (flags.json) printJson(json);
  else if (flags.csv) printData(writeCsv(table()));
  else printTable(readable());
}

export function printTable(table: OutputTable): void {
  if (table.rows.length > 0) print(forDisplay(table).map(align).join("\n\n"));
}

function align({ caption, header, numeric, rows }: DisplayTable): string {
  const lines = [header, ...rows].map((cells) => cells.map(harmless));
  const widths = header.map((_, column) =>
    lines.reduce((most, cells) => Math.max(most, textWidth(cells[column])), 0),
  );
  const pad = (cell: string, column: number) => {
    const padding = " ".repeat(widths[column] - textWidth(cell));
    return numeric[column] ? padding + cell : cell + padding;
  };
  const body = lines.map((cells) => cells.map(pad).join("  ").trimEnd());
  return (caption ? [harmless(caption), ...body] : body).join("\n");
}
