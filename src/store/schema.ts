import type { Kysely } from "kysely";
import type { TournamentStatus } from "../engine/views/types.ts";

export type Visibility = "public" | "unlisted" | "private";
export type Role = "admin" | "organiser" | "scorer" | "player" | "spectator";

/** Times are milliseconds since 1970, and flags are 0 or 1, so that both databases hold the same values. */
export interface Tables {
  drawsheet_schema: { version: number };
  /** Values that only ever rise, such as the last id given out. */
  counters: { name: string; value: number };
  tournaments: {
    id: string;
    /** Counts up from 1 in order of creation, and is never reused. */
    number: number;
    /** What made it: `app`, or a drop-in API that must see only its own. */
    origin: string;
    /** Changes when a restore replaces the log, which tells every process to read it afresh. */
    epoch: string;
    log_version: number;
    revision: number;
    /** Rises whenever the sharing changes or a key is revoked. */
    access: number;
    visibility: Visibility;
    hide_chances: number;
    /** The request that created it, if it came with an idempotency key. */
    request: string | null;
    created_at: number;
    updated_at: number;
    // These four repeat what the log says, so that a list needs no replay.
    name: string;
    status: TournamentStatus;
    players: number;
    champion: string | null;
  };
  log_entries: {
    tournament_id: string;
    sequence: number;
    /** JSON, as text: `jsonb` would reorder keys. */
    entry: string;
    checksum: number;
    /** The id of the key that made the change. */
    actor: string | null;
    request: string | null;
    /** Of the request's content, to tell a retry from a key used twice. */
    digest: string | null;
  };
  access_keys: {
    id: string;
    hash: string;
    tournament_id: string | null;
    role: Role;
    label: string;
    player: string | null;
    created_at: number;
  };
  players: { id: number; name: string; origin: string; created_at: number };
  /** `entry`, `winner` and `loser` are ids within the tournament; `id` is the directory's. */
  planner_entries: { tournament_id: string; entry: string; id: number; name: string };
  planner_results: {
    tournament_id: string;
    match_id: string;
    winner: string;
    loser: string | null;
    drawn: number;
  };
}

/** A connection pool, or a transaction. */
export type Database = Kysely<Tables>;

/** What a backup holds, with each table's key, parents first. */
export const TABLE_KEYS = {
  counters: ["name"],
  players: ["id"],
  tournaments: ["id"],
  log_entries: ["tournament_id", "sequence"],
  access_keys: ["id"],
  planner_entries: ["tournament_id", "entry"],
  planner_results: ["tournament_id", "match_id"],
} as const satisfies Record<Exclude<keyof Tables, "drawsheet_schema">, readonly string[]>;

/** PostgreSQL's text cannot hold a zero byte. The log keeps the exact name, escaped as JSON. */
export const storable = (text: string): string => text.replaceAll("\0", "\ufffd");
