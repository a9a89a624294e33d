// Who is asking, and what they may do.
import { timingSafeEqual } from "node:crypto";
import type { Role } from "../api/types.ts";
import { refuse } from "../engine/errors.ts";
import type { Command } from "../engine/tournament/commands.ts";
import { digestOf, findKey, type Grant } from "../store/keys.ts";
import type { Replica, TournamentRecord } from "../store/replica.ts";
import type { Store } from "../store/store.ts";
import type { RateLimits } from "./rate-limits.ts";

/** Each may do all that those before it may. */
const RANKS = ["anyone", "spectator", "player", "scorer", "organiser", "admin"] as const;

/** The least role that a route asks for. `anyone` still needs a key of a private tournament. */
export type Clearance = Exclude<(typeof RANKS)[number], "spectator">;

export const atLeast = (role: Role | null, least: Clearance): boolean =>
  RANKS.indexOf(role ?? "anyone") >= RANKS.indexOf(least);

/** Another tournament's key counts for nothing. */
export function roleIn(grant: Grant | null, tournament: string | undefined): Role | null {
  if (!grant) return null;
  return grant.role === "admin" || tournament === undefined || grant.tournament === tournament
    ? grant.role
    : null;
}

export const maySee = (grant: Grant | null, { id, visibility }: TournamentRecord): boolean =>
  visibility !== "private" || roleIn(grant, id) !== null;

export const isListedFor = (grant: Grant | null, { id, visibility }: TournamentRecord): boolean =>
  visibility === "public" || roleIn(grant, id) !== null;

export function holder(grant: Grant | null): Grant {
  return (
    grant ??
    refuse("key-required", "This needs a key. Open your link, or send it as Authorization: Bearer KEY.")
  );
}

export function requireRole(grant: Grant | null, tournament: string | undefined, least: Clearance): void {
  const role = roleIn(grant, tournament);
  if (atLeast(role, least)) return;
  holder(grant);
  refuse(
    "forbidden",
    role ? `That is not open to this ${role}'s key.` : "This key is for another tournament.",
  );
}

export const SCORER_COMMANDS: ReadonlySet<string> = new Set<Command["type"]>([
  "report",
  "report-game",
  "record",
  "correct",
  "clear",
  "move",
  "play-computers",
]);

/** Anything not granted here is for organisers, so a new command starts out closed. */
export function requireCommand(grant: Grant, command: Command, replica: Replica): void {
  if (atLeast(grant.role, "organiser")) return;
  if (grant.role === "player") {
    if (isPlayersOwn(grant, command, replica)) return;
    refuse("forbidden", "A player's link can report that player's own results and moves, and no more.");
  } else if (command.type === "batch") {
    for (const part of command.commands) requireCommand(grant, part, replica);
  } else if (command.type === "undo") {
    requireOwnLastEntry(grant, replica);
  } else if (grant.role !== "scorer" || !SCORER_COMMANDS.has(command.type)) {
    refuse("forbidden", "A scorer's link can enter results, and no more. Ask the organiser.");
  } else if ("dependents" in command && command.dependents) {
    refuse("forbidden", "Only the organiser can change a result that later matches depend on.");
  }
}

function isPlayersOwn({ player }: Grant, command: Command, { tournament }: Replica): boolean {
  if (command.type === "claim" || command.type === "move") return command.player === player;
  // A computer opponent may have the first move.
  if (command.type !== "play-computers" || command.match === undefined) return false;
  return tournament.match(command.match).sides.some((side) => side.player?.id === player);
}

function requireOwnLastEntry(grant: Grant, replica: Replica): void {
  const [last] = replica.tournament.history({ limit: 1 });
  // After an undo, the next one would reach an earlier entry, which may be anyone's.
  if (last.command !== "undo" && replica.changeAt(replica.revision)?.actor === grant.id) return;
  refuse("stale-revision", "The last change is not yours to undo. Correct the result instead.");
}

const ADMIN: Grant = {
  id: "admin",
  role: "admin",
  label: "Admin",
  tournament: null,
  player: null,
  createdAt: 0,
};
/** A chosen admin key that is shorter than this could be found by trying. */
const UNGUESSABLE_LENGTH = 20;

export class Keys {
  private readonly store: Store;
  private readonly limits: RateLimits;
  private readonly adminKey: string | undefined;
  private readonly adminDigest: Buffer | undefined;

  /** With `adminKey`, that is the only admin key: those made at earlier starts no longer count. */
  constructor(store: Store, limits: RateLimits, adminKey?: string) {
    this.store = store;
    this.limits = limits;
    this.adminKey = adminKey;
    this.adminDigest = adminKey === undefined ? undefined : Buffer.from(digestOf(adminKey));
  }

  /** Reads an Authorization header. One address's wrong keys never shut out a key that cannot be guessed. */
  async identify(authorization: string | undefined, address: string): Promise<Grant | null> {
    // Other schemes belong to whatever stands in front, such as a proxy with a password.
    const key = /^Bearer +(.*)$/i.exec(authorization ?? "")?.[1];
    if (key === undefined) return null;
    if (this.adminDigest && timingSafeEqual(this.adminDigest, Buffer.from(digestOf(key)))) {
      if (String(this.adminKey).length < UNGUESSABLE_LENGTH) this.limits.require("wrongKeys", address);
      return ADMIN;
    }
    const grant = await findKey(this.store.db, key);
    if (grant && grant.role !== "admin") return grant;
    if (grant && !this.adminDigest) return ADMIN;
    this.limits.spend("wrongKeys", address);
    return refuse("invalid-key", "This key is unknown, or has been revoked. Ask for a new link.");
  }
}
