// Checks reasons against what the public methods show. Those that compare whole rounds are checked against
// exhaustive search in tests/swiss and tests/dutch.
import { expect, test } from "vitest";
import { SEEDS } from "../forecast/oracle.ts";
import { matchOf, playOut, started } from "../support/play.ts";
import { untidyEvent } from "./events.ts";

const idsOf = (match) => match.sides.flatMap(({ player }) => player?.id ?? []);
const TIMEOUT = 30_000 * SEEDS.length;

/** Gives the codes that it checked. */
function check(cup, match, truths) {
  const { reasons, text } = cup.explainPairing(match.id);
  expect(text).not.toMatch(/undefined|NaN|null|Reason "/);
  for (const { player } of match.sides) if (player) expect(text).toContain(player.name);
  return reasons.flatMap(({ code, players, values, text }) => {
    if (!truths[code]) return [];
    expect(
      truths[code](
        players.map(({ id }) => id),
        values,
        match,
      ),
      `${match.id}: ${text}`,
    ).toBeTruthy();
    return [code];
  });
}

/** What is true of a Swiss round that has just been paired. */
function swissTruths(cup, round, isDutch) {
  const matches = cup.matches();
  const current = matches.filter((match) => match.round === round);
  const games = (id) =>
    matches.filter((match) => match.round < round && idsOf(match).includes(id) && match.result?.score);
  const meetings = (a, b) =>
    matches.filter((m) => m.round < round && idsOf(m).includes(a) && idsOf(m).includes(b));
  const met = (a, b, when) => meetings(a, b).some((m) => (isDutch ? m.result.score : m.round === when));
  const mate = (id) =>
    idsOf(current.find((match) => idsOf(match).includes(id))).find((other) => other !== id);
  const cells = new Map(
    cup.crosstable().rows.map(({ player, cells }) => [player.id, cells.filter((cell) => cell.round < round)]),
  );
  const score = (id) => cells.get(id).reduce((total, { points }) => total + points, 0);
  const club = (id) => cup.entries().find((entry) => entry.id === id).club;
  const apart = (a, b) => cup.settings.stages[0].keepClubsApart && club(a) === club(b);
  const sides = (id) => games(id).map((match) => (idsOf(match)[0] === id ? 1 : -1));
  const balance = (id) => sides(id).reduce((total, side) => total + side, 0);
  const mustHave = (id) => {
    const [last, before] = sides(id).toReversed();
    return Math.abs(balance(id)) > 1 ? -Math.sign(balance(id)) : last && last === before ? -last : 0;
  };
  const clash = (a, b) => mustHave(a) !== 0 && mustHave(a) === mustHave(b);
  const gap = (a, b) => (score(a) - score(b)) ** 2;
  const swapped =
    (holds) =>
    ([a, b, c, d], [when]) =>
      mate(a) === c && mate(b) === d && holds(c, d, when, a, b);
  const ruledOut =
    (holds) =>
    ([a, b], [when]) =>
      mate(a) !== b && holds(a, b, when);
  const level = ([a, b], [points]) => mate(a) === b && score(a) === points && score(b) === points;
  const float = ([a, b], [high, low]) => mate(a) === b && score(a) === high && score(b) === low && high > low;
  const bye = ([a], [points]) => mate(a) === undefined && score(a) === points;
  return {
    fold: level,
    float,
    met: ruledOut(met),
    "kept-apart": ruledOut(apart),
    "has-bye": ([, b]) => mate(b) === undefined,
    "swap-rematch": swapped(met),
    "swap-apart": swapped(apart),
    "swap-gaps": swapped((c, d, _, a, b) => gap(a, b) + gap(c, d) > gap(a, c) + gap(b, d)),
    "bye-score": bye,
    "bye-had": (ids) =>
      ids.every((id) => cells.get(id).some(({ kind }) => kind === "pairing-bye" || kind === "forfeit-win")),
    "dutch-scoregroup": level,
    "dutch-float": float,
    "dutch-met": ruledOut(met),
    "dutch-forbidden": ruledOut(apart),
    "dutch-colour-clash": ruledOut(clash),
    "dutch-strands": swapped((c, d) => met(c, d) || apart(c, d) || clash(c, d)),
    "dutch-bye": bye,
  };
}

test.each([
  ["swiss", ["fold", "float", "met", "kept-apart", "swap-rematch", "bye-score"]],
  [
    "dutch",
    ["dutch-scoregroup", "dutch-float", "dutch-met", "dutch-forbidden", "dutch-strands", "dutch-bye"],
  ],
])(
  "in a %s every reason was true when the round was paired, and no correction rewrites it",
  (format, codes) => {
    const seen = new Set();
    for (let seed = 1; seed <= 4 * SEEDS.length; seed++) {
      const recorded = new Map();
      const onAdvance = (cup) => {
        const { round } = cup.matches().at(-1);
        const truths = swissTruths(cup, round, format === "dutch");
        for (const match of cup.matches({ round })) {
          for (const code of check(cup, match, truths)) seen.add(code);
          recorded.set(match.id, cup.explainPairing(match.id));
        }
      };
      const cup = untidyEvent(13 + (seed % 5), { format, rounds: 6, keepClubsApart: seed % 2 === 0 }, seed, {
        onAdvance,
      });
      for (const { id } of cup.matches())
        if (recorded.has(id)) expect(cup.explainPairing(id)).toEqual(recorded.get(id));
    }
    expect([...seen]).toEqual(expect.arrayContaining(codes));
  },
  TIMEOUT,
);

function plannedTruths(cup, stage) {
  const matches = cup.matches({ stage });
  const numbered = (number) => matches.find((match) => match.number === number);
  const came =
    (hasWon) =>
    ([id, other], [number]) => {
      const { winner } = numbered(number);
      return (
        idsOf(numbered(number)).toSorted().join() === [id, other].toSorted().join() &&
        winner.id === (hasWon ? id : other)
      );
    };
  const isUnsettled = (_, [number]) => numbered(number).status !== "done";
  return {
    "round-robin": (ids, [round], match) => ids.join() === idsOf(match).join() && round === match.round,
    seed: ([id], [seed]) => cup.players[seed - 1].id === id,
    "group-place": ([id], [place]) => {
      const rows = cup.standings({ stage: 1 });
      const own = rows.find(({ player }) => player.id === id);
      const above = rows.filter((row) => row.group === own.group && row.rank < own.rank);
      // A disqualification sends a player to the foot of the table, even after they have gone on.
      const dropped = rows.filter((row) => row.group === own.group && row.status === "disqualified");
      const ahead = above.filter(({ status }) => status === "active");
      return place <= own.rank + dropped.length && (dropped.includes(own) || place > ahead.length);
    },
    "won-match": came(true),
    "lost-match": came(false),
    "kept-place": ([id], [number]) => idsOf(numbered(number)).includes(id),
    "awaits-winner": isUnsettled,
    "awaits-loser": isUnsettled,
    "had-bye": ([id]) => matches.some((match) => match.bye && idsOf(match).includes(id)),
    "no-opponent": (_, __, match) => match.sides.some(({ state }) => state === "empty"),
    "top-seed-bye": ([id], [size]) =>
      stage > 1 ||
      cup.players.findIndex((player) => player.id === id) < 2 ** Math.ceil(Math.log2(size)) - size,
    "not-played": (_, __, match) => match.status === "void",
  };
}

test.each([
  ["a round robin", { format: "round-robin" }, ["round-robin"]],
  [
    "a single elimination",
    { format: "single-elimination", thirdPlace: true },
    ["seed", "won-match", "lost-match", "top-seed-bye"],
  ],
  [
    "a double elimination",
    { format: "double-elimination" },
    ["lost-match", "kept-place", "awaits-loser", "no-opponent"],
  ],
  [
    "groups into a knockout",
    [
      { format: "round-robin", groups: 3 },
      { format: "single-elimination", size: 6 },
    ],
    ["group-place"],
  ],
])(
  "in %s every reason is true of the results as corrected",
  (_title, stages, codes) => {
    const seen = new Set();
    for (let seed = 1; seed <= 4 * SEEDS.length; seed++) {
      const cup = untidyEvent(9 + (seed % 4), stages, seed, { results: seed % 4 === 0 ? 8 : Infinity });
      const truths = [1, 2].map((stage) => stage <= [stages].flat().length && plannedTruths(cup, stage));
      for (const match of cup.matches())
        for (const code of check(cup, match, truths[match.stage - 1])) seen.add(code);
    }
    expect([...seen]).toEqual(expect.arrayContaining(codes));
  },
  TIMEOUT,
);

test("a finalist who was kept after a correction is not said to have won", () => {
  const cup = playOut(started(4, { format: "single-elimination" }));
  cup.correct(matchOf(cup, "P1-P4").id, { score: [0, 1] }, { dependents: "keep" });
  expect(cup.explainPairing(matchOf(cup, "P1-P2").id).text).toMatchInlineSnapshot(`
    "P1 v P2, round 2.
    P1 came here from match 1. Its result was corrected later, and the organiser let the matches played since stand.
    P2 won match 2, against P3."
  `);
});
