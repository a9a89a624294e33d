import { seededRandom, shuffled } from "../../random.ts";
import { lexicographicUnits, NONE } from "../matching/index.ts";
import type { Field } from "./field.ts";
import { CLAIM, deniedClaim } from "./sides.ts";

/** What a round can be worse in, most important first. */
export type Criterion = "rematches" | "apart" | "bye" | "gaps" | "sides" | "floats" | "byeRank";

/** Prices each pair so that the cheapest round is the best one on priorities 1 to 4. No price is negative. */
export class Costs {
  readonly field: Field;
  /** Seats that may take the bye, the most fitting first. */
  readonly byeOrder: number[];
  /** Seats of one kind have the same `floor` against anybody. */
  readonly kinds: number[];
  /** The seats of a club, or other set to keep apart, that is over half the field and so must meet itself. */
  readonly majority: ReadonlySet<number>;
  private readonly units: Record<Criterion | "laterRematches", bigint>;
  private readonly claimCosts: bigint[];
  private readonly byeCosts = new Map<number, bigint>();
  /** Gaps are counted in the largest step that divides them all, which keeps the numbers short. */
  private readonly scoreStep: number;
  /** Like `Field.circles`, but only those that hold a fair share of the field. */
  private readonly wideCircles: number[][];

  constructor(field: Field) {
    const { size, scores, input } = field;
    const lowest = scores[scores.length - 1];
    this.field = field;
    this.scoreStep =
      field.groups.reduce((step, { start }) => commonDivisor(step, scores[start] - lowest), 0) || 1;
    const widestGap = BigInt((scores[0] - lowest) / this.scoreStep);
    const meetings = input.players.reduce((sum, { card }) => sum + card.length, 0);
    const claims = [size, size, size, size];
    const spans = [size, meetings, size, size, BigInt(size) * widestGap ** 2n, ...claims, size, size];
    const [rematches, laterRematches, apart, bye, gaps, third, two, one, sides, floats, byeRank] =
      lexicographicUnits(spans);
    this.units = { rematches, laterRematches, apart, bye, gaps, sides, floats, byeRank };
    this.claimCosts = [0n, sides, one, two, third];
    this.byeOrder = field.bye === NONE ? [] : this.priceByes();
    this.wideCircles = wideCircles(field);
    this.majority = majorityOf(field);
    this.kinds = this.sortIntoKinds();
  }

  /** The bye's seat may be given only with a seat that may take it. */
  of(a: number, b: number): bigint {
    const { field, units } = this;
    if (a === field.bye || b === field.bye) return this.byeCosts.get(Math.min(a, b)) ?? units.rematches;
    let cost = this.ofKinds(a, b);
    const repeats = field.repeats(a, b);
    if (repeats > 0) cost += units.rematches + units.laterRematches * BigInt(repeats - 1);
    return field.keptApart(a, b) ? cost + units.apart : cost;
  }

  ofRound(mates: Int32Array): bigint {
    return mates.reduce((sum, mate, seat) => (seat < mate ? sum + this.of(seat, mate) : sum), 0n);
  }

  /** The least that any pair of the same two kinds can cost. */
  floor(a: number, b: number): bigint {
    const shared = this.wideCircles[a]?.some((circle) => this.wideCircles[b].includes(circle));
    return shared ? this.ofKinds(a, b) + this.units.apart : this.ofKinds(a, b);
  }

  /** Whether nothing avoidable speaks against a pair. A majority needs every outsider as an opponent. */
  isIdeal(a: number, b: number): boolean {
    const { majority, units } = this;
    if (majority.size > 0 && !majority.has(a) && !majority.has(b)) return false;
    return this.of(a, b) === (majority.has(a) && majority.has(b) ? units.apart : 0n);
  }

  ofGap(a: number, b: number): bigint {
    const gap = BigInt((this.field.scores[a] - this.field.scores[b]) / this.scoreStep);
    return gap * gap * this.units.gaps;
  }

  /** The most important criterion in which two totals differ. */
  firstDifference(total: bigint, other: bigint): Criterion | undefined {
    const criteria = ["rematches", "apart", "bye", "gaps", "sides", "floats", "byeRank"] as const;
    return criteria.find((criterion) => {
      const unit = this.units[criterion === "rematches" ? "laterRematches" : criterion];
      return total / unit !== other / unit;
    });
  }

  private ofKinds(a: number, b: number): bigint {
    const { dueSides, groupOf, floatedLast } = this.field;
    const sides = this.claimCosts[deniedClaim(dueSides[a], dueSides[b])];
    if (groupOf[a] === groupOf[b]) return sides;
    return sides + this.ofGap(a, b) + this.units.floats * BigInt(floatedLast[a] + floatedLast[b]);
  }

  private priceByes(): number[] {
    const { field, units } = this;
    const { bye, randomSeed, round } = field.input;
    const eligible = [...field.players.keys()].filter((seat) => field.mayTakeBye(seat)).reverse();
    const order =
      bye === "random" ? shuffled(eligible, seededRandom(randomSeed, "swiss-bye", round)) : eligible;
    for (const [place, seat] of order.entries()) {
      const level = bye === "random" ? place : field.groupOf[order[0]] - field.groupOf[seat];
      this.byeCosts.set(seat, units.bye * BigInt(level) + units.byeRank * BigInt(place));
    }
    return order;
  }

  private sortIntoKinds(): number[] {
    const { players, groups, groupOf, dueSides, floatedLast } = this.field;
    const memberships = new Map<string, number>();
    return players.map((_, seat) => {
      const circles = this.wideCircles[seat]?.join() ?? "";
      const membership = memberships.get(circles) ?? memberships.size;
      memberships.set(circles, membership);
      const habits = 2 * (dueSides[seat] + CLAIM.thirdInARow) + floatedLast[seat];
      return (membership * groups.length + groupOf[seat]) * HABITS + habits;
    });
  }
}

/** Nine states of the sides, floated or not. */
const HABITS = 18;

function circleSizes(circles: readonly number[][]): Map<number, number> {
  const sizes = new Map<number, number>();
  for (const circle of circles.flat()) sizes.set(circle, (sizes.get(circle) ?? 0) + 1);
  return sizes;
}

function majorityOf({ circles, size }: Field): Set<number> {
  const [circle] = [...circleSizes(circles)].find(([, members]) => 2 * members > size) ?? [NONE];
  return new Set([...circles.keys()].filter((seat) => circles[seat].includes(circle)));
}

function wideCircles({ circles, size }: Field): number[][] {
  const sizes = circleSizes(circles);
  const wide = Math.max(16, size / 16);
  return circles.map((list) => list.filter((circle) => (sizes.get(circle) ?? 0) > wide));
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
