import type { Game } from "../engine/game.ts";
import { ticTacToe } from "./tic-tac-toe.ts";

/** The games that a stage's `game` can name. */
export const GAMES: readonly Game[] = [ticTacToe];
