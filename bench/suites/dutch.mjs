// Pairs rounds 1, 5 and 9 of large events from a TRF, as whole processes, beside bbpPairings and Gacrux.
// Their pairs must equal ours. It takes about ten minutes, nearly all of it theirs.
// KINDS (tidy,untidy) and ROUNDS (1,5,9) choose a part.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pairDutch } from "../../dist/engine/pairing/dutch/index.js";
import { RandomEvent } from "../../dist/files/trf/generate.js";
import { pairingInputOf } from "../../dist/files/trf/pairing.js";
import { writeTrf } from "../../dist/files/trf/write.js";
import { boardsIn, peer } from "../dutch-peers.mjs";
import { figure, target } from "../measure.mjs";

const [bbpPairings, gacrux] = [peer("BBP_PAIRINGS"), peer("GACRUX")];
const drawsheet = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "dutch-bench-"));
const output = join(folder, "pairs.txt");
const ROUNDS = (process.env.ROUNDS ?? "1,5,9").split(",").map(Number);

/** Rates mean one in so many. */
const EVENTS = {
  tidy: { baku: false, rates: { ForfeitRate: Infinity, ZPBRate: Infinity, HPBRate: Infinity } },
  untidy: { baku: true, rates: { ForfeitRate: 15, ZPBRate: 30, HPBRate: 20, FPBRate: 200 } },
};

/** Plays a nine-round event, and returns a file for each round in `ROUNDS` as it was about to be paired. */
function filesOf(name, players) {
  const { baku, rates } = EVENTS[name];
  const settings = {
    PlayersNumber: players,
    RoundsNumber: 9,
    DrawPercentage: 30,
    pointRecords: [],
    ...rates,
  };
  const event = new RandomEvent({ seed: "1", settings, baku });
  const files = {};
  for (let round = 1; round <= Math.max(...ROUNDS); round++) {
    event.requestByes();
    if (ROUNDS.includes(round)) {
      files[round] = join(folder, `${name}-${players}-${round}.trf`);
      writeFileSync(files[round], writeTrf(event.trf));
    }
    event.play(pairDutch(pairingInputOf(event.trf)));
  }
  return files;
}

/** Runs an engine. The shell's `times` gives its CPU time, which a busy machine distorts less than the clock. */
function run(...command) {
  rmSync(output, { force: true });
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync("sh", ["-c", '"$@" && times', "sh", ...command], {
    encoding: "utf8",
  });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")}: ${stderr}`);
  const [user, system] = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)]
    .slice(-2)
    .map(([, m, s]) => 60 * m + Number(s));
  return { wall, cpu: user + system, stderr, pairs: boardsIn(readFileSync(output, "utf8")).sort().join() };
}

const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The median of three runs. */
function runOurs(file) {
  const args = ["--import", REPORT_MEMORY, drawsheet, "--dutch", file, "-p", output];
  const runs = Array.from({ length: 3 }, () => run(process.execPath, ...args));
  const kilobytes = Math.max(...runs.map(({ stderr }) => Number(stderr.trim().split("\n").at(-1))));
  return { ...runs.sort((a, b) => a.wall - b.wall)[1], megabytes: Math.round(kilobytes / 1024) };
}

const PEERS = {
  bbpPairings: (file) => run(bbpPairings, "--dutch", file, "-p", output),
  Gacrux: (file) => run("python3", join(gacrux, "pairingchecker.py"), "-i", file, "-o", output, "-p", "-dT"),
};

const seconds = ({ wall, cpu }) => `${figure(wall)} s (CPU ${figure(cpu)} s)`;

function race(ours, name, file, times) {
  const theirs = PEERS[name](file);
  const ratios = `${figure(theirs.wall / ours.wall)} times faster (CPU ${figure(theirs.cpu / ours.cpu)})`;
  target(`than ${name}, ${seconds(theirs)}`, ratios, `${times} times`, theirs.wall >= times * ours.wall);
  if (theirs.pairs !== ours.pairs) target(`pairs against ${name}`, "different", "the same", false);
  return theirs;
}

for (const name of process.env.KINDS?.split(",") ?? Object.keys(EVENTS)) {
  const [thousand, twoThousand, largest] = [1000, 2000, 9999].map((players) => filesOf(name, players));
  for (const round of ROUNDS) {
    const measure = (players, files) => {
      const ours = runOurs(files[round]);
      console.log(`\n${players} players, ${name}, round ${round}: ${seconds(ours)}, ${ours.megabytes} MB`);
      return ours;
    };
    const small = measure("1,000", thousand);
    const reference = race(small, "bbpPairings", thousand[round], 50);
    race(small, "Gacrux", thousand[round], 5);
    race(measure("2,000", twoThousand), "Gacrux", twoThousand[round], 10);
    const { wall, megabytes } = measure("9,999", largest);
    const limit = `under bbpPairings' ${figure(reference.wall)} s for 1,000`;
    target("time", `${figure(wall)} s`, limit, wall < reference.wall);
    target("memory", `${megabytes} MB`, "under 1 GB", megabytes < 1000);
  }
}
rmSync(folder, { recursive: true });
