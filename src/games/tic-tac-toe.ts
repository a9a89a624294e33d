import type { Game, Move } from "../engine/game.ts";
import type { Random } from "../engine/random.ts";

/** A move is a cell, numbered from 0 in reading order. X moves first. */
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** The three cells that won the game, if it is won. Only the last to move can have a line. */
export function winningLine(moves: readonly Move[]): readonly number[] | null {
  const own = moves.filter((_, turn) => (moves.length - turn) % 2 === 1);
  return LINES.find((line) => line.every((cell) => own.includes(cell))) ?? null;
}

function outcome(moves: readonly Move[]): ReturnType<Game["outcome"]> {
  if (winningLine(moves)) return moves.length % 2 === 1 ? 0 : 1;
  return moves.length === CELLS.length ? "draw" : null;
}

const freeCells = (moves: readonly Move[]): number[] => CELLS.filter((cell) => !moves.includes(cell));

const pick = (cells: readonly number[], random: Random): number => cells[Math.floor(random() * cells.length)];

const values = new Map<string, number>();

/** What a position is worth, with best play, to whoever has just moved: more for a quicker win. */
function worthOf(moves: readonly Move[]): number {
  const key = CELLS.map((cell) => moves.indexOf(cell) % 2).join("");
  let value = values.get(key);
  if (value === undefined) {
    const free = freeCells(moves);
    if (winningLine(moves)) value = 1 + free.length;
    else value = free.length === 0 ? 0 : -Math.max(...free.map((cell) => worthOf([...moves, cell])));
    values.set(key, value);
  }
  return value;
}

export const ticTacToe: Game = {
  name: "tic-tac-toe",
  outcome,
  objection(moves, move) {
    if (outcome(moves) !== null) return "That game is over.";
    if (typeof move !== "number" || !CELLS.includes(move))
      return "A move is the number of a cell, from 0 to 8.";
    return moves.includes(move) ? "That cell is taken." : null;
  },
  strategies: {
    random: (moves, random) => pick(freeCells(moves), random),
    perfect(moves, random) {
      const free = freeCells(moves);
      const best = Math.max(...free.map((cell) => worthOf([...moves, cell])));
      return pick(
        free.filter((cell) => worthOf([...moves, cell]) === best),
        random,
      );
    },
  },
};
