import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { DrawsheetError, refuse } from "../../engine/errors.ts";
import { logOf } from "../../library/tournament.ts";
import type { Replica } from "../../store/replica.ts";
import type { FromWorker, JobInput, JobName, JobOutput, LogUpdate, ToWorker } from "./protocol.ts";

const IDLE_TIME = 5 * 60_000;
/** A cancelled job that has not stopped by then loses its thread. */
const GRACE = 1000;
const MOST_WAITING = 200;

interface RunOptions {
  /** The tournament that the job reads, as it stands when the job starts. */
  on?: Replica;
  signal?: AbortSignal;
  onProgress?(progress: number): void;
}

interface Port {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
}

function openPort(receive: (message: FromWorker) => void, onExit: (cause: string) => void): Port {
  // A thread cannot load TypeScript, so when run from source the jobs stay on this one.
  if (import.meta.url.endsWith(".ts")) {
    const runner = import("./runner.ts").then(({ jobRunner }) => jobRunner(receive));
    return {
      postMessage: (message) => runner.then((run) => run(message)),
      terminate: () => onExit("stopped"),
    };
  }
  const worker = new Worker(new URL("./thread.js", import.meta.url));
  worker
    .on("message", receive)
    .on("error", (error) => onExit(String(error.stack)))
    .on("exit", () => onExit("stopped"));
  worker.unref();
  return worker;
}

/** One worker thread. It remembers which tournament it holds, so that only new entries are sent. */
class Thread {
  busy = false;
  alive = true;
  private held: { replica: WeakRef<Replica>; revision: number } | null = null;
  private receive = (_: FromWorker): void => {};
  private idle: NodeJS.Timeout | undefined;
  private readonly port = openPort(
    (message) => this.receive(message),
    (cause) => {
      this.alive = false;
      this.receive({ failure: `The worker ended: ${cause}` });
    },
  );

  holds(replica: Replica | undefined): boolean {
    return replica !== undefined && this.held?.replica.deref() === replica;
  }

  stop(): void {
    this.alive = false;
    this.port.terminate();
  }

  async run(name: JobName, input: unknown, { on, signal, onProgress }: RunOptions): Promise<unknown> {
    clearTimeout(this.idle);
    let grace: NodeJS.Timeout | undefined;
    const cancel = () => {
      this.port.postMessage("cancel");
      grace = setTimeout(() => this.stop(), GRACE).unref();
    };
    signal?.addEventListener("abort", cancel);
    const last = await new Promise<Exclude<FromWorker, { progress: number }>>((resolve) => {
      this.receive = (message) => ("progress" in message ? onProgress?.(message.progress) : resolve(message));
      this.port.postMessage({ name, input, log: on ? this.updateFor(on) : null });
    });
    signal?.removeEventListener("abort", cancel);
    clearTimeout(grace);
    this.idle = setTimeout(() => this.stop(), IDLE_TIME).unref();
    if ("output" in last) return last.output;
    if ("refusal" in last)
      throw new DrawsheetError(last.refusal.code, last.refusal.message, last.refusal.details);
    if (!signal?.aborted) this.held = null;
    throw new Error(last.failure);
  }

  private updateFor(replica: Replica): LogUpdate {
    const after = this.held && this.holds(replica) ? this.held.revision : 0;
    this.held = { replica: new WeakRef(replica), revision: replica.revision };
    return { after, entries: JSON.stringify(logOf(replica.tournament).entries.slice(after)) };
  }
}

/** Up to `size` threads, started when needed and stopped when idle. */
class Lane {
  private readonly size: number;
  private threads: Thread[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(size: number) {
    this.size = size;
  }

  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: RunOptions = {},
  ): Promise<JobOutput<Name>> {
    if (this.waiting.length >= MOST_WAITING)
      refuse("too-many-requests", "The server is busy. Try again in a moment.");
    let thread = this.take(options.on);
    while (!thread) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
      thread = this.take(options.on);
    }
    try {
      options.signal?.throwIfAborted();
      return (await thread.run(name, input, options)) as JobOutput<Name>;
    } finally {
      thread.busy = false;
      this.waiting.shift()?.();
    }
  }

  /** Starts a thread ahead of the first job. */
  warm(): void {
    const thread = this.take(undefined);
    if (thread) thread.busy = false;
  }

  close(): void {
    for (const thread of this.threads) thread.stop();
  }

  private take(replica: Replica | undefined): Thread | undefined {
    this.threads = this.threads.filter(({ alive }) => alive);
    const free = this.threads.filter(({ busy }) => !busy);
    if (free.length === 0 && this.threads.length >= this.size) return undefined;
    const thread = free.find((candidate) => candidate.holds(replica)) ?? free[0] ?? new Thread();
    if (free.length === 0) this.threads.push(thread);
    thread.busy = true;
    return thread;
  }
}

/** Separate lanes, so that nothing a spectator asks for can delay a pairing. */
export class Workers {
  readonly pairing = new Lane(Math.min(4, Math.max(2, availableParallelism())));
  readonly forecasts = new Lane(availableParallelism() > 2 ? 2 : 1);
  readonly files = new Lane(2);
  /** One thread, as it remembers the rated games of every tournament. */
  readonly ratings = new Lane(1);

  close(): void {
    for (const lane of [this.pairing, this.forecasts, this.files, this.ratings]) lane.close();
  }
}
