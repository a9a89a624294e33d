import { describe, expect, test } from "vitest";
import { readOutput, readSetup } from "../../src/compat/eloswiss/read.ts";
import { runEloSwiss } from "../../src/compat/eloswiss/run.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { survivors } from "../trf/mutations.ts";
import { refusal } from "../trf/support.ts";

const names = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);
const setup = (Players) => JSON.stringify({ Name: "Cup", Players });

/** `from` is a list of players, or the output of an earlier run. */
function run(from, options = {}) {
  const event = Array.isArray(from) ? readSetup(setup(from)) : readOutput(JSON.stringify(from));
  return JSON.parse(runEloSwiss(event, { schedule: "swiss", homeAdvantage: false, ...options }).json);
}

const ratings = (output) => output.Players.map(({ Rating }) => Rating.toFixed(6));
const pairs = (round) => round.Matches.map(({ Players }) => Players.map(({ Name }) => Name).join("-"));
const meetings = (output) => output.Rounds.flatMap(pairs).map((pair) => pair.split("-").sort().join());

const ABCD = ["A", "B", "C", "D"];
const FOUR = ["#A plays #B, #B wins", "#C plays #D, #C wins", "#C plays #B, #B wins", "#A plays #D, #D wins"];
const lines = (results) => results.join("\n");

/** A line for each open match of a round. */
function resultsFor(round, firstWins = () => true) {
  return round.Matches.filter((match) => match.Winner === undefined).map(({ Player1, Player2 }) => {
    return `#${Player1.Name} plays #${Player2.Name}, #${(firstWins() ? Player1 : Player2).Name} wins`;
  });
}

describe("ratings", () => {
  test.each([
    [1000, 1000, "#A wins", false, "1010.000000", "990.000000"],
    [1200, 1000, "#A wins", false, "1204.805061", "995.194939"],
    [1200, 1000, "#B wins", false, "1184.805061", "1015.194939"],
    [1200, 1000, "draw", false, "1194.805061", "1005.194939"],
    [1000, 1500, "#A wins", false, "1018.935196", "1481.064804"],
    [1500, 900, "#A wins", false, "1500.613069", "899.386931"],
    [1000, 1000, "#A wins", true, "1008.046645", "991.953355"],
    [1000, 1000, "#B wins", true, "988.046645", "1011.953355"],
  ])("%i against %i, %s, home advantage %s", (a, b, outcome, homeAdvantage, ...after) => {
    const players = [
      { Name: "A", Rating: a },
      { Name: "B", Rating: b },
    ];
    expect(ratings(run(players, { results: `#A plays #B, ${outcome}`, homeAdvantage }))).toEqual(after);
  });

  describe.each(["swiss", "round-robin", "next"])("of four results under the schedule %s", (schedule) => {
    const neutral = ["980.000000", "1020.000000", "1000.000000", "1000.000000"];
    const atHome = ["976.201677", "1023.798323", "996.201677", "1003.798323"];

    test("in one run", () => {
      expect(ratings(run(ABCD, { schedule, results: lines(FOUR) }))).toEqual(neutral);
      expect(ratings(run(ABCD, { schedule, results: lines(FOUR), homeAdvantage: true }))).toEqual(atHome);
    });

    test.each([
      ["the new results", 2],
      ["all results", 0],
      ["an overlap", 1],
    ])("continued with %s", (_, from) => {
      const options = { schedule, homeAdvantage: true };
      const first = run(ABCD, { ...options, results: lines(FOUR.slice(0, 2)) });
      expect(ratings(run(first, { ...options, results: lines(FOUR.slice(from)) }))).toEqual(atHome);
    });
  });

  test("a bye is a win, but is not rated", () => {
    const output = run(names(3), { schedule: "next", results: "#P1 plays #P2, draw" });
    expect(ratings(output)).toEqual(Array(3).fill("1000.000000"));
    expect(output.PlayerStandings.map(({ MatchPoints }) => MatchPoints)).toEqual([0, 0, 1]);
  });
});

test("the output has EloSwiss's fields, in its order", () => {
  const { json } = runEloSwiss(readSetup(setup(["A", "B", "C"])), {
    schedule: "swiss",
    homeAdvantage: false,
    results: "#B plays #A, #A wins",
  });
  const [A, B, C] = [
    [1010, "A"],
    [990, "B"],
    [1000, "C"],
  ].map(([Rating, Name]) => ({ Rating, Name }));
  const bye = (player) => ({ Player1: player, Winner: 0, Players: [player], PlayerWinner: player });
  const first = {
    Number: 1,
    Matches: [{ Player1: B, Player2: A, Winner: 1, Players: [B, A], PlayerWinner: A }, bye(C)],
    Winners: [A, C],
  };
  const second = {
    Number: 2,
    Matches: [{ Player1: A, Player2: C, Players: [A, C] }, bye(B)],
    Winners: [null, B],
  };
  const standing = (Player, Rank, wins) => ({
    Player,
    Rank,
    MatchPoints: wins,
    GameWinPercentage: 100 * wins,
  });
  expect(json).toBe(
    JSON.stringify({
      Id: 0,
      Key: "00000000-0000-0000-0000-000000000000",
      Name: "Cup",
      Players: [A, B, C],
      Rounds: [first, second],
      PlayerStandings: [standing(A, 1, 1), standing(C, 2, 1), standing(B, 3, 0)],
      ActiveRound: 1,
      RoundCount: 2,
      Round: first,
    }),
  );
});

test("standings go by rating, then by entry, with a true percentage", () => {
  const { PlayerStandings } = run(ABCD, { results: lines(FOUR) });
  expect(PlayerStandings.map((row) => `${row.Rank} ${row.Player.Name} ${row.GameWinPercentage}`)).toEqual([
    "1 B 100",
    "2 C 50",
    "3 D 50",
    "4 A 0",
  ]);
});

describe("schedules", () => {
  test.each([
    [2, 1],
    [4, 2],
    [5, 3],
    [8, 3],
    [9, 4],
    [16, 4],
  ])("%i players have %i Swiss rounds", (size, rounds) => {
    const output = run(names(size));
    expect(output.RoundCount).toBe(rounds);
    const seated = output.Rounds.map((round) => pairs(round).join("-").split("-").sort());
    expect(seated).toEqual(Array(rounds).fill(names(size).sort()));
    expect(new Set(meetings(output)).size).toBe(rounds * Math.ceil(size / 2));
  });

  test.each([4, 7])("a round robin of %i has each pair once", (size) => {
    const all = meetings(run(names(size), { schedule: "round-robin" }));
    expect([all.length, new Set(all).size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
  });

  test("results leave the rest of a full schedule as it was announced", () => {
    const announced = run(names(8));
    const results = lines(resultsFor(announced.Rounds[0]).slice(1));
    expect(run(names(8), { results }).Rounds.map(pairs)).toEqual(announced.Rounds.map(pairs));
  });

  test("the next round pairs neighbours by rating, and the lowest has the bye", () => {
    const results = lines(["#P1 plays #P2, #P2 wins", "#P3 plays #P4, #P4 wins"]);
    expect(meetings(run(names(5), { schedule: "next", results })).slice(3, 5)).toEqual(["P3,P5", "P2,P4"]);
  });

  test("Seed orders equal ratings", () => {
    const players = [1, 3, 2, 4].map((Seed, index) => ({ Name: ABCD[index], Seed }));
    expect(meetings(run(players, { schedule: "next" }))).toEqual(["A,C", "B,D"]);
  });

  test("round by round there is no rematch or second bye, with or without the earlier output", () => {
    for (let size = 3; size <= 10; size++) {
      const random = seededRandom(size);
      const cycle = size - 1 + (size % 2);
      let [output, all] = [run(names(size), { schedule: "next" }), []];
      for (let round = 0; round < cycle; round++) {
        const fresh = resultsFor(output.Rounds[round], () => random() < 0.5);
        all = [...all, ...fresh];
        output = run(output, { schedule: "next", results: lines(fresh) });
        expect(run(names(size), { schedule: "next", results: lines(all) })).toEqual(output);
      }
      expect([output.Rounds.length, new Set(meetings(output)).size]).toEqual([
        cycle,
        cycle * Math.ceil(size / 2),
      ]);
    }
  });
});

describe("playoffs", () => {
  test.each([
    [18, 16, 16],
    [18, 8, 8],
    [18, 2, 2],
    [7, 16, 4],
    [9, 16, 8],
    [8, 16, 8],
    [2, 16, 2],
  ])("%i players asked for %i give %i", (size, playoff, expected) => {
    expect(run(names(size), { playoff }).Rounds.at(-1).Matches).toHaveLength(expected / 2);
  });

  test.each(["swiss", "round-robin", "next"])("after %s, first meets last by rank", (schedule) => {
    const players = names(8).map((Name, index) => ({ Name, Rating: 1000 + index }));
    const output = run(players, { schedule, playoff: 8 });
    expect(pairs(output.Rounds.at(-1))).toEqual(["P8-P1", "P7-P2", "P6-P3", "P5-P4"]);
    expect(output.Players).toEqual(players);
  });

  test("the winners of one playoff round make the next", () => {
    const semis = run(ABCD, { results: lines(FOUR), playoff: 4 });
    const final = run(semis, { results: "#B plays #A, #A wins\n#C plays #D, #C wins", playoff: 4 });
    expect(final.Rounds.slice(2).map(pairs)).toEqual([["B-A", "C-D"], ["C-A"]]);
  });
});

describe("files", () => {
  test("a header, a byte-order mark, blank lines and names with spaces", () => {
    const results = "\ufeffplayers,winner\r\n\r\n  #Ann Lee plays #Ann, #Ann Lee wins  \r\n";
    expect(ratings(run(["Ann", "Ann Lee"], { results }))).toEqual(["990.000000", "1010.000000"]);
  });

  test.each(["", "Players,Winner\n"])("no results yet: %j", (results) => {
    expect(run(ABCD, { results })).toEqual(run(ABCD));
  });

  test.each([
    "#A plays #E, #A wins",
    "#A plays #B, #C wins",
    "#A plays #A, #A wins",
    "#A plays #B",
    "#A beats #B",
    "# A plays #B, B won",
    "nonsense",
  ])("refuses %j with its line", (bad) => {
    expect(refusal(() => run(ABCD, { results: `Players,Winner\n${FOUR[1]}\n\n${bad}\n` })).message).toMatch(
      /^Line 4: /,
    );
  });

  test("a results file that adds nothing draws a warning", () => {
    const { warnings } = runEloSwiss(readSetup(setup(ABCD)), { schedule: "swiss", results: "" });
    expect(warnings).toEqual(["The results file has no new result."]);
  });

  test("a typed setup may have comments and a last comma, and a fault in it is placed", () => {
    const { players } = readSetup('// ours\n{ "Players": ["A // B", "C,]",], }');
    expect(players.map(({ name }) => name)).toEqual(["A // B", "C,]"]);
    expect(() => readSetup('{ "Name": "Cup",\n"Players": [Ada, Ben]\n}')).toThrow("at line 2");
    expect(() => readSetup(" ")).toThrow("empty");
  });

  test("a line that is there twice counts twice, with a warning", () => {
    const results = lines([FOUR[0], FOUR[1], FOUR[0]]);
    const { json, warnings } = runEloSwiss(readSetup(setup(ABCD)), { schedule: "swiss", results });
    expect(JSON.parse(json).PlayerStandings[0].MatchPoints).toBe(2);
    expect(warnings).toEqual(["Line 3: it repeats line 1, and counts as another game."]);
  });

  test("refuses another result for a match in the earlier output", () => {
    const first = run(ABCD, { results: FOUR[0] });
    expect(refusal(() => run(first, { results: "#A plays #B, #A wins" })).code).toBe("result-conflict");
  });

  test.each(["{}", "[]", setup(["A"]), setup(["A", "A"]), setup(["A", " "]), setup("A,B")])(
    "refuses the setup %s",
    (text) => {
      expect(refusal(() => readSetup(text)).code).toBe("invalid-setup");
    },
  );

  const earlier = JSON.stringify(run(ABCD, { results: FOUR[0] }), null, 1);
  test.each([
    ["setup", JSON.stringify({ Players: names(6) }, null, 1), (text) => [readSetup(text)]],
    ["results", lines(FOUR), (results) => [readSetup(setup(ABCD)), { results }]],
    ["earlier output", earlier, (text) => [readOutput(text), { results: lines(FOUR) }]],
  ])("damaged %s gives output that opens again, or a coded refusal", (_, text, prepare) => {
    const written = survivors(text, 200, (mutated) => {
      const [event, options] = prepare(mutated);
      return runEloSwiss(event, { schedule: "swiss", homeAdvantage: true, ...options }).json;
    });
    expect(written.length).toBeGreaterThan(5);
    for (const json of written) expect(readOutput(json).rounds.length).toBeGreaterThan(0);
  });
});
