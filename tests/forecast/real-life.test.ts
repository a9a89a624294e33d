// Events too untidy or too long to enumerate: whatever is called certain must come true.
import { expect, test } from "vitest";
import { untidyEvent } from "../explain/events.ts";
import { coinFlips, ready } from "../support/play.ts";
import { SEEDS } from "./oracle.ts";

const SWISS = { format: "swiss", rounds: 4 };

test.each([
  ["a Swiss in groups", 13, { ...SWISS, groups: 2, rounds: 3 }],
  ["a Swiss paired down the table", 9, { ...SWISS, pairBy: "rank", rules: "premier-league" }],
  ["a Swiss with a lesser bye", 9, { ...SWISS, points: { win: 3, draw: 1, loss: 0, bye: 1, absence: 1 } }],
  ["an accelerated Dutch Swiss", 8, { format: "dutch", rounds: 4, acceleration: "baku" }],
  ["unequal groups", 9, { format: "round-robin", groups: 2, rules: "uefa" }],
  ["a league that stops early", 8, { format: "round-robin", rounds: 4, tiebreaks: ["KS", "PS"] }],
  ["pools of double elimination", 13, { format: "double-elimination", groups: 2 }],
  ["a single elimination", 19, { format: "single-elimination", thirdPlace: true }],
])("%s", { timeout: 30_000 * SEEDS.length }, async (_title, size, stage) => {
  let certainties = 0;
  for (const seed of SEEDS) {
    const cup = untidyEvent(size, stage, seed, { results: 8 + ((5 * seed) % 9) });
    const { id } = cup.standings().find(({ status }) => status === "active").player;
    const round = cup.matches().at(-1).round + 1;
    if (stage.format !== "round-robin" && round <= stage.rounds)
      cup.execute({ type: "request-bye", player: id, round });
    const top = 1 + (seed % 4);
    const forecasts = [];
    const flip = coinFlips(seed);
    for (let step = 0; cup.status !== "finished"; step++) {
      if (step % 4 === 0) forecasts.push(...(await cup.chances({ top, samples: 20 })));
      const [match] = ready(cup);
      if (match) cup.report(match.id, flip());
      else cup.advance();
    }
    const final = new Map((await cup.chances({ top })).map(({ player, outlook }) => [player.id, outlook]));
    for (const { player, outlook } of forecasts.filter(({ outlook }) => outlook !== "open")) {
      expect(final.get(player.id), `seed ${seed}, ${player.name}`).toBe(outlook);
      certainties++;
    }
    for (const { player, rank, status } of cup.standings({ stage: 1 }))
      expect(final.get(player.id) === "out").toBe(rank > top || status === "disqualified");
  }
  expect(certainties).toBeGreaterThan(0);
});
