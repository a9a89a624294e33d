import { z } from "zod";
import { LIMITS } from "../limits.ts";

export const FORMAT_NAMES = [
  "round-robin",
  "swiss",
  "dutch",
  "single-elimination",
  "double-elimination",
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const BRACKETS = ["winners", "losers", "final", "third-place"] as const;
export type Bracket = (typeof BRACKETS)[number];

export const BYE_KINDS = ["full", "half", "zero", "loss"] as const;

export const id = z.string().min(1).max(LIMITS.nameLength);
export const text = z
  .string()
  .trim()
  .max(LIMITS.nameLength, `is past the limit of ${LIMITS.nameLength} characters`);
export const name = text.min(1, "must not be blank");
export const count = z.int().min(1).max(LIMITS.matches);
export const points = z.number().min(-1e6).max(1e6);
const roundNumber = z.int().min(1).max(1000);
const notes = z
  .record(text, z.string().max(2000))
  .refine((record) => Object.keys(record).length <= 100, "must have at most 100 fields");

export const byeRequest = z.strictObject({
  round: roundNumber,
  /** By default the first Swiss stage that is not over. */
  stage: count.optional(),
  /** By default `half`. */
  kind: z.enum(BYE_KINDS).optional(),
  /** In place of what the kind is worth. */
  points: points.optional(),
});

export const playerFields = z.strictObject({
  name: text,
  rating: z.number().min(0).max(1e6).nullish(),
  club: text.nullish(),
  /** The group or section of the first stage. */
  group: text.nullish(),
  /** A fixed table. */
  table: count.nullish(),
  /** The key of this person in a directory that spans tournaments. */
  ref: id.nullish(),
  /** The strategy that plays this seat, in a stage with a `game`. */
  computer: id.nullish(),
  /** Private notes, such as an e-mail address. No public view shows them. */
  details: notes.optional(),
});
export type PlayerFields = z.infer<typeof playerFields>;

export const playerInput = z.union([
  text,
  playerFields.extend({
    byes: z.array(byeRequest).max(1000).optional(),
    /** Ignored, as each tournament gives its own. It lets one tournament's `players` enter the next. */
    id: z.string().optional(),
  }),
]);
export type PlayerInput = z.infer<typeof playerInput>;

export const playerList = z
  .array(playerInput)
  .max(LIMITS.entrants, `is past the limit of ${LIMITS.entrants.toLocaleString("en")} entrants`);

export const pointSystem = z.strictObject({
  win: points,
  draw: points,
  loss: points,
  bye: points.optional(),
  forfeit: points.optional(),
  absence: points.optional(),
});

export const eloSettings = z.strictObject({
  initial: points,
  k: z.number().positive().max(1000),
  homeAdvantage: points,
  goalMargin: z.boolean(),
});

const ruleOptions = {
  rules: id.optional(),
  points: pointSystem.partial().optional(),
  tiebreaks: z.array(id).max(40).optional(),
  elo: eloSettings.partial().optional(),
};

const bestOf = z.int().min(1).max(99);

export const stageOptions = z.strictObject({
  format: z.enum(FORMAT_NAMES, {
    error: ({ input }) =>
      `must be one of ${FORMAT_NAMES.join(", ")}, not ${JSON.stringify(input) ?? "nothing"}`,
  }),
  name: name.optional(),
  ...ruleOptions,

  /** How many enter this stage. From groups they are taken place by place, then the best of the next. */
  size: z.int().min(2).max(LIMITS.entrants).optional(),
  /** The same as `size`, said per group of the stage before. */
  qualifiers: z.strictObject({ perGroup: count, bestOfNext: z.int().min(0).optional() }).optional(),
  /** Runs beside the stage listed before it, for those who missed that stage. */
  plate: z.boolean().optional(),
  groups: z
    .int()
    .min(1)
    .max(LIMITS.entrants / 2)
    .optional(),
  /** How groups are filled. Entrants of a first stage who all name a `group` go there instead. */
  draw: z.enum(["snake", "pots"]).optional(),
  keepClubsApart: z.boolean().optional(),

  bestOf: bestOf.optional(),
  /** A negative `round` counts from the end: -1 is the last round, of `bracket` if that is given. */
  bestOfByRound: z
    .array(z.strictObject({ round: z.int(), bracket: z.enum(BRACKETS).optional(), bestOf }))
    .max(100)
    .optional(),
  series: z
    .strictObject({
      /** Play every game of a set, even once the winner is certain. */
      playAll: z.boolean().optional(),
      /** `first-win`: a level set goes to the first game won, and a set of draws is played again. */
      level: z.enum(["draw", "first-win"]).optional(),
      /** Two computers draw a lot after this many sets. By default 3. */
      setLimit: z.int().min(1).max(20).optional(),
    })
    .optional(),
  /** A game that is played move by move, such as `tic-tac-toe`. */
  game: id.optional(),

  /** A Swiss's length, or `open` to go on until told to finish. In a round robin, an early stop. */
  rounds: z.union([roundNumber, z.literal("open")]).optional(),
  cycles: z.int().min(1).max(100).optional(),

  thirdPlace: z.boolean().optional(),
  grandFinal: z.enum(["reset", "single"]).optional(),
  /** `adjacent` pairs first with second and third with fourth. */
  placement: z.enum(["standard", "adjacent", "random"]).optional(),
  /** `false` cuts the field to the largest power of two that it fills. */
  byes: z.boolean().optional(),
  /** The first round from top to bottom, as places in groups: `1A`, `2B`; `3*` is one of the best thirds; `null` a bye. */
  slots: z.array(id.nullable()).min(2).max(32_768).optional(),
  /** By the groups that supply the `*` slots (`"ACDF"`): the group that each opposing slot meets (`{ "1B": "A" }`). */
  bestThirds: z.record(id, z.record(id, id)).optional(),

  order: z.enum(["fold", "adjacent", "random"]).optional(),
  /** What orders a score group before it is folded. By default `seed`. */
  orderBy: z.enum(["seed", "standings"]).optional(),
  sides: z.boolean().optional(),
  bye: z.enum(["lowest", "random"]).optional(),
  /** `rank` goes down the standings: first against second, or the next not yet met. */
  pairBy: z.enum(["score", "rating", "rank"]).optional(),
  /** `false` lets a player meet another score group in two rounds running. */
  rotateFloats: z.boolean().optional(),
  /** A player leaves the pairing on reaching this many wins, or losses. */
  winsToQualify: roundNumber.optional(),
  lossesToEliminate: roundNumber.optional(),
  /** Accept results between any two players, and let a new round replace unplayed pairings. */
  freeResults: z.boolean().optional(),

  initialColour: z.enum(["white", "black"]).optional(),
  acceleration: z.literal("baku").optional(),
});
export type StageOptions = z.infer<typeof stageOptions>;

const playerSpan = {
  players: z.array(id).min(1).max(LIMITS.entrants),
  fromRound: roundNumber.optional(),
  toRound: roundNumber.optional(),
};

/** What an organiser can set at creation or change later. */
export const tournamentSettings = z.strictObject({
  name,
  stages: z.array(stageOptions).min(1).max(16),
  ...ruleOptions,
  randomSeed: z.int(),
  seeding: z.enum(["entry", "rating", "random"]).optional(),
  lots: z.enum(["drawn", "manual"]).optional(),
  /** Blank names become "Player N", and repeats are refused. */
  uniqueNames: z.boolean().optional(),
  /** Only those who have checked in start. */
  checkIn: z.boolean().optional(),
  /** Players may report their own results, for the opponent or a scorer to confirm. */
  selfReport: z.boolean().optional(),
  /** How many tables or stations there are, where matches are called to them. */
  tables: count.nullish(),
  /** Public facts about the event, such as `city`, `startDate` or `chiefArbiter`. */
  info: notes.optional(),
  /** Sets of players who should not meet in a Swiss. The Dutch system forbids it outright. */
  keepApart: z.array(z.strictObject(playerSpan)).max(LIMITS.entrants).optional(),
  /** Points that count only for Dutch pairing. They override `acceleration`. */
  virtualPoints: z
    .array(z.strictObject({ ...playerSpan, points }))
    .max(LIMITS.matches)
    .optional(),
});
export type Settings = z.infer<typeof tournamentSettings>;

const notAScore = "must be a number, zero or more";
const score = z.number(notAScore).min(0, notAScore).max(1e9);
const scorePair = z
  .array(score, "must be two numbers, one for each side")
  .length(2, "must be two numbers, one for each side");

const playedResult = z.strictObject({
  score: scorePair,
  drawnGames: z.int().min(0).max(1000).optional(),
  shootout: scorePair.optional(),
  /** Settles a level score. */
  winner: id.optional(),
});
export type PlayedResult = z.infer<typeof playedResult>;

const forfeitResult = z.strictObject({
  forfeit: z.array(id).min(1).max(2),
  /** After a double forfeit in a knockout: who goes on all the same. */
  winner: id.optional(),
  /** After a double forfeit on the winners side: who goes on in the losers bracket. */
  drops: id.optional(),
});
export type ForfeitResult = z.infer<typeof forfeitResult>;

export const result = z.union([playedResult, forfeitResult]);
export type Result = z.infer<typeof result>;
