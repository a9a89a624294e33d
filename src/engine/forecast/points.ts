// What is certain from points alone, whatever the tie-breaks would say.
import { type Millipoints, type PointSystem, toMillipoints, unplayedPoints } from "../points.ts";
import { type Claim, directionOf, type Outcome, rivalsToRefute, seenFrom } from "./claim.ts";
import { greatestDivisor } from "./inequalities.ts";
import { canReach, type Duel } from "./race.ts";

/** A match that is still to be played, with the outcomes that its first side can have. */
export interface Pending {
  players: readonly [number, number];
  outcomes: readonly Outcome[];
}

/** One group of an unfinished table. */
export interface Position {
  system: PointSystem;
  /** With whatever is already sure to come, such as a requested bye. */
  points: readonly Millipoints[];
  /** In round order. */
  pending: readonly Pending[];
  /** For each player, the Swiss rounds for which they are still to be paired. */
  roundsToPair: readonly number[];
  /** For each of those rounds, how many are to be paired. */
  fieldSizes: readonly number[];
  /** Whether players leave the pairing on reaching so many wins or losses. */
  mayLeave: boolean;
}

/** Points are signed here so that more is always what a rival wants, in either direction. */
class Bounds {
  readonly position: Position;
  readonly worth: Record<Outcome, number>;
  /** The least and the most that a round not yet paired can bring. */
  readonly round: { least: number; most: number };
  readonly least: number[];
  readonly most: number[];
  readonly matchesOf: Pending[][];
  readonly #highestFirst: { least: Float64Array; most: Float64Array };

  constructor(position: Position, direction: number) {
    const { system, points, pending, roundsToPair, fieldSizes, mayLeave } = position;
    const signed = (value: number): number => direction * toMillipoints(value);
    this.position = position;
    this.worth = { win: signed(system.win), draw: signed(system.draw), loss: signed(system.loss) };
    const gains = Object.values(this.worth);
    if (mayLeave || fieldSizes.some((size) => size % 2 === 1))
      gains.push(direction * unplayedPoints("pairing-bye", system));
    if (mayLeave) gains.push(0, direction * unplayedPoints("zero-bye", system));
    this.round = { least: Math.min(...gains), most: Math.max(...gains) };
    this.least = points.map((own, player) => direction * own + roundsToPair[player] * this.round.least);
    this.most = points.map((own, player) => direction * own + roundsToPair[player] * this.round.most);
    this.matchesOf = points.map(() => []);
    for (const match of pending) {
      match.players.forEach((player, side) => {
        this.least[player] += Math.min(...this.gains(match, side));
        this.most[player] += Math.max(...this.gains(match, side));
        this.matchesOf[player].push(match);
      });
    }
    const sorted = (values: number[]) => Float64Array.from(values).sort().reverse();
    this.#highestFirst = { least: sorted(this.least), most: sorted(this.most) };
  }

  gains({ outcomes }: Pending, side: number): number[] {
    return outcomes.map((outcome) => this.worth[seenFrom(side, outcome)]);
  }

  /** The `count`th highest bound among everyone but `player`. */
  nth(bound: "least" | "most", count: number, player: number): number {
    const sorted = this.#highestFirst[bound];
    return sorted[this[bound][player] >= sorted[count - 1] ? count : count - 1];
  }
}

/** Gives a judge of claims about one position. Its `true` is a proof. */
export function pointsJudge(position: Position): (claim: Claim) => boolean {
  const { win, draw, loss } = position.system;
  // The proofs take it that a player's worst result is the opponent's best.
  if (win < draw || draw < loss) return () => false;
  const views = new Map<number, Bounds>();
  const verdicts = new Map<string, boolean>();
  return (claim) => {
    const direction = directionOf(claim);
    const bounds = views.get(direction) ?? new Bounds(position, direction);
    views.set(direction, bounds);
    const key = signature(bounds, claim);
    const verdict = verdicts.get(key) ?? isProven(bounds, claim);
    verdicts.set(key, verdict);
    return verdict;
  };
}

/** In a Swiss, players on the same points whose opponents are too have the same case. */
function signature(
  { least, most, matchesOf, position }: Bounds,
  { player, outlook, given, top }: Claim,
): string {
  const involved = [player, ...(matchesOf[player][0]?.players ?? [])];
  const isSimple = involved.every((other) => matchesOf[other].length <= 1);
  const facts = involved.map((other) =>
    isSimple ? [least[other], most[other], position.roundsToPair[other]] : other,
  );
  return [outlook, given, top, isSimple, ...facts].join();
}

function isProven(bounds: Bounds, claim: Claim): boolean {
  const { player, given } = claim;
  const { worth, matchesOf, position } = bounds;
  const wanted = rivalsToRefute(claim, position.points.length);
  if (wanted <= 0 || wanted >= position.points.length) return wanted > 0;

  // The player does as badly as possible, which also gives each opponent the most.
  const worst = directionOf(claim) > 0 ? "loss" : "win";
  const results = matchesOf[player].map((_, index) => (index === 0 && given ? given : worst));
  const leastInNext = results.length > 0 ? worth[worst] : bounds.round.least;
  const target = bounds.least[player] + (given ? worth[given] - leastInNext : 0);
  if (bounds.nth("most", wanted, player) < target) return true;
  if (bounds.nth("least", wanted, player) >= target) return false;

  const needs = bounds.least.map((least) => target - least);
  matchesOf[player].forEach((match, index) => {
    const side = 1 - match.players.indexOf(player);
    needs[match.players[side]] -= worth[seenFrom(1, results[index])] - Math.min(...bounds.gains(match, side));
  });
  const duels = position.pending
    .filter((match) => !match.players.includes(player))
    .map((match) => duelOf(bounds, match));
  const rivals = needs.map((need, rival): [number, number] => [rival, need]).toSpliced(player, 1);
  return !hasEnoughPoints(bounds, rivals, duels, wanted) || !canWinRace(bounds, rivals, duels, wanted);
}

function duelOf(bounds: Bounds, match: Pending): Duel {
  const [first, second] = [0, 1].map((side) => {
    const gains = bounds.gains(match, side);
    return gains.map((gain) => gain - Math.min(...gains));
  });
  return { players: match.players, gains: first.map((gain, index) => [gain, second[index]]) };
}

type Needs = readonly (readonly [player: number, need: number])[];

/** However the coming rounds are paired, they hand out only so many points. */
function hasEnoughPoints(
  { position, worth, round }: Bounds,
  rivals: Needs,
  duels: readonly Duel[],
  wanted: number,
): boolean {
  if (position.fieldSizes.length === 0 || position.mayLeave) return true;
  const perMatch = Math.max(worth.win + worth.loss, 2 * worth.draw) - 2 * round.least;
  const perRound = (size: number): number =>
    Math.floor(size / 2) * perMatch + (size % 2) * (round.most - round.least);
  const available = position.fieldSizes.reduce(
    (total, size) => total + perRound(size),
    duels.length * perMatch,
  );
  const smallest = Float64Array.from(rivals, ([, need]) => Math.max(0, need))
    .sort()
    .subarray(0, wanted);
  return smallest.reduce((total, need) => total + need, 0) <= available;
}

/** Lets everyone take all they can from the rounds not yet paired, and then plays out the known matches. */
function canWinRace(
  { position, worth, round }: Bounds,
  rivals: Needs,
  duels: readonly Duel[],
  wanted: number,
): boolean {
  // Matches pay in whole steps, so a need may be rounded up to one. That makes the flow bound sharper.
  const step = greatestDivisor(worth.win - worth.loss, worth.draw - worth.loss) || 1;
  const needs = rivals.map(([rival, need]): [number, number] => {
    const rest = need - position.roundsToPair[rival] * (round.most - round.least);
    return [rival, Math.ceil(rest / step) * step];
  });
  return canReach({ needs: new Map(needs), duels }, wanted);
}
