import { expect } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { DrawsheetError, Tournament } from "../../src/index.ts";

export const names = (count) => Array.from({ length: count }, (_, index) => `P${index + 1}`);

export const event = (count, stages, options = {}) =>
  Tournament.create({
    name: "Test",
    players: names(count),
    stages: [stages].flat(),
    randomSeed: 1,
    ...options,
  });

export function started(count, stages, options) {
  const cup = event(count, stages, options);
  cup.advance();
  return cup;
}

export const idOf = (cup, name) => cup.players.find((player) => player.name === name).id;
export const ready = (cup) => cup.matches({ status: "ready" });
export const real = (matches) => matches.filter((match) => !match.bye && match.status !== "void");
export const sidesOf = (match) => match.sides.map((side) => side.player?.name ?? side.state).join("-");
export const matchOf = (cup, sides) => cup.matches().findLast((match) => sidesOf(match) === sides);
export const table = (cup, filter) => cup.standings(filter).map((row) => `${row.rank} ${row.player.name}`);

const seedOf = (side) => Number(side.player.name.slice(1));
export const favourite = (match) => ({
  score: seedOf(match.sides[0]) < seedOf(match.sides[1]) ? [1, 0] : [0, 1],
});
/** A win for the first side, whatever games have been entered. */
export const homeWin = ({ bestOf, sides }) => ({
  score: [Math.floor(bestOf / 2) + 1, bestOf > 1 ? (sides[1].score ?? 0) : 0],
});
export const drawn = () => ({ score: [1, 1] });

export function coinFlips(seed) {
  const random = seededRandom(seed);
  return () => ({ score: random() < 0.5 ? [1, 0] : [0, 1] });
}

/** Plays what is ready, or else advances. */
export function step(cup, resultOf = favourite) {
  const matches = [...ready(cup), ...cup.matches({ status: "playing" })];
  if (matches.length === 0) cup.advance();
  for (const match of matches) cup.report(match.id, resultOf(match));
}

export function playOut(cup, resultOf) {
  for (let steps = 0; cup.status !== "finished"; steps++) {
    if (steps > 500) throw new Error("The event does not finish");
    step(cup, resultOf);
  }
  return cup;
}

export function playStage(cup, resultOf) {
  while (ready(cup).length > 0) step(cup, resultOf);
  return cup;
}

export const reopened = (cup) => Tournament.fromJSON(JSON.parse(JSON.stringify(cup)));

/** All that can be seen of a tournament, apart from its history. */
export function picture(cup) {
  const { revision: _, ...summary } = cup.summary();
  const tables = summary.stages.map(({ number }) => cup.standings({ stage: number }));
  return JSON.stringify([
    summary,
    cup.settings,
    cup.entries(),
    cup.matches(),
    cup.draft(),
    cup.standings(),
    tables,
    cup.claims(),
  ]);
}

/** Expects a refusal with this code that changes nothing, and gives it. */
export function refused(cup, code, action) {
  const before = cup && [cup.revision, picture(cup)];
  let refusal = null;
  try {
    action();
  } catch (error) {
    refusal = error;
  }
  expect(refusal).toBeInstanceOf(DrawsheetError);
  expect(refusal.code, refusal.message).toBe(code);
  expect(cup && [cup.revision, picture(cup)]).toEqual(before);
  return refusal;
}
