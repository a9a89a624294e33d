import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { ticTacToe } from "../../src/games/tic-tac-toe.ts";
import { Tournament } from "../../src/index.ts";
import { idOf, names, playStage, ready, refused, reopened, sidesOf, started } from "../support/play.ts";

/** Reports games written as A, B and D until the match ends, and gives it. */
function playGames(stage, games) {
  const cup = started(2, stage);
  const [{ id }] = ready(cup);
  for (const game of games) {
    if (cup.match(id).status !== "done")
      cup.reportGame(id, { winner: { A: idOf(cup, "P1"), B: idOf(cup, "P2"), D: null }[game] });
  }
  return cup.match(id);
}

describe("a best-of-N series", () => {
  test.each([
    ["swiss", "AAB", { score: [2, 0] }],
    ["swiss", "ADD", { score: [1, 0], drawnGames: 2 }],
    ["swiss", "ABD", { score: [1, 1], drawnGames: 1 }],
    ["single-elimination", "ABD", null],
    ["single-elimination", "ABDDB", { score: [1, 2], drawnGames: 2 }],
  ])("in a %s, %s gives %j", (format, games, result) => {
    expect(playGames({ format, bestOf: 3 }, games).result).toEqual(result);
  });

  test("a numbered game can be sent twice, but not changed or skipped", () => {
    const cup = started(2, { format: "swiss", bestOf: 3 });
    const [{ id }] = ready(cup);
    const winner = idOf(cup, "P1");
    cup.reportGame(id, { winner, game: 1 });
    cup.reportGame(id, { winner, game: 1 });
    expect(cup.match(id)).toMatchObject({ status: "playing", sides: [{ score: 1 }, { score: 0 }] });
    refused(cup, "result-conflict", () => cup.reportGame(id, { winner: null, game: 1 }));
    refused(cup, "game-out-of-order", () => cup.reportGame(id, { winner, game: 3 }));
    refused(cup, "invalid-score", () => cup.report(id, { score: [3, 0] }));
    refused(cup, "invalid-score", () => cup.report(id, { score: [2, 2] }));
  });
});

describe("all 243 five-game sets", () => {
  const sets = Array.from({ length: 243 }, (_, index) =>
    [...index.toString(3).padStart(5, "0")].map((digit) => "ABD"[digit]),
  );
  const stage = (playAll) => ({ format: "round-robin", bestOf: 5, series: { playAll, level: "first-win" } });
  function winnerOf(set) {
    const lead = set.filter((game) => game === "A").length - set.filter((game) => game === "B").length;
    const letter = lead > 0 ? "A" : lead < 0 ? "B" : set.find((game) => game !== "D");
    return { A: "P1", B: "P2" }[letter] ?? null;
  }

  test("go to more wins, then to the first game won, after all five games", () => {
    for (const set of sets) {
      const match = playGames(stage(true), set);
      expect([match.winner?.name ?? null, match.games.length], set.join("")).toEqual([winnerOf(set), 5]);
    }
  });

  test("have the same winner when stopped as soon as it is certain", () => {
    const lengths = { 3: 0, 4: 0, 5: 0 };
    for (const set of sets) {
      const match = playGames(stage(false), set);
      expect(match.winner?.name ?? null).toBe(winnerOf(set));
      lengths[match.games.length]++;
    }
    expect(lengths).toEqual({ 3: 72, 4: 90, 5: 81 });
  });

  test("five draws start a new set, which alone counts", () => {
    const match = playGames(stage(true), "DDDDDDBAAB");
    expect(match).toMatchObject({ winner: { name: "P2" }, result: { score: [2, 2], drawnGames: 1 } });
    expect(match.games.map(({ set }) => set).join("")).toBe("1111122222");
  });
});

describe("the tic-tac-toe cup", () => {
  const cupOf = (players) => {
    const cup = Tournament.create({ name: "Cup", preset: "tic-tac-toe-cup", players, randomSeed: 3 });
    cup.advance();
    return cup;
  };

  test.each([
    [2, ["P1-P2"]],
    [3, ["P1-P2"]],
    [4, ["P1-P2", "P3-P4"]],
    [7, ["P1-P2", "P3-P4"]],
  ])("%i players go on to %j", (size, first) => {
    const cup = playStage(cupOf(names(size)));
    expect(cup.standings()[0].points).toBe(5 * (size - 1));
    cup.advance();
    expect(ready(cup).map(sidesOf)).toEqual(first);
  });

  test("names blanks and refuses repeats", () => {
    expect(cupOf(["Ada", " ", ""]).players.map(({ name }) => name)).toEqual(["Ada", "Player 2", "Player 3"]);
    refused(null, "duplicate-name", () => cupOf(["Ada", "ada"]));
  });

  test("checks every move, and swaps X each game", () => {
    const cup = cupOf(names(2));
    const [{ id: match }] = ready(cup);
    const move = (cell, player = cup.board(match).toMove) =>
      cup.execute({ type: "move", match, player, move: cell });
    move(0);
    refused(cup, "not-your-turn", () => move(1, idOf(cup, "P1")));
    refused(cup, "illegal-move", () => move(0));
    refused(cup, "illegal-move", () => move(9));
    for (const cell of [3, 1, 4, 2]) move(cell);
    expect(reopened(cup).board(match)).toMatchObject({
      toMove: idOf(cup, "P2"),
      moves: [],
      turn: 5,
      match: { games: [{ winner: idOf(cup, "P1") }] },
    });
  });

  test("computers play to a champion, with a lot between two perfect ones", () => {
    const cup = cupOf(names(5).map((name, index) => ({ name, computer: index < 2 ? "perfect" : "random" })));
    cup.execute({ type: "play-computers" });
    expect(["P1", "P2"]).toContain(cup.champion.name);
    const perfect = cup.matches().find((match) => sidesOf(match) === "P1-P2");
    expect(perfect.games.map(({ winner }) => winner)).toEqual(Array(15).fill(null));
  });

  test("one person's moves are enough to finish a cup among computers", () => {
    const cup = cupOf(names(4).map((name, index) => ({ name, computer: index > 0 ? "random" : null })));
    while (cup.status !== "finished") {
      const { id } = cup
        .matches({ player: "p1" })
        .find(({ status }) => status === "ready" || status === "playing");
      const { toMove, moves } = cup.board(id);
      if (toMove !== "p1") cup.execute({ type: "play-computers", match: id });
      else
        cup.execute({
          type: "move",
          match: id,
          player: "p1",
          move: ticTacToe.strategies.perfect(moves, () => 0),
        });
    }
    expect(cup.champion.name).toBe("P1");
  });

  test("the perfect player loses to no line of play", () => {
    const random = seededRandom(1);
    const worst = (moves, side) => {
      const outcome = ticTacToe.outcome(moves);
      if (outcome !== null) return outcome === 1 - side ? ["lost"] : [];
      if (moves.length % 2 === side)
        return worst([...moves, ticTacToe.strategies.perfect(moves, random)], side);
      return [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .filter((cell) => !moves.includes(cell))
        .flatMap((cell) => worst([...moves, cell], side));
    };
    expect([...worst([], 0), ...worst([], 1)]).toEqual([]);
  });
});
