// The shape of the route table. Access, validation, the OpenAPI document and the access test all read it.
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { ParamsOf, ReplyOf, RouteName } from "../api/routes.ts";
import type { Role } from "../api/types.ts";
import type { Grant } from "../store/keys.ts";
import type { RequestKey } from "../store/replica.ts";
import type { Store } from "../store/store.ts";
import type { Clearance } from "./access.ts";
import type { Workers } from "./jobs/workers.ts";
import type { Metrics } from "./metrics.ts";
import type { LocalNetwork } from "./network.ts";
import type { Page } from "./paging.ts";
import type { Payload } from "./payload.ts";
import type { RateLimits } from "./rate-limits.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

export interface Services {
  store: Store;
  rooms: Rooms;
  workers: Workers;
  limits: RateLimits;
  network: LocalNetwork;
  metrics: Metrics;
  /** The folder of the built pages. */
  pages: string;
  routes: readonly Route[];
}

export interface Call<Name extends string = string, Query = unknown, Body = unknown> extends Services {
  request: FastifyRequest;
  reply: FastifyReply;
  params: ParamsOf<Name>;
  query: Query;
  body: Body;
  grant: Grant | null;
  /** In the route's tournament, if it has one. */
  role: Role | null;
  room: Name extends `${string}/api/tournaments/:id${string}` ? Room : undefined;
  /** The request's idempotency key, if it has one. */
  once(): RequestKey | undefined;
  /** Counts a job for a worker against the sender's rate, and may refuse. */
  chargeJob(): void;
}

type Reply<Name extends string> = Name extends RouteName ? ReplyOf<Name> : unknown;
type Answer<Value> = Value | Page<Value> | Payload;

interface Definition<Name extends string, Query, Body> {
  /** There is no default: a route is open to these and to nobody else. */
  who: Clearance;
  summary: string;
  query?: z.ZodObject & z.ZodType<Query>;
  /** JSON, checked by this schema; or `UPLOAD`. */
  body?: z.ZodType<Body>;
  bodyLimit?: number;
  /** JSON of this shape, or a media type, or nothing. */
  reply: z.ZodType<Reply<Name>> | string | null;
  status?: 201 | 204;
  /** The reply depends only on the address and the revision, so all viewers share it. */
  shared?: boolean;
  /** It needs the whole table worked out again after any result, and so gives way to scorers. */
  ranked?: boolean;
  /** Whether it honours an idempotency key. */
  once?: boolean;
  handle(call: Call<Name, Query, Body>): Answer<Reply<Name>> | Promise<Answer<Reply<Name>>>;
}

export interface Route extends Omit<Definition<string, unknown, unknown>, "handle"> {
  name: string;
  method: string;
  path: string;
  handle(call: Omit<Call, "room" | "params"> & { room: Room | undefined; params: unknown }): unknown;
}

/** A route that src/api/routes.ts names must give the reply promised there. */
export function route<const Name extends string, Query = undefined, Body = undefined>(
  name: Name,
  definition: Definition<Name, Query, Body>,
): Route {
  const [method, path] = name.split(" ");
  return { ...definition, name, method, path } as Route;
}
