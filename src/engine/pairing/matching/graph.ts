/** No vertex, arc or mate. */
export const NONE = -1;

/** An undirected graph on vertices `0` to `size - 1`. Edge `e` is the two arcs `2e` and `2e + 1`. */
export class WeightedGraph {
  /** It may grow between one solution and the next. */
  size: number;
  /** The vertex that each arc leaves. Arc `a ^ 1` runs the other way. */
  readonly tails: number[] = [];
  /** By edge. */
  readonly weights: bigint[] = [];

  constructor(size: number) {
    this.size = size;
  }

  /** Returns the edge's number. Edges added earlier are tried first among equals. */
  addEdge(a: number, b: number, weight: bigint): number {
    this.tails.push(a, b);
    return this.weights.push(weight) - 1;
  }
}

/** The arcs that leave vertex `v` are `arcs[starts[v]]` up to `arcs[starts[v + 1]]`. */
export interface Adjacency {
  starts: Int32Array;
  arcs: Int32Array;
}

export function adjacency({ size, tails }: WeightedGraph): Adjacency {
  const starts = new Int32Array(size + 1);
  for (let arc = 0; arc < tails.length; arc++) starts[tails[arc] + 1]++;
  for (let vertex = 0; vertex < size; vertex++) starts[vertex + 1] += starts[vertex];
  const next = starts.slice();
  const arcs = new Int32Array(tails.length);
  for (let arc = 0; arc < tails.length; arc++) arcs[next[tails[arc]]++] = arc;
  return { starts, arcs };
}

/**
 * What one unit of each criterion must weigh, most important first, for a sum of weights to compare
 * criterion by criterion. `spans[i]` bounds how far criterion `i` can differ between two whole matchings.
 */
export function lexicographicUnits(spans: readonly (number | bigint)[]): bigint[] {
  const units = new Array<bigint>(spans.length);
  let unit = 1n;
  for (let level = spans.length - 1; level >= 0; level--) {
    units[level] = unit;
    unit *= BigInt(spans[level]) + 1n;
  }
  return units;
}
