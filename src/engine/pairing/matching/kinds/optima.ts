import { type CheapestMatching, cheapestMatching, type Start } from "./cheapest.ts";
import type { KindGraph } from "./graph.ts";

/** The least cost that a graph can hold. The graph given to `Optima` must count in larger steps. */
const NUDGE = 2n;
export const COST_STEP_BITS = 2n;

/** Which edges are still open. It may only narrow, and must keep the current matching. */
export interface Restriction {
  /** Below `ROLES`. `allows` must depend on nothing but roles and kinds. */
  role(vertex: number): number;
  allows(one: number, other: number): boolean;
}
const ROLES = 4;

/**
 * All the cheapest perfect matchings of a graph, narrowed one choice at a time. One of them is kept
 * as a witness. A choice is refused by the duals, or granted by rearranging the witness; only when
 * neither works is the matching repaired by search, which also sharpens the duals.
 */
export class Optima {
  /** The witness: each vertex's partner. */
  readonly mate: Int32Array;
  private readonly whole: KindGraph;
  private readonly settled: Uint8Array;
  private restriction: Restriction = { role: () => 0, allows: () => true };
  private proof: CheapestMatching;
  /** The vertex whose dual in `proof.paid` is too high by a nudge. */
  private nudged = -1;

  constructor(graph: KindGraph, start?: Start) {
    this.whole = graph;
    this.settled = new Uint8Array(graph.size);
    this.proof = solve(graph, start);
    this.mate = this.proof.mate;
  }

  restrict(restriction: Restriction): void {
    this.restriction = restriction;
  }

  /** Fixes a vertex's edge in the witness for good. */
  settle(vertex: number): void {
    this.settled[vertex] = 1;
    this.settled[this.mate[vertex]] = 1;
  }

  /**
   * Makes the witness match `vertex` to one of `wanted`, if any cheapest matching does. After a yes,
   * the caller must settle the vertex or restrict it to `wanted`.
   */
  steer(vertex: number, wanted: readonly number[]): boolean {
    if (wanted.includes(this.mate[vertex])) return true;
    const possible = wanted.filter((other) => this.isPossible(vertex, other));
    if (possible.length === 0) return false;
    if (possible.some((other) => this.swap(vertex, other))) return true;
    return this.rotate(vertex, possible[0]) || this.repair(vertex, new Set(wanted));
  }

  /**
   * Moves the witness to the cheapest matching by a second cost, which is even, not negative, and
   * under 2^`bits` in total. `kind` must tell apart whatever either cost does.
   */
  prefer(second: { kind: KindGraph["kind"]; cost(one: number, other: number): bigint; bits: bigint }): void {
    const open = this.open();
    const cost = (one: number, other: number) => {
      const first = open.cost(one, other);
      return first === null ? null : (first << second.bits) + second.cost(one, other);
    };
    const duals = this.proof.duals.map((dual) => dual << second.bits);
    this.adopt(open, solve({ ...open, kind: second.kind, cost }, { mate: this.mate, duals }));
  }

  private cost(one: number, other: number): bigint | null {
    return this.restriction.allows(one, other) ? this.whole.cost(one, other) : null;
  }

  /** False is certain; true is not. */
  private isPossible(one: number, other: number): boolean {
    if (this.settled[other] === 1) return false;
    const cost = this.cost(one, other);
    if (cost === null) return false;
    const owed = one === this.nudged || other === this.nudged ? cost + NUDGE : cost;
    return owed === this.proof.paid(one, other) && !this.whole.barred(one, other);
  }

  private swap(vertex: number, other: number): boolean {
    return this.rematch([vertex, other, this.mate[other], this.mate[vertex]]);
  }

  /** As `swap`, with a third pair between the two vertices left over. */
  private rotate(vertex: number, other: number): boolean {
    const { mate } = this;
    const cycle = [vertex, other, mate[other], mate[vertex]];
    return this.whole.vertices.some(
      (third) =>
        !cycle.includes(third) &&
        this.isPossible(mate[other], third) &&
        this.rematch([vertex, other, mate[other], third, mate[third], mate[vertex]]),
    );
  }

  /** Pairs off the vertices of an alternating cycle in the order given, if that costs no more. */
  private rematch(cycle: readonly number[]): boolean {
    let extra = 0n;
    for (let at = 0; at < cycle.length; at += 2) {
      const cost = this.cost(cycle[at], cycle[at + 1]);
      if (cost === null || this.whole.barred(cycle[at], cycle[at + 1])) return false;
      extra += cost - (this.whole.cost(cycle[at], this.mate[cycle[at]]) ?? 0n);
    }
    if (extra !== 0n) return false;
    cycle.forEach((vertex, at) => {
      this.mate[vertex] = cycle[at ^ 1];
    });
    return true;
  }

  /** Charges `vertex` a nudge for any partner but the wanted ones, and solves again from the duals. */
  private repair(vertex: number, wanted: ReadonlySet<number>): boolean {
    const open = this.open();
    const kind = (one: number) => (one === vertex ? -1 : 2 * open.kind(one) + (wanted.has(one) ? 1 : 0));
    const cost = (one: number, other: number) => {
      const plain = open.cost(one, other);
      const charged = one === vertex ? !wanted.has(other) : other === vertex && !wanted.has(one);
      return plain !== null && charged ? plain + NUDGE : plain;
    };
    this.proof = solve({ ...open, kind, cost }, { mate: this.mate, duals: this.proof.duals });
    this.adopt(open, this.proof);
    const granted = wanted.has(this.mate[vertex]);
    this.nudged = granted ? -1 : vertex;
    if (!granted) this.proof.duals[vertex] -= NUDGE;
    return granted;
  }

  private open(): KindGraph {
    const { whole, restriction } = this;
    return {
      vertices: whole.vertices.filter((vertex) => this.settled[vertex] === 0),
      size: whole.size,
      kind: (vertex) => whole.kind(vertex) * ROLES + restriction.role(vertex),
      cost: (one, other) => this.cost(one, other),
      barred: whole.barred,
    };
  }

  private adopt(open: KindGraph, { mate }: CheapestMatching): void {
    for (const vertex of open.vertices) this.mate[vertex] = mate[vertex];
  }
}

function solve(graph: KindGraph, start?: Start): CheapestMatching {
  const result = cheapestMatching(graph, start);
  if ("mate" in result) return result;
  throw new Error("The graph has no perfect matching.");
}
