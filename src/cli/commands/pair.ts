import { type Command, Option } from "commander";
import type { Command as EventCommand } from "../../engine/tournament/commands.ts";
import type { Match } from "../../engine/views/types.ts";
import { matchesTable, readableMatches } from "../../files/export/matches.ts";
import { isPlayable } from "../../files/results/fixtures.ts";
import type { Tournament } from "../../library/tournament.ts";
import { addExamples } from "../arguments.ts";
import { type ChangeFlags, changeEvent, changing, type IdOf, noteNextStep } from "../event-file.ts";
import { note } from "../output.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

interface Flags extends ChangeFlags, OutputFlags {
  draft?: boolean;
  discard?: boolean;
  swap?: string[];
  force?: string[];
  bye?: string;
  again?: string[];
}

const BY_HAND = [
  new Option("--draft", "pair without publishing, or show the draft; pair again to publish it"),
  new Option("--swap <players...>", "let two players change places"),
  new Option("--force <players...>", "pair two players, the first at home"),
  new Option("--bye <player>", "give the bye to this player"),
  new Option("--again <players...>", "pair these players' tables afresh"),
  new Option("--discard", "throw the draft away"),
];

export function define(command: Command): void {
  changing(
    command,
    "pair the next round, or show the open matches",
    "Starts the event, pairs the next round or opens the next stage. While matches are open, it only shows them.\n" +
      "With --csv it gives a sheet to fill in and hand to `drawsheet report`.",
  );
  addOutputFlags(command).optionsGroup("A Swiss round by hand (the draft, or else the unplayed tables):");
  for (const option of BY_HAND) {
    command.addOption(
      option.conflicts(BY_HAND.filter((other) => other !== option).map((other) => other.name())),
    );
  }
  command.action(pair);
  addExamples(
    command,
    "cup.json",
    "cup.json --csv > round.csv",
    "cup.json --draft",
    "cup.json --swap Ada Ben",
  );
}

async function pair(path: string, flags: Flags, command: Command): Promise<void> {
  if ([flags.swap, flags.force].some((names) => names && names.length !== 2))
    command.error("error: name two players");
  const tournament = await changeEvent(path, flags, (event, idOf) => commandFor(event, flags, idOf));
  if (!tournament || flags.discard) return;
  const draft = tournament.draft();
  const matches = draft?.matches ?? matchesToPlay(tournament);
  show(
    flags,
    matches,
    () => matchesTable(tournament, matches),
    () => readableMatches(tournament, matches),
  );
  if (draft?.unpaired.length) note(`Not paired: ${draft.unpaired.map(({ name }) => name).join(", ")}.`);
  for (const text of draft?.notes ?? []) note(text);
  noteNextStep(tournament);
}

function commandFor(tournament: Tournament, flags: Flags, idOf: IdOf): EventCommand | null {
  if (flags.swap) return { type: "swap", players: flags.swap.map(idOf) };
  if (flags.force) return { type: "force-pair", players: flags.force.map(idOf) };
  if (flags.again) return { type: "re-pair", players: flags.again.map(idOf) };
  if (flags.bye !== undefined) return { type: "give-bye", player: idOf(flags.bye) };
  if (flags.discard) return { type: "discard-draft" };
  if (flags.draft) return tournament.draft() ? null : { type: "draft" };
  return tournament.summary().next.action === "play" ? null : { type: "advance" };
}

/** A bracket's ready matches; elsewhere those of the current round, with a Swiss round's bye. */
function matchesToPlay(tournament: Tournament): Match[] {
  const running = tournament.summary().stages.filter(({ status }) => status === "running");
  return running.flatMap(({ number, knockout, swiss, currentRound }) =>
    tournament
      .matches({ stage: number, round: knockout ? undefined : currentRound })
      .filter((match) => isPlayable(match) || (swiss && match.bye)),
  );
}
