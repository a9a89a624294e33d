import { forgetKey, keyFor } from "../../client/keys.ts";
import { useQuery } from "../../client/query.ts";
import { useIdentity } from "../../client/sign-in.ts";
import { persistentStore, useStore } from "../../client/store.ts";

/** The player that this browser follows in each tournament. */
const followed = persistentStore<Record<string, string | undefined>>("followed", {});

/** The holder of a personal link, or else whoever found their name on this device. */
export function useMe(id: string) {
  const signedInAs = useIdentity(id).data?.player ?? null;
  const chosen = useStore(followed)[id] ?? null;
  const playerId = signedInAs ?? chosen;
  const { data: view, error } = useQuery(
    "GET /api/tournaments/:id/players/:playerId",
    playerId === null ? null : { params: { id, playerId } },
  );
  const choose = (player: string | undefined) => followed.set({ ...followed.get(), [id]: player });

  function forget(): void {
    const key = keyFor(id);
    if (signedInAs !== null && key) forgetKey(key);
    choose(undefined);
  }
  // A player who was removed from the event is nobody, and may look for their name again.
  return { id: error?.status === 404 ? null : playerId, view, signedIn: signedInAs !== null, choose, forget };
}
