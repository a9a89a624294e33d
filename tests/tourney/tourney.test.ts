import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import Tourney from "../../src/compat/tourney/index.ts";
import { seededRandom } from "../../src/engine/random.ts";

function entered(names, errorOnInvalid = false, options = {}) {
  const tourney = new Tourney(errorOnInvalid, { randomSeed: 1, ...options });
  for (const name of names) tourney.addPlayer(name);
  return tourney;
}

function started(...settings) {
  const tourney = entered(...settings);
  tourney.startTournament(false);
  return tourney;
}

/** Marks a game for each letter, and finishes the round. */
function play(tourney, winners) {
  for (const name of winners) tourney.markVictory(name);
  tourney.finishRound();
}

const pairs = (tourney) => tourney.currentPairings.map(([a, b]) => `${a.name}-${b.name}`);
const order = (tourney) => tourney.standings.map(({ player }) => player.name).join("");
const records = (tourney) =>
  tourney.standings.map((row) => `${row.player.name} ${row.wins}-${row.losses}-${row.ties}`);
const meetings = (tourney) =>
  tourney.history.flatMap(({ matches }) => matches.map((match) => `${match.player1} ${match.player2}`));

describe("programs written for @lancedolan/tourney", () => {
  test("two players meet round after round", () => {
    const tourney = started(["joe", "jane"]);
    expect(tourney.standings).toEqual([]);
    play(tourney, ["jane"]);
    play(tourney, ["jane"]);
    expect(records(tourney)).toEqual(["jane 2-0-0", "joe 0-2-0"]);
    const round = { matches: [{ player1: "joe", player2: "jane", player1Wins: 0, player2Wins: 1 }] };
    expect(tourney.getHistory()).toEqual([round, round]);
  });

  test("four players are ranked by games won, and 0-0 is a tie", () => {
    const tourney = started("ABCD");
    expect(pairs(tourney)).toEqual(["A-B", "C-D"]);
    play(tourney, "AABC");
    expect(order(tourney)).toBe("ACBD");
    expect(tourney.standings[1].decisions).toEqual([
      { name: "A", result: "worse", label: "total games won", key: "GAMES_WON" },
      { name: "B", result: "better", label: "total matches won", key: "MATCHES_WON" },
    ]);
    expect(pairs(tourney)).toEqual(["A-C", "B-D"]);
    play(tourney, "A");
    expect(records(tourney)).toEqual(["A 2-0-0", "C 1-1-0", "B 0-1-1", "D 0-1-1"]);
    expect(pairs(tourney)).toEqual(["A-D", "C-B"]);
  });

  test("a bye starts 1-0 up, stays so, and counts only when its round ends", () => {
    const tourney = started("ABC");
    expect(pairs(tourney)).toEqual(["A-B", "C-BYE"]);
    tourney.unmarkVictory("C");
    expect(tourney.currentRoundByeOpponent).toEqual({
      name: "C",
      currentRoundWins: 1,
      currentRoundLosses: 0,
    });
    play(tourney, "AACCC");
    expect(records(tourney)).toEqual(["A 1-0-0", "C 1-0-0", "B 0-1-0"]);
    expect(pairs(tourney)).toEqual(["A-C", "B-BYE"]);
    expect(tourney.history[0].matches[1]).toEqual({
      player1: "C",
      player2: "BYE",
      player1Wins: 1,
      player2Wins: 0,
    });
  });

  test("the best unpaired player takes the best-ranked new opponent, and one win outranks any ties", () => {
    const random = seededRandom(5);
    const tourney = started("ABCDEFGHIJKLMNOPQRST");
    for (let round = 1; round <= 4; round++) {
      play(
        tourney,
        [...order(tourney), ..."ABCDEFGHIJKLMNOPQRST"].filter(() => random() < 0.3),
      );
      const met = tourney.history.flatMap(({ matches }) =>
        matches.map((match) => match.player1 + match.player2),
      );
      const waiting = [...order(tourney)];
      // The last tables may give way, to spare each other a rematch.
      for (const pair of pairs(tourney).slice(0, 6)) {
        const best = waiting.shift();
        const place = waiting.findIndex(
          (other) => !met.includes(best + other) && !met.includes(other + best),
        );
        expect(pair).toBe(`${best}-${waiting.splice(place, 1)}`);
      }
    }
  });

  test("a player's object follows the open match, and marks stop at zero", () => {
    const tourney = started([" ", 7]);
    const player = tourney.getPlayer(7);
    tourney.unmarkVictory(7);
    for (const name of [7, " ", " "]) tourney.markVictory(name);
    expect(player).toEqual({ name: 7, currentRoundWins: 1, currentRoundLosses: 2 });
    tourney.finishRound();
    expect(tourney.standings[1].player).toBe(player);
    expect(player.currentRoundLosses).toBe(0);
  });

  test("import and require give the same class, which needs no Node module", () => {
    const script = `
      import { createRequire, register } from "node:module";
      const barNode = 'export const resolve = async (name, context, next) => { const found = await next(name, context);' +
        'if (found.url.startsWith("node:")) throw new Error(name); return found; }';
      register("data:text/javascript," + barNode);
      const { default: Imported } = await import("drawsheet/tourney");
      const Required = createRequire(process.cwd() + "/")("drawsheet/tourney");
      console.log(Imported === Required, Required.default, new Required().isStarted());`;
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      encoding: "utf8",
    });
    expect(output).toBe("true undefined false\n");
  });
});

test.each(Array.from({ length: 14 }, (_, index) => index + 3))(
  "%i players meet once in each cycle",
  (count) => {
    const random = seededRandom(count);
    const tourney = entered(
      Array.from({ length: count }, (_, index) => `P${index}`),
      true,
      { randomSeed: count },
    );
    tourney.startTournament();
    const seats = count + (count % 2);
    for (const cycle of [1, 2]) {
      for (let round = 1; round < seats; round++) {
        play(
          tourney,
          tourney.players.filter(() => random() < 0.5).map(({ name }) => name),
        );
      }
      const latest = meetings(tourney).slice(((cycle - 1) * seats * (seats - 1)) / 2);
      expect(new Set(latest).size).toBe((seats * (seats - 1)) / 2);
    }
  },
);

test("the shuffle is uniform and repeatable", () => {
  const opening = (randomSeed) => {
    const tourney = entered("ABCD", false, { randomSeed });
    tourney.startTournament();
    return pairs(tourney);
  };
  const meet = Array.from({ length: 300 }, (_, seed) => /A-B|B-A/.test(opening(seed))).filter(Boolean).length;
  expect(meet).toBeGreaterThan(75);
  expect(meet).toBeLessThan(125);
  expect(opening(5)).toEqual(opening(5));
});

describe("the roadmap", () => {
  test("a correction changes the standings and no pairing, mark or bye", () => {
    const tourney = started("ABCDE");
    play(tourney, "AAC");
    const before = pairs(tourney);
    tourney.markVictory("A");
    tourney.correctResult(1, "B", 3, 2);
    tourney.correctResult(1, "C", 0, 0);
    expect(records(tourney).slice(0, 2)).toEqual(["B 1-0-0", "E 1-0-0"]);
    expect(records(tourney)[4]).toBe("A 0-1-0");
    expect(tourney.history[0].matches[0]).toMatchObject({ player1Wins: 2, player2Wins: 3 });
    expect(
      pairs(tourney)
        .map((pair) => pair.split("-").sort().join())
        .sort(),
    ).toEqual(before.map((pair) => pair.split("-").sort().join()).sort());
    tourney.finishRound();
    expect(records(tourney)).toContain("A 1-1-0");
    for (let round = 3; round <= 5; round++) tourney.finishRound();
    expect(new Set(meetings(tourney)).size).toBe(15);
  });

  test("the bye comes and goes as players join and leave, and a leaver's results still count", () => {
    const tourney = started("ABC");
    tourney.addPlayer("D");
    expect(pairs(tourney)).toEqual(["A-B", "C-BYE"]);
    play(tourney, "AA");
    expect(pairs(tourney)).toEqual(
      ["A-C", "D-B"].map((pair) => expect.stringMatching(`^[${pair.replace("-", "")}-]+$`)),
    );
    tourney.markVictory("A");
    tourney.removePlayer("A");
    tourney.finishRound();
    expect(order(tourney)).not.toContain("A");
    expect(tourney.currentRoundByeOpponent.name).toMatch(/B|D/);
    tourney.setTiebreaks(["BUCHHOLZ"]);
    expect(order(tourney)).toBe("BCD");
    tourney.addPlayer("A");
    tourney.finishRound();
    expect(records(tourney)).toContain("A 2-0-0");
    expect(tourney.currentPairings).toHaveLength(2);
  });

  test("a lone player must be joined before another round", () => {
    const tourney = started("AB");
    tourney.removePlayer("B");
    expect(() => tourney.finishRound()).toThrow("Another round needs two players");
    tourney.addPlayer("C");
    tourney.finishRound();
    expect(pairs(tourney)).toEqual(["A-C"]);
  });

  test("tie-breaks are the organiser's, and confidence leaves out coin flips and recent wins", () => {
    const tourney = started("ABCD", false, { tiebreaks: ["GAMES_WON"] });
    expect(tourney.confidence()).toBe(0);
    play(tourney, "AAAABBBC");
    expect([order(tourney), tourney.confidence()]).toEqual(["ABCD", 1]);
    tourney.setTiebreaks(["MATCHES_WON"]);
    expect(tourney.confidence()).toBe(0);
    play(tourney, "CCCCCB");
    tourney.setTiebreaks(["MATCHES_WON", "RECENT_WIN"]);
    expect([order(tourney), tourney.confidence()]).toEqual(["CBAD", 0.5]);
    expect(tourney.getStandings()[1].decisions[1].key).toBe("RECENT_WIN");
  });

  test("a coin flip is made once", () => {
    const tourney = started("ABCDEF");
    const orders = ["", "", "G"].map((joiner) => {
      if (joiner) tourney.addPlayer(joiner);
      tourney.finishRound();
      return order(tourney).replace("G", "");
    });
    expect(new Set(orders).size).toBe(1);
  });

  test("the final round pairs no more, can be corrected, and everything serialises", () => {
    const tourney = started("AB");
    tourney.finishRound(true);
    tourney.correctResult(1, "B", 1, 0);
    const saved = JSON.parse(JSON.stringify(tourney));
    expect(saved).toMatchObject({
      currentPairings: [],
      standings: [{ player: { name: "B" }, wins: 1 }, { losses: 1 }],
    });
    expect(saved.history).toEqual(tourney.history);
    expect(() => tourney.finishRound()).toThrow("the final round is over");
  });
});

describe("refusals", () => {
  test.each([
    ["unknown-player", started, (tourney) => tourney.markVictory("Z")],
    ["unknown-player", entered, (tourney) => tourney.removePlayer("Z")],
    ["not-started", entered, (tourney) => tourney.markVictory("A")],
    ["not-started", entered, (tourney) => tourney.finishRound()],
    ["already-started", started, (tourney) => tourney.startTournament()],
    ["duplicate-name", entered, (tourney) => tourney.addPlayer("A")],
    ["invalid-name", entered, (tourney) => tourney.addPlayer("BYE")],
    ["invalid-name", entered, (tourney) => tourney.addPlayer()],
    ["limit-exceeded", entered, (tourney) => tourney.addPlayer("x".repeat(201))],
    ["too-few-players", () => new Tourney(), (tourney) => tourney.startTournament()],
    ["no-bye", started, (tourney) => tourney.currentRoundByeOpponent],
    ["unknown-round", started, (tourney) => tourney.correctResult(1, "A", 1, 0)],
    ["unknown-tiebreak", started, (tourney) => tourney.setTiebreaks(["toString"])],
  ])("%s changes nothing", (code, make, act) => {
    const tourney = make("ABCD");
    const before = JSON.stringify(tourney);
    expect(() => act(tourney)).toThrow(expect.objectContaining({ code }));
    expect(JSON.stringify(tourney)).toBe(before);
  });

  test("errorOnInvalid throws rather than pair a rematch that a change of field has forced", () => {
    const [strict, lenient] = [true, false].map((errorOnInvalid) => {
      const tourney = started("ABC", errorOnInvalid);
      for (const winner of "AAB") play(tourney, winner);
      tourney.addPlayer("D");
      return tourney;
    });
    const before = JSON.stringify(strict);
    expect(() => strict.finishRound()).toThrow(expect.objectContaining({ code: "rematch-needed" }));
    expect(JSON.stringify(strict)).toBe(before);
    strict.finishRound(true);
    lenient.finishRound();
    expect(records(strict)).toEqual(records(lenient));
    expect(lenient.currentPairings).toHaveLength(2);
  });
});
