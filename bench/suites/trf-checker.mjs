// Runs Dutch events through Tournament, exports each as a TRF, and has bbpPairings check every round.
// It exits 0 whatever it finds, so its output is read. Our -c and -l must print the same, also for a copy
// whose colours were turned round, in which both must find differences. EVENTS sets how many.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../../dist/engine/random.js";
import { exportTrf } from "../../dist/files/trf/export.js";
import { Tournament } from "../../dist/index.js";
import { peer } from "../dutch-peers.mjs";
import { target } from "../measure.mjs";

const bbpPairings = [peer("BBP_PAIRINGS")];
const drawsheet = [process.execPath, fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url))];
const events = Number(process.env.EVENTS ?? 300);
const folder = mkdtempSync(join(tmpdir(), "trf-checker-"));

const POINTS = [{}, {}, { bye: 0.5 }, { win: 3, draw: 1 }, { win: 2, draw: 1 }, { win: 3, draw: 2, loss: 1 }];
const SCORES = [
  [1, 0],
  [0, 1],
  [0.5, 0.5],
];

/** An event with forfeits, byes of each kind, late entries, withdrawals and forbidden pairs. */
function play(seed) {
  const random = seededRandom(seed, "checker");
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const person = (name) => ({ name, rating: between(1400, 2600) });
  const rounds = between(4, 11);
  const acceleration = pick([undefined, undefined, "baku"]);
  const tournament = Tournament.create({
    name: `Open ${seed}`,
    players: Array.from({ length: between(2 * rounds + 4, 70) }, (_, index) => person(`Spieler Ä${index}`)),
    stages: [{ format: "dutch", rounds, initialColour: pick(["white", "black"]), acceleration }],
    seeding: "rating",
    points: pick(POINTS),
    keepApart: pick([
      [],
      [{ players: ["p1", "p2", "p3"] }, { players: ["p4", "p5"], fromRound: 2, toRound: 4 }],
    ]),
    randomSeed: seed,
  });
  const anyone = () => pick(tournament.entries().filter(({ status }) => status === "active")).id;
  for (let round = 1; round <= rounds; round++) {
    for (let asked = between(0, 2); asked > 0; asked--) {
      tournament.execute({
        type: "request-bye",
        player: anyone(),
        round,
        kind: pick(["full", "half", "zero"]),
      });
    }
    if (round > 1 && random() < 0.3) tournament.withdraw(anyone());
    if (round > 1 && random() < 0.3) {
      tournament.execute({
        type: "add-player",
        player: person(`Late ${round}`),
        missed: pick(["half", "zero"]),
      });
    }
    tournament.advance();
    for (const { id, sides } of tournament.matches({ status: "ready" })) {
      const [white, black] = sides.map(({ player }) => player.id);
      tournament.report(
        id,
        random() < 0.08 ? { forfeit: pick([[white], [black], [white, black]]) } : { score: pick(SCORES) },
      );
    }
  }
  return { rounds, text: exportTrf(tournament).text };
}

function check([program, ...args], path) {
  const list = join(folder, "check.list");
  const run = spawnSync(program, [...args, "--dutch", path, "-c", "-l", list], { encoding: "utf8" });
  if (run.status !== 0 && run.status !== 6) throw run.error ?? new Error(`${path}: ${run.stderr}`);
  // bbpPairings signs its list.
  return { report: run.stdout, list: readFileSync(list, "utf8").replace(/BBP Pairings.*$/, "") };
}

const differences = ({ report }) => report.match(/Checker pairings|No valid pairing/g)?.length ?? 0;
const withColoursTurned = (text) =>
  text.replace(/^(001.{103})([wb])/gmu, (_, start, colour) => start + (colour === "w" ? "b" : "w"));

function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const count = { rounds: 0, checked: 0, differing: 0, copies: 0, noticed: 0, unlike: 0 };
for (let seed = 1; seed <= events; seed++) {
  const { rounds, text } = play(seed);
  const path = save(`event-${seed}.trf`, text);
  const checked = check(bbpPairings, path);
  count.rounds += rounds;
  count.checked += checked.report.match(/: Round #\d+/g)?.length ?? 0;
  count.differing += differences(checked);
  if (differences(checked) > 0) console.log(`A round differs in ${path}`);
  if (seed % 10 !== 1) continue;

  const copy = save(`turned-${seed}.trf`, withColoursTurned(text));
  const [theirs, ours] = [bbpPairings, drawsheet].map((engine) => check(engine, copy));
  count.copies++;
  if (differences(theirs) > 0) count.noticed++;
  if (ours.report === theirs.report && ours.list === theirs.list) continue;
  count.unlike++;
  console.log(`Our output is not the same for ${copy}`);
}

const { rounds, checked, differing, copies, noticed, unlike } = count;
target(`rounds of ${events} exported events that were checked`, checked, rounds, checked === rounds);
target("rounds in which bbpPairings lists a difference", differing, 0, differing === 0);
target("spoilt copies in which it lists one", noticed, copies, noticed === copies);
target("spoilt copies for which our -c or -l prints anything else", unlike, 0, unlike === 0);
if (!process.exitCode) rmSync(folder, { recursive: true });
