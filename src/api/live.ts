import type { Command } from "../engine/tournament/commands.ts";
import type { Match } from "../engine/views/types.ts";

/** The `data` of each server-sent event. `hello` and `change` carry their revision as the event's id. */
export type LiveMessage =
  /** The stream has caught up. `now` is the server's clock. */
  | { type: "hello"; revision: number; now: number }
  /** `matches` are those that changed; `null` means that much did, so every view needs loading again. */
  | { type: "change"; revision: number; command: Command["type"] | null; matches: Match[] | null }
  /** A round has been in the making since then; `null` when that is over. */
  | { type: "pairing"; since: number | null }
  /** The visibility or the hiding of chances changed. */
  | { type: "sharing" }
  | { type: "ping"; now: number };

export const PING_INTERVAL = 15_000;

export interface FollowOptions {
  /** The address of a tournament's `live` route. */
  url: string;
  key?: string | null;
  /** The last revision already seen. */
  after?: number;
  signal: AbortSignal;
  onMessage(message: LiveMessage): void;
  /** `gone` is final: the tournament was deleted, or this key may not see it. */
  onState?(state: "live" | "lost" | "gone"): void;
}

/**
 * Follows a live stream until `signal` aborts, and resumes after any break from the last revision seen.
 * It stands in for `EventSource`, which can neither send a key nor notice a silent connection.
 */
export async function followLive(options: FollowOptions): Promise<void> {
  const { signal, onMessage, onState } = options;
  let { after } = options;
  let failures = 0;
  const receive = (message: LiveMessage) => {
    if ("revision" in message) after = message.revision;
    if (message.type === "hello") {
      failures = 0;
      onState?.("live");
    }
    onMessage(message);
  };
  while (!signal.aborted) {
    const status = await readStream({ ...options, after, onMessage: receive }).catch(() => 0);
    if (signal.aborted) return;
    if ([401, 403, 404].includes(status)) return onState?.("gone");
    onState?.("lost");
    // The jitter keeps a whole hall from coming back in the same instant.
    const wait = Math.min(250 * 2 ** failures++, 4000) * (0.5 + Math.random());
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

async function readStream({ url, key, after, signal, onMessage }: FollowOptions): Promise<number> {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let silence = setTimeout(hangUp, 2.5 * PING_INTERVAL);
  signal.addEventListener("abort", hangUp);
  try {
    const headers: Record<string, string> = {};
    if (key) headers.authorization = `Bearer ${key}`;
    if (after !== undefined) headers["last-event-id"] = String(after);
    const { status, body } = await fetch(url, { headers, signal: connection.signal });
    if (status !== 200 || !body) return status;
    const reader = body.getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, 2.5 * PING_INTERVAL);
      const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) onMessage(JSON.parse(line.slice(6)));
    }
    return status;
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
