import type { Overview } from "../../api/types.ts";
import { useQuery } from "../client/query.ts";
import { useIdentity } from "../client/sign-in.ts";
import { runsTheEvent } from "../views/roles.ts";

const OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]"];

/** The address to put in a QR code, and why phones cannot use it, if they cannot. */
export function usePublicAddress(event: Overview): { address: string; obstacle: string | null } {
  const local = OWN_MACHINE.includes(location.hostname);
  const organiser = runsTheEvent(useIdentity(event.id).data);
  const network = useQuery("GET /api/network", local && organiser ? {} : null, { keyOf: event.id });
  const origin = network.data?.addresses.at(0);
  const address = `${origin ?? location.origin}/t/${event.id}`;
  if (event.visibility === "private")
    return { address, obstacle: "This event is private: it opens only with a link from the organiser." };
  const obstacle =
    local && !origin
      ? "This address works only on this computer. Open the server to the local network at the organiser’s desk."
      : null;
  return { address, obstacle };
}
