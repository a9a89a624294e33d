// Pairs every round of tournaments from bbpPairings' generator, and compares pairs, colours and byes.
// Then both engines pair one round more, which compares board order and refusals as well.
// TOURNAMENTS sets how many, FIRST_SEED where they start, and MOST_PLAYERS how large they may be.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bakuGroupSize, pairDutch } from "../../dist/engine/pairing/dutch/index.js";
import { seededRandom, shuffled } from "../../dist/engine/random.js";
import { pairingInputOf, pairsOfRound } from "../../dist/files/trf/pairing.js";
import { readTrf } from "../../dist/files/trf/read.js";
import { boardsIn, peer } from "../dutch-peers.mjs";
import { target } from "../measure.mjs";

const bbpPairings = peer("BBP_PAIRINGS");
const wanted = Number(process.env.TOURNAMENTS ?? 5000);
const mostPlayers = Number(process.env.MOST_PLAYERS ?? 250);
const folder = mkdtempSync(join(tmpdir(), "dutch-agreement-"));
const NO_LEGAL_PAIRING = "no legal pairing";

const POINTS = [
  {},
  {},
  {},
  { PointsForPAB: 0.5 },
  { PointsForPAB: 0 },
  { PointsForWin: 3, PointsForDraw: 1 },
  { PointsForWin: 2, PointsForDraw: 1 },
  { PointsForWin: 3, PointsForDraw: 2, PointsForLoss: 1 },
];

function planOf(seed) {
  const random = seededRandom(seed, "agreement");
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const size = random();
  const drawn =
    size < 0.45
      ? between(5, 20)
      : size < 0.9
        ? between(21, 50)
        : size < 0.995
          ? between(51, 110)
          : between(111, 250);
  const players = drawn <= mostPlayers ? drawn : between(5, mostPlayers);
  const rounds = between(3, Math.min(players - 2, 13));
  const everyone = Array.from({ length: players }, (_, index) => index + 1);
  return {
    players,
    rounds,
    settings: {
      PlayersNumber: players,
      RoundsNumber: rounds,
      DrawPercentage: pick([0, 10, 30, 50, 80]),
      ForfeitRate: pick([3, 8, 30, 10_000]),
      RetiredRate: pick([3, 15, 10_000]),
      HalfPointByeRate: pick([3, 15, 10_000]),
      ...pick(POINTS),
    },
    accelerated: random() < 0.25,
    forbidden: Array.from({ length: pick([0, 0, 0, 0, 1, 4]) }, () =>
      shuffled(everyone, random).slice(0, between(2, 2 + (players >> 3))),
    ),
  };
}

const columns = (width, ...values) => values.map((value) => String(value).padStart(width)).join(" ");

/** Records 250 and 260, which the generator takes only from a model file. */
function extraRecords({ players, rounds, settings, accelerated, forbidden }) {
  const records = forbidden.map((set) => `260 ${columns(3, 1, rounds + 1)} ${columns(4, ...set)}`);
  if (!accelerated) return records;
  const win = settings.PointsForWin ?? 1;
  const [full, last] = [Math.ceil(rounds / 4), Math.ceil(rounds / 2)];
  const virtual = (points, from, to) =>
    `250      ${columns(4, points.toFixed(1))} ${columns(3, from, to)} ${columns(4, 1, bakuGroupSize(players))}`;
  return [...records, virtual(win, 1, full), virtual(win / 2, full + 1, last)];
}

/** What bbpPairings printed, or `null` if it found no legal pairing. */
function runReference(...args) {
  const { status, stdout, stderr, error } = spawnSync(bbpPairings, ["--dutch", ...args], {
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw error ?? new Error(`bbpPairings ${args.join(" ")}: ${stderr}`);
  return status === 0 ? stdout : null;
}

function save(name, lines) {
  writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  return join(folder, name);
}

/** The generator's file as lines, without the records that bbpPairings would not read back. */
function generated(seed, ...source) {
  const output = join(folder, "generated.trf");
  if (runReference(...source, "-o", output, "-s", String(seed)) === null) return null;
  return readFileSync(output, "utf8")
    .split(/[\r\n]+/)
    .filter((line) => /^(001|162|250|260)/.test(line))
    .map((line) => (line.startsWith("162") ? line.replace("A", "Z") : line));
}

function generate(seed, plan) {
  const settings = Object.entries(plan.settings).map(([key, value]) => `${key}=${value}`);
  const plain = generated(seed, "-g", save("settings.txt", settings));
  const extra = extraRecords(plan);
  if (plain === null || extra.length === 0) return plain;
  return generated(seed, save("model.trf", [...plain, `142 ${plan.rounds}`, ...extra]), "-g");
}

const boards = (pairs, byes) => [
  ...pairs.map(([white, black]) => `${white + 1} ${black + 1}`),
  ...byes.map((player) => `${player + 1} 0`),
];

function ourBoards(trf, round) {
  try {
    const { pairs, bye } = pairDutch(pairingInputOf(trf, round));
    return boards(
      pairs.map(({ players }) => players),
      bye ? [bye.player] : [],
    );
  } catch (error) {
    if (error.code === "no-legal-pairing") return [NO_LEGAL_PAIRING];
    throw error;
  }
}

const count = {
  tournaments: 0,
  rounds: 0,
  accelerated: 0,
  forbidden: 0,
  otherPoints: 0,
  refusals: 0,
  differences: 0,
};

function compare(ours, theirs, seed, round, lines) {
  count.rounds++;
  if (ours.join() === theirs.join()) return;
  count.differences++;
  console.log(`Round ${round} differs in ${save(`seed-${seed}.trf`, lines)}`);
}

function check(seed, lines) {
  const trf = readTrf(lines.join("\n"));
  for (let round = 1; round <= trf.pairedRounds; round++) {
    const { pairs, byes } = pairsOfRound(trf, round);
    compare(ourBoards(trf, round).sort(), boards(pairs, byes).sort(), seed, round, lines);
  }
  const extended = [...lines, `142 ${trf.pairedRounds + 1 + (seed % 2)}`];
  const printed = runReference(save("extended.trf", extended), "-p");
  if (printed === null) count.refusals++;
  const theirs = printed === null ? [NO_LEGAL_PAIRING] : boardsIn(printed);
  compare(ourBoards(readTrf(extended.join("\n"))), theirs, seed, trf.pairedRounds + 1, extended);
}

for (let seed = Number(process.env.FIRST_SEED ?? 1); count.tournaments < wanted; seed++) {
  const plan = planOf(seed);
  const lines = generate(seed, plan);
  if (lines === null) continue;
  check(seed, lines);
  const has = (record) => Number(lines.some((line) => line.startsWith(record)));
  count.accelerated += has("250");
  count.forbidden += has("260");
  count.otherPoints += has("162");
  if (++count.tournaments % 500 === 0) console.error(`${count.tournaments} tournaments…`);
}

console.log(
  `${count.tournaments} tournaments of 5 to ${mostPlayers} players: ${count.accelerated} accelerated, ${count.forbidden} with forbidden pairs, ${count.otherPoints} with other points. bbpPairings found no legal pairing for ${count.refusals} of the extra rounds.`,
);
target(`rounds of ${count.rounds} that differ`, count.differences, 0, count.differences === 0);
if (count.differences === 0) rmSync(folder, { recursive: true });
