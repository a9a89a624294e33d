import type { Command } from "commander";
import { refuse } from "../../engine/errors.ts";
import type { SingleCommand } from "../../engine/tournament/commands.ts";
import { tournamentSettings } from "../../engine/tournament/options.ts";
import { validate } from "../../engine/tournament/validate.ts";
import type { Tournament } from "../../library/tournament.ts";
import { addExamples, countValue, settingsValue } from "../arguments.ts";
import { batchOf, type ChangeFlags, changeEvent, changing, type IdOf } from "../event-file.ts";
import { printJson } from "../output.ts";
import { type Loose, requireKnown, STAGE_OPTIONS, stagesValue, withSettings } from "../settings.ts";

interface Flags extends ChangeFlags {
  stage?: number;
  next?: Loose[];
  seeds?: string[];
  apart?: string[];
}

const changeable = tournamentSettings.omit({ randomSeed: true });
const EVENT_OPTIONS = Object.keys(changeable.shape);

export function define(command: Command): void {
  changing(
    command,
    "show or change the settings",
    "Changes options of the event or of a stage. With none, it prints them all.",
  )
    .argument(
      "[name=value...]",
      "options as the library names them, such as rounds=6 or best-of=3",
      settingsValue,
    )
    .option("--stage <n>", "the stage to change; by default the first that is not over", countValue)
    .option("--next <format>", "add a stage, as in single-elimination,size=4", stagesValue)
    .option("--seeds <players...>", "put these players first in the seed order")
    .option("--apart <players...>", "keep these players from meeting in a Swiss")
    .action(set);
  addExamples(
    command,
    "cup.json rounds=6 tiebreaks=BH,SB",
    "cup.json --stage 2 best-of=5",
    "cup.json --apart Ada Ben",
  );
}

async function set(path: string, given: Record<string, string>, flags: Flags): Promise<void> {
  const isQuestion = Object.keys(given).length === 0 && !(flags.next ?? flags.seeds ?? flags.apart);
  const tournament = await changeEvent(path, flags, (event, idOf) => {
    if (isQuestion) return null;
    const seeds: SingleCommand[] = flags.seeds ? [{ type: "seed", players: flags.seeds.map(idOf) }] : [];
    return batchOf([{ type: "configure", settings: changed(event, given, flags, idOf) }, ...seeds]);
  });
  if (isQuestion && tournament) printJson(tournament.settings);
}

function changed(tournament: Tournament, given: Record<string, string>, flags: Flags, idOf: IdOf) {
  requireKnown(given, flags.stage ? STAGE_OPTIONS : [...new Set([...EVENT_OPTIONS, ...STAGE_OPTIONS])]);
  const { randomSeed: _, ...settings } = tournament.settings;
  const number =
    flags.stage ??
    tournament.summary().stages.find(({ status }) => status !== "finished")?.number ??
    settings.stages.length;
  if (number > settings.stages.length) refuse("unknown-stage", `There is no stage ${number}.`);

  const isForEvent = ([path]: [string, string]) => !flags.stage && EVENT_OPTIONS.includes(path.split(".")[0]);
  const forEvent = Object.entries(given).filter(isForEvent);
  const forStage = Object.fromEntries(Object.entries(given).filter((setting) => !isForEvent(setting)));
  const emptied = forEvent.find(([path, text]) => text === "" && !path.includes("."));
  if (emptied) refuse("invalid-input", `The event's "${emptied[0]}" can be changed, but not taken out.`);
  const stages = settings.stages.map((stage, index) =>
    index + 1 === number ? withSettings(stage, forStage) : stage,
  );
  const apart = flags.apart && {
    keepApart: [...(settings.keepApart ?? []), { players: flags.apart.map(idOf) }],
  };
  const all = withSettings(
    { ...settings, ...apart, stages: [...stages, ...(flags.next ?? [])] },
    Object.fromEntries(forEvent),
  );
  return validate(changeable, JSON.parse(JSON.stringify(all)), "Cannot change the settings");
}
