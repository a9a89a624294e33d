import type { ServerResponse } from "node:http";
import type { LiveMessage } from "../api/live.ts";
import { DrawsheetError } from "../engine/errors.ts";
import type { Command } from "../engine/tournament/commands.ts";
import type { Match } from "../engine/views/types.ts";
import { logOf } from "../library/tournament.ts";
import type { Grant } from "../store/keys.ts";
import type { Replica } from "../store/replica.ts";

/** Past this many, a client does better to load its page again than to be sent them all. */
const MOST_MATCHES = 50;
/** A client that reads nothing is cut off. It resumes from its last revision when it wakes. */
const MOST_UNREAD_BYTES = 2 ** 20;
const LEAST_FLUSH_GAP = 10;

/** The matches that a revision changed, as they stand now; `null` if that is unknown, or too many. */
export function matchesChangedAt(replica: Replica, revision: number): Match[] | null {
  const ids = replica.changeAt(revision)?.matches;
  if (!ids || ids.length > MOST_MATCHES) return null;
  try {
    return ids.map((id) => replica.tournament.match(id));
  } catch (error) {
    // A later undo has removed one, or taken it back into the draft.
    if (error instanceof DrawsheetError) return null;
    throw error;
  }
}

function frame(message: LiveMessage): string {
  return `${"revision" in message ? `id: ${message.revision}\n` : ""}data: ${JSON.stringify(message)}\n\n`;
}

/** The live streams of one tournament. Each message is serialised once for all of them. */
export class Audience {
  private readonly replica: Replica;
  private readonly streams = new Map<ServerResponse, Grant | null>();
  /** The last revision that has been queued for everyone. */
  private announced: number;
  private pairingSince: number | null = null;
  private queued = "";
  private flushing: NodeJS.Timeout | undefined;
  private flushGap = LEAST_FLUSH_GAP;

  constructor(replica: Replica) {
    this.replica = replica;
    this.announced = replica.revision;
  }

  get size(): number {
    return this.streams.size;
  }

  /** Sends what came after the revision `after`, then a hello, then every change. */
  join(stream: ServerResponse, grant: Grant | null, after: number | undefined): void {
    this.announceChanges();
    this.flush();
    const { revision } = this.replica;
    const hello = frame({ type: "hello", revision, now: Date.now() });
    const pairing = this.pairingSince === null ? "" : frame({ type: "pairing", since: this.pairingSince });
    stream.write(`retry: 1000\n\n${this.changesAfter(after ?? revision)}${hello}${pairing}`);
    this.streams.set(stream, grant);
    stream.once("close", () => this.streams.delete(stream));
  }

  announceChanges(): void {
    if (this.size > 0) this.queue(this.changesAfter(this.announced));
    this.announced = this.replica.revision;
  }

  announce(message: LiveMessage): void {
    if (message.type === "pairing") this.pairingSince = message.since;
    if (this.size > 0) this.queue(frame(message));
  }

  /** Ends the streams of those who may not stay; by default, all. */
  dismiss(mayStay: (grant: Grant | null) => boolean = () => false): void {
    for (const [stream, grant] of this.streams) {
      if (mayStay(grant)) continue;
      this.streams.delete(stream);
      stream.end();
    }
  }

  private changesAfter(after: number): string {
    const { replica } = this;
    if (after === replica.revision) return "";
    // One that is too far behind, or ahead since a restore, is told to load everything again.
    if (!replica.changeAt(after + 1)) {
      return frame({ type: "change", revision: replica.revision, command: null, matches: null });
    }
    const entries = logOf(replica.tournament).entries.slice(after);
    const frames = entries.map((entry, index) => {
      const revision = after + index + 1;
      const command = entry.command as Command["type"];
      return frame({ type: "change", revision, command, matches: matchesChangedAt(replica, revision) });
    });
    return frames.join("");
  }

  private queue(frames: string): void {
    this.queued += frames;
    this.flushing ??= setTimeout(() => this.flush(), this.flushGap);
  }

  /** The more time a large audience takes, the more changes go out together, so that scorers never wait. */
  private flush(): void {
    clearTimeout(this.flushing);
    this.flushing = undefined;
    if (this.queued === "") return;
    const bytes = Buffer.from(this.queued);
    this.queued = "";
    for (const stream of this.streams.keys()) {
      if (stream.writableLength > MOST_UNREAD_BYTES) stream.destroy();
      else stream.write(bytes);
    }
    this.flushGap = Math.max(LEAST_FLUSH_GAP, this.size / 10);
  }
}
