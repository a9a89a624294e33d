// What the log stores. A released shape never changes: add a new event, or an optional field.
import { z } from "zod";
import { move } from "./commands.ts";
import {
  BRACKETS,
  BYE_KINDS,
  count,
  eloSettings,
  id,
  playerFields,
  pointSystem,
  points,
  result,
  tournamentSettings,
} from "./options.ts";

const index = z.int().min(0);

const tableRules = z.strictObject({
  name: id.nullable(),
  points: pointSystem,
  tiebreaks: z.array(id).readonly(),
  acrossGroups: z.array(id).readonly().optional(),
  edition: z.literal([2024, 2026]),
  rateFloor: z.tuple([index, count]).readonly(),
  scoring: z.enum(["goals", "games", "result"]),
  elo: eloSettings.optional(),
});

const reason = z.strictObject({ code: id, players: z.array(id), values: z.array(z.number()).optional() });

/** What feeds a side. A `player` of `null` is the empty side of a Swiss bye. */
const slot = z.union([
  z.strictObject({ player: id.nullable() }),
  z.strictObject({ seed: count }),
  z.strictObject({ winner: id }),
  z.strictObject({ loser: id }),
]);
export type Slot = z.infer<typeof slot>;

const fixture = z.strictObject({
  id,
  group: index,
  round: count,
  slots: z.tuple([slot, slot]),
  bracket: z.enum(BRACKETS).optional(),
  /** How far into a knockout this is: those who go out at the same depth share a place. */
  depth: z.number().optional(),
  /** Played only if the second side won the match that feeds it. */
  reset: z.literal(true).optional(),
  number: count.optional(),
  table: z.int().min(1).optional(),
  bestOf: count.optional(),
  manual: z.literal(true).optional(),
  /** A bye from the pairing that has since been reported as a free result. */
  confirmed: z.literal(true).optional(),
  reasons: z.array(reason).optional(),
});
export type Fixture = z.infer<typeof fixture>;

/** `seats` is in seed order; `labels` says where each seat's player came from, such as "2B". */
const seating = z.strictObject({
  name: id.nullable(),
  seats: z.array(id.nullable()),
  labels: z.array(id.nullable()).optional(),
});
export type Seating = z.infer<typeof seating>;

const bye = z.strictObject({
  stage: count,
  round: count,
  kind: z.enum(BYE_KINDS),
  points: points.optional(),
});
export type Bye = z.infer<typeof bye>;

const adjustment = z.strictObject({ stage: count, points, fairPlay: points, reason: z.string() });
export type Adjustment = z.infer<typeof adjustment>;

function event<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

const setUp = { settings: tournamentSettings, rules: z.array(tableRules) };

const eventSchema = z.discriminatedUnion("type", [
  event("created", setUp),
  event("configured", setUp),
  event("reset", { keepPlayers: z.boolean() }),
  event("undone", {}),

  event("player-added", { player: id, fields: playerFields }),
  event("player-edited", { player: id, fields: playerFields, substitute: z.literal(true).optional() }),
  event("player-removed", { player: id }),
  event("status-changed", { player: id, status: z.enum(["active", "withdrawn", "disqualified"]) }),
  event("checked-in", { players: z.array(id), present: z.boolean() }),
  event("seeded", { players: z.array(id) }),
  event("bye-granted", { player: id, bye }),
  event("bye-cancelled", { player: id, stage: count, round: count }),
  event("adjusted", { player: id, adjustment }),

  event("stage-opened", { groups: z.array(seating), rounds: index.nullable() }),
  event("stages-discarded", { from: count }),
  event("length-set", { stage: count, rounds: index.nullable() }),
  event("reseated", { stage: count, groups: z.array(seating) }),
  /** With `insert`, later seats move down one. */
  event("seat-taken", { stage: count, group: index, seat: index, player: id, insert: z.boolean() }),
  event("struck", { stage: count, player: id, struck: z.boolean() }),
  /** Best first. `across` is a lot between groups, which leaves each group's own order alone. */
  event("lot-recorded", { stage: count, players: z.array(id), across: z.boolean() }),

  event("round-drafted", { stage: count }),
  event("group-paired", {
    stage: count,
    group: index,
    algorithm: id,
    notes: z.array(reason),
    /** The pairing's own plan for the later rounds. It is only a hint, and is checked before use. */
    witness: z.unknown().optional(),
  }),
  event("round-published", { stage: count }),
  event("draft-discarded", { stage: count }),
  event("matches-planned", { stage: count, fixtures: z.array(fixture) }),
  event("matches-removed", { stage: count, matches: z.array(id) }),
  event("match-changed", {
    match: id,
    ...fixture.pick({ number: true, bestOf: true, confirmed: true }).shape,
  }),
  event("sides-swapped", { match: id }),

  /** `route` holds who goes on as winner and as loser, where a correction kept the matches after it. */
  event("result-recorded", {
    match: id,
    result,
    via: z.enum(["report", "games", "walkover", "lot"]),
    route: z.tuple([id.nullable(), id.nullable()]).optional(),
  }),
  event("result-cleared", { match: id, keepGames: z.literal(true).optional() }),
  event("game-recorded", { match: id, winner: z.literal([0, 1]).nullable() }),
  event("move-made", { match: id, move }),
  event("claimed", { match: id, player: id, result }),

  event("called", { match: id, table: count.nullable() }),
  event("clock-set", {
    clock: z.strictObject({ endsAt: z.number().nullable(), remaining: z.number().nullable() }).nullable(),
  }),
]);
export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

/** All that one command did. `at` is in milliseconds since 1970, and `text` says it in words. */
export const logEntry = z.strictObject({
  at: z.number(),
  by: z.string().optional(),
  command: id,
  text: z.string(),
  events: z.array(eventSchema).min(1),
});
export type LogEntry = z.infer<typeof logEntry>;
