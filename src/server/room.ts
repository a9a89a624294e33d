import type { Outcome, Overview, Sharing } from "../api/types.ts";
import type { Command } from "../engine/tournament/commands.ts";
import { logOf, type Tournament } from "../library/tournament.ts";
import { type Grant, listKeys } from "../store/keys.ts";
import type { Replica, RequestKey, TournamentRecord } from "../store/replica.ts";
import type { Store } from "../store/store.ts";
import { maySee, requireCommand } from "./access.ts";
import { Audience, matchesChangedAt } from "./audience.ts";
import { Forecasts } from "./forecasts.ts";
import type { Workers } from "./jobs/workers.ts";
import { Pace } from "./pace.ts";
import type { Payload } from "./payload.ts";

const MOST_CACHED_BYTES = 64 * 2 ** 20;
/** Roughly what a cached reply takes besides its body. */
const ENTRY_BYTES = 2048;
const MOST_SHARED = 64;

export const sharingOf = (record: TournamentRecord): Sharing => ({
  visibility: record.visibility,
  hideChances: record.hide_chances === 1,
});

/** An open tournament on this node: its replica, its prepared views and its live streams. */
export class Room {
  readonly id: string;
  readonly replica: Replica;
  readonly tournament: Tournament;
  readonly audience: Audience;
  readonly forecasts: Forecasts;
  readonly pace: Pace;
  lastUsed = Date.now();
  /** Commands that are queued or under way. */
  writing = 0;

  private readonly store: Store;
  private readonly workers: Workers;
  private readonly payloads = new Map<string, Payload | Promise<Payload>>();
  private readonly values = new Map<string, unknown>();
  private cachedBytes = 0;
  private access: number;

  constructor(replica: Replica, store: Store, workers: Workers) {
    this.id = replica.record.id;
    this.replica = replica;
    this.tournament = replica.tournament;
    this.audience = new Audience(replica);
    this.forecasts = new Forecasts(replica, workers);
    this.pace = new Pace(replica, this.audience);
    this.store = store;
    this.workers = workers;
    this.access = replica.record.access;
    replica.onChange = () => this.follow();
  }

  overview(): Overview {
    return { id: this.id, ...this.tournament.summary(), ...sharingOf(this.replica.record) };
  }

  ready(key: string): Payload | undefined {
    const known = this.payloads.get(key);
    return known instanceof Promise ? undefined : known;
  }

  /** Prepares a reply at most once for each revision, however many ask for it. */
  prepared(key: string, prepare: () => Promise<Payload>): Payload | Promise<Payload> {
    const known = this.payloads.get(key);
    if (known) return known;
    if (this.cachedBytes > MOST_CACHED_BYTES) this.forget();
    const pending = prepare();
    this.payloads.set(key, pending);
    const isCurrent = () => this.payloads.get(key) === pending;
    pending.then(
      (payload) => {
        if (!isCurrent()) return;
        this.payloads.set(key, payload);
        this.cachedBytes += payload.body.length + key.length + ENTRY_BYTES;
      },
      () => isCurrent() && this.payloads.delete(key),
    );
    return pending;
  }

  /** Works out a whole list once for each revision, for all of its pages and searches to share. */
  shared<Value>(name: readonly unknown[], compute: () => Value): Value {
    const key = JSON.stringify(name);
    if (this.values.size > MOST_SHARED) this.values.clear();
    if (!this.values.has(key)) this.values.set(key, compute());
    return this.values.get(key) as Value;
  }

  async execute(command: Command, grant: Grant, request?: RequestKey): Promise<Outcome> {
    const { replica } = this;
    this.writing++;
    try {
      const revision = await replica.execute(command, {
        by: grant.label,
        actor: grant.id,
        request,
        check: () => requireCommand(grant, command, replica),
        pair: async (command, stamp) => {
          this.audience.announce({ type: "pairing", since: stamp.at });
          const deciding = this.workers.pairing.run("decide", { command, stamp }, { on: replica });
          return deciding.finally(() => this.audience.announce({ type: "pairing", since: null }));
        },
      });
      if (revision === null) return { revision: replica.revision, changed: false, text: null, matches: [] };
      const { text } = logOf(this.tournament).entries[revision - 1];
      return { revision, changed: true, text, matches: matchesChangedAt(replica, revision) };
    } finally {
      this.writing--;
    }
  }

  close(): void {
    this.forecasts.close();
    this.audience.dismiss();
  }

  private forget(): void {
    this.payloads.clear();
    this.values.clear();
    this.cachedBytes = 0;
  }

  private follow(): void {
    const { replica } = this;
    this.forget();
    this.forecasts.cancelStale();
    if (replica.stale) this.close();
    if (replica.record.access !== this.access) {
      this.access = replica.record.access;
      this.audience.dismiss((grant) => maySee(grant, replica.record));
      this.audience.announce({ type: "sharing" });
      this.dismissRevoked().catch(() => this.audience.dismiss((grant) => grant === null));
    }
    this.audience.announceChanges();
  }

  private async dismissRevoked(): Promise<void> {
    if (this.audience.size === 0) return;
    const valid = new Set((await listKeys(this.store.db, this.id)).map(({ id }) => id));
    this.audience.dismiss((grant) => grant?.tournament !== this.id || valid.has(grant.id));
  }
}
