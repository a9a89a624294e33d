import { z } from "zod";
import type { Seat } from "../../api/types.ts";
import { MATCH_STATUSES, type Match, type MatchFilter } from "../../engine/views/types.ts";
import { atLeast } from "../access.ts";
import { paged, paging, wholeNumber, yesOrNo } from "../paging.ts";
import type { Room } from "../room.ts";
import { route } from "../route.ts";
import * as schemas from "../schemas.ts";

const place = { stage: wholeNumber(1), round: wholeNumber(1), group: z.string().optional() };
const byName = new Intl.Collator("en", { numeric: true });

export const playersIn = ({ sides }: Match) => sides.map(({ player }) => player);
export const isPlayable = ({ status }: Match) => status === "ready" || status === "playing";

function matchesOf(room: Room, { stage, round, status, group, player }: MatchFilter): Match[] {
  const filter = { stage, round, status, group, player };
  if (player !== undefined) return room.tournament.matches(filter);
  return room.shared(["matches", filter], () => room.tournament.matches(filter));
}

/** By default, those of the round under way in the latest stage. */
function seatsOf(room: Room, { stage, round, group }: MatchFilter): Seat[] {
  const { stages } = room.tournament.summary();
  const shown = stage
    ? stages[stage - 1]
    : (stages.find(({ status }) => status === "running") ??
      stages.findLast(({ status }) => status === "finished"));
  const filter = { stage: stage ?? shown?.number, round: round ?? (shown?.currentRound || 1), group };
  return matchesOf(room, filter)
    .filter(({ status }) => status !== "void")
    .flatMap((match) => match.sides.flatMap(({ player }, side) => (player ? [{ player, side, match }] : [])))
    .sort((a, b) => byName.compare(a.player.name, b.player.name));
}

export const MATCH_ROUTES = [
  route("GET /api/tournaments/:id/matches", {
    who: "anyone",
    summary: "The published matches",
    query: paging.extend({
      ...place,
      status: z.enum(MATCH_STATUSES).optional(),
      player: z.string().optional(),
      table: wholeNumber(1),
      number: wholeNumber(1).describe("A bracket's call number."),
      open: yesOrNo.describe("Only those that are ready or being played."),
    }),
    reply: schemas.matches,
    shared: true,
    handle({ room, query }) {
      const { table, number, open } = query;
      const wanted = (match: Match) =>
        (!table || match.table === table) &&
        (!number || match.number === number) &&
        (!open || isPlayable(match));
      return paged(matchesOf(room, query).filter(wanted), query, playersIn);
    },
  }),

  route("GET /api/tournaments/:id/seats", {
    who: "anyone",
    summary: "A round's pairings by name; by default the current round's",
    query: paging.extend(place),
    reply: z.array(schemas.seat),
    shared: true,
    handle({ room, query }) {
      const seats = room.shared(["seats", query.stage, query.round, query.group], () => seatsOf(room, query));
      return paged(seats, query, ({ player }) => [player]);
    },
  }),

  route("GET /api/tournaments/:id/matches/:matchId", {
    who: "anyone",
    summary: "One match",
    reply: schemas.match,
    shared: true,
    handle: ({ room, params }) => room.tournament.match(params.matchId),
  }),

  route("GET /api/tournaments/:id/matches/:matchId/explanation", {
    who: "anyone",
    summary: "Why these two were paired. Organisers may also ask about a drafted match",
    reply: schemas.pairingExplanation,
    handle: ({ room, params, role }) =>
      room.tournament.explainPairing(params.matchId, { draft: atLeast(role, "organiser") }),
  }),

  route("GET /api/tournaments/:id/matches/:matchId/board", {
    who: "anyone",
    summary: "The moves of a match that is played on a board",
    reply: schemas.board,
    shared: true,
    handle: ({ room, params }) => room.tournament.board(params.matchId),
  }),

  route("GET /api/tournaments/:id/queue", {
    who: "anyone",
    summary: "Who is at which table, and what to call next",
    query: paging.pick({ limit: true }),
    reply: schemas.queue,
    shared: true,
    handle({ room, query: { limit } }) {
      const { playing, next, freeTables } = room.shared(["queue"], () => room.tournament.queue());
      return {
        playing: playing.slice(0, limit),
        next: next.slice(0, limit),
        freeTables: freeTables.slice(0, limit),
      };
    },
  }),
];
