import type { Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import Fastify, {
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from "fastify";
import { refuse } from "../engine/errors.ts";
import type { Store } from "../store/store.ts";
import { Keys } from "./access.ts";
import { mount } from "./dispatch.ts";
import { hostGuard, isLoopback, requireSameSite, securityHeaders } from "./guards.ts";
import { Workers } from "./jobs/workers.ts";
import { Metrics } from "./metrics.ts";
import { LocalNetwork, originOf } from "./network.ts";
import { RateLimits, type Rates } from "./rate-limits.ts";
import { answerTo, refuseUnreadable, STORAGE_FAULTS } from "./refusals.ts";
import { Rooms } from "./rooms.ts";
import type { Services } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

export interface ServerOptions {
  store: Store;
  host: string;
  /** Without it, the admin keys are those in the store. */
  adminKey?: string;
  /** Where a reverse proxy shows this server. */
  publicUrl?: URL;
  /** Addresses or ranges whose X-Forwarded-For is believed, separated by commas. */
  trustProxy?: string;
  /** Lines of JSON. At `debug` every request is logged. */
  log?: { stream: Pick<Writable, "write">; level: "debug" | "info" | "warn" };
  pages?: string;
  idleTime?: number;
  rates?: Partial<Rates>;
  addresses?: () => string[];
}

export interface Server {
  app: FastifyInstance;
  network: LocalNetwork;
  /** Gives the origin at which this machine reaches it. */
  listen(port: number): Promise<string>;
  /** Finishes the requests under way, and ends the streams. The store stays open. */
  close(): Promise<void>;
}

const SHUTDOWN_GRACE = 10_000;

export function createServer(options: ServerOptions): Server {
  const { store, host, publicUrl, log } = options;
  const app = Fastify({
    logger: log ?? false,
    // Its own lines hold the whole address, in which somebody may have put a key.
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    trustProxy: options.trustProxy ?? false,
    return503OnClosing: false,
    requestTimeout: 300_000,
    routerOptions: { maxParamLength: 3000, ignoreTrailingSlash: true },
    frameworkErrors: sendError,
    clientErrorHandler: refuseUnreadable,
  });
  const workers = new Workers();
  const rooms = new Rooms(store, workers, options.idleTime);
  const services: Services = {
    store,
    rooms,
    workers,
    limits: new RateLimits(options.rates),
    network: new LocalNetwork(app.server, store, options),
    metrics: new Metrics(),
    pages: options.pages ?? fileURLToPath(new URL("../../dist/web", import.meta.url)),
    routes: ROUTES,
  };
  let closing = false;

  const headers = securityHeaders(publicUrl);
  const requireKnownHost = isLoopback(host) ? hostGuard(publicUrl) : undefined;
  app.decorateRequest("grant", null);
  app.decorateRequest("routeName", "unknown");
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers(headers);
    if (closing) refuse("shutting-down", "The server is stopping. Try again in a moment.");
    requireKnownHost?.(request.headers.host);
    if (request.method !== "GET" && request.method !== "HEAD") {
      requireSameSite(request.raw, publicUrl);
      // No route heeds it, and Fastify would refuse one that is empty or malformed.
      delete request.raw.headers["content-type"];
    }
    done();
  });
  app.addHook("onResponse", (request, reply, done) => {
    const route = request.routeName;
    const [status, ms] = [reply.statusCode, reply.elapsedTime];
    services.metrics.record(route, status, ms / 1000);
    if (log?.level === "debug")
      request.log.debug({ route, status, ms, ip: request.ip, key: request.grant?.id }, "request");
    // A connection that was busy when the shutdown began would otherwise be kept alive.
    if (closing) setImmediate(() => app.server.closeIdleConnections());
    done();
  });

  // Each route reads its own body, whatever type the client claims for it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_, body, done) => done(null, body));
  const keys = new Keys(store, services.limits, options.adminKey);
  for (const route of ROUTES) mount(app, route, services, keys);
  app.setNotFoundHandler(() =>
    refuse("not-found", "There is no such route. /api/openapi.json lists them all."),
  );
  app.setErrorHandler(sendError);

  return {
    app,
    network: services.network,
    async listen(port) {
      await app.listen({
        host,
        port,
        backlog: 4096,
        listenTextResolver: (address) => `listening at ${address}`,
      });
      await services.network.resume();
      workers.pairing.warm();
      const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
      return originOf(reachable, services.network.port);
    },
    async close() {
      closing = true;
      services.network.close({ cut: false });
      rooms.close();
      const impatience = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE);
      await app.close();
      await rooms.settled();
      clearTimeout(impatience);
      services.network.close();
      services.metrics.close();
      workers.close();
    },
  };
}

let lastOutageLogged = 0;

function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, body } = answerTo(error, request.routeOptions.bodyLimit);
  if (status === 500) request.log.error({ err: error, route: request.routeName }, "request failed");
  // An outage fails every request alike, and one line a second says as much as all of them.
  if (body.code.startsWith("storage-") && Date.now() - lastOutageLogged > 1000) {
    lastOutageLogged = Date.now();
    request.log.error({ code: body.code }, body.message);
  }
  if (status === 401) reply.header("www-authenticate", "Bearer");
  if (status === 429 || status === 503) reply.header("retry-after", body.details?.retryAfter ?? 1);
  // Where the database is, and what it said, is the admin's business alone.
  if (request.grant?.role !== "admin") body.message = STORAGE_FAULTS[body.code] ?? body.message;
  reply.code(status).header("cache-control", "no-store").send(body);
}
