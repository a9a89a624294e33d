import { toMillipoints, unplayedPoints } from "../../src/engine/points.ts";
import { seededRandom, shuffled } from "../../src/engine/random.ts";
import { rankTable, resolveRules } from "../../src/engine/standings/index.ts";

const BYES = { U: "pairing-bye", F: "full-bye", H: "half-bye", Z: "zero-bye" };
const BYE_OUTCOMES = { U: "win", F: "win", H: "draw", Z: "loss" };
const NO_SCORE = { scored: 0, conceded: 0, drawnGames: 0 };

/**
 * A table from one string a round, such as "A 2-1 B, C +- D, E U". Besides scores there are
 * "1-1-1" with a drawn game, "1-1p" for a shoot-out won by the first, the forfeits "+-", "-+" and "--",
 * and the byes U, F, H and Z. Players are seeded by name, unless `players` lists them.
 */
export function table(rounds, { system = "swiss", cycles = 1, players = {}, custom = [], ...options } = {}) {
  const rules = resolveRules(options, system, custom);
  const lines = rounds.map((round) => round.split(", ").map((line) => line.split(" ")));
  const mentioned = lines.flat().flatMap(([first, , second]) => (second ? [first, second] : [first]));
  const names = [...new Set(mentioned.concat(Object.keys(players)))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const blank = { rating: null, adjustment: 0, fairPlay: 0, lot: null };
  const entrants = names.map((name) => ({ name, card: [], ...blank, ...players[name] }));
  const numbers = new Map(names.map((name, index) => [name, index]));
  let sequence = 0;
  lines.forEach((results, index) => {
    for (const [first, result, second] of results) {
      const pair = [first, second].map((name) => numbers.get(name));
      sequence++;
      for (const side of second ? [0, 1] : [0]) {
        const entry = second ? meeting(result, side, rules.points) : bye(result, rules.points);
        const place = { opponent: pair[1 - side] ?? null, side: second ? side : null };
        entrants[pair[side]].card.push({ round: index + 1, sequence, ...place, ...entry });
      }
    }
  });
  return { system, entrants, rounds: rounds.length, cycles, rules };
}

function bye(code, points) {
  return {
    ...NO_SCORE,
    kind: BYES[code],
    outcome: BYE_OUTCOMES[code],
    points: unplayedPoints(BYES[code], points),
  };
}

function meeting(result, side, points) {
  if (/^[+-]{2}$/.test(result)) {
    const outcome = result[side] === "+" ? "win" : "loss";
    return {
      ...NO_SCORE,
      kind: `forfeit-${outcome}`,
      outcome,
      points: unplayedPoints(`forfeit-${outcome}`, points),
    };
  }
  const score = result.split("-").map((goals) => Number.parseInt(goals, 10));
  const [scored, conceded] = [score[side], score[1 - side]];
  const outcome = ["loss", "draw", "win"][Math.sign(scored - conceded) + 1];
  const shootout = result.endsWith("p") ? ["won", "lost"][side] : undefined;
  const drawnGames = score[2] ?? 0;
  return {
    kind: "played",
    outcome,
    points: toMillipoints(points[outcome]),
    scored,
    conceded,
    drawnGames,
    shootout,
  };
}

/** The order as text, with "=" between players who share a place. */
export function order(input, custom = []) {
  const rows = rankTable(input, custom);
  const separator = (index) => (index === 0 ? "" : rows[index].rank === rows[index - 1].rank ? "=" : " ");
  return rows.map((row, index) => separator(index) + input.entrants[row.entrant].name).join("");
}

/** One player's tie-break values, by code. */
export function values(input, name) {
  const row = rankTable(input).find(({ entrant }) => input.entrants[entrant].name === name);
  return Object.fromEntries(row.tiebreaks.map(({ code, value }) => [code, value]));
}

/** Random rounds for `table`, among P1, P2 and so on. A share `untidy` of them are byes and forfeits. */
export function randomRounds(seed, { size, rounds, system = "swiss", untidy = 0.15, goals = 2 }) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const names = Array.from({ length: size }, (_, index) => `P${index + 1}`);
  const goal = () => Math.floor(random() * (goals + 1));
  const result = () => (random() < untidy ? pick(["+-", "-+", "--"]) : `${goal()}-${goal()}`);
  const circle = size % 2 === 0 ? names : [...names, null];
  return Array.from({ length: rounds }, () => {
    const lines = [];
    if (system === "round-robin") {
      for (let board = 0; board < circle.length / 2; board++) {
        const pair = shuffled([circle[board], circle.at(-1 - board)], random);
        if (!pair.includes(null)) lines.push(`${pair[0]} ${result()} ${pair[1]}`);
      }
      circle.splice(1, 0, circle.pop());
      return lines.join(", ");
    }
    const waiting = shuffled(names, random);
    while (waiting.length > 0) {
      const name = waiting.pop();
      if (waiting.length === 0) lines.push(`${name} U`);
      else if (random() < untidy) lines.push(`${name} ${pick(["F", "H", "Z", "Z"])}`);
      else lines.push(`${name} ${result()} ${waiting.pop()}`);
    }
    return lines.join(", ");
  });
}

export function randomRatings(seed, size) {
  const random = seededRandom(seed, "ratings");
  const entry = (_, index) => [`P${index + 1}`, { rating: 1400 + Math.floor(random() * 1200) }];
  return Object.fromEntries(Array.from({ length: size }, entry));
}
