import { describe, expect, it } from "vitest";
import { ticTacToe } from "../../src/games/tic-tac-toe.ts";

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const legal = (moves) => CELLS.filter((cell) => ticTacToe.objection(moves, cell) === null);
/** Every move that a strategy can make: nine draws fall on each of up to nine choices. */
const choices = (strategy, moves) => [
  ...new Set(CELLS.map((draw) => ticTacToe.strategies[strategy](moves, () => (draw + 0.5) / 9))),
];

function tally(movesFrom) {
  const endings = { 0: 0, 1: 0, draw: 0 };
  (function play(moves) {
    const outcome = ticTacToe.outcome(moves);
    if (outcome === null) for (const move of movesFrom(moves)) play([...moves, move]);
    else endings[outcome]++;
  })([]);
  return endings;
}

describe("tic-tac-toe", () => {
  it("has the known 255,168 games", () => {
    expect(tally(legal)).toEqual({ 0: 131_184, 1: 77_904, draw: 46_080 });
  });

  it.each([0, 1])("the perfect player never loses as player %i, against every line", (seat) => {
    const endings = tally((moves) => (moves.length % 2 === seat ? choices("perfect", moves) : legal(moves)));
    expect(endings[1 - seat]).toBe(0);
    expect(endings[seat]).toBeGreaterThan(0);
  });

  it("the perfect player wins at once when it can, and the random one takes any free cell", () => {
    expect(choices("perfect", [0, 3, 1, 4])).toEqual([2]);
    expect(choices("random", [0, 3, 1, 4])).toEqual([2, 5, 6, 7, 8]);
  });

  it.each([
    [[4], 4, "taken"],
    [[0, 3, 1, 4, 2], 8, "over"],
    [[], 9, "0 to 8"],
    [[], -1, "0 to 8"],
    [[], 1.5, "0 to 8"],
    [[], "4", "0 to 8"],
  ])("after %j refuses %j", (moves, move, reason) => {
    expect(ticTacToe.objection(moves, move)).toContain(reason);
  });
});
