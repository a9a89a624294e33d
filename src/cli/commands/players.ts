import type { Command } from "commander";
import type { Entry } from "../../files/entries/types.ts";
import { withoutColumns } from "../../files/export/display.ts";
import type { OutputTable } from "../../files/sheets/types.ts";
import type { Tournament } from "../../library/tournament.ts";
import { addExamples, kebabCase } from "../arguments.ts";
import { entrantsOf } from "../field.ts";
import { note } from "../output.ts";
import { addReadingFlags, entriesIn, type ReadingFlags } from "../reading.ts";
import { readSource, tournamentIn } from "../source.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

export function define(command: Command): void {
  command
    .summary("show who is in an entry list or an event")
    .description("Shows an entry list as Drawsheet reads it, or the entrants of an event with their ids.")
    .argument("<list>", "CSV, .xlsx, JSON, text, a TRF or an event file; - for standard input");
  addReadingFlags(addOutputFlags(command)).action(showPlayers);
  addExamples(command, "entries.xlsx", 'form.csv --columns "name=Gamer tag,rating=D" --json', "cup.json");
}

async function showPlayers(path: string, flags: OutputFlags & ReadingFlags): Promise<void> {
  const source = readSource(path, flags);
  if (source.kind === "event") return showEntrants(await tournamentIn(source), flags);
  const { entries, columns } =
    source.kind === "trf"
      ? { entries: await entrantsOf(source, flags), columns: [] }
      : entriesIn(path, source.content, flags);
  show(
    flags,
    entries.map(({ name, rating }) => ({ name, rating })),
    () => listTable(entries),
  );
  if (flags.csv || flags.json || columns.length < 2) return;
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

function showEntrants(tournament: Tournament, flags: OutputFlags): void {
  const { checkIn } = tournament.settings;
  const rows = tournament
    .entries()
    .map(({ id, seed, name, rating, club, group, byes, status, checkedIn }) => {
      const state = status === "active" && checkIn && !checkedIn ? "not checked in" : status;
      return [
        id,
        seed,
        name,
        rating ?? null,
        club ?? null,
        group,
        byes.map(({ round }) => round).join(" "),
        state,
      ];
    });
  const header = ["id", "seed", "name", "rating", "club", "group", "byes", "status"];
  show(flags, tournament.players, () => ({ title: "Players", header, rows }));
}
