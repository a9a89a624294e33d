import { DrawsheetError } from "../../engine/errors.ts";
import type { LogEntry } from "../../engine/tournament/events.ts";
import { fromLog, logOf, type Tournament } from "../../library/tournament.ts";
import { JOBS, type JobContext } from "./jobs.ts";
import type { FromWorker, LogUpdate, ToWorker } from "./protocol.ts";

/** The worker's side: it runs one job at a time, and keeps the last tournament that it was given. */
export function jobRunner(post: (message: FromWorker) => void): (message: ToWorker) => Promise<void> {
  let kept: Tournament | undefined;
  let control = new AbortController();

  function update({ after, entries }: LogUpdate): void {
    const parsed: LogEntry[] = JSON.parse(entries);
    if (after === 0 || !kept) kept = fromLog(parsed);
    else for (const entry of parsed) logOf(kept).append(entry);
  }

  function tournament(): Tournament {
    if (!kept) throw new Error("The job was given no tournament.");
    return kept;
  }

  return async (message) => {
    if (message === "cancel") return control.abort();
    control = new AbortController();
    const context = {
      tournament,
      signal: control.signal,
      onProgress: (progress: number) => post({ progress }),
    };
    try {
      if (message.log) update(message.log);
      const job = JOBS[message.name] as (input: unknown, context: JobContext) => unknown;
      post({ output: await job(message.input, context) });
    } catch (error) {
      if (error instanceof DrawsheetError) {
        post({ refusal: { code: error.code, message: error.message, details: error.details } });
      } else post({ failure: error instanceof Error ? String(error.stack) : String(error) });
    }
  };
}
