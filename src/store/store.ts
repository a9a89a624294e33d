import { randomBytes, randomInt } from "node:crypto";
import { sql } from "kysely";
import { LOG_VERSION } from "../engine/tournament/file.ts";
import type { Tournament } from "../library/tournament.ts";
import { nextNumber } from "./counters.ts";
import { type Driver, isPostgresUrl, requireFilePath } from "./driver.ts";
import { insertEntries } from "./entries.ts";
import { migrate } from "./migrations.ts";
import { type Packed, pack } from "./packing.ts";
import { Replica, type RequestKey, reusedKey, type TournamentRecord } from "./replica.ts";
import type { Database, Visibility } from "./schema.ts";

export interface CreateOptions {
  /** By default `app`. */
  origin?: string;
  visibility?: Visibility;
  hideChances?: boolean;
  request?: RequestKey;
  /** Writes more rows in the same transaction. */
  alongside?(db: Database, record: TournamentRecord): Promise<void>;
}

/** No vowels and no look-alikes, as ids are read aloud and typed. Twelve hold 56 bits, which hides an unlisted event. */
const ID_ALPHABET = "23456789bcdfghjkmnpqrstvwxz";
const newId = () => Array.from({ length: 12 }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join("");
export const newEpoch = (): string => randomBytes(6).toString("hex");

export async function connect(target: string): Promise<Driver> {
  if (isPostgresUrl(target)) return (await import("./postgres.ts")).connectPostgres(target);
  return (await import("./sqlite.ts")).connectSqlite(requireFilePath(target));
}

/** The tournaments in one SQLite file or PostgreSQL database. Any number of processes may share it. */
export class Store {
  readonly driver: Driver;
  readonly db: Database;

  private constructor(driver: Driver) {
    this.driver = driver;
    this.db = driver.db;
  }

  /** Makes the tables or brings them up to date. A damaged, foreign or newer database is refused untouched. */
  static async open(target: string): Promise<Store> {
    const driver = await connect(target);
    try {
      await migrate(driver);
    } catch (error) {
      await driver.db.destroy();
      throw error;
    }
    return new Store(driver);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }

  /** Stores a tournament with its whole log, and returns its id. */
  create(tournament: Tournament, options?: CreateOptions): Promise<string> {
    return this.insert(pack(tournament), options);
  }

  insert({ entries, headline }: Packed, options: CreateOptions = {}): Promise<string> {
    const { origin = "app", visibility = "public", hideChances, request, alongside } = options;
    return this.db.transaction().execute(async (db) => {
      // The counter's row stays locked to the end, so a retry that races its original waits here.
      const number = await nextNumber(db, "tournaments");
      const earlier = request && (await createdBy(db, request));
      if (earlier) return earlier;
      const now = Date.now();
      const record: TournamentRecord = {
        ...headline,
        id: newId(),
        number,
        origin,
        epoch: newEpoch(),
        log_version: LOG_VERSION,
        revision: entries.length,
        access: 0,
        visibility,
        hide_chances: hideChances ? 1 : 0,
        request: request?.key ?? null,
        created_at: now,
        updated_at: now,
      };
      await db.insertInto("tournaments").values(record).execute();
      const shared = {
        tournament_id: record.id,
        actor: null,
        request: null,
        digest: request?.digest ?? null,
      };
      await insertEntries(
        db,
        entries.map((entry, index) => ({ ...shared, sequence: index + 1, entry })),
      );
      await alongside?.(db, record);
      return record.id;
    });
  }

  /** Newest first. */
  list(origin?: string): Promise<TournamentRecord[]> {
    const all = this.db.selectFrom("tournaments").selectAll().orderBy("number", "desc");
    return (origin === undefined ? all : all.where("origin", "=", origin)).execute();
  }

  async find(id: string): Promise<TournamentRecord | undefined> {
    if (!/^[a-z0-9]{1,40}$/.test(id)) return undefined;
    return this.db.selectFrom("tournaments").selectAll().where("id", "=", id).executeTakeFirst();
  }

  /** Reads a tournament into memory, or gives `null` if there is none. */
  async load(id: string): Promise<Replica | null> {
    const record = await this.find(id);
    return record ? Replica.load(this.driver, record) : null;
  }

  /** Changes something beside a tournament's log, in one transaction, and wakes the other processes. */
  amend<T>(id: string, change: (db: Database) => Promise<T>): Promise<T> {
    return this.db.transaction().execute(async (db) => {
      const result = await change(db);
      await this.driver.notify(db, id);
      return result;
    });
  }

  async share(id: string, sharing: Pick<CreateOptions, "visibility" | "hideChances">): Promise<void> {
    const { visibility, hideChances } = sharing;
    const hide_chances = hideChances === undefined ? undefined : Number(hideChances);
    await this.amend(id, (db) =>
      db
        .updateTable("tournaments")
        .set({ visibility, hide_chances, access: sql`access + 1` })
        .where("id", "=", id)
        .execute(),
    );
  }

  /** Its log and its keys go with it. */
  async remove(id: string): Promise<void> {
    await this.amend(id, (db) => db.deleteFrom("tournaments").where("id", "=", id).execute());
  }
}

async function createdBy(db: Database, request: RequestKey): Promise<string | undefined> {
  const earlier = await db
    .selectFrom("tournaments")
    .innerJoin("log_entries", "tournament_id", "id")
    .select(["id", "digest"])
    .where("tournaments.request", "=", request.key)
    .where("sequence", "=", 1)
    .executeTakeFirst();
  if (earlier && earlier.digest !== request.digest) reusedKey();
  return earlier?.id;
}
