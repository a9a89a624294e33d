import { seededRandom } from "../../src/engine/random.ts";
import { DrawsheetError } from "../../src/index.ts";
import { event, names, ready } from "../support/play.ts";

/** Plays an event with forfeits, leavers and corrections. `onAdvance` sees it just after each advance. */
export function untidyEvent(
  size,
  stages,
  seed,
  { onAdvance = () => {}, results = Infinity, ...options } = {},
) {
  const random = seededRandom(seed, "untidy");
  const pick = (items) => items[Math.floor(random() * items.length)];
  const players = names(size).map((name, index) => ({
    name,
    rating: 2400 - 37 * index,
    club: `C${index % 7}`,
  }));
  const cup = event(size, stages, { players, randomSeed: seed, ...options });
  function resultOf({ sides, bracket }) {
    if (random() < 0.08) return { forfeit: [pick(sides).player.id] };
    const score = [pick([0, 1, 2]), pick([0, 1, 2])];
    return bracket && score[0] === score[1]
      ? {
          score,
          shootout: pick([
            [4, 3],
            [3, 4],
          ]),
        }
      : { score };
  }
  function advance() {
    try {
      cup.advance();
    } catch (error) {
      if (!(error instanceof DrawsheetError) || error.code !== "no-legal-pairing") throw error;
      return cup.execute({ type: "finish" });
    }
    onAdvance(cup);
  }
  for (let count = 0; count < results && cup.status !== "finished"; count++) {
    const match = pick(ready(cup));
    const roll = random();
    const done =
      match &&
      roll < 0.15 &&
      pick(cup.matches({ stage: match.stage, status: "done" }).filter(({ bye }) => !bye));
    if (!match) advance();
    else if (done) cup.correct(done.id, resultOf(done), { dependents: pick(["keep", "void"]) });
    else if (roll > 0.98)
      cup.execute({ type: pick(["withdraw", "disqualify"]), player: pick(match.sides).player.id });
    else cup.report(match.id, resultOf(match));
  }
  return cup;
}
