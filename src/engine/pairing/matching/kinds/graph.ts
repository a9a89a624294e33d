/**
 * A nearly complete graph, never written out. Its vertices come in few kinds, an edge's cost depends
 * only on the kinds of its ends, and a few edges are barred one by one. Matching it takes time in
 * proportion to the vertices and the square of the kinds, not to the edges.
 */
export interface KindGraph {
  /** The vertices to match: whole numbers below `size`. */
  vertices: readonly number[];
  size: number;
  kind(vertex: number): number;
  /**
   * Even and not negative, or `null` where the two kinds cannot meet. Each argument stands for its
   * kind, so both may be the same vertex.
   */
  cost(one: number, other: number): bigint | null;
  barred(one: number, other: number): boolean;
}

export type Label = "unreached" | "inner" | "outer";

export class Vertex {
  readonly id: number;
  readonly kind: number;
  /** The vertex's own dual plus those of all the blossoms around it. */
  dual: bigint;
  /** The vertex as a node of its own, and the outermost node that holds it. */
  readonly leaf: Node;
  top: Node;
  cohort: Cohort;
  pooled = false;
  scanned = false;

  constructor(id: number, kind: number, dual: bigint) {
    this.id = id;
    this.kind = kind;
    this.dual = dual;
    this.leaf = new Node([this], NO_CHILDREN);
    this.top = this.leaf;
    this.cohort = NO_COHORT;
  }
}

/** An edge, seen from the node that holds `near`. */
export interface Edge {
  near: Vertex;
  far: Vertex;
}

/** A vertex, or a blossom: an odd set that can be matched within itself but for any one vertex. */
export class Node {
  readonly members: readonly Vertex[];
  readonly children: readonly Node[];
  parent: Node | null = null;
  dual = 0n;
  matched: Edge | null = null;
  // The rest belongs to the search.
  label: Label = "unreached";
  reachedBy: Edge | null = null;
  base: Node = this;
  visit = 0;

  constructor(members: readonly Vertex[], children: readonly Node[]) {
    this.members = members;
    this.children = children;
  }
}

/** Vertices of one kind and one dual. Barred edges apart, the same edges are tight for all of them. */
export class Cohort {
  /** Any vertex of this kind. */
  readonly sample: number;
  readonly dual: bigint;
  tight: Cohort[] | null = null;
  readonly exposed: Vertex[] = [];
  readonly unreached: Vertex[] = [];
  /** Outer vertices, in lists that each lie within one blossom. */
  outer: Vertex[][] = [];
  /** How many more vertices the search may take from here in its current wave. */
  quota = 0;

  constructor(sample: number, dual: bigint) {
    this.sample = sample;
    this.dual = dual;
  }
}

const NO_CHILDREN: readonly Node[] = [];
const NO_COHORT = new Cohort(-1, 0n);

export function match(near: Vertex, far: Vertex): void {
  near.top.matched = { near, far };
  far.top.matched = { near: far, far: near };
}

/** Sorts the vertices of `nodes` into fresh cohorts, and makes each node their outermost. */
export function formCohorts(nodes: readonly Node[]): Cohort[] {
  const byKind = new Map<number, Cohort[]>();
  const cohorts: Cohort[] = [];
  for (const node of nodes) {
    for (const vertex of node.members) {
      let ofKind = byKind.get(vertex.kind);
      if (ofKind === undefined) {
        ofKind = [];
        byKind.set(vertex.kind, ofKind);
      }
      let at = 0;
      while (at < ofKind.length && ofKind[at].dual !== vertex.dual) at++;
      if (at === ofKind.length) {
        ofKind.push(new Cohort(vertex.id, vertex.dual));
        cohorts.push(ofKind[at]);
      }
      vertex.cohort = ofKind[at];
      vertex.top = node;
    }
  }
  return cohorts;
}
