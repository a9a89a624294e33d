import { toMillipoints } from "../../points.ts";
import { seededRandom, shuffled } from "../../random.ts";
import { NONE } from "../matching/index.ts";
import type { PairingPlayer } from "../round.ts";
import type { SwissInput } from "./input.ts";
import { dueSide } from "./sides.ts";

/** The seats from `start` up to `end`, which share a score. */
export interface ScoreGroup {
  start: number;
  end: number;
}

/**
 * The players who are present, in seats numbered from the top of the ranking. An odd field has one more
 * seat, the last, which stands for the bye.
 */
export class Field {
  readonly input: SwissInput;
  /** The player in each seat but the bye's. */
  readonly players: number[];
  /** The number of seats, which is even. */
  readonly size: number;
  /** The bye's seat, or `NONE`. */
  readonly bye: number;
  /** What is paired by, score or rating, in thousandths. By rank, it is minus the place. */
  readonly scores: number[];
  readonly groups: ScoreGroup[] = [];
  readonly groupOf: Int32Array;
  /** See `dueSide`. */
  readonly dueSides: Int8Array;
  readonly floatedLast: Uint8Array;
  readonly byeCounts: number[];
  readonly fewestByes: number;
  /** How often every pair has met. A meeting is a rematch only beyond this. */
  readonly fullCycles: number;
  /** The clubs and other sets to keep apart that each seat belongs to. Empty if there are none at all. */
  readonly circles: number[][];
  /** Seat `s` has met `opponents[opponentStarts[s]]` up to `opponents[opponentStarts[s + 1]]`. */
  private readonly opponents: number[] = [];
  private readonly opponentStarts = [0];

  constructor(input: SwissInput) {
    const scores = pairingScores(input);
    this.input = input;
    this.players = seatingOrder(input, scores);
    const count = this.players.length;
    this.size = count + (count % 2);
    this.bye = count % 2 === 1 ? count : NONE;
    this.scores = this.players.map((player) => scores[player]);
    this.groupOf = new Int32Array(count);
    this.dueSides = new Int8Array(count);
    this.floatedLast = new Uint8Array(count);
    this.byeCounts = new Array<number>(count).fill(0);
    const seats = new Int32Array(input.players.length).fill(NONE);
    for (let seat = 0; seat < count; seat++) seats[this.players[seat]] = seat;
    for (let seat = 0; seat < count; seat++) {
      if (seat === 0 || this.scores[seat] !== this.scores[seat - 1])
        this.groups.push({ start: seat, end: seat });
      this.groupOf[seat] = this.groups.length - 1;
      this.groups[this.groups.length - 1].end++;
      this.readCard(seat, seats);
    }
    if (input.pairBy === "score" && input.rotateFloats !== false) this.findFloats();
    this.fewestByes = this.byeCounts.reduce((fewest, byes) => Math.min(fewest, byes), Infinity);
    this.fullCycles = this.countFullCycles();
    this.circles = circlesBySeat(input, seats, count);
  }

  /** Meetings so far, beyond those of the full cycles. */
  repeats(a: number, b: number): number {
    return this.meetings(a, b) - this.fullCycles;
  }

  mayTakeBye(seat: number): boolean {
    return this.byeCounts[seat] === this.fewestByes;
  }

  /** Whether two seats, the bye's included, can be paired without breaking priority 1. */
  isFresh(a: number, b: number): boolean {
    if (a === this.bye || b === this.bye) return this.mayTakeBye(Math.min(a, b));
    return this.repeats(a, b) === 0;
  }

  keptApart(a: number, b: number): boolean {
    return this.circles.length > 0 && this.circles[a].some((circle) => this.circles[b].includes(circle));
  }

  /** The fewest fresh opponents that any seat has. */
  leastChoice(): number {
    const count = this.players.length;
    const meetings = new Int32Array(count);
    let least = this.size - 1;
    let byeTakers = 0;
    for (let seat = 0; seat < count; seat++) {
      const [start, end] = [this.opponentStarts[seat], this.opponentStarts[seat + 1]];
      let choice = count - 1;
      for (let at = start; at < end; at++) if (meetings[this.opponents[at]]++ === this.fullCycles) choice--;
      for (let at = start; at < end; at++) meetings[this.opponents[at]] = 0;
      const takesBye = this.bye !== NONE && this.mayTakeBye(seat) ? 1 : 0;
      byeTakers += takesBye;
      least = Math.min(least, choice + takesBye);
    }
    return this.bye === NONE ? least : Math.min(least, byeTakers);
  }

  private meetings(a: number, b: number): number {
    let meetings = 0;
    for (let at = this.opponentStarts[a]; at < this.opponentStarts[a + 1]; at++) {
      if (this.opponents[at] === b) meetings++;
    }
    return meetings;
  }

  private readCard(seat: number, seats: Int32Array): void {
    const { card } = this.input.players[this.players[seat]];
    for (const { kind, opponent } of card) {
      if (kind === "pairing-bye" || kind === "full-bye") this.byeCounts[seat]++;
      if (opponent !== null && seats[opponent] >= 0) this.opponents.push(seats[opponent]);
    }
    this.opponentStarts.push(this.opponents.length);
    if (this.input.sides) this.dueSides[seat] = dueSide(card);
  }

  /** A float is a game against someone on another score. A bye is none. */
  private findFloats(): void {
    const { players, round } = this.input;
    const earlierScores = players.map((player) => scoreBefore(player, round - 1));
    for (const [seat, player] of this.players.entries()) {
      const entry = players[player].card.findLast((line) => line.round === round - 1);
      if (entry?.opponent != null && earlierScores[entry.opponent] !== earlierScores[player]) {
        this.floatedLast[seat] = 1;
      }
    }
  }

  private countFullCycles(): number {
    const count = this.players.length;
    if (count < 2 || this.opponents.length < count * (count - 1)) return 0;
    let fewest = Infinity;
    for (let a = 0; a < count && fewest > 0; a++) {
      for (let b = 0; b < a; b++) fewest = Math.min(fewest, this.meetings(a, b));
    }
    return fewest;
  }
}

function scoreBefore({ score, card }: PairingPlayer, round: number): number {
  let earlier = score;
  for (let at = card.length - 1; at >= 0 && card[at].round >= round; at--) earlier -= card[at].points;
  return earlier;
}

/** The unrated are paired as if they had the lowest rating in the field. */
function pairingScores(input: SwissInput): number[] {
  const { players, pairBy } = input;
  if (pairBy === "score") return players.map(({ score }) => Math.round(score));
  if (pairBy === "rank") {
    const scores = players.map(() => 0);
    for (const [place, player] of presentByRank(input).entries()) scores[player] = -toMillipoints(place + 1);
    return scores;
  }
  const lowest = players.reduce((least, { rating }) => Math.min(least, rating ?? least), Infinity);
  return players.map(({ rating }) => toMillipoints(rating ?? (lowest === Infinity ? 0 : lowest)));
}

function presentByRank({ players, ranking }: SwissInput): number[] {
  const everyone = [...players.keys()];
  const ranked = ranking ? [...new Set([...ranking, ...everyone])] : everyone;
  return ranked.filter((player) => players[player]?.present);
}

function seatingOrder(input: SwissInput, scores: number[]): number[] {
  const { order, randomSeed, round } = input;
  const present = presentByRank(input);
  const seated =
    order === "random" ? shuffled(present, seededRandom(randomSeed, "swiss-order", round)) : present;
  return seated.sort((a, b) => scores[b] - scores[a]);
}

function circlesBySeat({ clubs = [], apart = [] }: SwissInput, seats: Int32Array, count: number): number[][] {
  const members = new Map<string, number[]>();
  for (const [player, club] of clubs.entries()) {
    if (club && !members.get(club)?.push(player)) members.set(club, [player]);
  }
  const sets = [...members.values(), ...apart];
  const circles = Array.from({ length: sets.length > 0 ? count : 0 }, (): number[] => []);
  for (const [circle, set] of sets.entries()) {
    for (const player of set) circles[seats[player]]?.push(circle);
  }
  return circles;
}
