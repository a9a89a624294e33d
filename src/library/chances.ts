import { z } from "zod";
import { forecast, type Question } from "../engine/forecast/index.ts";
import type { Chance } from "../engine/forecast/types.ts";
import type { LogEntry } from "../engine/tournament/events.ts";
import { TournamentLog } from "../engine/tournament/log.ts";
import { count } from "../engine/tournament/options.ts";
import type { Plugins } from "../engine/tournament/state.ts";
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

/** Copying a large event takes long enough to need pauses too. */
function* forecastOnCopy(
  plugins: Plugins,
  entries: LogEntry[],
  asked: Question,
): Generator<number, Chance[]> {
  const copy = new TournamentLog(plugins);
  for (const entry of entries) {
    copy.append(entry);
    yield 0;
  }
  return yield* forecast(copy.state, asked);
}

/** Works on a copy, so the tournament may go on meanwhile; the answer is for the moment of the call. */
export async function chancesOf(log: TournamentLog, options: ChanceOptions): Promise<Chance[]> {
  const asked = validate(question, options, "Cannot work out the chances");
  const { signal, onProgress } = options;
  const work = forecastOnCopy(log.state.plugins, [...log.entries], asked);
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
