import { lstatSync } from "node:fs";
import { type Command, Option } from "commander";
import { DrawsheetError, refuse } from "../engine/errors.ts";
import type { Command as EventCommand, SingleCommand } from "../engine/tournament/commands.ts";
import type { Preview, Summary } from "../engine/views/types.ts";
import { readEvent, writeEvent } from "../files/event.ts";
import { readableMatches } from "../files/export/matches.ts";
import { kindOf, startOf } from "../files/kind.ts";
import { nameFinder } from "../files/names.ts";
import { titleOf } from "../files/results/fixtures.ts";
import type { Tournament } from "../library/tournament.ts";
import { onDisk, readInput, writeAtomically } from "./disk.ts";
import { withLock } from "./lock.ts";
import { note, print } from "./output.ts";
import { inFile } from "./reading.ts";
import { printTable } from "./tables.ts";

export interface ChangeFlags {
  dryRun?: boolean;
  dependents?: "void" | "keep";
}

/** Sets up a command that changes an event. */
export function changing(command: Command, summary: string, description: string): Command {
  return command
    .summary(summary)
    .description(description)
    .argument("<event>", "the event file")
    .option("--dry-run", "show what would change, and change nothing");
}

export const dependentsOption = () =>
  new Option("--dependents <choice>", "what becomes of played matches that depend on the change").choices([
    "void",
    "keep",
  ]);

export const batchOf = (commands: SingleCommand[]): EventCommand =>
  commands.length === 1 ? commands[0] : { type: "batch", commands };

/** Turns a name, as it was typed, into a player's id. */
export type IdOf = (name: string) => string;

export async function createEvent(path: string, tournament: Tournament): Promise<void> {
  const refuseExisting = () => {
    if (!onDisk("write", path, () => lstatSync(path, { throwIfNoEntry: false }))) return;
    refuse(
      "file-exists",
      `${path} exists already. Choose another name, or start it afresh with: drawsheet reset`,
    );
  };
  await withLock(path, () => {
    refuseExisting();
    writeAtomically(path, writeEvent(tournament));
  });
}

function loadEvent(path: string): Tournament {
  if (path === "-") refuse("cannot-write", "An event must be in a file, so that it can be saved.");
  const content = readInput(path);
  return inFile(path, () => {
    if (kindOf(content) === "trf")
      refuse("not-an-event", "This is a TRF. Carry on from it with: drawsheet new EVENT.json --from FILE");
    if (content.length > 0 && !/^\W*[{[]/.test(startOf(content)))
      refuse("not-an-event", "This is not an event file, or it is damaged. Make one with: drawsheet new");
    return readEvent(content);
  });
}

/**
 * Loads an event, carries out the command that `decide` gives, and saves it, all under the file's lock. Nothing
 * is confirmed before it is on the disk. Returns the tournament, or `null` after a dry run.
 */
export async function changeEvent(
  path: string,
  { dryRun }: ChangeFlags,
  decide: (tournament: Tournament, idOf: IdOf) => EventCommand | null,
): Promise<Tournament | null> {
  const open = () => {
    const tournament = loadEvent(path);
    const finder = nameFinder(tournament.players);
    return { tournament, command: decide(tournament, (name) => finder.one(name).id) };
  };
  if (dryRun) {
    const { tournament, command } = open();
    showPreview(tournament, command && tournament.preview(command));
    return null;
  }
  return withLock(path, () => {
    const { tournament, command } = open();
    if (!command) return tournament;
    const before = tournament.revision;
    execute(tournament, command);
    if (tournament.revision === before) note("Nothing to change.");
    else {
      writeAtomically(path, writeEvent(tournament));
      note(tournament.history({ limit: 1 })[0].text);
    }
    return tournament;
  });
}

function execute(tournament: Tournament, command: EventCommand): void {
  try {
    tournament.execute(command);
  } catch (error) {
    if (!(error instanceof DrawsheetError) || error.code !== "has-dependents") throw error;
    const titles = tournament.preview(command).dependents.map((match) => `  ${titleOf(match)}`);
    refuse(
      error.code,
      [error.message, ...titles, "Give the choice with --dependents; --dry-run shows its effect."].join("\n"),
    );
  }
}

const NEXT_COMMANDS: Partial<Record<Summary["next"]["action"], string>> = {
  start: "pair",
  publish: "pair",
  pair: "pair",
  "next-stage": "pair",
  lots: "lot",
};

/** Says what the organiser does next. */
export function noteNextStep(tournament: Tournament | null): void {
  if (!tournament) return;
  const { next, champion } = tournament.summary();
  if (champion) note(`${next.text} The champion is ${champion.name}.`);
  else
    note(
      NEXT_COMMANDS[next.action] ? `${next.text} Use: drawsheet ${NEXT_COMMANDS[next.action]}` : next.text,
    );
}

function showPreview(tournament: Tournament, preview: Preview | null): void {
  print(preview?.text || "Nothing to change.");
  const { dependents = [], matches = [], standings = [], champion } = preview ?? {};
  for (const [heading, own] of [
    ["Played matches that would lose their result:", dependents],
    ["Matches as they would be:", matches],
  ] as const) {
    if (own.length === 0) continue;
    print(`\n${heading}`);
    printTable(readableMatches(tournament, own));
  }
  if (standings.length > 0) print("\nPlaces that would change:");
  printTable({
    title: "Changes",
    header: ["name", "place", "new_place", "points", "new_points"],
    rows: standings.map(({ player, before, after }) => [
      player.name,
      ...[before?.rank, after?.rank, before?.points, after?.points].map((value) => value ?? null),
    ]),
  });
  if (champion && champion.before?.id !== champion.after?.id)
    print(`\nThe champion would be ${champion.after?.name ?? "undecided"}.`);
  note("This was a dry run: nothing was saved.");
}
