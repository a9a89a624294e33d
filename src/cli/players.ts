import type { Command } from "commander";
import type { Entry } from "../files/entries/types.ts";
import { withoutColumns } from "../files/export/display.ts";
import type { OutputTable } from "../files/sheets/types.ts";
import { addExamples, kebabCase } from "./arguments.ts";
import { readInput } from "./disk.ts";
import { note } from "./output.ts";
import { addReadingFlags, entriesIn, type ReadingFlags } from "./reading.ts";
import { addOutputFlags, type OutputFlags, show } from "./tables.ts";

export function define(command: Command): void {
  command
    .summary("show who is in an entry list")
    .description("Shows an entry list as Drawsheet reads it: CSV, .xlsx, JSON or pasted text.")
    .argument("<list>", "the file, or - for standard input");
  addReadingFlags(addOutputFlags(command)).action(showList);
  addExamples(command, "entries.xlsx", 'form.csv --columns "name=Gamer tag,rating=D" --json');
}

function showList(path: string, flags: OutputFlags & ReadingFlags): void {
  const { entries, columns } = entriesIn(path, readInput(path), flags);
  const json = entries.map(({ name, rating }) => ({ name, rating }));
  show(flags, json, () => listTable(entries));
  if (flags.csv || flags.json || columns.length === 1) return;
  const used = columns.flatMap(({ header, field }) => (field ? `${header} as ${kebabCase(field)}` : []));
  const unused = columns.flatMap(({ header, field }) => (field ? [] : header));
  note(`Read ${used.join(", ")}.${unused.length > 0 ? ` Kept private: ${unused.join(", ")}.` : ""}`);
}

function listTable(entries: readonly Entry[]): OutputTable {
  const optional = ["club", "group", "byes", "points"] as const;
  const rows = entries.map(({ name, rating, club, group, byes, points }) =>
    [name, rating, club, group, byes?.join(" "), points].map((value) => value ?? null),
  );
  const unused = optional.filter((field) => entries.every((entry) => entry[field] === undefined));
  return withoutColumns({ title: "Players", header: ["name", "rating", ...optional], rows }, ...unused);
}
