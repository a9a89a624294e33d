import { setTimeout as sleep } from "node:timers/promises";
import type { Forecast } from "../api/types.ts";
import type { Replica } from "../store/replica.ts";
import type { Workers } from "./jobs/workers.ts";

/** A small event's answer is ready by then, and so needs only one request. */
const FIRST_WAIT = 300;
/** How long an answer that was overtaken is kept for those who were waiting for it. */
const COLLECTION_TIME = 3000;
/** A client that waits asks again and again. Without one, the work stops. */
const ABANDONED_AFTER = 30_000;
const MOST_QUESTIONS = 16;

export interface Question {
  top: number;
  stage?: number;
}

interface Run {
  forecast: Forecast;
  failure?: unknown;
  control: AbortController;
  /** It took the place of a cancelled one. While results pour in, no answer would come if it were cancelled too. */
  spared: boolean;
  askedAt: number;
  endedAt?: number;
  /** The tournament had moved on by the time that it ended. */
  overtaken?: boolean;
  ended?: Promise<void>;
}

/** The chances in one tournament: worked out in a worker, only when asked for, and once for all who ask. */
export class Forecasts {
  private readonly replica: Replica;
  private readonly workers: Workers;
  private readonly runs = new Map<string, Run>();

  constructor(replica: Replica, workers: Workers) {
    this.replica = replica;
    this.workers = workers;
  }

  /** `admit` may refuse. It is called only if new work has to start. */
  async ask(question: Question, admit: () => void): Promise<Forecast> {
    const key = `${question.stage} ${question.top}`;
    let run = this.runs.get(key);
    if (!run || !this.serves(run)) {
      admit();
      const spared = run?.control.signal.aborted === true && Date.now() - run.askedAt < COLLECTION_TIME;
      run = this.start(question, spared);
      this.keep(key, run);
    }
    run.askedAt = Date.now();
    await Promise.race([run.ended, sleep(FIRST_WAIT, null, { ref: false })]);
    if (run.failure) throw run.failure;
    return run.forecast;
  }

  /** Cancels what a new revision has made stale. */
  cancelStale(): void {
    for (const run of this.runs.values()) {
      if (!run.spared && !run.endedAt && run.forecast.revision !== this.replica.revision) run.control.abort();
    }
  }

  close(): void {
    for (const { control } of this.runs.values()) control.abort();
  }

  private serves({ control, endedAt, forecast, failure, overtaken }: Run): boolean {
    if (control.signal.aborted) return false;
    if (!endedAt) return true;
    const isRecent = Date.now() - endedAt < COLLECTION_TIME;
    if (forecast.revision === this.replica.revision) return !failure || isRecent;
    return overtaken === true && isRecent;
  }

  private keep(key: string, run: Run): void {
    this.runs.delete(key);
    this.runs.set(key, run);
    if (this.runs.size <= MOST_QUESTIONS) return;
    const [[oldestKey, oldest]] = this.runs;
    oldest.control.abort();
    this.runs.delete(oldestKey);
  }

  private start(question: Question, spared: boolean): Run {
    const { replica } = this;
    const control = new AbortController();
    const forecast = { state: "working" as const, revision: replica.revision, progress: 0 };
    const run: Run = { forecast, control, spared, askedAt: Date.now() };
    const onProgress = (progress: number) => {
      forecast.progress = progress;
      if (Date.now() - run.askedAt > ABANDONED_AFTER) control.abort();
    };
    run.ended = this.workers.forecasts
      .run("chances", question, { on: replica, signal: control.signal, onProgress })
      .then(
        (answer) => {
          run.forecast = { state: "done", ...answer };
        },
        (error) => {
          if (!control.signal.aborted) run.failure = error;
        },
      )
      .finally(() => {
        run.endedAt = Date.now();
        run.overtaken = run.forecast.revision !== replica.revision;
      });
    return run;
  }
}
