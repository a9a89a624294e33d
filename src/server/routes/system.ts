import { z } from "zod";
import { refuse } from "../../engine/errors.ts";
import { openApiDocument } from "../openapi.ts";
import { Payload } from "../payload.ts";
import { route } from "../route.ts";
import * as schemas from "../schemas.ts";

let description: Payload | undefined;

export const SYSTEM_ROUTES = [
  route("GET /api/me", {
    who: "anyone",
    summary: "Who holds the key that was sent",
    reply: schemas.identity,
    handle({ grant }) {
      const { role = null, label = null, tournament = null, player = null } = grant ?? {};
      return { role, label, tournament, player };
    },
  }),

  route("GET /api/time", {
    who: "anyone",
    summary: "The server's clock, in milliseconds since 1970",
    reply: z.object({ now: z.number() }),
    handle: () => ({ now: Date.now() }),
  }),

  route("GET /api/network", {
    who: "organiser",
    summary: "Whether other devices can reach this server, and where",
    reply: schemas.network,
    handle: ({ network }) => network.state(),
  }),

  route("PUT /api/network", {
    who: "admin",
    summary: "Open the server to the local network, or close it",
    body: z.strictObject({ open: z.boolean() }),
    reply: schemas.network,
    async handle({ network, body }) {
      if (!network.state().switchable) {
        refuse(
          "network-fixed",
          "This server was started with --host or --public-url, which settles where it listens.",
        );
      }
      await network.set(body.open);
      return network.state();
    },
  }),

  route("GET /api/openapi.json", {
    who: "anyone",
    summary: "This description",
    reply: "application/json",
    handle({ routes }) {
      description ??= Payload.json(openApiDocument(routes)).keepable();
      return description;
    },
  }),

  route("GET /healthz", {
    who: "anyone",
    summary: "200 when the server is ready and its database answers",
    reply: z.object({ status: z.literal("ok") }),
    async handle({ store }) {
      await store.driver.ping();
      return { status: "ok" };
    },
  }),

  route("GET /metrics", {
    who: "admin",
    summary: "This node's counts, for Prometheus",
    reply: "text/plain",
    async handle({ store, rooms, metrics }) {
      const databaseUp = await store.driver.ping().then(
        () => true,
        () => false,
      );
      const text = metrics.text({ tournaments: rooms.size, streams: rooms.streams, databaseUp });
      return new Payload(Buffer.from(text), "text/plain; version=0.0.4; charset=utf-8");
    },
  }),
];
