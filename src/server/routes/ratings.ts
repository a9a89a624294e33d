import { z } from "zod";
import type { RatingMethod } from "../../api/types.ts";
import { refuse } from "../../engine/errors.ts";
import { RATING_SYSTEMS } from "../../engine/ratings/types.ts";
import { eloSettings } from "../../engine/tournament/options.ts";
import { readEntries } from "../../store/entries.ts";
import { isListedFor } from "../access.ts";
import type { Basis } from "../jobs/ratings.ts";
import { Page, paging, yesOrNo } from "../paging.ts";
import { type Call, route } from "../route.ts";
import * as schemas from "../schemas.ts";
import { execute } from "./commands.ts";

const system = z.enum(RATING_SYSTEMS).optional();
const { k, homeAdvantage, goalMargin } = eloSettings.partial().shape;
const fromText = (schema: typeof k) => z.coerce.number("must be a number").pipe(schema.unwrap()).optional();
const methodQuery = z.object({
  system,
  k: fromText(k),
  homeAdvantage: fromText(homeAdvantage),
  goalMargin: yesOrNo,
});
let lastUpdate: Promise<unknown> = Promise.resolve();

/** Brings the worker up to date with the tournaments that this key finds in the list, and with no others. */
function basisFor(
  { store, workers, grant, chargeJob }: Pick<Call, "store" | "workers" | "grant" | "chargeJob">,
  { system, k, homeAdvantage, goalMargin }: RatingMethod,
  except?: string,
): Promise<Basis> {
  // One at a time, so that a crowd that asks at once has each log read once.
  const update = lastUpdate.then(async () => {
    const versions = (await store.list())
      .filter((record) => record.id !== except && isListedFor(grant, record))
      .map(({ id, epoch, revision }) => ({ id, epoch, revision }))
      .reverse();
    const unrated = await workers.ratings.run("unrated", { versions });
    // The usual settings are kept ready; any others mean rating everything again.
    if (unrated.length > 0 || [k, homeAdvantage].some((value) => value !== undefined)) chargeJob();
    for (const version of unrated) {
      const entries = (await readEntries(store.db, version.id, 0, version.revision)).map(
        ({ entry }) => entry,
      );
      await workers.ratings.run("takeGames", { ...version, entries });
    }
    return { method: { system, k, homeAdvantage, goalMargin }, versions };
  });
  lastUpdate = update.catch(() => {});
  return update;
}

export const RATING_ROUTES = [
  route("GET /api/ratings", {
    who: "anyone",
    summary: "Ratings from the results of the public tournaments and the key's own, best first",
    query: paging.extend(methodQuery.shape),
    reply: z.array(schemas.leaderboardRow),
    async handle(call) {
      const basis = await basisFor(call, call.query);
      const { reply, total } = await call.workers.ratings.run("leaderboard", { basis, page: call.query });
      return new Page(reply, total);
    },
  }),

  route("GET /api/ratings/:playerId", {
    who: "anyone",
    summary: "One player's rating after each event, and head-to-head record, by their leaderboard key",
    query: methodQuery,
    reply: schemas.playerRating,
    async handle(call) {
      const basis = await basisFor(call, call.query);
      const career = await call.workers.ratings.run("career", { basis, player: call.params.playerId });
      return career ?? refuse("unknown-player", "That player has no rated game.");
    },
  }),

  route("POST /api/tournaments/:id/seed-by-ratings", {
    who: "organiser",
    summary: "Seed the entrants by their ratings from the other tournaments",
    body: z.strictObject({ system, k, homeAdvantage, goalMargin }),
    reply: schemas.outcome,
    once: true,
    async handle(call) {
      const { room, workers, body } = call;
      const basis = await basisFor(call, body, room.id);
      const players = await workers.ratings.run("seedOrder", basis, { on: room.replica });
      return execute(call, { type: "seed", players });
    },
  }),
];
