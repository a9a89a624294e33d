import { z } from "zod";
import { LIMITS } from "../limits.ts";
import {
  BYE_KINDS,
  byeRequest,
  count,
  id,
  playerFields,
  playerInput,
  playerList,
  points,
  result,
  tournamentSettings,
} from "./options.ts";
import { validate } from "./validate.ts";

const reason = z.string().trim().max(500);
const ids = z.array(id).max(LIMITS.entrants);
const two = z.array(id).length(2, "must name two players");
/** What becomes of played matches that depend on a change. Without it, such a change is refused. */
const dependents = z.enum(["void", "keep"]).optional();
export const move = z.union([z.number(), z.string().max(100)]);

function command<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** `null` takes a choice of rules back to the default. */
const settingChanges = tournamentSettings.omit({ randomSeed: true }).partial().extend({
  rules: tournamentSettings.shape.rules.nullable(),
  points: tournamentSettings.shape.points.nullable(),
  tiebreaks: tournamentSettings.shape.tiebreaks.nullable(),
  elo: tournamentSettings.shape.elo.nullable(),
});

const report = command("report", { match: id, result, players: two.optional() });

const single = [
  // The event
  command("configure", { settings: settingChanges }),
  /** Starts the event, publishes the draft, pairs the next round or opens the next stage. */
  command("advance", { lots: tournamentSettings.shape.lots }),
  /** Opens the next stage without pairing a round. A round robin takes `fixtures` as given, and plans the rest. */
  command("start", {
    fixtures: z
      .array(z.strictObject({ round: count, players: two }))
      .max(LIMITS.matches)
      .optional(),
  }),
  /** Ends a Swiss after the rounds played so far. */
  command("finish", {}),
  /** `players` replaces the field; an empty list opens the registration afresh. */
  command("reset", { players: playerList.optional() }),

  // Entrants
  command("add-player", {
    player: playerInput,
    /** What the rounds missed in a Swiss count as. By default `zero`. */
    missed: z.enum(BYE_KINDS).optional(),
    /** In a Swiss, play the current round against whoever has the bye. */
    takeBye: z.boolean().optional(),
    /** For a walk-in, who is there already. */
    checkedIn: z.boolean().optional(),
  }),
  /** `null` clears a field. */
  command("edit-player", { player: id, changes: playerFields.partial() }),
  /** Only before the start; afterwards a player withdraws. */
  command("remove-player", { player: id }),
  /** The substitute takes over the entry: its id, its place and its score. */
  command("substitute", { player: id, by: playerInput }),
  /** `strike` takes all of the player's matches out of a round robin's table. */
  command("withdraw", { player: id, reason: reason.optional(), strike: z.boolean().optional() }),
  command("disqualify", { player: id, reason: reason.optional(), strike: z.boolean().optional() }),
  command("reinstate", { player: id, dependents }),
  command("check-in", { players: ids, present: z.boolean().optional() }),
  /** The seed order, best first. Anyone left out follows in the present order. */
  command("seed", { players: ids }),
  /** A round that a player sits out of a Swiss: a coming one, or one already missed. */
  command("request-bye", { player: id, ...byeRequest.shape, dependents }),
  command("cancel-bye", { player: id, round: count, stage: count.optional(), dependents }),

  // Swiss rounds. Changes by hand act on the draft, or else on the unplayed tables of the current round.
  /** Pairs the next round without publishing it. With a draft there already, pairs it afresh. */
  command("draft", {}),
  command("discard-draft", {}),
  /** Drafts the next round wholly by hand. Anyone not named sits it out. `imported`: it was paired elsewhere. */
  command("pair-by-hand", {
    pairs: z.array(two).max(LIMITS.entrants),
    byes: ids.optional(),
    imported: z.boolean().optional(),
  }),
  command("swap", { players: two }),
  /** The first has the home side. Those whom this leaves without an opponent are paired again. */
  command("force-pair", { players: two }),
  command("give-bye", { player: id }),
  /** Pairs these players' tables again, together with the bye and anyone who has no table. */
  command("re-pair", { players: ids }),

  // Results
  /** With `players`, it is refused unless those two, in that order, are still the sides. */
  report,
  command("report-game", { match: id, winner: id.nullable(), game: count.optional() }),
  /** A result by its players, the first at home; one player alone has a bye. See `freeResults`. */
  command("record", { players: z.array(id).min(1).max(2), result: result.optional() }),
  /** A player's own report. It counts once the opponent says the same. */
  command("claim", { match: id, player: id, result }),
  command("correct", { match: id, result, dependents, reason: reason.optional() }),
  /** Makes a match unplayed again. */
  command("clear", { match: id, dependents: z.literal("void").optional() }),
  /** Adds to a player's points or fair-play score; either may be negative. */
  command("adjust", {
    player: id,
    points: points.optional(),
    fairPlay: points.optional(),
    reason: reason.min(1, "must say why"),
    stage: count.optional(),
    dependents,
  }),
  /** Records a lot among tied players, best first, or with `draw` lets Drawsheet draw it. */
  command("lot", { players: ids.min(2), draw: z.boolean().optional(), stage: count.optional(), dependents }),

  // Games played on a board
  /** A computer opponent replies in the same command. `turn` is the board's, and makes a retry safe. */
  command("move", { match: id, player: id, move, turn: z.int().min(0).optional() }),
  /** Lets computers move in one match; without `match`, plays every match between two of them. */
  command("play-computers", { match: id.optional() }),

  // The hall
  /** Sends a ready match to a table: by default a player's fixed table, or the first free one. */
  command("call", { match: id, table: count.optional() }),
  command("recall", { match: id }),
  /** `start` needs `minutes`; `add` adds them, or takes them off. */
  command("clock", {
    action: z.enum(["start", "pause", "resume", "add", "clear"]),
    minutes: z.number().min(-1440).max(1440).optional(),
  }),
] as const;

const singleCommand = z.discriminatedUnion("type", single);

export const commandSchema = z.discriminatedUnion("type", [
  ...single,
  /** All or nothing, and one step to undo. */
  command("batch", { commands: z.array(singleCommand).max(LIMITS.matches * 2) }),
  /** Takes back the last command. It is refused if `revision` is not the current one. */
  command("undo", { revision: z.int().min(0).optional() }),
]);

export type Command = z.infer<typeof commandSchema>;
export type SingleCommand = z.infer<typeof singleCommand>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

/** Reports come by the thousand, so their schema is worth compiling. */
let compiledReport: typeof report | undefined;

export function checkCommand(given: Command): Command {
  const type: unknown = given?.type;
  if (type === "report") {
    compiledReport ??= z.compile(report);
    return validate(compiledReport, given, "Cannot report");
  }
  return validate(
    commandSchema,
    given,
    typeof type === "string" ? `Cannot ${type.slice(0, 40)}` : "The command",
  );
}
