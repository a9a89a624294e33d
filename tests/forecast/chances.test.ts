import { describe, expect, test } from "vitest";
import { event, names, picture, playOut, ready, started, step } from "../support/play.ts";
import { CHESS, everyEnding, playUntil, SEEDS } from "./oracle.ts";

const rated = (...ratings) => ({
  players: ratings.map((rating, index) => ({ name: `P${index + 1}`, rating })),
});
const elo = (own, other) => 1 / (1 + 10 ** ((other - own) / 400));
const of = (chances, name) => chances.find(({ player }) => player.name === name);
const prospects = (chance) => [chance, chance.next?.win, chance.next?.draw, chance.next?.loss];

describe("probabilities", () => {
  test("in a bracket follow from the ratings", async () => {
    const cup = started(4, { format: "single-elimination" }, rated(2000, 1900, 1800, 1700));
    const first = of(await cup.chances({ top: 1 }), "P1");
    const final = elo(1900, 1800) * elo(2000, 1900) + elo(1800, 1900) * elo(2000, 1800);
    expect(first.probability).toBeCloseTo(elo(2000, 1700) * final, 9);
    expect(first.next.win.probability).toBeCloseTo(final, 9);
    expect(first).toMatchObject({
      margin: 0,
      next: { opponent: { name: "P4" }, draw: null, loss: { outlook: "out" } },
    });
  });

  test("in a table are the weight of the endings, with ties shared", async () => {
    const cup = started(4, { format: "swiss", rounds: 2 });
    const expected = new Map(names(4).map((name) => [name, 0]));
    everyEnding(cup, CHESS, (rows) => {
      const draws = rows.reduce((total, row) => total + row.drawn, 0) / 2;
      const first = rows.filter(({ rank }) => rank === 1);
      for (const { player } of first) {
        expected.set(
          player.name,
          expected.get(player.name) + (0.2 ** draws * 0.4 ** (4 - draws)) / first.length,
        );
      }
    });
    for (const { player, probability } of await cup.chances({ top: 1 }))
      expect(probability).toBeCloseTo(expected.get(player.name), 9);
  });

  test(
    "that are simulated lie within their margin 19 times in 20, and not because it is huge",
    async () => {
      const errors = [];
      for (let seed = 1; seed <= 6 * SEEDS.length; seed++) {
        const stage = seed % 2 ? { format: "swiss", rounds: 3 } : { format: "round-robin" };
        const options = { ...rated(2000, 1950, 1900, 1800, 1750, 1600), randomSeed: seed };
        const cup = playUntil(event(6, stage, options), 5, CHESS, seed);
        const exact = (await cup.chances({ top: 3 })).flatMap(prospects);
        const simulated = (await cup.chances({ top: 3, samples: [30, 100, 300][seed % 3] })).flatMap(
          prospects,
        );
        simulated.forEach((guess, index) => {
          if (guess?.outlook !== "open") return;
          expect(exact[index].margin).toBe(0);
          errors.push(Math.abs(guess.probability - exact[index].probability) / guess.margin);
        });
      }
      const within = (part) => errors.filter((error) => error <= part).length / errors.length;
      if (process.env.TRIALS)
        console.log(`${errors.length} probabilities, ${(100 * within(1)).toFixed(1)}% within their margin`);
      expect(errors.length).toBeGreaterThan(100);
      expect(within(1)).toBeGreaterThanOrEqual(0.95);
      expect(within(0.25)).toBeLessThan(0.9);
    },
    30_000 * SEEDS.length,
  );

  test("after a rare result get samples of their own", async () => {
    const cup = started(4, { format: "round-robin" }, rated(2800, 1500, 1500, 1500));
    const { loss } = of(await cup.chances({ top: 1, samples: 600 }), "P1").next;
    expect(loss.margin).toBeLessThan(0.15);
  });

  test("add up to the number of places in each group, and repeat exactly", async () => {
    const cup = started(12, { format: "round-robin", groups: 2, rules: "uefa" });
    const chances = await cup.chances({ top: 2, samples: 40 });
    for (const name of ["A", "B"]) {
      const total = chances.reduce(
        (sum, { group, probability }) => sum + (group === name ? probability : 0),
        0,
      );
      expect(total).toBeCloseTo(2, 9);
    }
    expect(await cup.chances({ top: 2, samples: 40 })).toEqual(chances);
  });
});

describe("the call", () => {
  const ENDLESS = { top: 8, samples: 200_000 };
  const large = () => started(64, { format: "swiss", rounds: 6 });

  test("lets the event loop run, and stops with the signal's reason", async () => {
    const controller = new AbortController();
    const reason = new Error("Enough");
    const forecast = large().chances({ ...ENDLESS, signal: controller.signal });
    setTimeout(() => controller.abort(reason));
    await expect(forecast).rejects.toBe(reason);
    await expect(large().chances({ top: 1, signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: "AbortError",
    });
  });

  test("reports progress that only rises, from 0 to 1", async () => {
    const progress = [];
    await large().chances({ top: 8, samples: 40, onProgress: (done) => progress.push(done) });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  });

  test("answers for the moment of the call, and changes nothing", async () => {
    const [cup, twin] = [large(), large()];
    const before = picture(twin);
    const forecast = cup.chances({ top: 8, samples: 10 });
    step(cup);
    expect(await forecast).toEqual(await twin.chances({ top: 8, samples: 10 }));
    expect(picture(twin)).toBe(before);
  });

  test("gives away no pairing before it is published", async () => {
    const cup = event(4, { format: "swiss", rounds: 2 });
    const opponents = async () => (await cup.chances({ top: 1 })).map(({ next }) => next.opponent);
    expect(await opponents()).toEqual([null, null, null, null]);
    cup.advance();
    step(cup);
    cup.execute({ type: "draft" });
    expect(await opponents()).toEqual([null, null, null, null]);
  });

  test("is about the stage being played, unless it names another", async () => {
    const cup = started(6, [{ format: "round-robin" }, { format: "single-elimination", size: 2 }]);
    while (ready(cup).length > 0) step(cup);
    cup.advance();
    expect((await cup.chances({ top: 1 })).map(({ probability }) => probability)).toEqual([0.5, 0.5]);
    const table = await playOut(cup).chances({ top: 2, stage: 1 });
    expect(table.map(({ outlook }) => outlook).join()).toBe("in,in,out,out,out,out");
  });

  test.each([
    [{ format: "swiss" }, { top: 0 }, "invalid-input"],
    [{ format: "swiss" }, undefined, "invalid-input"],
    [{ format: "swiss" }, { top: 1, stage: 2 }, "unknown-stage"],
    [{ format: "swiss", rounds: "open" }, { top: 1 }, "open-ended"],
  ])("in %j refuses %j", async (stage, options, code) => {
    await expect(started(4, stage).chances(options)).rejects.toMatchObject({ code });
  });
});
