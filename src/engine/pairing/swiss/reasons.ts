import { fromMillipoints } from "../../points.ts";
import { NONE } from "../matching/index.ts";
import type { Reason } from "../round.ts";
import type { Costs } from "./costs.ts";
import { naturalPartner } from "./draft.ts";
import type { Field } from "./field.ts";
import type { Outlook } from "./look-ahead.ts";
import { residents } from "./order.ts";
import { CLAIM, deniedClaim } from "./sides.ts";
import type { Obstacle, SwissReasonCode } from "./texts.ts";

/** How many opponents are accounted for, for each player. A round of 5,000 tables stores all of this. */
const MOST_NAMED = 3;

const SIDE_CODES = [
  "side-by-table",
  "side-alternates",
  "side-evens",
  "side-evens",
  "side-breaks-run",
] as const;

/** Works out, from the finished round, the facts that justify each table. Arguments are seats. */
export class Reasons {
  private readonly costs: Costs;
  private readonly field: Field;
  private readonly outlook: Outlook;
  private readonly isLadder: boolean;
  private readonly mates: Int32Array;
  private readonly residents: number[][];
  /** Each resident's place among the residents of its score group. */
  private readonly places: Int32Array;

  /** `isLadder` says that the round is exactly as `ladderRound` made it. */
  constructor(costs: Costs, outlook: Outlook, isLadder: boolean) {
    this.isLadder = isLadder;
    this.costs = costs;
    this.field = costs.field;
    this.outlook = outlook;
    this.mates = outlook.mates;
    this.residents = this.field.groups.map((group) => residents(this.mates, group));
    this.places = new Int32Array(this.field.size);
    for (const seats of this.residents)
      for (const [place, seat] of seats.entries()) this.places[seat] = place;
  }

  forPair(higher: number, lower: number, higherIsFirst: boolean): Reason[] {
    const { field } = this;
    const reasons = this.forOpponents(higher, lower);
    if (!field.isFresh(higher, lower))
      reasons.push(this.fact("rematch", [higher, lower], this.lastMet(higher, lower)));
    if (field.keptApart(higher, lower)) reasons.push(this.fact("not-kept-apart", [higher, lower]));
    if (field.input.sides) reasons.push(this.forSides(higher, lower, higherIsFirst));
    if (this.outlook.fallback) reasons.push(this.fact("fallback", []));
    return reasons;
  }

  forBye(seat: number): Reason[] {
    const { field } = this;
    const byLot = field.input.bye === "random";
    const lowest = `bye-${field.input.pairBy}` as const;
    const reasons = [byLot ? this.fact("bye-lot", [seat]) : this.fact(lowest, [seat], this.score(seat))];
    if (field.fewestByes > 0) reasons.push(this.fact("bye-again", [seat], field.fewestByes));
    const served = [...field.players.keys()].filter((other) => other > seat && !field.mayTakeBye(other));
    if (!byLot && served.length > 0)
      reasons.push(this.fact("bye-had", served.slice(-MOST_NAMED), served.length));
    const { byeOrder } = this.costs;
    const passedOver = this.isLadder ? 0 : Math.min(MOST_NAMED, byeOrder.indexOf(seat));
    for (const other of byeOrder.slice(0, passedOver)) {
      const [obstacle, ...values] = this.obstacle(other, field.bye);
      // Neither can be: an earlier claim to the bye is a lower score, or the same score and so the same gaps.
      if (obstacle === "gaps" || obstacle === "equal") continue;
      reasons.push(this.fact(`bye-${obstacle}`, [other, seat, this.mates[other]], ...values));
    }
    if (this.outlook.fallback) reasons.push(this.fact("fallback", []));
    return reasons;
  }

  forRound(): Reason[] {
    const { field, outlook } = this;
    const notes: Reason[] = [];
    const rematches = this.mates.filter((mate, seat) => seat < mate && !field.isFresh(seat, mate)).length;
    if (rematches > 0) notes.push(this.fact("rematches", [], rematches));
    if (field.fullCycles > 0) notes.push(this.fact("cycle", [], field.fullCycles + 1));
    if (outlook.fallback) notes.push(this.fact("fallback", []));
    else if (outlook.passedOver > 0) notes.push(this.fact("look-ahead", [], outlook.passedOver));
    if (outlook.fallsShort) notes.push(this.fact("rematches-ahead", [], outlook.later.length));
    return notes;
  }

  private forOpponents(higher: number, lower: number): Reason[] {
    const { groupOf, input } = this.field;
    if (input.pairBy === "rank") return this.forRanks(higher, lower);
    return groupOf[higher] === groupOf[lower]
      ? this.forResidents(higher, lower)
      : this.forFloat(higher, lower);
  }

  /** Accounts for those ranked between the two whom no higher table has taken. */
  private forRanks(higher: number, lower: number): Reason[] {
    const { field, mates } = this;
    const reasons = [this.fact("ranks", [higher, lower], this.score(higher), this.score(lower))];
    for (let other = higher + 1; other < lower && reasons.length <= MOST_NAMED; other++) {
      if (mates[other] < higher) continue;
      const drewBye = mates[other] === field.bye && field.input.bye === "random";
      const isNeeded = this.isLadder && field.isFresh(higher, other) && !drewBye;
      reasons.push(isNeeded ? this.fact("needed-below", [higher, other]) : this.ruledOut(higher, other));
    }
    return reasons;
  }

  private forResidents(higher: number, lower: number): Reason[] {
    const { field, places } = this;
    const { order, pairBy } = field.input;
    const seats = this.residents[field.groupOf[higher]];
    const group =
      pairBy === "rating"
        ? this.fact("ratings", [higher, lower], this.score(higher), this.score(lower))
        : this.fact(
            order,
            [higher, lower],
            this.score(higher),
            seats.length,
            places[higher] + 1,
            places[lower] + 1,
          );
    const natural = seats[naturalPartner(field, places[higher], seats.length)];
    return natural === lower || order === "random" ? [group] : [group, this.ruledOut(higher, natural)];
  }

  private forFloat(higher: number, lower: number): Reason[] {
    const { field, mates } = this;
    const byRating = field.input.pairBy === "rating";
    const reasons = [
      this.fact(byRating ? "ratings" : "float", [higher, lower], this.score(higher), this.score(lower)),
    ];
    if (!byRating) {
      const { end } = field.groups[field.groupOf[higher]];
      const above = field.bye !== NONE && mates[field.bye] < end ? end - 1 : end;
      if (above % 2 === 1) reasons.push(this.fact("odd-group", [], above, this.score(higher)));
      const again = [higher, lower].filter((seat) => field.floatedLast[seat]);
      if (again.length > 0) reasons.push(this.fact("floats-again", again));
      const lowest = this.residents[field.groupOf[higher]].at(-1) ?? NONE;
      if (lowest > higher) reasons.push(this.ruledOut(lower, lowest));
      else reasons.push(this.fact("lowest-floats", [higher]));
    }
    for (const seat of [higher, lower]) {
      for (const other of this.nearer(seat, byRating ? 1 : MOST_NAMED))
        reasons.push(this.ruledOut(seat, other));
    }
    return reasons;
  }

  /** The closest seats whose score is nearer than the opponent's. */
  private nearer(seat: number, count: number): number[] {
    const { scores } = this.field;
    const gap = (other: number) => Math.abs((scores[other] ?? Infinity) - scores[seat]);
    const found: number[] = [];
    for (let above = seat - 1, below = seat + 1; found.length < count; ) {
      const other = gap(above) <= gap(below) ? above-- : below++;
      if (gap(other) >= gap(this.mates[seat])) break;
      found.push(other);
    }
    return found;
  }

  private ruledOut(seat: number, other: number): Reason {
    const { field, mates } = this;
    if (!field.isFresh(seat, other)) return this.fact("met", [seat, other], this.lastMet(seat, other));
    if (field.keptApart(seat, other)) return this.fact("kept-apart", [seat, other]);
    if (mates[other] === field.bye) return this.fact("has-bye", [seat, other]);
    const [obstacle, ...values] = this.obstacle(seat, other);
    if (obstacle === "sides" && deniedClaim(field.dueSides[seat], field.dueSides[other]) !== CLAIM.none) {
      return this.fact("same-side", [seat, other], field.dueSides[seat] > 0 ? 0 : 1);
    }
    return this.fact(`swap-${obstacle}`, [seat, other, mates[seat], mates[other]], ...values);
  }

  /** What speaks against pairing two seats, and their present opponents with each other. */
  private obstacle(seat: number, other: number): [Obstacle, ...number[]] {
    const { costs, field } = this;
    const [left, otherLeft] = [this.mates[seat], this.mates[other]];
    if (!field.isFresh(left, otherLeft)) return ["rematch", this.lastMet(left, otherLeft)];
    const now = costs.of(seat, left) + costs.of(other, otherLeft);
    const swapped = costs.of(seat, other) + costs.of(left, otherLeft);
    if (swapped < now) return ["look-ahead"];
    const criterion = costs.firstDifference(swapped, now);
    return [
      criterion === "apart" || criterion === "gaps" || criterion === "sides" || criterion === "floats"
        ? criterion
        : "equal",
    ];
  }

  private forSides(higher: number, lower: number, higherIsFirst: boolean): Reason {
    const [higherDue, lowerDue] = [this.field.dueSides[higher], this.field.dueSides[lower]];
    const lowerDecides = Math.abs(lowerDue) > Math.abs(higherDue);
    const claim = Math.abs(lowerDecides ? lowerDue : higherDue);
    const side = higherIsFirst === lowerDecides ? 1 : 0;
    const [decider, other] = lowerDecides ? [lower, higher] : [higher, lower];
    if (claim !== CLAIM.none && higherDue === lowerDue)
      return this.fact("side-by-rank", [higher, lower], side);
    const clash = deniedClaim(higherDue, lowerDue) !== CLAIM.none;
    return this.fact(SIDE_CODES[claim], clash ? [decider, other] : [decider], side);
  }

  private lastMet(a: number, b: number): number {
    const { input, players } = this.field;
    return input.players[players[a]].card.findLast(({ opponent }) => opponent === players[b])?.round ?? 0;
  }

  /** The points, the rating or the place: whichever is paired by. */
  private score(seat: number): number {
    return this.field.input.pairBy === "rank" ? seat + 1 : fromMillipoints(this.field.scores[seat]);
  }

  private fact(code: SwissReasonCode, seats: number[], ...values: number[]): Reason {
    const players = seats.map((seat) => this.field.players[seat]);
    return values.length > 0 ? { code, players, values } : { code, players };
  }
}
