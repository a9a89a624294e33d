import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOMES, seenFrom } from "../../src/engine/forecast/claim.ts";
import { pointsJudge } from "../../src/engine/forecast/points.ts";

const position = (system, points, pairs, rest = {}) => ({
  system,
  points: points.map((own) => own * 1000),
  pending: pairs.map((players) => ({ players, outcomes: OUTCOMES })),
  roundsToPair: points.map(() => 0),
  fieldSizes: [],
  mayLeave: false,
  ...rest,
});

const CHESS = { win: 1, draw: 0.5, loss: 0 };
const FOOTBALL = { win: 3, draw: 1, loss: 0 };

function holdsInEveryEnding(system, points, pairs, claim) {
  const { player, top, outlook, given } = claim;
  if (pairs.length === 0) {
    if (outlook === "in") return points.filter((own) => own >= points[player]).length <= top;
    return points.filter((own) => own > points[player]).length >= top;
  }
  const [pair, ...rest] = pairs;
  const side = pair.indexOf(player);
  return (side >= 0 && given ? [seenFrom(side, given)] : OUTCOMES).every((outcome) => {
    const after = points.map(
      (own, index) => own + (pair.includes(index) ? system[seenFrom(pair.indexOf(index), outcome)] : 0),
    );
    return holdsInEveryEnding(system, after, rest, side >= 0 ? { ...claim, given: null } : claim);
  });
}

test("it proves exactly what holds in every ending", () => {
  const size = 7;
  const cases = fc.record({
    system: fc.constantFrom(CHESS, FOOTBALL, { win: 3, draw: 2, loss: 1 }),
    steps: fc.array(fc.nat(5), { minLength: size, maxLength: size }),
    pairs: fc.array(fc.shuffledSubarray([...Array(size).keys()], { minLength: 2, maxLength: 2 }), {
      maxLength: 7,
    }),
    top: fc.integer({ min: 1, max: size }),
  });
  fc.assert(
    fc.property(cases, ({ system, steps, pairs, top }) => {
      const points = steps.map((step) => step * (system.draw - system.loss));
      const judge = pointsJudge(position(system, points, pairs));
      for (const player of points.keys()) {
        for (const given of pairs.flat().includes(player) ? [null, ...OUTCOMES] : [null]) {
          for (const claim of ["in", "out"].map((outlook) => ({ player, top, outlook, given }))) {
            if (judge(claim) !== holdsInEveryEnding(system, points, pairs, claim))
              throw new Error(JSON.stringify(claim));
          }
        }
      }
    }),
    { seed: 3, numRuns: 120 },
  );
});

test("a player is out when the leaders' games among themselves must lift one of them too high", () => {
  // Twelve leaders on 10 play each other 66 times, so one reaches 15½. Eight more are far behind.
  const leaders = Array.from({ length: 12 }, (_, index) => index + 1);
  const pairs = leaders.flatMap((first) =>
    leaders.filter((second) => second > first).map((second) => [first, second]),
  );
  const isOut = (own) =>
    pointsJudge(position(CHESS, [own, ...leaders.map(() => 10), ...Array(8).fill(0)], pairs))({
      player: 0,
      top: 1,
      outlook: "out",
      given: null,
    });
  expect([15, 15.5].map(isOut)).toEqual([true, false]);
});

test("not everybody can win a round that is still to be paired", () => {
  const points = [3, ...Array(19).fill(2)];
  const judge = pointsJudge(
    position(CHESS, points, [], { roundsToPair: points.map(() => 1), fieldSizes: [20] }),
  );
  expect([10, 11].map((top) => judge({ player: 0, top, outlook: "in", given: null }))).toEqual([false, true]);
});
