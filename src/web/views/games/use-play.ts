import { useEffect, useState } from "react";
import type { Identity } from "../../../api/types.ts";
import type { Board } from "../../../engine/views/types.ts";
import { channelOf } from "../../client/live.ts";
import { useQuery } from "../../client/query.ts";
import { attempt } from "../attempt.ts";
import { movesForAll } from "../roles.ts";
import { sideOf } from "../words.ts";
import type { Move } from "./board-props.ts";

/** How long a finished game stays on the board, in milliseconds. */
const LINGER = 2500;

/** A board loads again only when its own match changes, and then at once: somebody is waiting to reply. */
export function useBoard(id: string, matchId: string) {
  const query = useQuery(
    "GET /api/tournaments/:id/matches/:matchId/board",
    { params: { id, matchId } },
    { live: false },
  );
  const { reload } = query;
  useEffect(
    () =>
      channelOf(id).watch(({ results }) => {
        if (!results || results.some((match) => match.id === matchId)) reload();
      }),
    [id, matchId, reload],
  );
  return query;
}

/** Which finished game is on show: the one just ended for a moment, the last once the match is over, or one picked. */
export function useFinishedGame(board: Board) {
  const finished = board.earlier.length;
  const [seen, setSeen] = useState(finished);
  const [picked, setPicked] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(finished), finished > seen ? LINGER : 0);
    return () => clearTimeout(timer);
  }, [finished, seen]);

  const lingering = finished > 0 && (finished > seen || board.match.status === "done");
  function resume(): void {
    setSeen(finished);
    setPicked(null);
  }
  const shown = picked !== null && picked < finished ? picked : lingering ? finished - 1 : null;
  return { shown, reviewing: picked !== null, pick: setPicked, resume };
}

/** The position, with this viewer's move on it before the server answers; and the way to move, when it is theirs. */
export function useMoves(id: string, board: Board, identity: Identity | undefined) {
  const [sent, setSent] = useState<{ turn: number; move: Move } | null>(null);
  const { match, toMove, turn } = board;
  const waiting = sent?.turn === turn;
  if (sent && !waiting) setSent(null);

  const computer = Boolean(board.computers[sideOf(match, toMove)]);
  const seated = movesForAll(identity) || sideOf(match, identity?.player) >= 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a computer is prompted once for each turn
  useEffect(() => {
    if (computer && seated) void attempt(id, { type: "play-computers", match: match.id });
  }, [computer, seated, id, match.id, turn]);

  const mayMove =
    toMove !== null && !computer && !waiting && (movesForAll(identity) || identity?.player === toMove);
  async function onMove(move: Move): Promise<void> {
    if (toMove === null) return;
    setSent({ turn, move });
    if (!(await attempt(id, { type: "move", match: match.id, player: toMove, move, turn }))) setSent(null);
  }
  return { moves: waiting ? [...board.moves, sent.move] : board.moves, onMove: mayMove ? onMove : undefined };
}
