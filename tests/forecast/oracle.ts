import { seededRandom } from "../../src/engine/random.ts";
import { ready } from "../support/play.ts";

export const RESULTS = [
  [1, 0],
  [0.5, 0.5],
  [0, 1],
];
export const DECISIVE = [
  [1, 0],
  [0, 1],
];

/** Every score of up to `most` a side. */
export function scoresUpTo(most) {
  const goals = [...Array(most + 1).keys()];
  return goals.flatMap((home) => goals.map((away) => [home, away]));
}

/** Reports so many random results, pairing rounds as they fall due. */
export function playSome(cup, count, scores, seed) {
  const random = seededRandom(seed);
  for (let played = 0; played < count && cup.status !== "finished"; played++) {
    while (ready(cup).length === 0 && cup.status !== "finished") cup.advance();
    const [match] = ready(cup);
    if (match) cup.report(match.id, { score: scores[Math.floor(random() * scores.length)] });
  }
  return cup;
}

const OUTCOMES = ["loss", "draw", "win"];

/** Plays every ending through the public methods, and gives the outlooks that hold for each `top`. */
export function trueOutlooks(cup, scores) {
  const places = new Map();
  function note(key, rank, last) {
    const [best, worst] = places.get(key) ?? [rank, last];
    places.set(key, [Math.min(best, rank), Math.max(worst, last)]);
  }
  function visit(firstResults) {
    if (cup.status === "finished") {
      const rows = cup.standings({ stage: 1 });
      for (const { player, rank, group } of rows) {
        const last = rows.filter((row) => row.group === group && row.rank <= rank).length;
        for (const given of ["overall", firstResults[player.id]]) note(`${player.id} ${given}`, rank, last);
      }
      return;
    }
    const [match] = ready(cup);
    if (!match) {
      cup.advance();
      visit(firstResults);
      return cup.undo();
    }
    const [home, away] = match.sides.map((side) => side.player.id);
    for (const score of scores) {
      const sign = Math.sign(score[0] - score[1]);
      cup.report(match.id, { score });
      visit({ [home]: OUTCOMES[1 + sign], [away]: OUTCOMES[1 - sign], ...firstResults });
      cup.undo();
    }
  }
  visit({});
  return (player, top, given) => {
    const range = places.get(`${player.id} ${given}`);
    return range && (range[1] <= top ? "in" : range[0] > top ? "out" : "open");
  };
}

/** Where the forecast differs from the truth, for each `top`; and how many certainties there were. */
export async function disagreements(cup, scores, tops, options = {}) {
  const forecasts = await Promise.all(tops.map((top) => cup.chances({ top, ...options })));
  const truth = trueOutlooks(cup, scores);
  const cases = forecasts.flatMap((chances, index) =>
    chances.flatMap(({ player, next, ...overall }) =>
      Object.entries({ overall, win: next?.win, draw: next?.draw, loss: next?.loss }).map(
        ([given, prospect]) => ({
          title: `${player.name}, top ${tops[index]}, ${given}`,
          said: prospect?.outlook,
          truth: truth(player, tops[index], given),
        }),
      ),
    ),
  );
  return {
    wrong: cases
      .filter(({ said, truth }) => said !== truth)
      .map(({ title, said, truth }) => `${title}: ${said}, not ${truth}`),
    certain: cases.filter(({ truth }) => truth === "in" || truth === "out").length,
  };
}
