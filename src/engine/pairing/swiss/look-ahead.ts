import { seededRandom } from "../../random.ts";
import type { Costs } from "./costs.ts";
import type { Field } from "./field.ts";
import { runnersUp } from "./runners-up.ts";
import { bergerAfter, type Choices, findSchedule } from "./schedule.ts";
import { readWitness } from "./witness.ts";

// Counts, never times: a replay must give the same round.
const STEPS_PER_CANDIDATE = 20_000;
const STEPS_FOR_A_WITNESS = 200_000;
const CANDIDATES = 30;
/** Up to this many seats, every round is a candidate. */
const SMALL_FIELD = 10;
/** Up to this many seats, an announced event has a witness from its first round. */
const ALWAYS_PLANNED = 128;
/** Other events start planning this many rounds before anyone is down to half the field. */
const MARGIN = 4;
/** The limit on matches ends a larger event long before its half-way point. */
const LARGEST_PLANNED = 1000;

export interface Outlook {
  mates: Int32Array;
  /** Later rounds that are known to be playable after this one. */
  later: Int32Array[];
  /** How many rounds, as good or better, were passed over because no schedule was found to follow them. */
  passedOver: number;
  /** Whether the round comes from the witness, because the search found none. */
  fallback: boolean;
  /** Whether no schedule was found to the end of the event or of the cycle. */
  fallsShort: boolean;
}

/** Priority 1 for the rounds to come: the best round after which they can all be played. */
export function lookAhead(costs: Costs, best: Int32Array): Outlook {
  const { field } = costs;
  const plain = { mates: best, later: [], passedOver: 0, fallback: false, fallsShort: false };
  const wanted = roundsToPlan(field);
  if (wanted === 0 || best.some((mate, seat) => !field.isFresh(seat, mate))) return plain;
  const seats = [...best.keys()];
  const choices = seats.map((seat) => seats.filter((other) => other !== seat && field.isFresh(seat, other)));
  if (choices.every((others) => others.length === field.size - 1)) {
    return { ...plain, later: bergerAfter(best).slice(0, wanted) };
  }
  for (let count = wanted; count > 0; count = count === wanted ? count - 1 : count >> 1) {
    const found = search(costs, choices, best, count);
    if (found) return { ...plain, ...found, fallsShort: count < wanted };
  }
  return { ...plain, fallsShort: true };
}

/** While everyone can still meet half the field, a round exists whatever was played before (Dirac). */
function roundsToPlan(field: Field): number {
  const { size, input } = field;
  if (size > LARGEST_PLANNED) return 0;
  const choiceAfter = field.leastChoice() - 1;
  const count = Math.min(choiceAfter, (input.rounds ?? Infinity) - input.round);
  if (count <= 0 || choiceAfter - (count - 1) >= size / 2) return 0;
  const fromTheStart = input.rounds !== null && size <= ALWAYS_PLANNED;
  return fromTheStart || choiceAfter < size / 2 + MARGIN ? count : 0;
}

function search(costs: Costs, choices: Choices, best: Int32Array, count: number): Partial<Outlook> | null {
  const { input, size } = costs.field;
  const random = seededRandom(input.randomSeed, "swiss-plan", input.round);
  const scheduleAfter = (mates: Int32Array, hints: Int32Array[]) => {
    const rest = choices.map((others, seat) => others.filter((other) => other !== mates[seat]));
    return findSchedule(rest, count, { hints, steps: STEPS_PER_CANDIDATE, random });
  };
  const hints = readWitness(costs.field, input.witness);
  const afterBest = scheduleAfter(best, hints);
  if (afterBest) return { later: afterBest };

  // A stored witness that still fits is accepted here without a step; any other is repaired.
  const witness = findSchedule(choices, count + 1, { hints, steps: STEPS_FOR_A_WITNESS, random });
  if (!witness) return null;
  const [safe, ...afterSafe] = witness.toSorted((a, b) => Number(costs.ofRound(a) - costs.ofRound(b)));
  let passedOver = 1;
  for (const mates of runnersUp(costs, choices, best)) {
    const later = scheduleAfter(mates, witness);
    if (later) return { mates, later, passedOver };
    if (++passedOver >= CANDIDATES && size > SMALL_FIELD) break;
  }
  return { mates: safe, later: afterSafe, passedOver, fallback: true };
}
