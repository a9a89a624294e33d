// Plays Swiss events to the end of the cycle, and counts rematches, second byes and fallbacks.
import { RESULTS, SwissEvent } from "../events.mjs";
import { figure, target, timed } from "../measure.mjs";

/** How many players, and how many events of them. */
const FIELDS = [
  ...Array.from({ length: 22 }, (_, index) => [index + 3, 200]),
  [31, 24],
  [40, 12],
  [64, 4],
  [100, 2],
];
const ORDERS = ["fold", "adjacent", "random"];
const results = Object.keys(RESULTS);

function playCycle(count, randomSeed) {
  const length = count - 1 + (count % 2);
  // Every other set of events has no announced length, and so starts to look ahead later.
  const rounds = (randomSeed >> 2) % 2 === 0 ? length : "open";
  const { tournament } = new SwissEvent(
    count,
    { rounds, order: ORDERS[randomSeed % 3] },
    { results: results[randomSeed % 4], randomSeed },
  ).play(length);
  const matches = tournament.matches();
  const meetings = new Set(
    matches.map(({ sides }) =>
      sides
        .map(({ player }) => player?.id)
        .sort()
        .join(),
    ),
  );
  const oneOfEachRound = [...new Map(matches.map((match) => [match.round, match])).values()];
  const reasons = oneOfEachRound.map(({ id }) =>
    tournament.explainPairing(id).reasons.map(({ code }) => code),
  );
  const roundsWith = (code) => reasons.filter((codes) => codes.includes(code)).length;
  return {
    rounds: length,
    repeats: (length * (length + 1)) / 2 - meetings.size,
    passedOver: roundsWith("look-ahead"),
    fallbacks: roundsWith("fallback"),
  };
}

const rows = [];
for (const [players, events] of FIELDS) {
  const { result, ms } = await timed(() =>
    Array.from({ length: events }, (_, seed) => playCycle(players, seed)),
  );
  const totals = Object.keys(result[0]).map((key) => [
    key,
    result.reduce((sum, event) => sum + event[key], 0),
  ]);
  rows.push({
    players,
    events,
    ...Object.fromEntries(totals),
    "ms an event": Number((ms / events).toFixed(1)),
  });
}
console.table(rows);

const total = (key) => rows.reduce((sum, row) => sum + row[key], 0);
const share = (key) =>
  `${total(key)} of ${total("rounds")} rounds (${figure((100 * total(key)) / total("rounds"))}%)`;
console.log(`A later candidate was played in ${share("passedOver")}.`);
console.log(`The fallback was played in ${share("fallbacks")}.`);
target("rematches and second byes", total("repeats"), "0", total("repeats") === 0);
