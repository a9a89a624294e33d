import { expect, test } from "vitest";
import { SWISS_REASONS } from "../../src/engine/pairing/swiss/index.ts";
import { churn, cycleLength, variedEvent } from "./event.ts";
import { CRITERIA, compare, Oracle, tablesOf } from "./oracle.ts";

/** For each code, whether a reason is true of this round. */
function truths(oracle, paired) {
  const { input, present, score } = oracle;
  const tables = tablesOf(paired);
  const mate = (player) => tables.find((table) => table.includes(player)).find((other) => other !== player);
  const sideOf = (player) => tables.find((table) => table.includes(player)).indexOf(player);
  const place = (player) => (input.ranking?.includes(player) ? input.ranking.indexOf(player) : 1000 + player);
  const byRank = (a, b) => score(b) - score(a) || place(a) - place(b);
  // A drawn order is not known here.
  const above = (a, b) => (input.order === "random" ? score(a) >= score(b) : byRank(a, b) < 0);
  const residents = (points) =>
    present
      .filter((player) => score(player) === points && mate(player) !== null && score(mate(player)) === points)
      .sort(byRank);
  const noted = (...codes) => paired.notes.some(({ code }) => codes.includes(code));
  const lastMet = (a, b) => !oracle.fresh(a, b) && oracle.meetings(a, b).at(-1);
  const claim = (player) => CRITERIA.indexOf(oracle.due(player).claim);

  const group =
    (order) =>
    ([a, b], [points, size, ...places]) => {
      const seats = residents(points * 1000);
      const placed = order === "random" || (seats[places[0] - 1] === a && seats[places[1] - 1] === b);
      return input.order === order && mate(a) === b && seats.includes(a) && seats.length === size && placed;
    };
  const gap = ([a, b], [high, low]) => mate(a) === b && score(a) === high * 1000 && score(b) === low * 1000;
  const side =
    (...claims) =>
    ([a, b], [taken]) =>
      sideOf(a) === taken &&
      oracle.due(a).side === taken &&
      claims.includes(oracle.due(a).claim) &&
      (b === undefined
        ? oracle.due(mate(a))?.side !== taken
        : oracle.due(b).side === taken && claim(b) > claim(a));

  /** What would be the matter if `a` met `b` and `c` met `d`. */
  const obstacle = (a, b, c, d, round) => {
    if (mate(a) !== c || mate(d) !== b) return "wrong players";
    if (!oracle.fresh(c, d)) return lastMet(c, d) === round ? "rematch" : "wrong round";
    const [now, swapped] = [
      [
        [a, c],
        [d, b],
      ],
      [
        [a, b],
        [c, d],
      ],
    ].map((both) =>
      oracle.costOfTables(both).map((value, level) => (level === 2 && input.bye === "random" ? 0 : value)),
    );
    const level = now.findIndex((value, at) => value !== swapped[at]);
    const byLot = b === null && input.bye === "random" && !(level === 0 || level === 1);
    if (compare(swapped, now) < 0 || byLot || (b === null && level < 0)) {
      return noted("look-ahead", "fallback") ? "look-ahead" : "a better round was missed";
    }
    return level < 0 ? "equal" : level >= 4 && level <= 7 ? "sides" : CRITERIA[level];
  };
  const swaps = ["rematch", "apart", "gaps", "sides", "floats", "look-ahead", "equal"].flatMap((name) => [
    [
      `swap-${name}`,
      ([a, b, c, d], [round]) =>
        obstacle(a, b, c, d, round) === name && (name !== "apart" || oracle.apart(c, d)),
    ],
    [
      `bye-${name}`,
      ([a, d, c], [round]) =>
        obstacle(a, null, c, d, round) === name && (name !== "apart" || oracle.apart(c, d)),
    ],
  ]);
  const hasBye = (player) => mate(player) === null && oracle.fresh(player, null);
  const isBest = () =>
    present.length > 12 || compare(oracle.costOfPaired(paired).slice(0, 1), oracle.exhaustive()) === 0;

  return {
    ...Object.fromEntries(swaps),
    fold: group("fold"),
    adjacent: group("adjacent"),
    random: group("random"),
    ratings: gap,
    float: (players, values) => gap(players, values) && values[0] > values[1],
    "odd-group": (_, [count, points]) =>
      count % 2 === 1 &&
      present.filter((player) => score(player) >= points * 1000 && mate(player) !== null).length === count,
    "lowest-floats": ([a]) => residents(score(a)).every((player) => above(player, a)),
    "floats-again": (players) => players.every((a) => oracle.floated(a) && score(a) !== score(mate(a))),
    met: ([a, b], [round]) => mate(a) !== b && lastMet(a, b) === round,
    "kept-apart": ([a, b]) => mate(a) !== b && oracle.apart(a, b),
    "has-bye": ([, b]) => hasBye(b),
    "same-side": ([a, b], [due]) => mate(a) !== b && oracle.due(a).side === due && oracle.due(b).side === due,
    rematch: ([a, b], [round]) => mate(a) === b && lastMet(a, b) === round && isBest(),
    "not-kept-apart": ([a, b]) => mate(a) === b && oracle.apart(a, b),
    "side-breaks-run": side("third"),
    "side-evens": side("one", "two"),
    "side-alternates": side("alternate"),
    "side-by-rank": ([a, b], [taken]) =>
      above(a, b) &&
      sideOf(a) === taken &&
      claim(a) === claim(b) &&
      [a, b].every((one) => oracle.due(one).side === taken),
    "side-by-table": ([a], [taken]) => sideOf(a) === taken && !oracle.due(a) && !oracle.due(mate(a)),
    "bye-score": ([a], [points]) => hasBye(a) && score(a) === points * 1000,
    "bye-rating": ([a], [rating]) => hasBye(a) && score(a) === rating * 1000,
    "bye-lot": ([a]) => hasBye(a) && input.bye === "random",
    "bye-again": ([a], [byes]) =>
      oracle.byes(a) === byes && present.every((player) => oracle.byes(player) >= byes),
    "bye-had": (players, [count]) =>
      count >= players.length && players.every((a) => above(paired.bye.player, a) && !oracle.fresh(a, null)),
    rematches: (_, [count]) => tables.filter((table) => !oracle.fresh(...table)).length === count && isBest(),
    cycle: (_, [cycle]) => cycle === oracle.cycles + 1,
    "look-ahead": () => paired.witness !== undefined,
    fallback: () => paired.witness !== undefined && noted("fallback"),
    "rematches-ahead": (_, [count]) => (paired.witness?.rounds.length ?? 0) === count,
  };
}

test("every reason is true, and reads as a sentence that names its players", () => {
  const seen = new Set();
  const wrong = [];
  for (let seed = 0; seed < 150 * Number(process.env.SWISS_TEST_DEPTH ?? 1); seed++) {
    const count = seed % 10 === 0 ? 41 : 3 + (seed % 13);
    const rounds = count > 15 ? 7 : cycleLength(count) + 1;
    const event = variedEvent(seed, count, { rounds, bye: seed % 7 === 0 ? "random" : "lowest" });
    while (event.round <= rounds) {
      if (seed % 3 === 0) churn(event);
      const paired = event.pair();
      const isTrue = truths(new Oracle(event.input), paired);
      const reasons = [...paired.pairs, ...(paired.bye ? [paired.bye] : [])].flatMap(
        (table) => table.reasons,
      );
      for (const { code, players, values = [] } of [...reasons, ...paired.notes]) {
        const names = players.map((player) => `<${player}>`);
        const text = SWISS_REASONS[code](names, values);
        const reads =
          /\.$/.test(text) && !/undefined|NaN/.test(text) && names.every((name) => text.includes(name));
        if (!reads || !isTrue[code](players, values))
          wrong.push(`seed ${seed}, round ${event.round}, ${code}: ${text}`);
        seen.add(code);
      }
      event.play(paired);
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  const testedElsewhere = ["unpaired", "fallback", "ranks", "needed-below", "bye-rank"];
  expect(
    Object.keys(SWISS_REASONS).filter((code) => !seen.has(code) && !testedElsewhere.includes(code)),
  ).toEqual([]);
});
