// Compares every chess tie-break with FIDE's reference checker, in both editions, on random untidy events.
// Each is ranked twice: straight from its TRF, and after import as a tournament. EVENTS sets how many.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom, shuffled } from "../../dist/engine/random.js";
import { rankTable, resolveRules } from "../../dist/engine/standings/index.js";
import { openTournament } from "../../dist/files/open.js";
import { readTrf } from "../../dist/files/trf/read.js";
import { tableInputOf } from "../../dist/files/trf/table.js";
import { peer } from "../dutch-peers.mjs";
import { target } from "../measure.mjs";

const checker = join(peer("GACRUX"), "tiebreakchecker.py");
const folder = mkdtempSync(join(tmpdir(), "chess-tiebreaks-"));

// Direct encounter is first, so that it is compared through the ranks.
const COMMON = "DE SB SB/C1 WIN WON BPG BWG REP PS PS/C1 STD ARO ARO/C1 TPR PTP APRO APPO".split(" ");
const CODES = {
  // The checker's AOB can change when FB is listed before it.
  swiss: [...COMMON, "BH", "BH/C1", "BH/C2", "BH/M1", "BH/M2", "AOB", "FB"],
  "round-robin": [...COMMON, "KS"],
};
const POINTS = { 1: 1, "=": 0.5, 0: 0, "+": 1, "-": 0, U: 1, F: 1, H: 0.5, Z: 0 };

function randomEvent(seed) {
  const random = seededRandom(seed, "tie-breaks");
  const pick = (items) => items[Math.floor(random() * items.length)];
  const system = seed % 3 === 0 ? "round-robin" : "swiss";
  const size = system === "swiss" ? pick([9, 12, 15, 24, 41]) : pick([4, 5, 6, 7, 10]);
  const cards = Array.from({ length: size }, () => []);
  const untidy = pick([0.03, 0.1, 0.25]);
  function meet(white, black) {
    const [own, other] = random() < untidy ? pick(["+-", "-+", "--"]) : pick(["10", "01", "=="]);
    cards[white].push({ opponent: black + 1, colour: "w", result: own });
    cards[black].push({ opponent: white + 1, colour: "b", result: other });
  }
  const rest = (player, result) => cards[player].push({ opponent: 0, colour: "-", result });

  if (system === "swiss") {
    const rounds = pick([5, 6, 7]);
    const leavesAfter = cards.map(() => (random() < untidy ? 1 + Math.floor(random() * rounds) : rounds));
    for (let round = 1; round <= rounds; round++) {
      const waiting = shuffled([...cards.keys()], random).filter((player) => {
        if (round > leavesAfter[player]) rest(player, "Z");
        else if (random() < untidy / 2) rest(player, pick(["H", "H", "Z", "F"]));
        return cards[player].length < round;
      });
      while (waiting.length > 0) {
        const player = waiting.pop();
        const fresh = waiting.findIndex((other) =>
          cards[player].every(({ opponent }) => opponent !== other + 1),
        );
        if (fresh >= 0) meet(player, ...waiting.splice(fresh, 1));
        else rest(player, waiting.length === 0 ? "U" : "H");
      }
    }
  } else {
    const circle = Array.from({ length: size + (size % 2) }, (_, player) => player);
    for (let left = pick([1, 1, 2]) * (circle.length - 1); left > 0; left--) {
      for (let board = 0; board < circle.length / 2; board++) {
        const pair = shuffled([circle[board], circle.at(-1 - board)], random);
        if (pair.includes(size)) rest(Math.min(...pair), "Z");
        else meet(...pair);
      }
      circle.splice(1, 0, circle.pop());
    }
  }
  const ratings = cards.map(() => 1400 + Math.floor(random() * 1200)).sort((a, b) => b - a);
  const planned = cards[0].length + (system === "swiss" ? pick([0, 0, 0, 2]) : 0);
  return { system, cards, ratings, planned };
}

function trfOf({ system, cards, ratings, planned }) {
  const right = (value, width) => String(value).padStart(width);
  const lines = cards.map((card, player) => {
    const points = card.reduce((total, { result }) => total + POINTS[result], 0).toFixed(1);
    const rounds = card.map(
      ({ opponent, colour, result }) => `  ${right(opponent || "0000", 4)} ${colour} ${result}`,
    );
    const head = `001 ${right(player + 1, 4)}      ${`P${player + 1}`.padEnd(34)}${ratings[player]}`;
    return `${head.padEnd(80)}${right(points, 4)} ${right(player + 1, 4)}${rounds.join("")}`;
  });
  const type = system === "swiss" ? "Swiss-System" : "Round Robin";
  return ["012 Trial", `092 Individual: ${type}`, `XXR ${planned}`, ...lines, ""].join("\n");
}

/** By player: the rank by points and direct encounter, and then the other values. */
function theirValues(path, { system, cards }, edition) {
  // Without -n it counts the rounds still to come as absences.
  const event = ["-i", path, system === "swiss" ? "-s" : "-p", "-n", String(cards[0].length)];
  const run = (codes) => {
    const list = codes.map((code) => `${code}/V${edition}`);
    const flags = [...event, "-d", "T", "-t", "PTS", ...list];
    const lines = spawnSync("python3", [checker, ...flags], { encoding: "utf8" }).stdout.split(/\r?\n/);
    return lines.filter((line) => /^\d+\t/.test(line)).map((line) => line.split("\t").map(Number.parseFloat));
  };
  const ranks = run(["DE"]);
  return run(CODES[system].slice(1)).map((row, player) => [ranks[player]?.[1], ...row.slice(3)]);
}

function ourValues(text, system, edition) {
  const input = tableInputOf(readTrf(text));
  const { tournament } = openTournament(new TextEncoder().encode(text), {});
  const ways = {
    file: (options) => rankTable({ ...input, rules: resolveRules(options, system) }),
    import(settings) {
      tournament.execute({
        type: "configure",
        settings: { stages: [{ ...tournament.settings.stages[0], ...settings }] },
      });
      return tournament.standings().map((row) => ({ ...row, entrant: Number(row.player.name.slice(1)) - 1 }));
    },
  };
  return Object.entries(ways).map(([way, rank]) => {
    const rows = (tiebreaks) =>
      rank({ rules: `fide-${edition}`, tiebreaks }).toSorted((a, b) => a.entrant - b.entrant);
    const ranks = rows(["DE"]);
    return [
      way,
      rows(CODES[system].slice(1)).map((row, player) => [
        ranks[player].rank,
        ...row.tiebreaks.map(({ value }) => value),
      ]),
    ];
  });
}

/** Where the checker departs from the text of the regulation, and Drawsheet follows the text. */
function knownDifference(code, edition, card) {
  const has = (result) => card.some((entry) => entry.result === result);
  if (code === "SB/C1" && edition === 2026 && has("H") && has("-"))
    return "values of SB/C1 with a half-point bye and a forfeit";
  return null;
}

const known = new Map();
const count = (what) => known.set(what, (known.get(what) ?? 0) + 1);
let [compared, unexplained] = [0, 0];
const events = Number(process.env.EVENTS ?? 150);
for (let seed = 1; seed <= events; seed++) {
  const event = randomEvent(seed);
  const { system, cards } = event;
  const [path, text] = [join(folder, `${seed}.trf`), trfOf(event)];
  writeFileSync(path, text);
  for (const edition of system === "swiss" ? [2026, 2024] : [2026]) {
    const theirs = theirValues(path, event, edition);
    if (theirs.length === 0) {
      count("tables on which the checker stops with an error");
      continue;
    }
    for (const [way, ours] of ourValues(text, system, edition)) {
      for (const [player, values] of ours.entries()) {
        for (const [column, value] of values.entries()) {
          const [code, other] = [CODES[system][column], theirs[player]?.[column]];
          compared++;
          // The checker prints an undefined average as 0.
          if (Math.abs((value ?? 0) - other) < 1e-6) continue;
          const why = knownDifference(code, edition, cards[player]);
          if (why) count(why);
          else if (++unexplained <= 60)
            console.log(
              `${path} ${system} ${edition} ${way}: P${player + 1} has ${code} ${value}, not ${other}`,
            );
        }
      }
    }
  }
}
for (const [what, times] of known) console.log(`Set aside: ${times} ${what}`);
target(
  `Values that differ, of ${compared} in ${events} events`,
  unexplained,
  "0",
  unexplained === 0 && compared > 0,
);
if (unexplained === 0) rmSync(folder, { recursive: true });
