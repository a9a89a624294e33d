import { refuse } from "../engine/errors.ts";
import type { Command } from "../engine/tournament/commands.ts";
import type { LogEntry } from "../engine/tournament/events.ts";
import { LOG_VERSION } from "../engine/tournament/file.ts";
import { fromLog, logOf, type Tournament } from "../library/tournament.ts";
import type { Driver } from "./driver.ts";
import { findRequest, insertEntries, readEntries, type StoredEntry } from "./entries.ts";
import { revokeKeys } from "./keys.ts";
import { headlineOf } from "./packing.ts";
import { PLANNER, writePlannerRows } from "./planner-rows.ts";
import type { Database, Tables } from "./schema.ts";

export type TournamentRecord = Tables["tournaments"];

/** An idempotency key, with a digest of what was asked under it. */
export interface RequestKey {
  key: string;
  digest: string;
}

/** What one revision did. `matches` is `null` when much changed. */
export interface Change {
  revision: number;
  matches: string[] | null;
  actor: string | null;
}

export interface ExecuteOptions {
  /** The name shown in the history. */
  by?: string;
  /** The id of the key used. */
  actor?: string;
  request?: RequestKey;
  /** May refuse. It sees the very state that the command is decided on. */
  check?(): void;
  /** Decides a command that pairs somewhere else, on the log as it stands at the call. */
  pair?(command: Command, stamp: { at: number; by?: string }): Promise<LogEntry | null>;
  /** Writes more rows in the entry's transaction. The tournament in memory does not show the entry yet. */
  alongside?(db: Database, entry: LogEntry): Promise<void>;
}

/** How far back a live stream can resume change by change. */
const REMEMBERED_CHANGES = 1000;
const PAIRING_ATTEMPTS = 5;

export function reusedKey(): never {
  return refuse("idempotency-key-reused", "This idempotency key was already used for a different request.");
}

export function unknownTournament(): never {
  return refuse("unknown-tournament", "There is no such tournament. If it is private, open it by your link.");
}

/** A stored tournament in memory. It shows committed entries only, whichever process wrote them. */
export class Replica {
  /** Read it, but change it only through `execute`. */
  readonly tournament: Tournament;
  record: TournamentRecord;
  /** Deleted, or replaced by a restore. Load it again to find out which. */
  stale = false;
  /** Called after any change to the log, `record` or `stale`. */
  onChange = (): void => {};

  private readonly driver: Driver;
  private readonly changes = new Map<number, Change>();
  private markAtRefresh: string | undefined;
  private writes: Promise<unknown> = Promise.resolve();
  private nextRefresh: Promise<void> | null = null;
  private lastRefresh: Promise<unknown> = Promise.resolve();

  private constructor(driver: Driver, record: TournamentRecord, entries: StoredEntry[]) {
    this.driver = driver;
    this.record = record;
    const old = entries.slice(0, Math.max(1, entries.length - REMEMBERED_CHANGES));
    this.tournament = fromLog(old.map(({ entry }) => JSON.parse(entry)));
    this.absorb(entries.slice(old.length));
  }

  static async load(driver: Driver, record: TournamentRecord): Promise<Replica> {
    requireReadable(record);
    const replica = new Replica(driver, record, await readEntries(driver.db, record.id, 0, record.revision));
    await replica.updateHeadline();
    return replica;
  }

  get revision(): number {
    return logOf(this.tournament).entries.length;
  }

  /** `undefined` for a revision that is too far back. */
  changeAt(revision: number): Change | undefined {
    return this.changes.get(revision);
  }

  /** Whether it is known, without a query, that `refresh` would find nothing. */
  get isCurrent(): boolean {
    return this.markAtRefresh !== undefined && this.markAtRefresh === this.driver.commitMark();
  }

  /** Takes in everything committed before the call. Callers that arrive together share one query. */
  refresh(): Promise<void> {
    this.nextRefresh ??= this.lastRefresh.then(async () => {
      await new Promise(setImmediate);
      const mark = this.driver.commitMark();
      const refreshing = this.catchUp(this.driver.db);
      this.nextRefresh = null;
      this.lastRefresh = refreshing.catch(() => {});
      await refreshing;
      // The first reading may have caught a commit that was then rolled back.
      this.markAtRefresh = mark === this.driver.commitMark() ? mark : undefined;
    });
    return this.nextRefresh;
  }

  /**
   * Commits a command, after those before it, and gives its revision; `null` if there was nothing to do.
   * A request that was committed before gives its first revision again.
   */
  execute(command: Command, options: ExecuteOptions = {}): Promise<number | null> {
    const written = this.writes.then(async () => {
      const revision = await this.write(command, options);
      await this.updateHeadline();
      return revision;
    });
    this.writes = written.catch(() => {});
    return written;
  }

  async settled(): Promise<void> {
    await this.writes;
  }

  private async write(command: Command, options: ExecuteOptions): Promise<number | null> {
    const { by, pair } = options;
    const log = logOf(this.tournament);
    let paired: { revision: number; entry: LogEntry | null } | undefined;
    for (let attempt = 0; attempt <= PAIRING_ATTEMPTS; attempt++) {
      const committed = await this.commit(options, () => {
        if (!pair || !log.pairs(command)) return log.decide(command, { at: Date.now(), by });
        return paired?.revision === this.revision ? paired.entry : undefined;
      });
      if (committed !== undefined) return committed;
      // Pairing takes too long to hold the lock for. It counts only if nothing has changed meanwhile.
      paired = pair && { revision: this.revision, entry: await pair(command, { at: Date.now(), by }) };
    }
    return refuse("stale-revision", "The tournament kept changing while it was being paired. Try again.");
  }

  /** Decides and appends while holding the tournament's row. `decide` gives `undefined` if it cannot yet. */
  private async commit(
    { actor = null, request, check, alongside }: Omit<ExecuteOptions, "actor"> & { actor?: string | null },
    decide: () => LogEntry | null | undefined,
  ): Promise<number | null | undefined> {
    const { id } = this.record;
    const outcome = await this.driver.db.transaction().execute(async (db) => {
      await this.catchUp(db, { lock: true });
      if (this.stale) unknownTournament();
      const earlier = request && (await findRequest(db, id, request.key));
      if (earlier) return earlier.digest === request.digest ? earlier.sequence : reusedKey();
      check?.();
      const entry = decide();
      if (!entry) return entry;

      const row = { sequence: this.revision + 1, entry: JSON.stringify(entry), actor };
      const key = { request: request?.key ?? null, digest: request?.digest ?? null };
      await insertEntries(db, [{ ...row, ...key, tournament_id: id }]);
      const head = { revision: row.sequence, updated_at: entry.at, log_version: LOG_VERSION };
      await db.updateTable("tournaments").set(head).where("id", "=", id).execute();
      await revokeKeys(db, id, "player", newcomersIn(entry));
      await alongside?.(db, entry);
      if (this.record.origin === PLANNER) await writePlannerRows(db, id, logOf(this.tournament), entry);
      await this.driver.notify(db, id);
      return row;
    });
    if (typeof outcome !== "object" || outcome === null) return outcome;
    this.absorb([outcome]);
    this.onChange();
    return outcome.sequence;
  }

  private async catchUp(db: Database, { lock = false } = {}): Promise<void> {
    const { id, epoch } = this.record;
    const known = this.revision;
    const query = db.selectFrom("tournaments").selectAll().where("id", "=", id);
    // A SQLite transaction already holds the whole file.
    const record = await (lock && this.driver.kind === "postgres"
      ? query.forUpdate()
      : query
    ).executeTakeFirst();
    if (!record || record.epoch !== epoch || record.revision < known) {
      this.stale = true;
      return this.onChange();
    }
    requireReadable(record);
    const before = [this.revision, this.record.access];
    // Two of these can overlap, and the older reading may finish last.
    if (record.access >= this.record.access) this.record = record;
    this.absorb(await readEntries(db, id, this.revision, record.revision));
    if (before[0] !== this.revision || before[1] !== this.record.access) this.onChange();
  }

  private absorb(entries: readonly StoredEntry[]): void {
    for (const { sequence: revision, entry, actor } of entries) {
      if (revision !== this.revision + 1) continue;
      const { matches } = logOf(this.tournament).append(JSON.parse(entry));
      this.changes.set(revision, { revision, matches, actor });
      this.changes.delete(revision - REMEMBERED_CHANGES);
    }
  }

  /** The list's copy of the name and status. If this write is lost, the next load makes it good. */
  private async updateHeadline(): Promise<void> {
    const { record, revision } = this;
    const headline = headlineOf(this.tournament);
    const fields = ["name", "status", "players", "champion"] as const;
    if (fields.every((field) => headline[field] === record[field])) return;
    const update = this.driver.db.updateTable("tournaments").set(headline).where("id", "=", record.id);
    await update
      .where("revision", "=", revision)
      .execute()
      .catch(() => {});
  }
}

function requireReadable({ log_version }: TournamentRecord): void {
  if (log_version <= LOG_VERSION) return;
  refuse("newer-format", "This tournament was saved by a newer Drawsheet. Upgrade Drawsheet to open it.");
}

/** Entries that now belong to someone new, so that a personal link made for them earlier must end. */
function newcomersIn({ events }: LogEntry): string[] {
  return events.flatMap((event) =>
    event.type === "player-added" || (event.type === "player-edited" && event.substitute)
      ? [event.player]
      : [],
  );
}
