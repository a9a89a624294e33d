import type { Board } from "../../../engine/views/types.ts";

export type Move = Board["moves"][number];

/** What a game's board is given. It draws one position, and knows nothing of matches or players. */
export interface BoardProps {
  moves: readonly Move[];
  /** Absent while this viewer may not move. */
  onMove?: (move: Move) => void;
}
