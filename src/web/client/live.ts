import { useEffect } from "react";
import { followLive, type LiveMessage } from "../../api/live.ts";
import type { Match } from "../../engine/views/types.ts";
import { keyFor, keys } from "./keys.ts";
import { createStore, useStore } from "./store.ts";

export interface LiveState {
  connection: "connecting" | "live" | "lost" | "gone";
  revision: number;
  /** When the pairing under way began, by the server's clock. */
  pairingSince: number | null;
}

/** `results` are the changed matches when nothing else about any list of matches has changed. */
export interface Change {
  revision: number;
  results?: Match[] | null;
  /** Made on this device, so somebody is waiting to see it. */
  own?: boolean;
}

const RESULT_COMMANDS = new Set(["report", "report-game", "correct", "clear", "claim", "move"]);

export const resultsOf = (command: string | null | undefined, matches: Match[] | null) =>
  RESULT_COMMANDS.has(command ?? "") ? matches : null;

let clockSkew = 0;
/** The server's time: a projector's own clock may be minutes out. */
export const serverNow = () => Date.now() + clockSkew;

/** One tournament's stream, open while anything watches it and the tab is in view. */
class Channel {
  readonly state = createStore<LiveState>({ connection: "connecting", revision: 0, pairingSince: null });
  readonly #id: string;
  readonly #watchers = new Set<(change: Change) => void>();
  #stream: { key: string | null; control: AbortController } | null = null;

  constructor(id: string) {
    this.#id = id;
    // Browsers allow six connections to a host, and streams in hidden tabs would use them up.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("online", () => this.#connect({ afresh: true }));
    addEventListener("offline", () => this.#connect({ afresh: true }));
    keys.subscribe(() => this.#connect());
  }

  watch(watcher: (change: Change) => void): () => void {
    this.#watchers.add(watcher);
    this.#connect();
    return () => {
      this.#watchers.delete(watcher);
      setTimeout(() => this.#connect());
    };
  }

  announce(change: Change): void {
    if (change.revision > this.state.get().revision) this.#update({ revision: change.revision });
    this.#tell(change);
  }

  #tell(change: Change): void {
    for (const watcher of this.#watchers) watcher(change);
  }

  #update(changes: Partial<LiveState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  #connect({ afresh = false } = {}): void {
    const wanted = this.#watchers.size > 0 && !document.hidden;
    const key = keyFor(this.#id);
    if (wanted && !afresh && this.#stream?.key === key) return;
    this.#stream?.control.abort();
    this.#stream = wanted ? { key, control: new AbortController() } : null;
    if (!this.#stream) return;
    void followLive({
      url: `/api/tournaments/${encodeURIComponent(this.#id)}/live`,
      key,
      signal: this.#stream.control.signal,
      onMessage: (message) => this.#receive(message),
      onState: (connection) => {
        this.#update({ connection });
        if (connection === "gone") this.#tell({ revision: Infinity });
      },
    });
  }

  #receive(message: LiveMessage): void {
    if ("now" in message) clockSkew = message.now - Date.now();
    if (message.type === "pairing") this.#update({ pairingSince: message.since });
    if (message.type === "sharing") this.#tell({ revision: Infinity });
    if (message.type === "change") {
      const results = resultsOf(message.command, message.matches);
      this.announce({ revision: message.revision, results });
    }
    if (message.type === "hello") {
      // The revision goes back when a backup has been restored.
      const restored = message.revision < this.state.get().revision;
      this.#update({ revision: message.revision, pairingSince: null });
      this.#tell({ revision: restored ? Infinity : message.revision });
    }
  }
}

const channels = new Map<string, Channel>();

export function channelOf(id: string): Channel {
  const channel = channels.get(id) ?? new Channel(id);
  channels.set(id, channel);
  return channel;
}

export function useLive(id: string): LiveState {
  const channel = channelOf(id);
  useEffect(() => channel.watch(() => {}), [channel]);
  return useStore(channel.state);
}
