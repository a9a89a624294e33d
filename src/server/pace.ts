import { setTimeout as sleep } from "node:timers/promises";

/** In milliseconds. A table that is quicker than this delays nobody. */
const NOTICEABLE = 10;
const REST_PER_WORK = 3;
const LONGEST_REST = 1000;

/**
 * Live viewers ask for the table after every result, and a large one would then be all that the thread does.
 * So after costly work they wait, while results go in, and share the next table. Nobody is shown an old one.
 */
export class Pace {
  private readonly log: { readonly revision: number };
  private readonly audience: { readonly size: number };
  private rest: { revision: number; over: Promise<void> } | undefined;

  constructor(log: Pace["log"], audience: Pace["audience"]) {
    this.log = log;
    this.audience = audience;
  }

  spent(milliseconds: number): void {
    if (milliseconds < NOTICEABLE || this.audience.size === 0) return;
    const over = sleep(Math.min(LONGEST_REST, REST_PER_WORK * milliseconds));
    this.rest = { revision: this.log.revision, over };
  }

  /** The table that has been worked out already is free to read. */
  turn(): Promise<void> | undefined {
    return this.rest?.revision === this.log.revision ? undefined : this.rest?.over;
  }
}
