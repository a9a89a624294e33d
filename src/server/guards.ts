// What keeps other sites out.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { refuse } from "../engine/errors.ts";

const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

export function securityHeaders(publicUrl: URL | undefined): Record<string, string> {
  return {
    "content-security-policy": CONTENT_POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    ...(publicUrl?.protocol === "https:" && { "strict-transport-security": "max-age=31536000" }),
  };
}

export const isLoopback = (host: string): boolean =>
  host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));

/**
 * Against DNS rebinding, in which a site points its own name at this machine so that its page can read from
 * it. Addresses and this machine's own names cannot be pointed by anyone else.
 */
export function hostGuard(publicUrl: URL | undefined): (host: string | undefined) => void {
  const machine = hostname().toLowerCase();
  const names = new Set(["localhost", machine, `${machine.split(".")[0]}.local`, publicUrl?.hostname]);
  let lastAccepted: string | undefined;
  return (host) => {
    if (host === lastAccepted || host === undefined) return;
    const name = host.toLowerCase().replace(/:\d+$/, "");
    if (!names.has(name) && !isIP(name.replace(/^\[|\]$/g, ""))) {
      refuse(
        "unknown-host",
        "This server does not answer to that name. Start it with --public-url to give it one.",
      );
    }
    lastAccepted = host;
  };
}

/** Keys are never cookies, so another site's page has none to ride on. This is the second lock. */
export function requireSameSite({ headers }: IncomingMessage, publicUrl: URL | undefined): void {
  const { origin, host } = headers;
  const site = headers["sec-fetch-site"];
  const sameHost = origin === undefined || origin === publicUrl?.origin || origin.split("://")[1] === host;
  if (site === undefined ? sameHost : site === "same-origin" || site === "none") return;
  refuse("cross-site", "A page from another site cannot change anything here.");
}
