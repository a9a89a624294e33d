import { describe, expect, it } from "vitest";
import { DUTCH_REASONS, pairDutch } from "../../src/engine/pairing/dutch/index.ts";
import { ScriptedEvent, untidyPlan } from "./events.ts";
import {
  byRank,
  clash,
  colourOf,
  compare,
  compatible,
  DOWN,
  pairByExhaustion,
  playersOf,
  UP,
} from "./oracle.ts";

const EVENTS = Number(process.env.DUTCH_EVENTS ?? 400);

function attempt(input) {
  try {
    return { round: pairDutch(input) };
  } catch (error) {
    if (error.code !== "no-legal-pairing") throw error;
    return { refusal: error };
  }
}

/** Every round of many small events. In every third event most rounds are paired at random. */
const rounds = Array.from({ length: EVENTS }, (_, seed) => {
  const event = new ScriptedEvent(untidyPlan(seed, 3, 10), seed);
  const played = [];
  while (event.input.round <= event.input.rounds) {
    const input = { ...event.input, players: structuredClone(event.input.players) };
    const { round, refusal } = attempt(input);
    played.push({
      title: `event ${seed}, round ${input.round}`,
      input,
      round,
      refusal,
      oracle: pairByExhaustion(input),
    });
    if (round && (seed % 3 > 0 || input.round % 4 === 0)) event.play(round);
    else event.playAnyhow();
  }
  return played;
}).flat();
const paired = rounds.filter(({ round }) => round);

describe("pairDutch against an exhaustive search", () => {
  it("gives the same pairs, colours and bye, and refuses the same rounds", () => {
    for (const { title, round, oracle } of rounds) {
      const ours = round && {
        pairs: round.pairs.map(({ players }) => players).sort(),
        bye: round.bye?.player ?? null,
      };
      expect(ours, title).toEqual(oracle ? { pairs: oracle.pairs.toSorted(), bye: oracle.bye } : undefined);
    }
    expect(paired.length).toBeGreaterThan(3 * EVENTS);
  });

  it("blames players who cannot all be paired, whatever becomes of the others", () => {
    const refused = rounds.filter(({ refusal }) => refusal);
    for (const { title, input, refusal } of refused) {
      const field = playersOf(input).filter(({ present }) => present);
      const covers = ([first, ...rest], free, byeOpen) => {
        if (!first) return true;
        if (!free.includes(first)) return covers(rest, free, byeOpen);
        const others = free.filter((player) => player !== first);
        if (byeOpen && first.eligible && covers(rest, others, false)) return true;
        return others.some(
          (other) =>
            compatible(first, other) &&
            covers(
              rest,
              others.filter((p) => p !== other),
              byeOpen,
            ),
        );
      };
      const blamed = field.filter(({ id }) => refusal.details.players.includes(id));
      expect(covers(blamed, field, field.length % 2 === 1), title).toBe(false);
    }
    expect(refused.length).toBeGreaterThan(EVENTS / 10);
  });
});

/** The bracket's chosen candidate with two residents in each other's places. */
function swapped({ best }, one, other) {
  const swap = (player) => (player === one ? other : player === other ? one : player);
  return {
    pairs: best.pairs.map((pair) => pair.map(swap).sort(byRank)).sort(([a], [b]) => byRank(a, b)),
    floaters: best.floaters.map(swap).sort(byRank),
  };
}

/** S1 and S2 for a pair: those of the moved-down players or of the remainder. */
function halvesOf({ best, members, score }, higher) {
  const moved = best.pairs.filter(([a]) => a.score > score);
  const pairs = higher.score > score ? moved : best.pairs.filter(([a]) => a.score === score);
  const residents = members.filter(
    (p) => p.score === score && (pairs === moved || !moved.some(([, b]) => b === p)),
  );
  const board = pairs.findIndex(([a]) => a === higher);
  const s2 = residents.filter((p) => !pairs.some(([a]) => a === p));
  const free = s2.filter((p) => !pairs.slice(0, board).some(([, b]) => b === p));
  return { opposite: s2[board], free, upperHalf: residents.slice(0, pairs.length) };
}

/** Whether a reason is true of the pair `higher` and `lower` in `bracket`. */
function holds({ code, values = [] }, [first, second, third, fourth], { input, bracket, higher, lower }) {
  const { opposite, free, upperHalf } = halvesOf(bracket, higher);
  const passedOver = first === higher && free.includes(second) && byRank(second, lower) < 0;
  const other = passedOver && third === lower ? swapped(bracket, second, lower) : null;
  const colour = colourOf(higher, lower, input.initialColour);
  switch (code) {
    case "dutch-scoregroup":
    case "dutch-float":
      return higher.score === values[0] * 1000 && lower.score === values.at(-1) * 1000 && first === higher;
    case "dutch-virtual-points":
      return [first, second ?? first].every(
        (player) =>
          [higher, lower].includes(player) &&
          input.virtualPoints(player.id, input.round) === values[0] * 1000,
      );
    case "dutch-down-again":
      return first === higher && higher.score > lower.score && higher.floats[values[0] - 1] === DOWN;
    case "dutch-up-again":
      return first === lower && higher.score > lower.score && lower.floats[values[0] - 1] === UP;
    case "dutch-exchanged-up":
      return first === higher && !upperHalf.includes(higher);
    case "dutch-exchanged-down":
      return first === lower && upperHalf.includes(lower);
    case "dutch-next-in-line":
      return second === opposite && opposite !== lower && third === lower && free[0] === lower;
    case "dutch-met":
      return passedOver && higher.met.includes(second.id);
    case "dutch-forbidden":
      return passedOver && higher.forbidden.includes(second.id);
    case "dutch-colour-clash":
      return passedOver && clash(higher, second);
    case "dutch-strands":
      return (
        other.pairs.some((pair) => pair.includes(lower) && pair.includes(fourth)) &&
        !compatible(lower, fourth)
      );
    case "dutch-bye-barred":
      return other.floaters.length === 1 && other.floaters[0] === lower && !bracket.takesBye(lower);
    case "dutch-look-ahead":
      return (
        !bracket.legal(other) || compare(bracket.quality(other)[2], bracket.quality(bracket.best)[2]) > 0
      );
    case "dutch-criterion": {
      const [theirs, ours] = [other, bracket.best].map((candidate) => bracket.quality(candidate, false));
      const differs = ours.findIndex((measure, at) => compare(measure, theirs[at]) !== 0);
      return differs + 6 === values[0] && compare(theirs, ours) > 0;
    }
    default:
      return (
        code === `dutch-colour-${colour.rule}` &&
        first === (colour.higherIsWhite ? higher : lower) &&
        [first, second].every((player, at) => player.wants * player.strength === values[at])
      );
  }
}

describe("the reasons", () => {
  it("are true, and account for every opponent but the one opposite", () => {
    for (const { title, input, round, oracle } of paired) {
      const byId = new Map(
        oracle.brackets.flatMap(({ members }) => members.map((player) => [player.id, player])),
      );
      for (const { players, reasons } of round.pairs) {
        const [higher, lower] = players.map((id) => byId.get(id)).sort(byRank);
        const bracket = oracle.brackets.find(({ score }) => score === lower.score);
        for (const reason of reasons) {
          const named = reason.players.map((id) => byId.get(id));
          expect(
            holds(reason, named, { input, bracket, higher, lower }),
            `${title}: ${JSON.stringify(reason)}`,
          ).toBe(true);
        }
        const displaced = reasons.some(({ code }) =>
          /line|met|forbidden|clash|strands|barred|ahead|criterion/.test(code),
        );
        expect(displaced, title).toBe(halvesOf(bracket, higher).opposite !== lower);
      }
    }
  });

  it("all occur, and each makes a sentence that names its players", () => {
    const reasons = paired.flatMap(({ round }) =>
      [...round.pairs, round.bye].flatMap((board) => board?.reasons ?? []),
    );
    const samples = new Map(reasons.map((reason) => [`${reason.code} ${reason.values}`, reason]));
    for (const { code, players, values = [] } of samples.values()) {
      const names = players.map((player) => `<${player}>`);
      const text = DUTCH_REASONS[code](names, values);
      for (const name of names) expect(text).toContain(name);
      expect(text).not.toMatch(/undefined|NaN/);
    }
    expect(new Set(reasons.map(({ code }) => code))).toEqual(new Set(Object.keys(DUTCH_REASONS)));
  });
});
