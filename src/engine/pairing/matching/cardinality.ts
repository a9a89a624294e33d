import { NONE } from "./graph.ts";

/** Whether two different vertices may be matched. It must be symmetric. */
export type Compatible = (a: number, b: number) => boolean;

/**
 * A largest matching on vertices `0` to `size - 1`, as each vertex's partner or -1. No edge is stored, so a
 * dense graph costs little more than one pass. Whoever `start` matches stays matched, if perhaps to another.
 */
export function maximumMatching(size: number, compatible: Compatible, start?: ArrayLike<number>): Int32Array {
  const mates = start ? Int32Array.from(start) : new Int32Array(size).fill(NONE);
  let unmatched = matchGreedily(mates, compatible);
  if (unmatched.length < 2) return mates;
  const tree = new AlternatingTree(mates, compatible);
  while (unmatched.length > 1) {
    const [root, ...others] = unmatched;
    tree.augment(root, others);
    unmatched = others.filter((vertex) => mates[vertex] === NONE);
  }
  return mates;
}

/** Returns the vertices left over. */
function matchGreedily(mates: Int32Array, compatible: Compatible): number[] {
  const waiting: number[] = [];
  for (let vertex = 0; vertex < mates.length; vertex++) {
    if (mates[vertex] !== NONE) continue;
    const place = waiting.findIndex((other) => compatible(other, vertex));
    if (place < 0) {
      waiting.push(vertex);
      continue;
    }
    mates[vertex] = waiting.splice(place, 1)[0];
    mates[mates[vertex]] = vertex;
  }
  return waiting;
}

const OUTSIDE = 0;
const EVEN = 1;
const ODD = 2;
/** In a tree that found no path: no later path can pass through it. */
const SPENT = 3;

/** Edmonds' search for an augmenting path, with blossoms kept as disjoint sets. */
class AlternatingTree {
  private readonly mates: Int32Array;
  private readonly compatible: Compatible;
  private readonly labels: Uint8Array;
  /** The unmatched edge by which a path to the root leaves each vertex. */
  private readonly links: Int32Array;
  private readonly bases: Int32Array;
  private readonly visits: Int32Array;
  private visit = 0;
  private evens: number[] = [];

  constructor(mates: Int32Array, compatible: Compatible) {
    this.mates = mates;
    this.compatible = compatible;
    this.labels = new Uint8Array(mates.length);
    this.links = new Int32Array(mates.length);
    this.bases = mates.map((_, vertex) => vertex);
    this.visits = new Int32Array(mates.length);
  }

  augment(root: number, targets: readonly number[]): void {
    this.evens = [];
    this.makeEven(root);
    const label = this.search(targets) ? OUTSIDE : SPENT;
    for (const vertex of this.evens) {
      this.bases[vertex] = vertex;
      this.labels[vertex] = label;
    }
    for (const [vertex, old] of this.labels.entries()) if (old === ODD) this.labels[vertex] = label;
  }

  /** Each new even vertex is tried against the targets before the tree grows any further. */
  private search(targets: readonly number[]): boolean {
    const { mates, labels, evens } = this;
    let tried = 0;
    for (const vertex of evens) {
      for (let other = 0; other <= mates.length; other++) {
        while (tried < evens.length) if (this.finishFrom(evens[tried++], targets)) return true;
        if (labels[other] === EVEN) {
          if (this.base(other) !== this.base(vertex) && this.compatible(vertex, other))
            this.shrink(vertex, other);
        } else if (labels[other] === OUTSIDE && mates[other] !== NONE && this.compatible(vertex, other)) {
          labels[other] = ODD;
          this.links[other] = vertex;
          this.makeEven(mates[other]);
        }
      }
    }
    return false;
  }

  private finishFrom(even: number, targets: readonly number[]): boolean {
    const target = targets.find((vertex) => this.compatible(even, vertex));
    if (target === undefined) return false;
    this.links[target] = even;
    for (let vertex = target; vertex !== NONE; ) {
      const partner = this.links[vertex];
      const displaced = this.mates[partner];
      this.mates[vertex] = partner;
      this.mates[partner] = vertex;
      vertex = displaced;
    }
    return true;
  }

  private shrink(a: number, b: number): void {
    const base = this.commonBase(a, b);
    for (const vertex of [...this.turnBack(a, b, base), ...this.turnBack(b, a, base)]) {
      this.bases[this.base(vertex)] = base;
      if (this.labels[vertex] === ODD) this.makeEven(vertex);
    }
  }

  /** Links one side of a new blossom the other way round, and returns its vertices. */
  private turnBack(from: number, across: number, base: number): number[] {
    const side: number[] = [];
    for (let vertex = from, previous = across; this.base(vertex) !== base; vertex = this.links[previous]) {
      this.links[vertex] = previous;
      previous = this.mates[vertex];
      side.push(vertex, previous);
    }
    return side;
  }

  private commonBase(first: number, second: number): number {
    this.visit++;
    for (let vertex = first, other = second; ; [vertex, other] = [other, vertex]) {
      if (vertex === NONE) continue;
      const base = this.base(vertex);
      if (this.visits[base] === this.visit) return base;
      this.visits[base] = this.visit;
      vertex = this.mates[base] === NONE ? NONE : this.links[this.mates[base]];
    }
  }

  private base(vertex: number): number {
    const { bases } = this;
    let base = vertex;
    while (bases[base] !== base) {
      bases[base] = bases[bases[base]];
      base = bases[base];
    }
    return base;
  }

  private makeEven(vertex: number): void {
    this.labels[vertex] = EVEN;
    this.evens.push(vertex);
  }
}
