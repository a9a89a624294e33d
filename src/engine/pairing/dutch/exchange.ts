import type { KindGraph } from "../matching/kinds/graph.ts";
import type { Optima } from "../matching/kinds/optima.ts";

/** Players of one kind in one half, nearest to the middle first. */
interface Line {
  places: number[];
  /** How many are priced one by one. The others share a price just under that of the first of them. */
  singled: number;
}

/**
 * Moves the witness to the first exchange (4.3) that allows a best candidate. `remainder` is in
 * order, and S1 is its first `pairs` players.
 *
 * A player of S1 is exchanged unless they are the higher of a pair, and one of S2 if they are. The
 * order of exchanges is then a sum of prices, but pricing everybody would make each a kind of their
 * own. So most share a price that is too low: a cheapest matching that exchanges none of those is
 * cheapest at the true prices too.
 */
export function chooseExchange(
  optima: Optima,
  graph: KindGraph,
  remainder: readonly number[],
  pairs: number,
): void {
  const position = new Int32Array(graph.size).fill(-1);
  remainder.forEach((place, at) => {
    position[place] = at;
  });
  const inS1 = (place: number) => position[place] >= 0 && position[place] < pairs;
  const inS2 = (place: number) => position[place] >= pairs;
  const s1 = remainder.slice(0, pairs);
  if (s1.every((place) => inS2(optima.mate[place]))) return;

  const halves = [s1.toReversed(), remainder.slice(pairs)];
  const lines = halves.flatMap((half) => linesOf(half, graph));
  for (let exact = false; !exact; ) {
    const { price, kinds, bits } = exchangePrices(halves, lines, graph.size);
    const exchanged = (one: number, other: number): number | null => {
      if ((inS1(one) && inS1(other)) || (inS2(one) && inS2(other)))
        return price[one] <= price[other] ? one : other;
      if (inS2(one) || inS2(other)) return null;
      if (inS1(one)) return one;
      return inS1(other) ? other : null;
    };
    optima.prefer({
      kind: (place) => (position[place] < 0 ? -1 - graph.kind(place) : kinds[place]),
      cost: (one, other) => {
        const place = exchanged(one, other);
        return place === null ? 0n : price[place];
      },
      bits,
    });
    exact = true;
    for (const line of lines) {
      const underpriced = line.places.slice(line.singled).filter((place) => {
        const partner = optima.mate[place];
        return exchanged(place, partner) === place;
      });
      if (underpriced.length === 0) continue;
      line.singled = 2 * line.singled + underpriced.length;
      exact = false;
    }
  }
}

function linesOf(half: readonly number[], graph: KindGraph): Line[] {
  const lines = new Map<number, Line>();
  for (const place of half) {
    const line = lines.get(graph.kind(place));
    if (line) line.places.push(place);
    else lines.set(graph.kind(place), { places: [place], singled: 0 });
  }
  return [...lines.values()];
}

/**
 * The digits of a price, highest first, follow 4.3.2: one for the player exchanged; their distance
 * from the middle; and a rebate that puts the lowest of S1, and then the highest of S2, first.
 */
function exchangePrices(halves: readonly number[][], lines: readonly Line[], size: number) {
  const singled = new Set(lines.flatMap((line) => line.places.slice(0, line.singled)));
  const countBits = BigInt((halves[0].length + halves[1].length).toString(2).length);
  const halfStep = 2n << BigInt(singled.size);
  const perPlayer = halfStep << (2n * countBits + 2n);
  const distance = new Int32Array(size);
  const atDistance = (place: number) => perPlayer + 2n * halfStep * BigInt(distance[place]);
  const price = new Array<bigint>(size);
  const kinds = new Int32Array(size);
  let kind = 0;
  let rebate = halfStep;
  for (const half of halves) {
    half.forEach((place, at) => {
      distance[place] = at + 1;
      if (!singled.has(place)) return;
      rebate >>= 1n;
      price[place] = atDistance(place) - rebate;
      kinds[place] = kind++;
    });
  }
  for (const line of lines) {
    const sharing = line.places.slice(line.singled);
    if (sharing.length === 0) continue;
    const shared = atDistance(sharing[0]) - halfStep;
    for (const place of sharing) {
      price[place] = shared;
      kinds[place] = kind;
    }
    kind++;
  }
  return { price, kinds, bits: BigInt(perPlayer.toString(2).length) + countBits };
}
