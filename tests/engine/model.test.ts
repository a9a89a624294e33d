// Random commands, corrections and undos in every format, against a model that is just a stack of pictures.
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { DrawsheetError } from "../../src/index.ts";
import { event, homeWin, picture, reopened, step } from "../support/play.ts";

const SET_UPS = {
  "round robin": [{ format: "round-robin" }],
  "two cycles of series": [{ format: "round-robin", cycles: 2, bestOf: 3 }],
  swiss: [{ format: "swiss", rounds: 4 }],
  dutch: [{ format: "dutch", rounds: 3 }],
  "single elimination": [{ format: "single-elimination", thirdPlace: true }],
  "double elimination": [{ format: "double-elimination", bestOf: 3 }],
  "swiss into a cut": [
    { format: "swiss", rounds: 2 },
    { format: "single-elimination", size: 4 },
  ],
  "wins to qualify": [
    { format: "swiss", winsToQualify: 2, lossesToEliminate: 2 },
    { format: "double-elimination" },
  ],
  "groups, a cup and a plate": [
    { format: "round-robin", groups: 2 },
    { format: "single-elimination", size: 3 },
    { format: "swiss", plate: true, rounds: 2 },
  ],
  "three stages": [
    { format: "swiss", groups: 2, rounds: 1 },
    { format: "round-robin", size: 3 },
    { format: "single-elimination", size: 2 },
  ],
  "brackets into a swiss": [
    { format: "single-elimination", groups: 2 },
    { format: "swiss", size: 3 },
  ],
};

const RUNS = Number(process.env.MODEL_RUNS ?? 8);

function randomCommand(cup, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const player = () => pick(cup.players).id;
  const matches = cup.matches();
  const among = (status) =>
    pick(matches.filter((match) => match.status === status && !match.bye)) ?? pick(matches);
  const idsOf = (match) => match?.sides.map((side) => side.player?.id ?? player()) ?? [player(), player()];
  const resultFor = (match) =>
    pick([
      { score: [1, 0] },
      { score: [0, 1] },
      { score: [2, 1] },
      { score: [0, 2] },
      { score: [1, 1] },
      { score: [1, 1], shootout: [4, 5] },
      { forfeit: [pick(idsOf(match))] },
      { forfeit: idsOf(match) },
    ]);
  const on = (status, make) => () => {
    const match = among(status);
    return { match: match?.id ?? "none", ...make(match) };
  };
  const dependents = pick([undefined, "void", "keep"]);
  const report = on("ready", (match) => ({ type: "report", result: resultFor(match) }));
  const correct = on("done", (match) => ({ type: "correct", result: resultFor(match), dependents }));
  const forward = () =>
    cup.summary().next.action === "play" ? report() : { type: pick(["advance", "advance", "draft"]) };
  if (random() < 0.5) return forward();
  return pick([
    correct,
    correct,
    correct,
    () => ({ type: "undo" }),
    () => ({ type: "undo" }),
    on(pick(["ready", "playing"]), (match) => ({
      type: "report-game",
      winner: pick([null, ...idsOf(match)]),
    })),
    on("done", () => ({ type: "clear", dependents: dependents && "void" })),
    on("ready", () => ({ type: pick(["call", "recall"]) })),
    () => ({
      type: "add-player",
      player: `P${cup.players.length + 1}`,
      takeBye: random() < 0.3,
      missed: pick([undefined, "half", "loss"]),
    }),
    () => ({ type: pick(["withdraw", "disqualify"]), player: player(), strike: random() < 0.2 }),
    () => ({
      type: "reinstate",
      player: (cup.entries().find(({ status }) => status !== "active") ?? cup.players[0]).id,
      dependents,
    }),
    () => ({ type: "substitute", player: player(), by: "P99" }),
    () => ({
      type: "adjust",
      player: player(),
      points: pick([-1, 2]),
      reason: "Test",
      stage: pick([undefined, 1]),
      dependents,
    }),
    () => ({ type: "lot", players: [player(), player()], stage: pick([undefined, 1]), dependents }),
    () => ({
      type: pick(["request-bye", "cancel-bye"]),
      player: player(),
      round: pick([1, 2, 3]),
      dependents,
    }),
    () => ({ type: pick(["swap", "force-pair", "re-pair"]), players: [player(), player()] }),
    () => ({ type: "give-bye", player: player() }),
    () => ({ type: "record", players: [player(), player()], result: { score: [2, 0] } }),
    () => ({ type: random() < 0.1 ? pick(["reset", "finish"]) : "discard-draft" }),
  ])();
}

function expectSound(cup) {
  const matches = [...cup.matches(), ...(cup.draft()?.matches ?? [])];
  const playersOf = (match) => match.sides.flatMap(({ player }) => player?.id ?? []);
  const seats = matches.flatMap((match) =>
    playersOf(match).map((id) => `${match.stage}/${match.bracket}/${match.round}/${id}`),
  );
  expect(new Set(seats).size, "someone is twice in a round").toBe(seats.length);
  const open = matches.filter(({ status }) => ["waiting", "ready", "playing"].includes(status));
  const waiting = open.filter(({ bracket }) => bracket).flatMap(playersOf);
  expect(new Set(waiting).size, "someone is in two places of a bracket").toBe(waiting.length);
  const gone = new Set(
    cup
      .entries()
      .filter(({ status }) => status !== "active")
      .map(({ id }) => id),
  );
  expect(
    open
      .filter(({ status }) => status !== "waiting")
      .flatMap(playersOf)
      .filter((id) => gone.has(id)),
  ).toEqual([]);
  const summary = cup.summary();
  const isReset = ({ sides: [{ source }] }) => source.match && cup.match(source.match).bracket === "final";
  const isDormant = (match) =>
    match.status === "waiting" && (isReset(match) || match.sides.some(({ state }) => state === "empty"));
  expect(summary.stages.reduce((sum, stage) => sum + stage.open, 0)).toBe(
    open.filter((match) => !isDormant(match) && !cup.draft()?.matches.some(({ id }) => id === match.id))
      .length,
  );
  if (summary.status === "finished") expect(open).toEqual([]);
  expect(
    cup
      .standings()
      .map(({ player }) => player.id)
      .sort(),
  ).toEqual(cup.players.map(({ id }) => id).sort());
}

function finish(cup) {
  for (let steps = 0; cup.status !== "finished"; steps++) {
    expect(steps).toBeLessThan(200);
    try {
      step(cup, homeWin);
    } catch (error) {
      if (error.code === "too-few-players") cup.addPlayer("P98");
      // FIDE leaves a round with no legal pairing to the arbiter.
      else if (error.code === "no-legal-pairing") cup.execute({ type: "pair-by-hand", pairs: [] });
      else throw error;
    }
  }
}

test.each(Object.entries(SET_UPS))("%s survives any commands", (name, stages) => {
  let accepted = 0;
  for (let run = 0; run < RUNS; run++) {
    const random = seededRandom(run, name);
    const cup = event(4 + (run % 5), stages, { randomSeed: run });
    const earlier = [];
    const given = [];
    let now = picture(cup);
    try {
      for (let count = 0; count < 60; count++) {
        const command = randomCommand(cup, random);
        given.push(command);
        const { revision } = cup;
        try {
          if (count % 7 === 0) cup.preview(command);
          cup.execute(command);
        } catch (error) {
          if (!(error instanceof DrawsheetError)) throw error;
        }
        const after = picture(cup);
        if (cup.revision === revision) expect(after).toBe(now);
        else if (command.type === "undo") expect(after).toBe(earlier.pop());
        else earlier.push(now);
        accepted += cup.revision - revision;
        now = after;
        expectSound(cup);
      }
      expect(picture(reopened(cup))).toBe(now);
      finish(cup);
      expectSound(cup);
      expect(picture(reopened(cup))).toBe(picture(cup));
      for (const { id, name } of cup.players) expect(cup.explainRank(id).text).toContain(name);
      for (const { id } of cup.matches())
        expect(cup.explainPairing(id).text).not.toMatch(/undefined|Reason "/);
    } catch (error) {
      error.message += `\nRun ${run}, after:\n${cup
        .history()
        .toReversed()
        .map(({ text }) => text)
        .join("\n")}\n${JSON.stringify(given.at(-1))}`;
      throw error;
    }
  }
  expect(accepted).toBeGreaterThan(RUNS * 18);
});
