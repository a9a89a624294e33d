// Creates and plays a double elimination in three libraries. The first side wins every match, so there is no reset.
import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import { Manager } from "tournament-organizer/components";
import { Tournament } from "../../dist/index.js";
import { names } from "../events.mjs";
import { figure, medianTime, now, target } from "../measure.mjs";

const ENTRANTS = 4096;
/** brackets-manager's status for a match that can be played. */
const READY = 2;

/** A library is stopped after this many milliseconds, and its time is then a lower bound. */
const PATIENCE = 60_000;
const MATCHES = 2 * ENTRANTS - 2;
let deadline = Infinity;

/** Asks for the ready matches and plays them until there are none. Returns how many it played. */
async function playOut(findReady, play) {
  let played = 0;
  for (let ready = await findReady(); ready.length > 0; ready = await findReady()) {
    for (const match of ready) {
      if (played % 32 === 0 && now() > deadline) return played;
      await play(match);
      played++;
    }
  }
  if (played !== MATCHES) throw new Error(`The bracket ended after ${played} of ${MATCHES} matches.`);
  return played;
}

function drawsheet(players) {
  const cup = Tournament.create({ name: "Cup", players, stages: [{ format: "double-elimination" }] });
  cup.advance();
  return playOut(
    () => cup.matches({ status: "ready" }),
    ({ id }) => cup.report(id, { score: [1, 0] }),
  );
}

async function bracketsManager(seeding) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  await manager.create.stage({
    tournamentId: 0,
    name: "Cup",
    type: "double_elimination",
    seeding,
    settings: { grandFinal: "simple" },
  });
  return playOut(
    () => storage.select("match", { status: READY }),
    ({ id }) => manager.update.match({ id, opponent1: { score: 1, result: "win" }, opponent2: { score: 0 } }),
  );
}

function tournamentOrganizer(players) {
  const cup = new Manager().createTournament("Cup", { stageOne: { format: "double-elimination" } });
  for (const name of players) cup.createPlayer(name);
  cup.startTournament();
  return playOut(
    () => cup.getActiveMatches(),
    (match) => cup.enterResult(match.getId(), 1, 0),
  );
}

/** The first run pays for compiling the library, so it is shown apart from the median of the later ones. */
async function measure(library, runs, play) {
  let played = 0;
  const run = async (players) => {
    deadline = now() + PATIENCE;
    played = await play(players);
  };
  const first = await medianTime(1, () => names(ENTRANTS), run);
  const ms = await medianTime(runs, () => names(ENTRANTS), run);
  const stopped = played < MATCHES;
  const note = stopped ? `, stopped after ${played} of ${MATCHES} matches` : "";
  console.log(`${library}: ${figure(ms)} ms (first run ${figure(first)} ms)${note}`);
  return { ms, stopped };
}

const ours = await measure("Drawsheet", 9, drawsheet);
const peers = [
  await measure("brackets-manager", 3, bracketsManager),
  await measure("tournament-organizer", 3, tournamentOrganizer),
];
const [faster] = peers.sort((a, b) => a.ms - b.ms);
const ratio = faster.ms / ours.ms;
const measured = `${faster.stopped ? "more than " : ""}${figure(ratio)}×`;
target("4,096 entrants, against the faster peer", measured, "20×", ratio >= 20 && !ours.stopped);
