import { z } from "zod";
import { forecast } from "../engine/forecast/index.ts";
import type { Chance } from "../engine/forecast/types.ts";
import { TournamentLog } from "../engine/tournament/log.ts";
import { count } from "../engine/tournament/options.ts";
import { validate } from "../engine/tournament/validate.ts";

export interface ChanceOptions {
  /** How many places count. With groups, how many in each. */
  top: number;
  /** By default the stage being played. */
  stage?: number;
  /** How often to simulate. By default it suits the size of the event, and few endings are enumerated. */
  samples?: number;
  /** An `AbortSignal`. The promise is then rejected with its reason. */
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called with the share that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

const question = z.object({ top: count, stage: count.optional(), samples: count.optional() });

/** How long to work before letting the rest of the program run. */
const SLICE_MS = 25;

/** Works on a copy, so the tournament may go on meanwhile; the answer is for the moment of the call. */
export async function chancesOf(log: TournamentLog, options: ChanceOptions): Promise<Chance[]> {
  const asked = validate(question, options, "Cannot work out the chances");
  const { signal, onProgress } = options;
  const work = forecast(new TournamentLog(log.state.plugins, log.entries).state, asked);
  let pauseAt = performance.now() + SLICE_MS;
  onProgress?.(0);
  for (;;) {
    if (signal?.aborted) throw signal.reason;
    const step = work.next();
    if (step.done) {
      onProgress?.(1);
      return step.value;
    }
    if (performance.now() < pauseAt) continue;
    onProgress?.(step.value);
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE_MS;
  }
}
