// The one way from a request to a route's handler.
import { createHash } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { IDEMPOTENCY_HEADER, REVISION_HEADER, TOTAL_HEADER } from "../api/routes.ts";
import { LIMITS } from "../engine/limits.ts";
import { validate } from "../engine/tournament/validate.ts";
import { decodeText, parseJson } from "../files/text.ts";
import { digestOf, type Grant } from "../store/keys.ts";
import { type RequestKey, unknownTournament } from "../store/replica.ts";
import { atLeast, type Keys, maySee, requireRole, roleIn } from "./access.ts";
import { Page } from "./paging.ts";
import { Payload } from "./payload.ts";
import type { Route, Services } from "./route.ts";

declare module "fastify" {
  interface FastifyRequest {
    grant: Grant | null;
    /** As in the route table, for logs and metrics. */
    routeName: string;
  }
}

/** A route's `body` when it takes a file's bytes, or pasted text, in place of JSON. */
export const UPLOAD = z.instanceof(Buffer);

const bytesOf = ({ body }: FastifyRequest): Buffer => (Buffer.isBuffer(body) ? body : Buffer.alloc(0));

export function mount(app: FastifyInstance, route: Route, services: Services, keys: Keys): void {
  const { rooms, limits } = services;
  const inTournament = route.path.startsWith("/api/tournaments/:id");
  const tournamentOf = ({ params }: FastifyRequest) =>
    inTournament ? (params as { id: string }).id : undefined;

  // This runs before the body is read, so that nobody without the right can make the server take one in.
  async function admit(request: FastifyRequest): Promise<void> {
    const { authorization } = request.headers;
    if (authorization !== undefined) request.grant = await keys.identify(authorization, request.ip);
    const { grant } = request;
    requireRole(grant, tournamentOf(request), route.who);
    if (route.method === "GET" || !grant || atLeast(grant.role, "organiser")) return;
    limits.spend(grant.role === "scorer" ? "scorerWrites" : "playerWrites", grant.id);
  }

  /** Most requests are spectators' for a view that is ready, and these need not wait for anything. */
  function readyView(request: FastifyRequest): Payload | undefined {
    if (!route.shared || route.who !== "anyone" || request.headers.authorization !== undefined)
      return undefined;
    const room = rooms.current(tournamentOf(request) ?? "");
    return room && maySee(null, room.replica.record) ? room.ready(request.url) : undefined;
  }

  app.route({
    method: route.method,
    url: route.path,
    bodyLimit: route.bodyLimit ?? LIMITS.fileBytes,
    exposeHeadRoute: route.reply !== "text/event-stream",
    onRequest(request, reply, done) {
      request.routeName = route.name;
      const view = readyView(request);
      if (view) view.send(request, reply);
      else admit(request).then(() => done(), done);
    },
    async handler(request, reply) {
      const { grant } = request;
      const id = tournamentOf(request);
      const room = id === undefined ? undefined : await rooms.enter(id);
      if (route.ranked) await room?.pace.turn();
      if (room && !maySee(grant, room.replica.record)) unknownTournament();

      const answer = async (): Promise<Payload> => {
        const role = roleIn(grant, id);
        if (route.method === "GET" && !atLeast(role, "organiser")) limits.spend("views", request.ip);
        const headers: Record<string, number> =
          route.shared && room ? { [REVISION_HEADER]: room.replica.revision } : {};
        const started = performance.now();
        const answering = route.handle({
          ...services,
          ...inputOf(route, request),
          request,
          reply,
          params: request.params,
          grant,
          role,
          room,
          once: () => requestKeyOf(request),
          chargeJob() {
            if (!atLeast(role, "organiser")) limits.spend("jobs", request.ip);
          },
        });
        if (route.ranked) room?.pace.spent(performance.now() - started);
        const value = await answering;
        if (value instanceof Payload) return value;
        if (value instanceof Page) headers[TOTAL_HEADER] = value.total;
        const payload = Payload.json(
          value instanceof Page ? value.reply : (value ?? null),
          headers,
          route.status,
        );
        return route.shared ? payload.keepable() : payload;
      };
      const payload = await (route.shared && room ? room.prepared(request.url, answer) : answer());
      // A live stream has taken the connection over.
      if (!reply.sent) payload.send(request, reply);
      return reply;
    },
  });
}

function inputOf(route: Route, request: FastifyRequest): { query: unknown; body: unknown } {
  // A form's empty field, as in `?status=&round=`, asks for nothing.
  const given = Object.entries(request.query ?? {}).filter(([, value]) => value !== "");
  const query = route.query && validate(route.query, Object.fromEntries(given), "The query");
  if (!route.body) return { query, body: undefined };
  const bytes = bytesOf(request);
  if (route.body === UPLOAD) return { query, body: bytes };
  return {
    query,
    body: validate(route.body, bytes.length > 0 ? parseJson(decodeText(bytes).text) : {}, "The request"),
  };
}

/** Scoped to the sender, so that two clients who pick the same value do not collide. */
function requestKeyOf(request: FastifyRequest): RequestKey | undefined {
  const key = request.headers[IDEMPOTENCY_HEADER];
  if (!key) return undefined;
  const digest = createHash("sha256").update(`${request.url}\n`).update(bytesOf(request)).digest("base64url");
  return { key: digestOf(`${request.grant?.id}\n${key}`), digest };
}
