// The replies, for the OpenAPI document. A route's type makes the compiler check each against the real one.
import { z } from "zod";
import { LINK_ROLES, VISIBILITIES } from "../api/types.ts";
import type { PlaceExplanation } from "../engine/standings/explanation.ts";
import type { TableRules } from "../engine/standings/types.ts";
import { move } from "../engine/tournament/commands.ts";
import {
  BRACKETS,
  BYE_KINDS,
  FORMAT_NAMES,
  playerInput,
  result,
  stageOptions,
} from "../engine/tournament/options.ts";
import { type Crosstable, type CrosstableCell, MATCH_STATUSES } from "../engine/views/types.ts";

/** Gives a schema a name in the document, where it is then spelt out only once. */
export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  z.globalRegistry.add(schema, { id });
  return schema;
}

/** A large shape that the library's own types describe. */
export const described = <Value>(description: string) =>
  z.custom<Value>().meta({ type: "object", description });

const { array, object } = z;
const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const [maybeText, maybeNumber] = [text.nullable(), number.nullable()];
const record = { played: number, won: number, drawn: number, lost: number };
const status = z.enum(["registration", "running", "finished"]);
const playerStatus = z.enum(["active", "withdrawn", "disqualified"]);
const bracket = z.enum(BRACKETS).nullable();
const notes = z.record(text, text);
named("Result", result);
named("StageOptions", stageOptions);
named("PlayerInput", playerInput);

export const refusal = named(
  "Refusal",
  object({ code: text, message: text, details: z.record(text, z.unknown()).optional() }),
);
export const player = named(
  "Player",
  object({ id: text, name: text, rating: number.optional(), club: text.optional() }),
);

const source = z.union([
  object({ kind: z.literal("seed"), seed: number, label: text }),
  object({ kind: z.enum(["winner", "loser"]), match: text, label: text }),
  object({ kind: z.enum(["pairing", "bye"]), label: text }),
]);
const side = object({
  state: z.enum(["filled", "pending", "empty"]),
  player: player.nullable(),
  source,
  score: maybeNumber,
});

export const match = named(
  "Match",
  object({
    id: text,
    stage: number,
    round: number,
    group: maybeText,
    bracket,
    number: maybeNumber,
    table: maybeNumber,
    status: z.enum(MATCH_STATUSES),
    sides: array(side),
    result: result.nullable(),
    bye: flag,
    winner: player.nullable(),
    bestOf: number,
    games: array(object({ set: number, winner: maybeText })),
    manual: flag,
  }),
);
export const matches = array(match);

export const standing = named(
  "Standing",
  object({
    rank: number,
    player,
    points: number,
    ...record,
    for: number,
    against: number,
    tiebreaks: array(object({ code: text, value: maybeNumber })),
    stage: maybeNumber,
    group: maybeText,
    status: playerStatus,
    decidedBy: maybeText,
    acrossGroups: object({
      rank: number,
      points: number,
      played: number,
      for: number,
      against: number,
      decidedBy: maybeText,
    }).optional(),
  }),
);

const cell = described<CrosstableCell & { against: z.infer<typeof player> | null }>(
  "One round: round, kind, match, opponent (a row's index), against, side, outcome, points, scored, conceded.",
);
const fide = described<NonNullable<Crosstable["rows"][number]["fide"]>>(
  "The rating report, under FIDE's rule sets.",
).nullable();
export const crosstable = object({
  stage: number,
  group: maybeText,
  rounds: number,
  rows: array(standing.extend({ index: number, number, cells: array(cell), fide })),
});

export const publicEntry = named(
  "PublicEntry",
  player.extend({
    seed: number,
    status: playerStatus,
    checkedIn: flag,
    group: maybeText,
    table: maybeNumber,
    computer: maybeText,
    byes: array(object({ stage: number, round: number, kind: z.enum(BYE_KINDS), points: number.optional() })),
  }),
);
export const entry = publicEntry.extend({
  ref: maybeText,
  replaced: array(object({ name: text, ref: maybeText, revision: number })),
  details: notes,
});

const stage = object({
  number,
  name: text,
  format: z.enum(FORMAT_NAMES),
  knockout: flag,
  swiss: flag,
  status: z.enum(["waiting", "running", "finished"]),
  options: stageOptions,
  rules: described<TableRules>("The points and tie-breaks that the stage is ranked by."),
  entrants: number,
  groups: array(text),
  rounds: array(object({ round: number, bracket, name: text, matches: number })),
  matches: number,
  currentRound: number,
  open: number,
});
const action = z.enum(["add-players", "start", "pair", "publish", "play", "lots", "next-stage", "none"]);
export const summary = object({
  name: text,
  status,
  revision: number,
  players: number,
  info: notes,
  stages: array(named("Stage", stage)),
  next: object({ action, text }),
  champion: player.nullable(),
  clock: object({ endsAt: maybeNumber, remaining: maybeNumber }).nullable(),
  tables: maybeNumber,
  checkIn: flag,
  selfReport: flag,
});

export const sharing = z.strictObject({ visibility: z.enum(VISIBILITIES), hideChances: flag });
export const overview = named("Overview", summary.extend({ id: text, ...sharing.shape }));
export const listing = object({
  id: text,
  name: text,
  status,
  players: number,
  champion: maybeText,
  createdAt: number,
  updatedAt: number,
  ...sharing.shape,
});

export const outcome = named(
  "Outcome",
  object({ revision: number, changed: flag, text: maybeText, matches: matches.nullable() }),
);

const place = object({ rank: number, points: number }).nullable();
export const preview = object({
  text,
  dependents: matches,
  matches,
  standings: array(object({ player, before: place, after: place })),
  champion: object({ before: player.nullable(), after: player.nullable() }),
});

export const seat = object({ player, side: number, match });
export const claim = object({ match, player, result });
export const playerView = object({
  player: publicEntry,
  standing: standing.nullable(),
  current: match.nullable(),
  matches,
  claim: claim.omit({ match: true }).nullable(),
});
export const queue = object({ playing: matches, next: matches, freeTables: array(number) });
export const draft = object({
  stage: number,
  round: number,
  matches,
  unpaired: array(player),
  notes: array(text),
});
export const tie = object({ stage: number, players: array(player) });
export const historyEntry = object({
  revision: number,
  at: number,
  by: maybeText,
  command: text,
  text,
  undone: flag,
});
export const board = object({
  match,
  game: text,
  opener: maybeText,
  toMove: maybeText,
  turn: number,
  moves: array(move),
  earlier: array(object({ opener: text, moves: array(move) })),
  computers: array(maybeText),
});
export const pairingExplanation = object({
  match: text,
  algorithm: maybeText,
  reasons: array(object({ code: text, players: array(player), values: array(number), text })),
  text,
});
export const placeExplanation = described<PlaceExplanation>(
  "What explainRank() returns: the arithmetic of each tie-break, both neighbours, and the same as `text`.",
);

const prospect = object({ probability: number, margin: number, outlook: z.enum(["in", "out", "open"]) });
const given = prospect.nullable();
const nextMatch = object({
  match: maybeText,
  opponent: player.nullable(),
  win: given,
  draw: given,
  loss: given,
});
const chance = prospect.extend({ player, group: maybeText, next: nextMatch.nullable() });
export const forecast = z.union([
  object({ state: z.literal("working"), revision: number, progress: number }),
  object({ state: z.literal("done"), revision: number, chances: array(chance) }),
]);

const person = object({ key: text, name: text });
export const leaderboardRow = person.extend({
  ...record,
  rank: number,
  rating: number,
  deviation: maybeNumber,
  volatility: maybeNumber,
  change: number,
  events: number,
});
const ratingPoint = object({
  event: object({ id: text, name: text, date: text }),
  rating: number,
  deviation: maybeNumber,
  change: number,
  games: array(object({ opponent: person, score: number, rating: maybeNumber })),
});
export const playerRating = leaderboardRow.extend({
  start: number,
  history: array(ratingPoint),
  headToHead: array(object({ opponent: person, ...record })),
});

export const linkRole = z.enum(LINK_ROLES);
export const link = object({ id: text, role: linkRole, label: text, player: maybeText, createdAt: number });
export const newLink = named("NewLink", link.extend({ key: text, path: text }));
export const identity = object({
  role: z.enum(["admin", ...LINK_ROLES]).nullable(),
  label: maybeText,
  tournament: maybeText,
  player: maybeText,
});
export const network = object({ open: flag, switchable: flag, addresses: array(text) });
