import { seededRandom } from "../../src/engine/random.ts";
import { ready } from "../support/play.ts";

/** How many events each property tries. The `questions` benchmark asks for more. */
export const SEEDS = Array.from({ length: Number(process.env.TRIALS ?? 2) }, (_, index) => index + 1);

const results = (...scores) => scores.map((score) => ({ score }));
const mirrored = (list) =>
  list.flatMap((result) =>
    result.score[0] === result.score[1]
      ? [result]
      : [result, { ...result, score: result.score.toReversed() }],
  );

export const DECISIVE = mirrored(results([1, 0]));
export const CHESS = mirrored(results([1, 0], [0.5, 0.5]));

/** Scores that reach past any goal difference in a small group. */
export const ROUTS = mirrored(results([9, 0], [9, 8], [9, 9], [20, 0], [20, 19], [20, 20]));

/** Every score of up to `most` a side. */
export function scoresUpTo(most) {
  const goals = [...Array(most + 1).keys()];
  return goals.flatMap((home) => goals.map((away) => ({ score: [home, away] })));
}

/** Every way for the best of three to end, on time included. */
export const BEST_OF_THREE = mirrored(
  results([2, 0], [2, 1], [1, 0], [1, 1], [0, 0]).flatMap(({ score }) =>
    Array.from({ length: 4 - score[0] - score[1] }, (_, drawnGames) => ({ score, drawnGames })),
  ),
);

/** Plays at random, with now and then a forfeit or a withdrawal, until at most `left` matches remain. */
export function playUntil(cup, left, choices, seed, untidy = 0) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  while (cup.status !== "finished" && (cup.status === "registration" || matchesLeft(cup) > left)) {
    const match = pick(ready(cup));
    if (!match) cup.advance();
    else if (random() >= untidy) cup.report(match.id, pick(choices));
    else if (random() < 0.8) cup.report(match.id, { forfeit: [pick(match.sides).player.id] });
    else cup.withdraw(pick(match.sides).player.id);
  }
  return cup;
}

function matchesLeft(cup) {
  const matches = cup.matches();
  const open = matches.filter(({ status, bye }) => !bye && (status === "ready" || status === "waiting"));
  const { format, rounds } = cup.settings.stages[0];
  const unpaired = format === "swiss" || format === "dutch" ? rounds - matches.at(-1).round : 0;
  return open.length + unpaired * Math.floor(cup.players.length / 2);
}

const OUTCOMES = ["loss", "draw", "win"];

/** Plays every ending through the public methods. `visit` gets the table and everyone's first result. */
export function everyEnding(cup, choices, visit, firstResults = {}) {
  if (cup.status === "finished") return visit(cup.standings({ stage: 1 }), firstResults);
  const [match] = ready(cup);
  if (!match) {
    cup.advance();
    everyEnding(cup, choices, visit, firstResults);
    return cup.undo();
  }
  const [home, away] = match.sides.map((side) => side.player.id);
  for (const result of choices) {
    const sign = Math.sign(result.score[0] - result.score[1]);
    cup.report(match.id, result);
    everyEnding(cup, choices, visit, {
      [home]: OUTCOMES[1 + sign],
      [away]: OUTCOMES[1 - sign],
      ...firstResults,
    });
    cup.undo();
  }
}

/** Gives the outlook that holds over every ending, for any `top`. */
function trueOutlooks(cup, choices) {
  const places = new Map();
  everyEnding(cup, choices, (rows, firstResults) => {
    for (const { player, rank, group, status } of rows) {
      const last = rows.filter((row) => row.group === group && row.rank <= rank).length;
      const range = status === "disqualified" ? [Infinity, Infinity] : [rank, last];
      for (const key of [`${player.id} overall`, `${player.id} ${firstResults[player.id]}`]) {
        const [best, worst] = places.get(key) ?? range;
        places.set(key, [Math.min(best, range[0]), Math.max(worst, range[1])]);
      }
    }
  });
  return (player, top, given) => {
    const range = places.get(`${player.id} ${given}`);
    return range && (range[1] <= top ? "in" : range[0] > top ? "out" : "open");
  };
}

/** Where the forecast differs from the truth, for each `top`; and how many certainties there were. */
export async function disagreements(cup, choices, tops, options = {}) {
  const forecasts = await Promise.all(tops.map((top) => cup.chances({ top, ...options })));
  const truth = trueOutlooks(cup, choices);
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
