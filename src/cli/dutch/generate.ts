import { randomInt } from "node:crypto";
import { DrawsheetError } from "../../engine/errors.ts";
import { rankTable } from "../../engine/standings/index.ts";
import { RandomEvent } from "../../files/trf/generate.ts";
import { readGeneratorSettings, settingsOfModel } from "../../files/trf/generator-settings.ts";
import { pairingInputOf } from "../../files/trf/pairing.ts";
import { readTrf } from "../../files/trf/read.ts";
import { tableInputOf } from "../../files/trf/table.ts";
import { writeTrf } from "../../files/trf/write.ts";
import { writeAtomically } from "../disk.ts";
import type { GenerateJob } from "./arguments.ts";
import { checkList } from "./check-list.ts";
import { readWith, tryToPair } from "./io.ts";

/** If a round has no legal pairing, the rounds before it are still written. */
export function generate(job: GenerateJob): number {
  const event = prepare(job);
  const { trf } = event;
  let list = "";
  let failure: DrawsheetError | undefined;
  while (!failure && trf.pairedRounds < event.rounds) {
    event.requestByes();
    const input = pairingInputOf(trf);
    const paired = tryToPair(input);
    if (job.list) list += `Round #${input.round}.\n${checkList(trf, input, paired)}`;
    if (paired instanceof DrawsheetError) {
      failure = new DrawsheetError(paired.code, `Round ${input.round} of ${job.output}: ${paired.message}`);
    } else {
      event.play(paired);
    }
  }
  for (const { entrant, rank } of rankTable(tableInputOf(trf))) trf.players[entrant].place = rank;
  writeAtomically(job.output, writeTrf(trf));
  if (job.list) writeAtomically(job.list, list);
  if (failure) throw failure;
  return 0;
}

function prepare({
  model: modelPath,
  config,
  seed = String(randomInt(2 ** 31)),
  baku,
}: GenerateJob): RandomEvent {
  if (modelPath !== undefined) {
    const model = readWith(modelPath, readTrf);
    return new RandomEvent({ seed, baku, model, settings: settingsOfModel(model) });
  }
  const settings = config === undefined ? readGeneratorSettings("") : readWith(config, readGeneratorSettings);
  return new RandomEvent({ seed, baku, settings });
}
