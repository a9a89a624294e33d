// Creates and plays a double elimination in three libraries. The first side wins every match, so there is no reset.
import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import { Manager } from "tournament-organizer/components";
import { Tournament } from "../../dist/index.js";
import { names } from "../events.mjs";
import { figure, medianTime, target } from "../measure.mjs";

const ENTRANTS = 4096;
/** brackets-manager's status for a match that can be played. */
const READY = 2;

/** Asks for the ready matches and plays them until there are none. Returns how many there were. */
async function playOut(findReady, play) {
  let played = 0;
  for (let ready = await findReady(); ready.length > 0; ready = await findReady()) {
    for (const match of ready) await play(match);
    played += ready.length;
  }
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

async function measure(library, runs, play) {
  const ms = await medianTime(
    runs,
    () => names(ENTRANTS),
    async (players) => {
      const played = await play(players);
      if (played !== 2 * ENTRANTS - 2) throw new Error(`${library} played ${played} matches.`);
    },
  );
  console.log(`${library}: ${figure(ms)} ms`);
  return ms;
}

const ours = await measure("Drawsheet", 5, drawsheet);
const peers = [
  await measure("brackets-manager", 1, bracketsManager),
  await measure("tournament-organizer", 1, tournamentOrganizer),
];
const ratio = Math.min(...peers) / ours;
target("4,096 entrants, against the faster peer", `${figure(ratio)}×`, "20×", ratio >= 20);
