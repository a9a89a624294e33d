// How long a forecast of the top 8 takes with the default samples, and how long it keeps the event loop waiting.
import { SwissEvent } from "../events.mjs";
import { figure, timed } from "../measure.mjs";

const ROUNDS = 9;
const rows = [];
for (const players of [100, 1000, 10_000]) {
  const event = new SwissEvent(players, { rounds: ROUNDS });
  for (let round = 1; round <= ROUNDS; round++) {
    event.tournament.advance();
    if (round === ROUNDS - 2 || round === ROUNDS)
      rows.push({ players, round, ...(await measure(event.tournament)) });
    event.report();
  }
}
console.table(rows);

async function measure(tournament) {
  let [last, longest] = [performance.now(), 0];
  const ticker = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const { result, ms } = await timed(() => {
    last = performance.now();
    return tournament.chances({ top: 8 });
  });
  clearInterval(ticker);
  return {
    seconds: figure(ms / 1000),
    "longest pause, ms": figure(longest),
    "widest margin": figure(result.reduce((widest, { margin }) => Math.max(widest, margin), 0)),
    certain: result.filter(({ outlook }) => outlook !== "open").length,
  };
}
