import type { Random } from "./random.ts";

export type Move = number | string;

/**
 * The rules of a game for two who move in turn. A position is the list of moves that led to it.
 * Player 0 is whoever moved first.
 */
export interface Game {
  name: string;
  /** Why a move cannot be made, as a sentence; `null` if it can. */
  objection(moves: readonly Move[], move: Move): string | null;
  /** `null` while the game goes on. */
  outcome(moves: readonly Move[]): 0 | 1 | "draw" | null;
  /** Computer players, by name. */
  strategies: Record<string, (moves: readonly Move[], random: Random) => Move>;
}
