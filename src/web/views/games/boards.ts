import type { ComponentType } from "react";
import type { BoardProps } from "./board-props.ts";
import { TicTacToe, TicTacToeMark } from "./tic-tac-toe.tsx";

export interface GameLook {
  Board: ComponentType<BoardProps>;
  /** The piece of player 0, who moves first in a game, or of player 1. */
  Mark?: ComponentType<{ player: number }>;
}

/** By the `game` of a stage. */
export const BOARDS: Record<string, GameLook | undefined> = {
  "tic-tac-toe": { Board: TicTacToe, Mark: TicTacToeMark },
};
