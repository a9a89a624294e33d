import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import {
  bakuGroupSize,
  bakuVirtualPoints,
  DUTCH_REASONS,
  pairDutch,
} from "../../src/engine/pairing/dutch/index.ts";
import { ScriptedEvent } from "./events.ts";
import { compatible, playersOf } from "./oracle.ts";

const boards = ({ pairs, bye }) => [
  ...pairs.map(({ players }) => players.map((player) => player + 1).join("-")),
  ...(bye ? [`${bye.player + 1}-0`] : []),
];

const roundOne = (players, changes = {}) => ({
  ...new ScriptedEvent({ players, rounds: 5 }, 0).input,
  ...changes,
});

describe("events too large for an exhaustive search", () => {
  // Each digest is of the boards that bbpPairings 6.0.0 prints for every round of the event.
  it.each([
    ["tidy", { players: 151, rounds: 9 }, "68e9336bb602"],
    [
      "forfeits, byes and Baku",
      { players: 140, rounds: 9, forfeits: 0.1, absences: 0.1, baku: true },
      "134fc3238894",
    ],
    [
      "White wins",
      { players: 300, rounds: 6, draws: 0, white: 1, forfeits: 0.1, absences: 0.1, baku: true },
      "7a36e9a35bb4",
    ],
    ["all drawn", { players: 61, rounds: 20, draws: 1 }, "a355e5492328"],
    [
      "three points",
      { players: 90, rounds: 11, absences: 0.3, points: { win: 3, draw: 1, loss: 0 } },
      "9a5398d3bfcd",
    ],
    [
      "clubs kept apart",
      {
        players: 80,
        rounds: 7,
        forbidden: [
          [0, 1, 2, 3, 4, 40, 41, 42],
          [5, 45, 78, 79],
        ],
      },
      "fcd8770ec856",
    ],
  ])("%s: pairs, colours and board order are the reference's", (_, plan, digest) => {
    const event = new ScriptedEvent(plan, 1);
    const hash = createHash("sha256");
    while (event.input.round <= plan.rounds) {
      const round = pairDutch(event.input);
      hash.update(`${boards(round)};`);
      event.play(round);
    }
    expect(hash.digest("hex").slice(0, 12)).toBe(digest);
  });

  it("pairs 9,999 players legally when hundreds must float and be exchanged", () => {
    const event = new ScriptedEvent(
      { players: 9999, rounds: 9, draws: 0, white: 1, forfeits: 0.1, baku: true },
      1,
    );
    for (let played = 0; played < 3; played++) event.play(pairDutch(event.input));
    const { pairs, bye } = pairDutch(event.input);
    const players = playersOf(event.input);
    expect(new Set([bye.player, ...pairs.flatMap(({ players }) => players)]).size).toBe(9999);
    expect(pairs.filter(({ players: [a, b] }) => !compatible(players[a], players[b]))).toEqual([]);
    expect(players[bye.player].eligible).toBe(true);
  });
});

describe("small rounds", () => {
  it("opens with the top half against the bottom half, colours alternating", () => {
    expect(boards(pairDutch(roundOne(7)))).toEqual(["1-4", "5-2", "3-6", "7-0"]);
    expect(boards(pairDutch(roundOne(4, { initialColour: "black" })))).toEqual(["3-1", "2-4"]);
  });

  it("pairs nobody in an empty field, and gives a lone player the bye", () => {
    expect(boards(pairDutch(roundOne(0)))).toEqual([]);
    expect(boards(pairDutch(roundOne(1)))).toEqual(["1-0"]);
  });

  it("passes the bye up as many scores as it must", () => {
    const input = roundOne(13, { forbidden: [[0, 1, 2, 3, 4, 5, 6]] });
    input.players.forEach((player, index) => {
      player.score = 1000 * (13 - index);
    });
    expect(pairDutch(input).bye.player).toBe(6);
  });

  it("says why the natural opponent was passed over", () => {
    const [first] = pairDutch(roundOne(4, { forbidden: [[0, 2]] })).pairs;
    const names = ["Ada", "Ben", "Cy", "Di"];
    expect(
      first.reasons.map(({ code, players, values }) =>
        DUTCH_REASONS[code](
          players.map((p) => names[p]),
          values,
        ),
      ),
    ).toEqual([
      "Ada and Di are both in the scoregroup on 0.",
      "Cy was in line to play Ada, but they are not allowed to meet.",
      "Neither Ada nor Di has played yet. Ada has White, as colours alternate down the list from the initial colour (article 5.2.5).",
    ]);
  });
});

describe("a round with no legal pairing", () => {
  const apart = (some, others) => some.flatMap((one) => others.map((other) => [one, other]));
  it.each([
    [4, apart([1], [0, 2, 3]), [1], "B has no possible opponent."],
    [6, apart([0, 1, 2], [3, 4, 5]), [0, 1, 2], "A, B and C have no possible opponent but each other"],
    [
      4,
      [[0, 1, 2]],
      [0, 1],
      "A and B cannot all be paired, as outside their own number they can meet only D.",
    ],
    [3, [[0, 1, 2]], [0, 1], "even if one of them takes the bye"],
  ])("names the players at fault among %i", (count, forbidden, players, sentence) => {
    const input = roundOne(count, { forbidden, nameOf: (player) => "ABCDEF"[player] });
    expect(() => pairDutch(input)).toThrow(
      expect.objectContaining({
        code: "no-legal-pairing",
        details: { players },
        message: expect.stringContaining(sentence),
      }),
    );
  });

  it("says when everybody has had the bye", () => {
    const event = new ScriptedEvent({ players: 1, rounds: 2 }, 0);
    event.play(pairDutch(event.input));
    expect(() => pairDutch(event.input)).toThrow(
      "player 1 has no possible opponent and may not take the bye",
    );
  });
});

describe("Baku acceleration", () => {
  it("makes group A even", () => {
    expect([160, 161, 162, 163, 164].map(bakuGroupSize)).toEqual([80, 82, 82, 82, 82]);
  });

  it("says whose score includes virtual points", () => {
    const { pairs } = pairDutch(roundOne(6, { virtualPoints: (player) => (player < 3 ? 1000 : 0) }));
    const named = pairs.map(
      ({ reasons }) => reasons.find(({ code }) => code === "dutch-virtual-points")?.players,
    );
    expect(named).toEqual([[0, 1], [2], undefined]);
  });

  it("gives group A a win, then half a win, then nothing", () => {
    const virtual = bakuVirtualPoints(2, 9, { win: 3, draw: 1, loss: 0 });
    expect([1, 2, 3, 4, 5, 6].map((round) => virtual(1, round))).toEqual([3000, 3000, 3000, 1500, 1500, 0]);
    expect(virtual(2, 1)).toBe(0);
  });
});
