import { z } from "zod";
import type { Listing } from "../../api/types.ts";
import { refuse } from "../../engine/errors.ts";
import { createOptions } from "../../library/create.ts";
import type { TournamentRecord } from "../../store/replica.ts";
import { isListedFor } from "../access.ts";
import { paged, paging, wholeNumber } from "../paging.ts";
import { sharingOf } from "../room.ts";
import { route } from "../route.ts";
import * as schemas from "../schemas.ts";

/** On one node. More than a tournament's largest field, so that a hall never meets it. */
const MOST_STREAMS = 25_000;

function listingOf(record: TournamentRecord): Listing {
  const { id, name, status, players, champion, created_at: createdAt, updated_at: updatedAt } = record;
  return { id, name, status, players, champion, createdAt, updatedAt, ...sharingOf(record) };
}

export const TOURNAMENT_ROUTES = [
  route("GET /api/tournaments", {
    who: "anyone",
    summary: "The public tournaments and the key's own, newest first",
    query: paging,
    reply: z.array(schemas.listing),
    async handle({ store, grant, query }) {
      const records = (await store.list()).filter((record) => isListedFor(grant, record));
      return paged(records.map(listingOf), query, (listing) => [listing]);
    },
  }),

  route("POST /api/tournaments", {
    who: "admin",
    summary: "Create a tournament, from the options of Tournament.create()",
    body: createOptions.extend(schemas.sharing.partial().shape),
    reply: schemas.overview,
    status: 201,
    once: true,
    async handle({ store, rooms, workers, body: { visibility, hideChances, ...options }, grant, once }) {
      const packed = await workers.pairing.run("create", { options, by: grant?.label });
      const id = await store.insert(packed, { visibility, hideChances, request: once() });
      return (await rooms.enter(id)).overview();
    },
  }),

  route("GET /api/tournaments/:id", {
    who: "anyone",
    summary: "The name, status, stages, clock and next step",
    reply: schemas.overview,
    shared: true,
    handle: ({ room }) => room.overview(),
  }),

  route("PATCH /api/tournaments/:id", {
    who: "organiser",
    summary: "Change who may see the tournament, or its chances",
    body: schemas.sharing.partial(),
    reply: schemas.overview,
    async handle({ store, rooms, room, body }) {
      await store.share(room.id, body);
      return (await rooms.enter(room.id)).overview();
    },
  }),

  route("DELETE /api/tournaments/:id", {
    who: "admin",
    summary: "Delete the tournament with its history and links, for good",
    reply: null,
    status: 204,
    async handle({ store, rooms, room }) {
      await store.remove(room.id);
      rooms.wake(room.id);
      return null;
    },
  }),

  route("GET /api/tournaments/:id/live", {
    who: "anyone",
    summary:
      "Server-sent events, one for each revision. Last-Event-ID resumes after that revision, on any node",
    query: z.object({ after: wholeNumber(0).describe("Like Last-Event-ID, for a first connection.") }),
    reply: "text/event-stream",
    handle({ rooms, room, grant, query, request, reply }) {
      if (rooms.closed) refuse("shutting-down", "The server is stopping. Try again in a moment.");
      if (rooms.streams >= MOST_STREAMS)
        refuse("too-many-requests", "This server holds all the live streams it can.");
      const resumed = /^\d{1,15}$/.exec(String(request.headers["last-event-id"]));
      // `no-transform` and the last header keep proxies from holding events back.
      reply.headers({
        "content-type": "text/event-stream; charset=utf-8",
        "cache-control": "no-store, no-transform",
        "x-accel-buffering": "no",
      });
      reply.hijack();
      for (const [name, value = ""] of Object.entries(reply.getHeaders())) reply.raw.setHeader(name, value);
      if (!request.socket.destroyed)
        room.audience.join(reply.raw, grant, resumed ? Number(resumed[0]) : query.after);
    },
  }),
];
