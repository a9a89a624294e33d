import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../src/engine/standings/index.ts";
import { event, idOf, matchOf, ready, started } from "../support/play.ts";
import {
  BEST_OF_THREE,
  CHESS,
  DECISIVE,
  disagreements,
  playUntil,
  ROUTS,
  SEEDS,
  scoresUpTo,
} from "./oracle.ts";

const LEAGUE = { format: "round-robin" };
const SWISS = { format: "swiss", rounds: 3 };
const DUTCH = { format: "dutch", rounds: 3 };
const named = (scoring) => RULE_SETS.filter((set) => set.scoring === scoring).map(({ name }) => name);

const BEST_BEATEN = {
  code: "BEST",
  label: "Best opponent beaten",
  value: ({ results }) =>
    Math.max(0, ...results.map((r) => (r.outcome === "win" && r.opponent?.points) || 0)),
};

const RESULTS = { left: 4, choices: CHESS };
const KNOCKOUT = { left: 6, choices: DECISIVE };
const GOALS = { left: 2, choices: [...scoresUpTo(4), ...ROUTS], past: scoresUpTo(2), simulated: true };
const SERIES = { left: 2, choices: BEST_OF_THREE, simulated: true };

const EVENTS = [
  ["a round robin", 5, LEAGUE, RESULTS],
  ["a round robin in groups", 8, { ...LEAGUE, groups: 2 }, RESULTS],
  ["a double round robin", 3, { ...LEAGUE, cycles: 2, rules: "fide-2026" }, RESULTS],
  ["a round robin with a point for a loss", 5, { ...LEAGUE, points: { win: 3, draw: 2, loss: 1 } }, RESULTS],
  ["a Swiss", 6, SWISS, RESULTS],
  ["a Swiss with a bye", 7, SWISS, RESULTS],
  ["a Swiss paired from its table", 5, { ...SWISS, orderBy: "standings", bye: "random" }, RESULTS],
  ["a Swiss to two wins", 8, { ...SWISS, winsToQualify: 2, lossesToEliminate: 2 }, RESULTS],
  [
    "a Swiss ranked and paired by Elo",
    6,
    { ...SWISS, pairBy: "rating", tiebreaks: ["-PTS", "ELO"] },
    RESULTS,
  ],
  [
    "a Swiss with a custom tie-break",
    6,
    { ...SWISS, tiebreaks: [BEST_BEATEN, "DE"] },
    { ...RESULTS, simulated: true },
  ],
  ...named("result").map((rules) => [`a Dutch Swiss under ${rules}`, 7, { ...DUTCH, rules }, RESULTS]),
  ["a single elimination", 7, { format: "single-elimination", thirdPlace: true }, KNOCKOUT],
  ["a double elimination", 5, { format: "double-elimination" }, KNOCKOUT],
  [
    "a double elimination with one final",
    6,
    { format: "double-elimination", grandFinal: "single" },
    KNOCKOUT,
  ],
  ...named("goals").map((rules) => [`a group under ${rules}`, 4, { ...LEAGUE, rules }, GOALS]),
  ["home and away under la-liga", 4, { ...LEAGUE, cycles: 2, rules: "la-liga" }, GOALS],
  ["a Swiss by goal difference", 5, { ...SWISS, rules: "premier-league" }, GOALS],
  ...named("games").map((rules) => [`a Swiss under ${rules}`, 6, { ...SWISS, bestOf: 3, rules }, SERIES]),
  ["a pod under magic", 4, { ...LEAGUE, bestOf: 3, rules: "magic" }, SERIES],
  ["series ranked by games won", 4, { ...LEAGUE, bestOf: 3, tiebreaks: ["GAMES", "DE"] }, SERIES],
];

describe("outlooks equal full enumeration", () => {
  test.each(EVENTS)("in %s", { timeout: 30_000 * SEEDS.length }, async (_title, size, stage, kind) => {
    let certainties = 0;
    for (const seed of SEEDS) {
      const cup = event(size, stage, { randomSeed: seed });
      playUntil(cup, kind.left, kind.past ?? kind.choices, seed, 0.1);
      // So few samples rule out almost nothing, which leaves every claim to the proofs.
      const options = seed % 2 === 0 && !kind.simulated ? {} : { samples: 5 };
      const { wrong, certain } = await disagreements(cup, kind.choices, [1, 2, 3], options);
      expect(wrong, `seed ${seed}`).toEqual([]);
      certainties += certain;
    }
    expect(certainties).toBeGreaterThan(0);
  });
});

describe("scores have no ceiling", () => {
  /** P1 has finished on 9 points. P2 can draw level by winning the last match, but trails by 77 goals. */
  function group(rules) {
    const cup = started(3, { ...LEAGUE, cycles: 2, rules });
    const last = cup.matches().findLast(({ sides }) => sides.every(({ player }) => player.name !== "P1"));
    const SCORES = { "P1-P2": [20, 0], "P2-P1": [1, 0], "P1-P3": [20, 0], "P3-P1": [0, 20] };
    for (const match of ready(cup).filter(({ id }) => id !== last.id)) {
      const [home, away] = match.sides.map(({ player }) => player.name);
      cup.report(match.id, { score: SCORES[`${home}-${away}`] ?? (home === "P2" ? [1, 0] : [0, 1]) });
    }
    return cup;
  }

  test("a lead of any size in goal difference is no certainty, though no sample overturns it", async () => {
    const [leader] = await group("premier-league").chances({ top: 1 });
    expect(leader).toMatchObject({ player: { name: "P1" }, outlook: "open", probability: 1 });
    expect(leader.margin).toBeGreaterThan(0);
  });

  test("a finished head-to-head is one", async () => {
    const [leader] = await group("la-liga").chances({ top: 1 });
    expect(leader).toMatchObject({ player: { name: "P1" }, outlook: "in", probability: 1, margin: 0 });
  });
});

test("a place that needs a lot stays open, and is shared, until the lot is recorded", async () => {
  const cup = started(2, LEAGUE);
  cup.report(ready(cup)[0].id, { score: [0.5, 0.5] });
  const outlooks = async () =>
    (await cup.chances({ top: 1 })).map((c) => `${c.player.name} ${c.outlook} ${c.probability}`);
  expect(await outlooks()).toEqual(["P1 open 0.5", "P2 open 0.5"]);
  cup.execute({ type: "lot", players: [idOf(cup, "P2"), idOf(cup, "P1")] });
  expect(await outlooks()).toEqual(["P2 in 1", "P1 out 0"]);
});

test("a disqualified player is out, and frees a place", async () => {
  const cup = started(4, { format: "swiss", rounds: 2 });
  cup.report(matchOf(cup, "P1-P3").id, { score: [1, 0] });
  cup.execute({ type: "disqualify", player: idOf(cup, "P1") });
  const chances = await cup.chances({ top: 3 });
  expect(chances.map(({ player, outlook }) => player.name + outlook).sort()).toEqual([
    "P1out",
    "P2in",
    "P3in",
    "P4in",
  ]);
});
