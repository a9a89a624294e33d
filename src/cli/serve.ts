import { isIP } from "node:net";
import { type Command, InvalidArgumentError } from "commander";
import { refuse } from "../engine/errors.ts";
import type { Server } from "../server/server.ts";
import type { Store } from "../store/store.ts";
import { databaseOption } from "./database.ts";
import { errorCode } from "./disk.ts";
import { print, warn } from "./output.ts";

interface Options {
  port?: number;
  host: string;
  db: string;
  publicUrl?: URL;
  trustProxy?: string;
  logRequests?: boolean;
  revokeAdminKeys?: boolean;
}

const USUAL_PORT = 4680;
const PORTS_TRIED = 20;
const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: "another program is using that port. Choose another with --port",
  EACCES: "permission is denied. Choose a port above 1023",
  EADDRNOTAVAIL: "this machine does not have that address",
  ENOTFOUND: "there is no such host",
};

export function define(command: Command): void {
  command
    .summary("start the web app")
    .description("Starts the web app and its HTTP API, and prints a link that signs you in as admin.")
    .option("--port <N>", `by default ${USUAL_PORT} or the next that is free; 0 for any`, parsePort)
    .option("--host <H>", "the address to listen on", "127.0.0.1")
    .addOption(databaseOption())
    .option("--public-url <URL>", "where a reverse proxy shows this server", parseOrigin)
    .option(
      "--trust-proxy <ADDRESSES>",
      "proxies whose X-Forwarded-For is believed, separated by commas",
      parseAddresses,
    )
    .option("--log-requests", "log every request")
    .option("--revoke-admin-keys", "end the sign-in links of all earlier starts")
    .addHelpText(
      "after",
      `
Each start prints a new sign-in link, and earlier ones stay valid. With DRAWSHEET_ADMIN_KEY
set, that is the only admin key.

Examples:
  drawsheet serve
  drawsheet serve --db club.db --port 8080
  drawsheet serve --db postgres://drawsheet@db/drawsheet --public-url https://events.example.org`,
    )
    .action(serve);
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("It must be a number from 0 to 65535.");
}

function parseOrigin(text: string): URL {
  if (/^https?:\/\/[^/?#@]+\/?$/.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("It must be an origin with no path, such as https://events.example.org.");
}

function parseAddresses(text: string): string {
  const isRange = (range: string) => {
    const [, address = "", bits = "1"] = /^\s*([^/\s]+)(?:\/(\d+))?\s*$/.exec(range) ?? [];
    return isIP(address) !== 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (text.split(",").every(isRange)) return text;
  throw new InvalidArgumentError("It must be addresses or ranges, such as 127.0.0.1,10.0.0.0/8.");
}

async function serve(options: Options): Promise<void> {
  const [{ Store }, { createServer }] = await Promise.all([
    import("../store/store.ts"),
    import("../server/server.ts"),
  ]);
  const adminKey = process.env.DRAWSHEET_ADMIN_KEY?.trim() || undefined;
  if (adminKey && !/^[ -~]+$/.test(adminKey)) {
    refuse("invalid-key", "DRAWSHEET_ADMIN_KEY must be plain ASCII, as it travels in a header.");
  }
  const level = options.logRequests ? "debug" : process.stderr.isTTY ? "warn" : "info";
  const store = await Store.open(options.db);
  let server: Server | undefined;
  try {
    server = createServer({ ...options, store, adminKey, log: { stream: process.stderr, level } });
    // Nobody is let in on an old key, even for an instant.
    if (options.revokeAdminKeys) await (await import("../store/keys.ts")).revokeAdminKeys(store.db);
    const origin = await listen(server, options);
    const stopped = stopSignal();
    const link = await signInLink(store, options.publicUrl?.origin ?? origin, adminKey);
    const { addresses } = server.network.state();
    print(
      [
        `Drawsheet is listening on ${origin}`,
        ...addresses.map((address) => `Other devices reach it at ${address}`),
        `${store.driver.name} holds its data.`,
        link,
      ].join("\n"),
    );
    server.app.log.info({ signal: await stopped }, "stopping");
  } finally {
    await server?.close();
    await store.close();
  }
}

async function listen(server: Server, { host, port }: Options): Promise<string> {
  for (let candidate = port ?? USUAL_PORT; ; candidate++) {
    try {
      return await server.listen(candidate);
    } catch (error) {
      const code = errorCode(error);
      if (code === undefined) throw error;
      if (code === "EADDRINUSE" && port === undefined && candidate < USUAL_PORT + PORTS_TRIED) continue;
      refuse("cannot-listen", `Cannot listen on ${host}, port ${candidate}: ${LISTEN_FAULTS[code] ?? code}.`);
    }
  }
}

/** Only hashes are stored, so an earlier key cannot be shown again. Whoever can start the server gets a new one. */
async function signInLink(store: Store, origin: string, chosenKey: string | undefined): Promise<string> {
  const link = (key: string) => `Sign in: ${origin}/#key=${encodeURIComponent(key)}`;
  // Output that is not a terminal usually ends up in a log.
  if (chosenKey)
    return process.stdout.isTTY ? link(chosenKey) : `Sign in with DRAWSHEET_ADMIN_KEY: ${origin}/`;
  const { issueKeys } = await import("../store/keys.ts");
  try {
    const [{ key }] = await issueKeys(store.db, [
      { role: "admin", label: "Admin", tournament: null, player: null },
    ]);
    return link(key);
  } catch (error) {
    // On a full disk the pairings can still be shown, and earlier links still work.
    warn(`No new sign-in link could be made. ${error instanceof Error ? error.message : error}`);
    return `Sign in with an earlier link: ${origin}/`;
  }
}

/** A second signal ends the process at once. That is safe too: every acknowledged write is on disk. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    const stop = (signal: string) => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve(signal);
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}
