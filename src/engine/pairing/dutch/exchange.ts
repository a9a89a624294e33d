import type { KindGraph } from "../matching/kinds/graph.ts";
import type { Optima } from "../matching/kinds/optima.ts";

/** The players of one kind in one half, nearest to the middle first. */
interface Line {
  places: number[];
  /** The stretch that is priced one by one. Those before it are expected to be exchanged, those after it not. */
  from: number;
  to: number;
}

/** Players who share a price: a distance from the middle, in half places. */
interface Tier {
  places: readonly number[];
  halfPlaces: number;
}

/** Up to this many exchanged players, a first estimate is not worth its time. */
const FEW = 8;

/**
 * Moves the witness to the first exchange (4.3) that allows a best candidate. `remainder` is in
 * order, and S1 is its first `pairs` players.
 *
 * A player of S1 is exchanged unless they are the higher of a pair, and one of S2 if they are, so
 * the order of exchanges is a sum of prices. But a price for everybody would make each a kind of
 * their own. Instead those expected to be exchanged share a price that is too high, and those not
 * expected share one that is too low. If both expectations hold even so, they hold at the true prices.
 */
export function chooseExchange(
  optima: Optima,
  graph: KindGraph,
  remainder: readonly number[],
  pairs: number,
): void {
  const exchange = new Exchange(optima, graph, remainder, pairs);
  if (exchange.isNeedless()) return;
  let exchanged = exchange.solveExactly();
  if (exchanged.size > FEW) {
    for (let step = exchanged.size >> 2; step > 1; step = Math.floor(step * 0.6)) {
      exchanged = exchange.improve(exchanged, step);
    }
    exchange.expect(exchanged);
    exchanged = exchange.solveExactly();
  }
  while (exchange.widenWhereWrong(exchanged)) exchanged = exchange.solveExactly();
}

class Exchange {
  private readonly optima: Optima;
  private readonly graph: KindGraph;
  private readonly remainder: readonly number[];
  /** By place: the distance from the middle, negative in S1, and 0 outside the remainder. */
  private readonly offset: Int32Array;
  private readonly lines: Line[];

  constructor(optima: Optima, graph: KindGraph, remainder: readonly number[], pairs: number) {
    this.optima = optima;
    this.graph = graph;
    this.remainder = remainder;
    this.offset = new Int32Array(graph.size);
    remainder.forEach((place, at) => {
      this.offset[place] = at < pairs ? at - pairs : at - pairs + 1;
    });
    const halves = [remainder.slice(0, pairs).reverse(), remainder.slice(pairs)];
    this.lines = halves.flatMap((half) => linesOf(half, graph));
  }

  isNeedless(): boolean {
    const { offset, optima } = this;
    return this.remainder.every((place) => offset[place] > 0 || offset[optima.mate[place]] > 0);
  }

  solveExactly(): Set<number> {
    const shared = this.lines.flatMap(({ places, from, to }) => [
      this.tier(places.slice(0, from), from - 1, 1),
      this.tier(places.slice(to), 0, -1),
    ]);
    const singled = this.lines.flatMap(({ places, from, to }) => places.slice(from, to));
    return this.solve(shared, singled);
  }

  /** Lets each line exchange up to `step` players more or fewer, at rough prices. */
  improve(exchanged: ReadonlySet<number>, step: number): Set<number> {
    const tiers = this.lines.flatMap(({ places }) => {
      const count = countIn(exchanged, places);
      const kept = Math.max(0, count - step);
      const [fewer, more] = [places.slice(kept, count), places.slice(count, count + step)];
      return [
        { places: places.slice(0, kept), halfPlaces: 0 },
        this.tier(fewer, fewer.length >> 1, 0),
        this.tier(more, more.length >> 1, 0),
        { places: places.slice(count + step), halfPlaces: 2 * this.remainder.length },
      ];
    });
    return this.solve(tiers, []);
  }

  expect(exchanged: ReadonlySet<number>): void {
    for (const line of this.lines) {
      const count = countIn(exchanged, line.places);
      line.from = Math.max(0, count - 2);
      line.to = count === 0 ? 0 : count + 2;
    }
  }

  /** False if every expectation held. */
  widenWhereWrong(exchanged: ReadonlySet<number>): boolean {
    let widened = false;
    for (const line of this.lines) {
      const { places, from, to } = line;
      const growth = to - from + 2;
      if (countIn(exchanged, places.slice(0, from)) < from) line.from = Math.max(0, from - growth);
      if (countIn(exchanged, places.slice(to)) > 0) line.to = to + growth;
      widened ||= line.from !== from || line.to !== to;
    }
    return widened;
  }

  /** Prices players as the one at `index`, and `extra` half places. */
  private tier(places: readonly number[], index: number, extra: number): Tier {
    return { places, halfPlaces: places.length === 0 ? 0 : 2 * Math.abs(this.offset[places[index]]) + extra };
  }

  /** Returns who is exchanged in the cheapest of the best candidates. */
  private solve(shared: readonly Tier[], singled: readonly number[]): Set<number> {
    const { offset, optima, graph } = this;
    const { price, kinds, bits } = this.prices(shared, singled);
    const whoIsExchanged = (one: number, other: number): number | null => {
      if (offset[one] * offset[other] > 0) return price[one] <= price[other] ? one : other;
      if (offset[one] + offset[other] >= 0 || offset[one] * offset[other] < 0) return null;
      return offset[one] < 0 ? one : other;
    };
    optima.prefer({
      kind: (place) => (offset[place] === 0 ? -1 - graph.kind(place) : kinds[place]),
      cost: (one, other) => {
        const place = whoIsExchanged(one, other);
        return place === null ? 0n : price[place];
      },
      bits,
    });
    const ofPair = (place: number) =>
      whoIsExchanged(Math.min(place, optima.mate[place]), Math.max(place, optima.mate[place]));
    return new Set(this.remainder.filter((place) => ofPair(place) === place));
  }

  /**
   * The digits of a price follow 4.3.2, highest first: one for being exchanged at all; the distance
   * from the middle; and a rebate that favours the lowest of S1, and then the highest of S2.
   */
  private prices(shared: readonly Tier[], singled: readonly number[]) {
    const { offset } = this;
    const countBits = BigInt(this.remainder.length.toString(2).length);
    const halfPlace = 2n << BigInt(singled.length);
    const perPlayer = halfPlace << (2n * countBits + 2n);
    const rebateOrder = (one: number, other: number) =>
      offset[one] < 0 && offset[other] < 0 ? other - one : one - other;
    const tiers = [...singled.toSorted(rebateOrder).map((place) => this.tier([place], 0, 0)), ...shared];
    const price = new Array<bigint>(this.graph.size);
    const kinds = new Int32Array(this.graph.size);
    tiers.forEach(({ places, halfPlaces }, kind) => {
      const rebate = kind < singled.length ? halfPlace >> BigInt(kind + 1) : 0n;
      const own = perPlayer + halfPlace * BigInt(halfPlaces) - rebate;
      for (const place of places) {
        price[place] = own;
        kinds[place] = kind;
      }
    });
    return { price, kinds, bits: BigInt(perPlayer.toString(2).length) + countBits };
  }
}

function linesOf(half: readonly number[], graph: KindGraph): Line[] {
  const lines = new Map<number, Line>();
  for (const place of half) {
    const line = lines.get(graph.kind(place));
    if (line) line.places.push(place);
    else lines.set(graph.kind(place), { places: [place], from: 0, to: 0 });
  }
  return [...lines.values()];
}

const countIn = (set: ReadonlySet<number>, places: readonly number[]): number =>
  places.filter((place) => set.has(place)).length;
