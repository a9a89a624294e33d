import { z } from "zod";
import type { PlayerView, PublicEntry } from "../../api/types.ts";
import { refuse } from "../../engine/errors.ts";
import type { Entry, Standing } from "../../engine/views/types.ts";
import { atLeast } from "../access.ts";
import { paged, paging, wholeNumber } from "../paging.ts";
import type { Room } from "../room.ts";
import { route } from "../route.ts";
import * as schemas from "../schemas.ts";
import { isPlayable } from "./matches.ts";

const tableQuery = paging.extend({ stage: wholeNumber(1), group: z.string().optional() });

export const entriesOf = (room: Room) =>
  room.shared(["entries"], () => room.tournament.entries().sort((a, b) => a.seed - b.seed));
export const claimsOf = (room: Room) => room.shared(["claims"], () => room.tournament.claims());

const standingsOf = (room: Room, stage?: number, group?: string) =>
  room.shared(["standings", stage, group], () => room.tournament.standings({ stage, group }));

/** It names what may be shown, so that a field added to entries later stays private. */
function publicEntry(entry: Entry): PublicEntry {
  const { id, name, rating, club, seed, status, checkedIn, group, table, computer, byes } = entry;
  return { id, name, rating, club, seed, status, checkedIn, group, table, computer, byes };
}

/** Whoever last played in a group or section has their place in that, not among everyone. */
function ownStandings(room: Room): Map<string, Standing> {
  const rows = new Map(standingsOf(room).map((row) => [row.player.id, row]));
  const grouped = new Set(standingsOf(room).flatMap(({ stage, group }) => (stage && group ? stage : [])));
  for (const row of [...grouped].flatMap((stage) => standingsOf(room, stage))) {
    if (rows.get(row.player.id)?.stage === row.stage) rows.set(row.player.id, row);
  }
  return rows;
}

function playerView(room: Room, id: string): PlayerView {
  const matches = room.tournament.matches({ player: id });
  const entries = room.shared(
    ["entries by id"],
    () => new Map(entriesOf(room).map((entry) => [entry.id, entry])),
  );
  const standings = room.shared(["standings by id"], () => ownStandings(room));
  const current =
    matches.find(({ status }) => status === "playing") ??
    matches.find(isPlayable) ??
    matches.find(({ status }) => status === "waiting");
  const claim = current && claimsOf(room).findLast(({ match }) => match.id === current.id);
  return {
    player: publicEntry(
      entries.get(id) ?? refuse("unknown-player", `No player has the id ${JSON.stringify(id)}.`),
    ),
    standing: standings.get(id) ?? null,
    current: current ?? null,
    matches,
    claim: claim ? { player: claim.player, result: claim.result } : null,
  };
}

export const STANDING_ROUTES = [
  route("GET /api/tournaments/:id/standings", {
    who: "anyone",
    summary: "The table, best first",
    query: tableQuery,
    reply: z.array(schemas.standing),
    shared: true,
    ranked: true,
    handle: ({ room, query }) =>
      paged(standingsOf(room, query.stage, query.group), query, ({ player }) => [player]),
  }),

  route("GET /api/tournaments/:id/crosstable", {
    who: "anyone",
    summary: "Each player's results, round by round",
    query: tableQuery,
    reply: schemas.crosstable,
    shared: true,
    ranked: true,
    handle({ room, query }) {
      const { stage, group } = query;
      const table = room.shared(["crosstable", stage, group], () =>
        room.tournament.crosstable({ stage, group }),
      );
      const { rows } = table;
      const withNames = (index: number) => ({
        ...rows[index],
        index,
        cells: rows[index].cells.map((cell) => ({
          ...cell,
          against: cell.opponent === null ? null : rows[cell.opponent].player,
        })),
      });
      const page = paged([...rows.keys()], query, (index) => [rows[index].player]);
      return page.map((indexes) => ({ ...table, rows: indexes.map(withNames) }));
    },
  }),

  route("GET /api/tournaments/:id/confidence", {
    who: "anyone",
    summary: "The share of players whom results separate from both neighbours",
    reply: z.object({ confidence: z.number() }),
    shared: true,
    ranked: true,
    handle: ({ room }) => ({ confidence: room.tournament.confidence() }),
  }),

  route("GET /api/tournaments/:id/players", {
    who: "anyone",
    summary: "The entrants in seed order, without their private details",
    query: paging,
    reply: z.array(schemas.publicEntry),
    shared: true,
    handle: ({ room, query }) =>
      paged(entriesOf(room), query, (entry) => [entry]).map((page) => page.map(publicEntry)),
  }),

  route("GET /api/tournaments/:id/players/:playerId", {
    who: "anyone",
    summary: "One player's current match, history and place",
    reply: schemas.playerView,
    shared: true,
    ranked: true,
    handle: ({ room, params }) => playerView(room, params.playerId),
  }),

  route("GET /api/tournaments/:id/players/:playerId/explanation", {
    who: "anyone",
    summary: "Why a player is in this place",
    query: tableQuery.pick({ stage: true }),
    reply: schemas.placeExplanation,
    shared: true,
    ranked: true,
    handle: ({ room, params, query }) => room.tournament.explainRank(params.playerId, query),
  }),

  route("GET /api/tournaments/:id/chances", {
    who: "anyone",
    summary: "Each player's chance of the best `top` places. Ask again while it is `working`",
    query: paging.extend({
      top: wholeNumber(1).unwrap(),
      stage: wholeNumber(1),
      player: z.string().optional(),
    }),
    reply: schemas.forecast,
    async handle({ room, role, query, chargeJob }) {
      if (room.replica.record.hide_chances && !atLeast(role, "organiser"))
        refuse("chances-hidden", "The organiser has hidden the chances.");
      const forecast = await room.forecasts.ask({ top: query.top, stage: query.stage }, chargeJob);
      if (forecast.state === "working") return forecast;
      const wanted = forecast.chances.filter(({ player }) => player.id === (query.player ?? player.id));
      return paged(wanted, query, ({ player }) => [player]).map((chances) => ({ ...forecast, chances }));
    },
  }),
];
