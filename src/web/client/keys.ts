import { onPublicPage } from "./router.tsx";
import { persistentStore } from "./store.ts";

/** By slot: `admin`, `desk:ID` for an organiser or scorer, `hall:ID` for a player or spectator. */
export const keys = persistentStore<Record<string, string>>("keys", {});

/** The strongest key at the desk; on a public page the player's own comes first. */
export function keyFor(tournament?: string): string | null {
  const { admin, [`desk:${tournament}`]: desk, [`hall:${tournament}`]: hall } = keys.get();
  return (onPublicPage ? (hall ?? admin ?? desk) : (admin ?? desk)) ?? null;
}

export function keepKey(slot: string, key: string): void {
  keys.set({ ...keys.get(), [slot]: key });
}

export function forgetKey(key: string): void {
  keys.set(Object.fromEntries(Object.entries(keys.get()).filter(([, kept]) => kept !== key)));
}
