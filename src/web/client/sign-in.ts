import type { Identity } from "../../api/types.ts";
import { ApiError, api } from "./api.ts";
import { keepKey } from "./keys.ts";
import { useQuery } from "./query.ts";

/** Checks a key with the server, and keeps it. */
export async function signIn(key: string): Promise<Identity> {
  const identity = await api("GET /api/me", { key });
  const { role, tournament } = identity;
  const page = role === "player" || role === "spectator" ? "hall" : "desk";
  keepKey(role === "admin" ? "admin" : `${page}:${tournament}`, key);
  return identity;
}

export const keyInLink = (link: string) => new URLSearchParams(link.split("#")[1]).get("key");

/** Signs in with the `#key=…` that the page was opened with. Resolves to the reason, if that failed. */
export async function signInFromLink(): Promise<string | null> {
  addEventListener("hashchange", () => keyInLink(location.href) && location.reload());
  const key = keyInLink(location.href);
  if (!key) return null;
  const failure = await signIn(key).then(
    () => null,
    (error: Error) => error,
  );
  // Only a key that could not be checked stays in the address, so that a reload tries it again.
  if (!(failure instanceof ApiError && failure.passing)) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return failure?.message ?? null;
}

/** Who this browser is, in one tournament or on the server as a whole. */
export function useIdentity(tournament?: string) {
  return useQuery("GET /api/me", {}, { keyOf: tournament });
}
