// The open Swiss beside tournament-pairings and tournament-organizer. Our times are whole calls of the public API.
import { execFileSync } from "node:child_process";
import { Manager } from "tournament-organizer/components";
import { Swiss } from "tournament-pairings";
import { SwissEvent } from "../events.mjs";
import { figure, medianTime, target, timed } from "../measure.mjs";

const NINE = { rounds: 9 };
const afterRounds = (count, rounds) => new SwissEvent(count, NINE).play(rounds).tournament;
const ms = (time) => `${figure(time)} ms`;

/** The same scores, opponents and sides, as tournament-pairings takes them. */
function peerField(tournament) {
  return tournament.crosstable().rows.map(({ points, cells }, id) => ({
    id: id + 1,
    score: points,
    avoid: cells.map(({ opponent }) => opponent + 1),
    seating: cells.map(({ side }) => (side === 0 ? 1 : -1)),
  }));
}

const ourRoundFive = (count) =>
  medianTime(
    5,
    () => afterRounds(count, 4),
    (tournament) => tournament.advance(),
  );

function peerRoundFive(count, runs) {
  return medianTime(
    runs,
    () => peerField(afterRounds(count, 4)),
    (field) => {
      if (Swiss(field, 5, false, true).length !== count / 2)
        throw new Error("The peer did not pair everyone.");
    },
  );
}

async function pairing() {
  const [ours, large] = [await ourRoundFive(1024), await ourRoundFive(10_000)];
  const [small, theirs] = [await peerRoundFive(256, 5), await peerRoundFive(1024, 1)];
  const ratio = theirs / ours;
  target(
    "round 5 of 1,024 players",
    `${ms(ours)} against ${ms(theirs)}, ${figure(ratio)}×`,
    "200×",
    ratio >= 200,
  );
  target("round 5 of 10,000 players", ms(large), `under the peer's ${ms(small)} for 256`, large < small);
}

async function wholeEvents() {
  const whole = (count, runs) =>
    medianTime(
      runs,
      () => count,
      () => afterRounds(count, 9).standings(),
    );
  const [small, large] = [await whole(1000, 7), await whole(10_000, 3)];
  const ratio = large / small;
  target(
    "nine rounds of 10,000 against 1,000",
    `${ms(large)} and ${ms(small)}, ${figure(ratio)}×`,
    "at most 15×",
    ratio <= 15,
  );

  const script = `
    import { SwissEvent } from ${JSON.stringify(new URL("../events.mjs", import.meta.url))};
    new SwissEvent(10000, { rounds: 9 }).play(9).tournament.standings();
    console.log(process.resourceUsage().maxRSS / 1024);`;
  const peak = Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  target(
    "peak memory of a process that plays those 10,000",
    `${figure(peak)} MB`,
    "under 500 MB",
    peak < 500,
  );
}

/** The same event loaded into tournament-organizer, which would take minutes to pair it. */
function peerEvent(tournament) {
  const matches = tournament.matches();
  const record = ({ id, sides }, side) => ({
    id,
    opponent: sides[1 - side].player.id,
    win: Number(sides[side].score === 1),
    loss: Number(sides[side].score === 0),
    draw: Number(sides[side].score === 0.5),
  });
  const players = new Map(tournament.players.map(({ id, name }) => [id, { id, name, matches: [] }]));
  for (const match of matches) {
    for (const side of [0, 1]) players.get(match.sides[side].player.id).matches.push(record(match, side));
  }
  const seat = (match, side) => ({ ...record(match, side), id: match.sides[side].player.id });
  return new Manager().loadTournament({
    id: "open",
    name: "Open",
    status: "stage-one",
    round: 9,
    players: [...players.values()],
    matches: matches.map((match) => ({
      id: match.id,
      round: match.round,
      match: match.table,
      active: false,
      player1: seat(match, 0),
      player2: seat(match, 1),
    })),
    scoring: { tiebreaks: ["median buchholz", "solkoff", "sonneborn berger"] },
    stageOne: { format: "swiss", rounds: 9 },
  });
}

async function standings() {
  const ours = await medianTime(
    5,
    () => afterRounds(1024, 9),
    (tournament) => tournament.standings(),
  );
  const tournament = afterRounds(1024, 9);
  const peer = peerEvent(tournament);
  const { result, ms: theirs } = await timed(() => peer.getStandings());
  const points = tournament.standings().map((row) => row.points);
  if (result.some((row, place) => row.matchPoints !== points[place]))
    throw new Error("The two tables differ in points.");
  const ratio = theirs / ours;
  target(
    "standings of 1,024 players",
    `${ms(ours)} against ${ms(theirs)}, ${figure(ratio)}×`,
    "50×",
    ratio >= 50,
  );
}

await wholeEvents();
await standings();
await pairing();
