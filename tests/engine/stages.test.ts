import { describe, expect, test } from "vitest";
import { seedOrder } from "../../src/engine/formats/bracket.ts";
import { Tournament } from "../../src/index.ts";
import {
  coinFlips,
  drawn,
  event,
  favourite,
  idOf,
  matchOf,
  names,
  playOut,
  playStage,
  ready,
  refused,
  reopened,
  sidesOf,
  started,
  step,
  table,
} from "../support/play.ts";

const members = (cup, group) =>
  cup
    .standings({ stage: 1, group })
    .map(({ player }) => player.name.slice(1))
    .join(" ");
const labels = (cup, stage = 2) =>
  cup
    .matches({ stage, round: 1 })
    .map(({ sides }) => sides.map(({ source }) => source.label).join("-"))
    .join(" ");

function knockoutFrom(players, groups, knockout, resultOf) {
  const cup = playStage(
    started(players, [
      { format: "round-robin", groups },
      { format: "single-elimination", ...knockout },
    ]),
    resultOf,
  );
  cup.advance();
  return cup;
}

describe("groups", () => {
  test("are seeded in a snake, which an uneven field continues", () => {
    const cup = started(16, { format: "round-robin", groups: 4 });
    expect(["A", "B", "C", "D"].map((group) => members(cup, group))).toEqual([
      "1 8 9 16",
      "2 7 10 15",
      "3 6 11 14",
      "4 5 12 13",
    ]);
    const uneven = started(10, { format: "round-robin", groups: 3 });
    expect(["A", "B", "C"].map((group) => members(uneven, group))).toEqual(["1 6 7", "2 5 8", "3 4 9 10"]);
  });

  test("drawn from pots take one from each pot, and keep clubs apart", () => {
    const draws = new Set();
    for (let randomSeed = 0; randomSeed < 20; randomSeed++) {
      const players = names(16).map((name, index) => ({ name, club: `Club ${index % 5}` }));
      const cup = started(
        0,
        { format: "round-robin", groups: 4, draw: "pots", keepClubsApart: true },
        { players, randomSeed },
      );
      for (const group of "ABCD") {
        const entrants = cup.standings({ group }).map(({ player }) => player);
        expect(entrants.map(({ name }) => Math.ceil(Number(name.slice(1)) / 4))).toEqual([1, 2, 3, 4]);
        expect(new Set(entrants.map(({ club }) => club)).size).toBe(4);
      }
      draws.add(members(cup, "A"));
    }
    expect(draws.size).toBeGreaterThan(8);
  });

  test("that are sections keep their order, take a player who was in the wrong one, and preview their own places", () => {
    const players = names(12).map((name, seed) => ({ name, group: ["Open", "Major", "Minor"][seed >> 2] }));
    const cup = Tournament.create({ name: "Open", players, stages: [{ format: "swiss", rounds: 2 }] });
    const move = (group) => cup.execute({ type: "edit-player", player: idOf(cup, "P4"), changes: { group } });
    cup.execute({ type: "draft" });
    expect(cup.summary().stages[0].groups).toEqual(["Open", "Major", "Minor"]);
    move("Major");
    cup.advance();
    expect(cup.matches().filter(({ group }) => group === "Major")).toHaveLength(3);
    expect(members(cup, "Open").split(" ").sort()).toEqual(["1", "2", "3"]);
    refused(cup, "already-started", () => move("Open"));

    const { id } = ready(cup).find(({ group }) => group === "Minor");
    const { standings } = cup.preview({ type: "report", match: id, result: { score: [1, 0] } });
    expect(standings.map(({ player }) => player.name).sort()).toEqual(["P10", "P11", "P12", "P9"]);
    expect(standings.map(({ after }) => after.rank).every((rank) => rank <= 4)).toBe(true);
  });

  test("named in the entry list are sections, each paired on its own", () => {
    const players = names(9).map((name, index) => ({ name, group: index < 5 ? "Open" : "U12" }));
    const cup = started(0, { format: "swiss" }, { players });
    expect(cup.matches().map((match) => [match.group, match.table])).toEqual([
      ["Open", 1],
      ["Open", 2],
      ["Open", null],
      ["U12", 3],
      ["U12", 4],
    ]);
  });

  test("and brackets keep chosen players apart in the opening draw", () => {
    const drawn = (stage, pair) => {
      const cup = event(8, stage);
      const keepApart = [{ players: pair.map((name) => idOf(cup, name)) }];
      cup.execute({ type: "configure", settings: { keepApart } });
      cup.advance();
      return cup.matches().map(sidesOf);
    };
    expect(started(8, { format: "round-robin", groups: 2 }).matches().map(sidesOf).join()).toMatch(
      /P1-P4|P4-P1/,
    );
    expect(drawn({ format: "round-robin", groups: 2 }, ["P1", "P4"]).join()).not.toMatch(/P1-P4|P4-P1/);
    expect(drawn({ format: "single-elimination" }, ["P1", "P8"])[0]).toMatch(/^P1-P[567]$/);
  });

  test("need two players each", () => {
    const cup = event(5, { format: "round-robin", groups: 3 });
    refused(cup, "too-few-players", () => cup.advance());
  });
});

describe("groups into a knockout", () => {
  test.each([
    [2, 2, "1A-2B 1B-2A"],
    [4, 2, "1A-2C 1D-2B 1B-2D 1C-2A"],
    [2, 4, "1A-4B 2B-3A 1B-4A 2A-3B"],
  ])("%i groups of which %i go on make the customary bracket", (groups, perGroup, expected) => {
    expect(labels(knockoutFrom(groups * 4, groups, { qualifiers: { perGroup } }))).toBe(expected);
  });

  /** The first round in which two of one group can meet, for groups listed in seed order. */
  function earliestReunion(groupsBySeed) {
    const order = seedOrder(2 ** Math.ceil(Math.log2(groupsBySeed.length)));
    const placed = groupsBySeed.map((group, seed) => ({ group, position: order.indexOf(seed + 1) }));
    return Math.min(
      ...placed.flatMap((a) =>
        placed
          .filter((b) => a !== b && a.group === b.group)
          .map((b) => 32 - Math.clz32(a.position ^ b.position)),
      ),
    );
  }
  const permutations = (items) =>
    items.length < 2
      ? [items]
      : items.flatMap((item, index) =>
          permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
        );
  const seated = (cup) =>
    cup
      .matches({ stage: 2, round: 1 })
      .flatMap(({ sides }) => sides.map(({ source }) => source))
      .filter(({ seed }) => seed)
      .sort((a, b) => a.seed - b.seed)
      .map(({ label }) => label);

  test("group-mates meet as late as any order within the tiers would let them", () => {
    for (let groups = 2; groups <= 4; groups++) {
      for (let size = groups + 1; size <= Math.min(4 * groups, 11); size++) {
        const seats = seated(knockoutFrom(groups * 4, groups, { size }, coinFlips(size)));
        expect(seats.map((label) => label[0]).join("")).toBe(
          seats
            .map((label) => label[0])
            .sort()
            .join(""),
        );
        const tiers = ["1", "2", "3", "4"].map((place) =>
          seats.filter((label) => label[0] === place).map((label) => label[1]),
        );
        const orders = tiers
          .map(permutations)
          .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])));
        expect(earliestReunion(seats.map((label) => label[1])), `${size} from ${groups}`).toBe(
          Math.max(...orders.map(earliestReunion)),
        );
      }
    }
  });

  test.each([
    [4, 16, 3],
    [8, 16, 4],
    [6, 16, 3],
    [12, 32, 4],
    [5, 10, 4],
    [8, 32, 4],
    [16, 32, 5],
    [7, 28, 4],
  ])("%i groups sending %i meet again in round %i at the earliest", (groups, size, round) => {
    for (const seed of [1, 2, 3]) {
      expect(
        earliestReunion(
          seated(knockoutFrom(groups * 4, groups, { size }, coinFlips(seed))).map((label) => label[1]),
        ),
      ).toBe(round);
    }
  });

  test("the best of the next place go on, and the plate takes the rest", () => {
    const stages = [
      { format: "round-robin", groups: 3 },
      { format: "single-elimination", qualifiers: { perGroup: 1, bestOfNext: 1 } },
      { format: "single-elimination", plate: true },
    ];
    const cup = started(9, stages, { rules: "fifa-2022" });
    playStage(cup, (match) => {
      const [home, away] = match.sides.map(({ player }) => Number(player.name.slice(1)));
      const margin = Math.min(home, away) === 6 ? 5 : 1;
      return { score: home < away ? [margin, 0] : [0, margin] };
    });
    cup.advance();
    const entrants = (stage) =>
      cup
        .standings({ stage })
        .map(({ player }) => player.name)
        .sort();
    expect([entrants(2), entrants(3)]).toEqual([
      ["P1", "P2", "P3", "P6"],
      ["P4", "P5", "P7", "P8", "P9"],
    ]);
    expect(table(playOut(cup)).slice(3, 6)).toEqual([expect.stringMatching(/^3 /), "5 P4", "6 P5"]);
  });

  test("the standings list a contested place best first, before the next stage opens", () => {
    const stages = [
      { format: "round-robin", groups: 3 },
      { format: "single-elimination", size: 4 },
    ];
    const cup = started(9, stages, { rules: "uefa" });
    const margin = { A: 1, B: 3, C: 2 };
    // Everyone loses to a group winner by one goal, so the runners-up differ only in their own win.
    playStage(cup, (match) => {
      const by = match.sides.some(({ player }) => ["P1", "P2", "P3"].includes(player.name))
        ? 1
        : margin[match.group];
      return { score: favourite(match).score.map((won) => won * by) };
    });
    expect(
      cup
        .standings({ stage: 1 })
        .map(({ group }) => group)
        .join(""),
    ).toBe("ABCBCAABC");
  });

  test("an organiser's own layout and best-thirds table are followed", () => {
    const slots = ["1A", "2*", "1B", "1C"];
    const bestThirds = { A: { "1A": "A" }, B: { "1A": "B" }, C: { "1A": "C" } };
    expect(labels(knockoutFrom(9, 3, { slots, bestThirds }))).toMatch(/^1A-2[ABC] 1B-1C$/);
    expect(labels(knockoutFrom(8, 2, { slots: ["1B", null, "1A", "2*"] }))).toMatch(/^1B-Bye 1A-2[AB]$/);
    refused(null, "invalid-slots", () =>
      event(9, [{ format: "round-robin" }, { format: "single-elimination", slots: ["1", "2", "3"] }]),
    );
  });
});

test("the runners-up of unequal groups show, and explain, the record that is compared", () => {
  const stages = [
    { format: "round-robin", groups: 2 },
    { format: "single-elimination", size: 3 },
  ];
  const cup = playStage(started(7, stages), favourite);
  const seconds = cup.standings({ stage: 1 }).filter(({ rank }) => rank === 2);
  expect(seconds.map(({ played }) => played).sort()).toEqual([2, 3]);
  for (const { acrossGroups } of seconds) expect(acrossGroups).toMatchObject({ played: 2, points: 1 });
  expect(cup.standings({ stage: 1 })[0]).not.toHaveProperty("acrossGroups");
  const [first, second] = seconds.map(({ player }) => player);
  const [, comparison] = cup.explainRank(first.id).text.split("Among the 2 who are 2nd in their groups");
  expect(comparison).toContain("results against the last-placed do not count");
  expect(comparison).toContain(second.name);
});

describe("lots", () => {
  const stages = [{ format: "round-robin" }, { format: "single-elimination", size: 2 }];

  test("a tie across the cut is shown as a tie, and then drawn and recorded", () => {
    const cup = playStage(started(3, stages), drawn);
    expect(table(cup)).toEqual(["1 P1", "1 P2", "1 P3"]);
    expect(cup.confidence()).toBe(0);
    cup.advance();
    expect(cup.history()[0].text).toContain("A lot was drawn");
    expect(cup.standings({ stage: 1 }).map(({ rank }) => rank)).toEqual([1, 2, 3]);
    expect(sidesOf(ready(cup)[0])).toBe(
      cup
        .standings({ stage: 1 })
        .slice(0, 2)
        .map(({ player }) => player.name)
        .join("-"),
    );
  });

  test("with manual lots nothing goes on until one is recorded", () => {
    const cup = playStage(started(3, stages, { lots: "manual" }), drawn);
    expect(cup.summary().next.action).toBe("lots");
    refused(cup, "lots-needed", () => cup.advance());
    cup.execute({
      type: "lot",
      players: cup
        .ties()[0]
        .players.map(({ id }) => id)
        .reverse(),
    });
    cup.advance();
    expect(ready(cup).map(sidesOf)).toEqual(["P3-P2"]);
    const other = playStage(started(3, stages), drawn);
    refused(other, "lots-needed", () => other.advance({ lots: "manual" }));
  });

  test("a lot between groups leaves the lots within them alone", () => {
    const cup = playStage(
      started(9, [
        { format: "round-robin", groups: 3 },
        { format: "single-elimination", size: 4 },
      ]),
      drawn,
    );
    cup.advance();
    const places = new Map(
      cup.standings({ stage: 1 }).map(({ player, rank, group }) => [player.id, `${rank}${group}`]),
    );
    for (const { player, source } of cup.matches({ stage: 2, round: 1 }).flatMap(({ sides }) => sides))
      expect(source.label).toBe(places.get(player.id));
  });

  test("a shared first place has no champion until a lot says so", () => {
    const cup = playOut(event(2, { format: "round-robin" }), drawn);
    expect(cup.champion).toBeNull();
    cup.execute({ type: "lot", players: [idOf(cup, "P2"), idOf(cup, "P1")] });
    expect(cup.champion.name).toBe("P2");
  });
});

describe("a correction in a stage that has fed another", () => {
  function cut() {
    const cup = playStage(started(5, [{ format: "round-robin" }, { format: "single-elimination", size: 4 }]));
    cup.advance();
    return cup;
  }
  const flip = (cup, options) => cup.correct(matchOf(cup, "P4-P5").id, { score: [0, 1] }, options);

  test("seats the right player where nothing has been played", () => {
    const cup = cut();
    cup.report(ready(cup)[1].id, { score: [1, 0] });
    flip(cup);
    expect(cup.matches({ stage: 2 }).map(sidesOf)).toEqual(["P1-P5", "P2-P3", "pending-P2"]);
  });

  test("otherwise voids only what depends on it, or keeps the qualifiers", () => {
    const cup = cut();
    step(cup);
    const { details } = refused(cup, "has-dependents", () => flip(cup));
    expect(details.matches.map((id) => sidesOf(cup.match(id)))).toEqual(["P1-P4"]);
    const kept = reopened(cup);
    flip(kept, { dependents: "keep" });
    expect(kept.matches({ stage: 2 })).toEqual(cup.matches({ stage: 2 }));
    expect(table(kept, { stage: 1 })[3]).toBe("4 P5");
    flip(cup, { dependents: "void" });
    expect(cup.matches({ stage: 2 }).map(({ status }) => status)).toEqual(["ready", "done", "waiting"]);
  });
});

test("so many wins qualify and so many losses eliminate, and the record seeds the next stage", () => {
  for (const seed of [1, 2, 3]) {
    const cup = playOut(
      event(16, [
        { format: "swiss", winsToQualify: 3, lossesToEliminate: 3 },
        { format: "single-elimination" },
      ]),
      coinFlips(seed),
    );
    const records = cup.standings({ stage: 1 }).map(({ won, lost }) => `${won}-${lost}`);
    expect(records.join(" ")).toBe("3-0 3-0 3-1 3-1 3-1 3-2 3-2 3-2 2-3 2-3 2-3 1-3 1-3 1-3 0-3 0-3");
    expect(cup.standings({ stage: 2 })).toHaveLength(8);
  }
});

test("a stage does not end, nor a round, while a match is open", () => {
  const cup = started(4, [{ format: "swiss", rounds: 1 }, { format: "single-elimination" }]);
  cup.report(ready(cup)[1].id, { score: [1, 0] });
  expect(refused(cup, "matches-open", () => cup.advance()).message).toContain("P1 v P3");
  refused(cup, "matches-open", () => cup.execute({ type: "finish" }));
  playOut(cup);
  refused(cup, "finished", () => cup.advance());
});

test("an open-ended Swiss runs until it is told to finish, and its length can change", () => {
  const cup = event(4, { format: "swiss", rounds: "open" });
  for (let steps = 0; steps < 10; steps++) step(cup);
  expect([cup.status, cup.summary().stages[0].currentRound]).toEqual(["running", 5]);
  cup.execute({ type: "finish" });
  expect(cup.status).toBe("finished");
  refused(cup, "invalid-stage", () =>
    cup.execute({ type: "configure", settings: { stages: [{ format: "swiss", rounds: 4 }] } }),
  );
  refused(cup, "stage-started", () =>
    cup.execute({ type: "configure", settings: { stages: [{ format: "dutch" }] } }),
  );
  cup.execute({ type: "configure", settings: { stages: [{ format: "swiss", rounds: 6 }] } });
  expect(playOut(cup).matches()).toHaveLength(12);
});

test.each([
  "league",
  "world-cup",
  "swiss-top-8",
  "pools-double-elimination",
  "chess-open",
  "tic-tac-toe-cup",
])("the preset %s plays any field to its end", (preset) => {
  for (const size of [2, 3, 5, 8, 13, 24]) {
    const cup = playOut(Tournament.create({ name: preset, preset, players: names(size), randomSeed: size }));
    expect(cup.standings()[0].player.name).toBe("P1");
  }
});

test("a programmer's own tie-break ranks, and must be supplied again with the file", () => {
  const longest = { code: "LETTERS", label: "Letters", value: (player) => player.name.length };
  const cup = playOut(
    event(0, { format: "round-robin" }, { players: ["Al", "Beatrice"], tiebreaks: [longest] }),
    drawn,
  );
  expect(table(cup)).toEqual(["1 Beatrice", "2 Al"]);
  refused(null, "unknown-tiebreak", () => reopened(cup));
  expect(table(Tournament.fromJSON(cup.toJSON(), { tiebreaks: [longest] }))).toEqual(table(cup));
});

test("a chess crosstable gives a junior FIDE's higher K", () => {
  const players = ["2012-05-01", "1990"].map((born) => ({
    name: born,
    rating: 1800,
    details: { "Date of birth": born },
  }));
  const cup = playOut(event(0, { format: "dutch" }, { players, info: { startDate: "2026-03-01" } }), drawn);
  expect(cup.crosstable().rows.map(({ fide }) => fide.k)).toEqual([40, 20]);
});
