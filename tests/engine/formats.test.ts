import { describe, expect, test } from "vitest";
import { Tournament } from "../../src/index.ts";
import {
  coinFlips,
  event,
  favourite,
  picture,
  playOut,
  real,
  reopened,
  sidesOf,
  started,
  step,
  table,
} from "../support/play.ts";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const round = (cup, number) => cup.matches({ round: number }).map(sidesOf).join(" ").replaceAll("P", "");
const swissMatches = (size) => Math.floor(size / 2) * Math.ceil(Math.log2(size));

test("the club night of the README plays to a champion", () => {
  const cup = Tournament.create({
    name: "Club night",
    players: ["Ada", "Ben", { name: "Cy", rating: 1850 }, "Di", "Eve"],
    stages: [
      { format: "swiss", rounds: 3 },
      { format: "single-elimination", size: 4 },
    ],
    randomSeed: 7,
  });
  playOut(cup, () => ({ score: [1, 0] }));
  expect(cup.standings().map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5]);
  expect(cup.champion).toEqual(cup.matches().at(-1).winner);
});

describe.each([
  ["round-robin", {}, (size) => (size * (size - 1)) / 2],
  ["swiss", {}, swissMatches],
  ["dutch", {}, swissMatches],
  ["single-elimination", {}, (size) => size - 1],
  ["double-elimination", { grandFinal: "single" }, (size) => 2 * size - 2],
])("%s, for every field from 2 to 64", (format, options, matchesFor) => {
  test("has the right matches, nobody twice in a round, and carries on alike after saving", () => {
    for (const size of range(2, 64)) {
      const cup = event(size, { format, ...options });
      expect(cup.summary().stages[0].matches).toBe(matchesFor(size));
      const resultOf = (match) => coinFlips(`${size}${match.id}`)();
      for (let steps = size % 5; steps > 0 && cup.status !== "finished"; steps--) step(cup, resultOf);
      const [next] = cup.matches({ status: "ready" });
      if (next) cup.report(next.id, resultOf(next));
      const copy = reopened(cup);
      expect(picture(playOut(copy, resultOf))).toBe(picture(playOut(cup, resultOf)));

      expect(real(cup.matches())).toHaveLength(matchesFor(size));
      const seats = cup
        .matches()
        .flatMap((match) =>
          match.sides.flatMap(({ player }) => (player ? `${match.bracket}/${match.round}/${player.id}` : [])),
        );
      expect(new Set(seats).size).toBe(seats.length);
      expect(cup.standings()).toHaveLength(size);
    }
  });
});

describe("round robin", () => {
  test("follows the Berger tables", () => {
    const cup = started(8, { format: "round-robin" });
    expect([1, 2, 5, 7].map((number) => round(cup, number))).toEqual([
      "1-8 2-7 3-6 4-5",
      "8-5 6-4 7-3 1-2",
      "3-8 4-2 5-1 6-7",
      "4-8 5-3 6-2 7-1",
    ]);
    expect(round(started(5, { format: "round-robin" }), 2)).toBe("5-3 1-2");
  });

  test("two cycles give each pair both homes, and nobody one side three times running", () => {
    for (const size of [2, 4, 6, 8, 10, 14, 20]) {
      const cup = started(size, { format: "round-robin", cycles: 2 });
      expect(new Set(cup.matches().map(sidesOf)).size).toBe(size * (size - 1));
      for (const { id } of cup.players) {
        const sides = cup
          .matches({ player: id })
          .map((match) => (match.sides[0].player.id === id ? "H" : "A"));
        expect(sides.join("")).not.toMatch(/HHH|AAA/);
      }
    }
  });

  test("a rest is no match and earns nothing", () => {
    const cup = playOut(event(3, { format: "round-robin" }));
    expect(cup.standings().map(({ points, played }) => [points, played])).toEqual([
      [2, 2],
      [1, 2],
      [0, 2],
    ]);
  });

  test.each([
    [6, 1, 1],
    [9, 1, 3],
    [20, 2, 7],
    [20, 2, 19],
    [12, 2, 15],
    [7, 3, 2],
  ])(
    "%i players and %i cycles carry on from %i rounds of another schedule, in the usual number of rounds",
    (size, cycles, rounds) => {
      const source = started(size, { format: "round-robin", cycles }, { seeding: "random" });
      const fixtures = source
        .matches()
        .filter((match) => match.round <= rounds)
        .map((match) => ({ round: match.round, players: match.sides.map(({ player }) => player.id) }));
      const cup = event(size, { format: "round-robin", cycles });
      cup.execute({ type: "start", fixtures });
      expect(round(cup, rounds)).toBe(round(source, rounds));
      const pairs = (from) =>
        from
          .matches()
          .map((match) => (cycles === 2 ? sidesOf(match) : sidesOf(match).split("-").sort().join()))
          .sort();
      expect(pairs(cup)).toEqual(pairs(source));
      expect(cup.summary().stages[0].rounds).toEqual(source.summary().stages[0].rounds);
      const seats = cup
        .matches()
        .flatMap((match) => match.sides.map(({ player }) => `${match.round}/${player.id}`));
      expect(new Set(seats).size).toBe(seats.length);
    },
  );
});

describe("single elimination", () => {
  test("seeds in the standard order, with byes for the top seeds", () => {
    expect(round(started(16, { format: "single-elimination" }), 1)).toBe(
      "1-16 8-9 4-13 5-12 2-15 7-10 3-14 6-11",
    );
    expect(round(started(6, { format: "single-elimination" }), 1)).toBe("1-empty 4-5 2-empty 3-6");
    expect(round(started(6, { format: "single-elimination" }), 2)).toBe("1-pending 2-pending");
    expect(round(started(4, { format: "single-elimination", placement: "adjacent" }), 1)).toBe("1-2 3-4");
  });

  test.each([
    [2, [1]],
    [5, [1, 2, 1]],
    [6, [2, 2, 1]],
    [16, [8, 4, 2, 1]],
  ])("%i players make rounds of %j", (size, matches) => {
    expect(
      event(size, { format: "single-elimination" })
        .summary()
        .stages[0].rounds.map((round) => round.matches),
    ).toEqual(matches);
  });

  test("shares places, unless a third-place match splits them", () => {
    const ranks = (size, options) =>
      playOut(event(size, { format: "single-elimination", ...options }))
        .standings()
        .map(({ rank }) => rank);
    expect(ranks(9)).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9]);
    expect(ranks(6, { thirdPlace: true })).toEqual([1, 2, 3, 4, 5, 5]);
    expect(ranks(3, { thirdPlace: true })).toEqual([1, 2, 3]);
  });

  test("the third-place match is called first and does not block the final", () => {
    const cup = started(4, { format: "single-elimination", thirdPlace: true });
    step(cup);
    expect(cup.matches({ status: "ready" }).map(({ bracket, number }) => [bracket, number])).toEqual([
      ["third-place", 3],
      ["final", 4],
    ]);
  });
});

describe("double elimination", () => {
  const bracket = (size, options) => started(size, { format: "double-elimination", ...options });

  test("everyone but the champion loses exactly twice, in every field from 2 to 130", () => {
    let resets = 0;
    for (const size of range(2, 130)) {
      const cup = playOut(bracket(size), coinFlips(size));
      const played = real(cup.matches());
      const reset = played.filter((match) => match.bracket === "final").length - 1;
      resets += reset;
      expect(played).toHaveLength(2 * size - 2 + reset);
      expect(played.map(({ number }) => number).sort((a, b) => a - b)).toEqual(range(1, played.length));
      expect(
        cup
          .standings()
          .map(({ lost }) => lost)
          .slice(1),
      ).toEqual(Array(size - 1).fill(2));
      expect(cup.standings()[0].lost).toBeLessThan(2);
    }
    expect(resets).toBeGreaterThan(30);
  });

  test.each([
    [8, 3],
    [16, 4],
    [32, 5],
    [64, 7],
  ])("with %i slots no rematch is possible before losers round %i", (size, first) => {
    const matches = new Map(
      bracket(size)
        .matches()
        .map((match) => [match.id, match]),
    );
    // Two players meet again where the winner and the loser of one match can arrive on opposite sides.
    const paths = ({ source }) =>
      source.match
        ? [`${source.kind} ${source.match}`, ...matches.get(source.match).sides.flatMap(paths)]
        : [];
    const canRepeat = ({ sides }) => {
      const other = new Set(paths(sides[1]));
      return paths(sides[0]).some((path) =>
        other.has(
          path.startsWith("winner") ? path.replace("winner", "loser") : path.replace("loser", "winner"),
        ),
      );
    };
    const rounds = [...matches.values()]
      .filter((match) => match.bracket === "losers" && canRepeat(match))
      .map((match) => match.round);
    expect(Math.min(...rounds)).toBe(first);
  });

  test("numbers the calls, labels open slots and crosses the drops", () => {
    const numbers = (cup, side, number) =>
      cup.matches({ round: number }).filter((match) => match.bracket === side);
    const cup = bracket(16);
    const first = (side, number) => numbers(cup, side, number)[0].number;
    expect([
      first("losers", 1),
      first("winners", 2),
      first("losers", 3),
      first("winners", 3),
      first("winners", 4),
      first("final", 6),
    ]).toEqual([9, 13, 21, 23, 28, 31]);
    expect(numbers(bracket(32), "losers", 4).map((match) => match.sides[0].source.label)).toEqual(
      [46, 45, 48, 47].map((call) => `Loser of ${call}`),
    );
  });

  test("places 1, 2, 3, 4, 5, 5, 7, 7, and voids the reset when the unbeaten finalist wins", () => {
    const cup = playOut(bracket(8));
    expect(table(cup)).toEqual(["1 P1", "2 P2", "3 P3", "4 P4", "5 P5", "5 P6", "7 P7", "7 P8"]);
    expect(cup.matches().at(-1).status).toBe("void");
  });

  test("counts as open only the matches that will be played", () => {
    const cup = started(20, { format: "double-elimination" });
    const counts = [];
    playOut(cup, (match) => {
      counts.push(cup.summary().stages[0].open);
      return favourite(match);
    });
    expect(counts).toEqual(Array.from({ length: 38 }, (_, played) => 38 - played));
  });

  test("plays the reset only where one was chosen", () => {
    const upsetFirstFinal = (match) =>
      match.bracket === "final" && match.round === 3 ? { score: [0, 1] } : favourite(match);
    expect(playOut(bracket(4), upsetFirstFinal).champion.name).toBe("P1");
    expect(playOut(bracket(4, { grandFinal: "single" }), upsetFirstFinal).champion.name).toBe("P2");
  });

  test("a withdrawal or double forfeit at any moment leaves a bracket that is finished and ranked", () => {
    for (const size of [2, 3, 4, 5, 6, 8]) {
      for (let moment = 0; moment < 2 * size - 2; moment++) {
        for (let leaver = -1; leaver < size; leaver++) {
          const cup = bracket(size);
          const flips = coinFlips(moment);
          for (let played = 0; played < moment; played++)
            cup.report(cup.matches({ status: "ready" })[0].id, flips());
          const [next] = cup.matches({ status: "ready" });
          if (leaver >= 0) cup.withdraw(cup.players[leaver].id);
          else cup.report(next.id, { forfeit: next.sides.map(({ player }) => player.id) });
          playOut(cup, (match) => {
            expect(match.sides.map(({ player }) => player)).not.toContain(cup.players[leaver]);
            return flips();
          });
          expect(cup.standings().map(({ rank }, index) => rank <= index + 1)).toEqual(Array(size).fill(true));
        }
      }
    }
  });

  test("takes a series length per round", () => {
    const bestOfByRound = [
      { bracket: "winners", round: -1, bestOf: 3 },
      { round: -1, bestOf: 5 },
    ];
    const lengths = bracket(4, { bestOfByRound })
      .matches()
      .map(({ bracket, round, bestOf }) => `${bracket[0]}${round}:${bestOf}`);
    expect(lengths).toEqual(["w1:1", "w1:1", "l1:1", "w2:3", "l2:1", "f3:5", "f4:5"]);
  });
});
