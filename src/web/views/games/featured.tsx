import { useEffect, useEffectEvent, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Match } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Loading } from "../../ui/index.ts";
import { sideOf } from "../words.ts";
import { GameBoard } from "./game-board.tsx";

export const LONGEST_LIST = 32;
/** How long a spectator looks at a finished match, in milliseconds. */
const APPLAUSE = 6000;

export const useOpenMatches = (id: string, player?: string | null) =>
  useQuery("GET /api/tournaments/:id/matches", {
    params: { id },
    query: { open: true, player: player ?? undefined, limit: LONGEST_LIST },
  }).data;

/** The match most worth the board: the followed player's, or else one under way, or else the next due. */
export const nextOnBoard = (open: readonly Match[], highlight?: string | null): Match | undefined =>
  open.find((match) => sideOf(match, highlight) >= 0) ??
  open.find(({ status }) => status === "playing") ??
  open.at(0);

/** Calls `onTime` once it has been on the page for `delay` milliseconds. */
function After({ delay, onTime }: { delay: number; onTime: () => void }) {
  const act = useEffectEvent(onTime);
  useEffect(() => {
    const timer = setTimeout(act, delay);
    return () => clearTimeout(timer);
  }, [delay]);
  return null;
}

/** Follows the play from match to match with nobody at the keys. */
export function useFeatured(open: readonly Match[] | undefined, highlight?: string | null) {
  const [featured, setFeatured] = useState<string>();
  const best = nextOnBoard(open ?? [], highlight);
  const unstarted = open?.some(({ id, status }) => id === featured && status === "ready");
  if (best && best.id !== featured && (featured === undefined || unstarted)) setFeatured(best.id);
  const moveOn = best && best.id !== featured && (
    <After key={featured} delay={APPLAUSE} onTime={() => setFeatured(best.id)} />
  );
  return { featured, moveOn };
}

/** The board for a projector. */
export function WatchedBoard({ event }: { event: Overview }) {
  const { featured, moveOn } = useFeatured(useOpenMatches(event.id));
  if (!featured) return <Loading />;
  return <GameBoard event={event} matchId={featured} after={moveOn} gone={moveOn} readOnly />;
}
