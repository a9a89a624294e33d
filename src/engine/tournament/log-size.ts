import { refuse } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { LogEntry } from "./events.ts";

/** Room for the file's own lines around the entries. */
const MOST_BYTES = LIMITS.eventFileBytes - 1024;

/** An escaped character, such as \u0001. */
const CHARACTER_BYTES = 6;
/** Far more than an entry's keys, a number, or an event whose size is fixed, takes in a file. */
const PART_BYTES = 512;

/** Keeps a log small enough to open again. Entries are serialised only once a rough bound nears the limit. */
export class LogSize {
  #counted = 0;
  #bytes = 0;
  #measure = boundOf;
  /** The entry measured last, which is usually the next to be appended. */
  #last: { entry: LogEntry; bytes: number } | null = null;

  requireRoom(entries: readonly LogEntry[], next: LogEntry): void {
    while (this.#counted < entries.length) {
      const entry = entries[this.#counted++];
      this.#bytes += entry === this.#last?.entry ? this.#last.bytes : this.#measure(entry);
    }
    this.#last = { entry: next, bytes: this.#measure(next) };
    if (this.#bytes + this.#last.bytes <= MOST_BYTES) return;
    if (this.#measure === bytesOf)
      refuse("limit-exceeded", "That would take this tournament's history past the limit of 256 MB.");
    this.#measure = bytesOf;
    this.#counted = 0;
    this.#bytes = 0;
    this.requireRoom(entries, next);
  }
}

/** At least `bytesOf`, and quick for the events that come by the thousand. */
function boundOf({ by = "", text, events }: LogEntry): number {
  let bytes = PART_BYTES + CHARACTER_BYTES * (by.length + text.length);
  for (const event of events) {
    if (event.type === "result-recorded") bytes += PART_BYTES;
    else if (event.type !== "matches-planned") bytes += roughly(event);
    else {
      bytes += PART_BYTES;
      for (const { reasons } of event.fixtures) bytes += PART_BYTES + (reasons ? roughly(reasons) : 0);
    }
  }
  return bytes;
}

const roughly = (value: object): number => 3 * JSON.stringify(value).length + 1;

/** At least the size of the entry's line in a file, in UTF-8. */
function bytesOf(entry: LogEntry): number {
  const json = JSON.stringify(entry);
  return json.length + 2 * json.replace(/[ -~]+/g, "").length + 2;
}
