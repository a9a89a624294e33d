import {
  type Cohort,
  type Edge,
  formCohorts,
  type KindGraph,
  match,
  type Node,
  type Vertex,
} from "./graph.ts";

/**
 * Edmonds' search for a largest matching of `nodes` over tight edges. It goes cohort by cohort, not
 * edge by edge. A tree that finds no augmenting path keeps its labels, for the next change of duals.
 */
export class Forest {
  readonly cohorts: readonly Cohort[];
  private readonly graph: KindGraph;
  private readonly nodes: readonly Node[];
  /** What the blossoms around all of `nodes` add to the dual of each vertex. */
  private readonly shared: bigint;
  private tree: Node[] = [];
  private queue: Vertex[] = [];
  private visits = 0;

  constructor(graph: KindGraph, nodes: readonly Node[], shared = 0n) {
    this.graph = graph;
    this.nodes = nodes;
    this.shared = shared;
    this.cohorts = formCohorts(nodes);
    for (const node of nodes) {
      for (const vertex of node.members) {
        vertex.pooled = false;
        if (node.matched === null) vertex.cohort.exposed.push(vertex);
      }
      this.release(node);
    }
  }

  /** Augments as often as it can, and says whether every node is now matched. */
  matchAll(): boolean {
    let perfect = true;
    for (const node of this.nodes) {
      if (node.matched !== null) continue;
      this.tree = [];
      const augmented = this.matchDirectly(node) || this.search(node);
      if (augmented) for (const reached of this.tree) this.release(reached);
      else perfect = false;
    }
    return perfect;
  }

  private release(node: Node): void {
    node.label = "unreached";
    node.reachedBy = null;
    node.base = node;
    node.visit = 0;
    for (const vertex of node.members) {
      vertex.scanned = false;
      if (vertex.pooled || node.matched === null) continue;
      vertex.pooled = true;
      vertex.cohort.unreached.push(vertex);
    }
  }

  private tightCohorts(cohort: Cohort): Cohort[] {
    if (cohort.tight === null) {
      const own = cohort.dual - 2n * this.shared;
      cohort.tight = this.cohorts.filter((other) => {
        const cost = this.graph.cost(cohort.sample, other.sample);
        return cost !== null && cost === own + other.dual;
      });
    }
    return cohort.tight;
  }

  private matchDirectly(root: Node): boolean {
    root.label = "outer";
    this.tree.push(root);
    return this.augmentFrom(root.members[0]);
  }

  /**
   * Grows the tree in waves that each take twice as many vertices from a cohort as the last. One
   * vertex usually does as well as its whole cohort, so a search that succeeds stays small.
   */
  private search(root: Node): boolean {
    this.queue = [...root.members];
    for (const cohort of this.cohorts) if (cohort.outer.length > 0) cohort.outer = [];
    for (let quota = 1; this.queue.length > 0; quota *= 2) {
      for (const cohort of this.cohorts) cohort.quota = quota;
      const unfinished: Vertex[] = [];
      for (const vertex of this.queue) {
        if (!vertex.scanned) {
          if (this.augmentFrom(vertex)) return true;
          this.closeCycles(vertex);
          vertex.scanned = true;
        }
        if (!this.growFrom(vertex)) unfinished.push(vertex);
      }
      this.queue = unfinished;
    }
    return false;
  }

  private augmentFrom(vertex: Vertex): boolean {
    for (const { exposed } of this.tightCohorts(vertex.cohort)) {
      for (let at = exposed.length - 1; at >= 0; at--) {
        const end = exposed[at];
        if (end.top.matched !== null || end.top.label !== "unreached") removeAt(exposed, at);
        else if (!this.graph.barred(vertex.id, end.id)) {
          this.tree.push(end.top);
          flipPath({ near: end, far: vertex });
          return true;
        }
      }
    }
    return false;
  }

  /** Adds matched neighbours to the tree. False if a quota ran out first. */
  private growFrom(vertex: Vertex): boolean {
    let finished = true;
    for (const cohort of this.tightCohorts(vertex.cohort)) {
      const { unreached } = cohort;
      for (let at = unreached.length - 1; at >= 0; at--) {
        if (cohort.quota === 0) {
          finished = false;
          break;
        }
        const next = unreached[at];
        if (next.top.label === "unreached") {
          if (this.graph.barred(vertex.id, next.id)) continue;
          cohort.quota--;
          next.top.label = "inner";
          next.top.reachedBy = { near: next, far: vertex };
          const partner = across(next.top.matched);
          this.tree.push(next.top, partner);
          this.makeOuter(partner);
        }
        next.pooled = false;
        removeAt(unreached, at);
      }
    }
    return finished;
  }

  private makeOuter(node: Node): void {
    node.label = "outer";
    for (const vertex of node.members) this.queue.push(vertex);
  }

  /** Shrinks the odd cycles through `vertex` and the outer vertices scanned before it. */
  private closeCycles(vertex: Vertex): void {
    for (const { outer } of this.tightCohorts(vertex.cohort)) {
      let joined: Vertex[] | null = null;
      for (let at = outer.length - 1; at >= 0; at--) {
        const list = outer[at];
        if (baseOf(list[0].top) !== baseOf(vertex.top)) {
          const other = list.find(({ id }) => !this.graph.barred(vertex.id, id));
          if (other === undefined) continue;
          this.shrink(vertex, other);
        }
        joined = joined === null ? list : join(joined, list);
        removeAt(outer, at);
      }
      if (joined !== null) outer.push(joined);
    }
    const { outer } = vertex.cohort;
    const last = outer.at(-1);
    if (last !== undefined && baseOf(last[0].top) === baseOf(vertex.top)) last.push(vertex);
    else outer.push([vertex]);
  }

  private shrink(one: Vertex, other: Vertex): void {
    const base = this.commonAncestor(one.top, other.top);
    this.shrinkSide({ near: one, far: other }, base);
    this.shrinkSide({ near: other, far: one }, base);
  }

  private commonAncestor(one: Node, other: Node): Node {
    const visit = ++this.visits;
    let climbing: Node | null = one;
    let waiting: Node | null = other;
    for (;;) {
      let above: Node | null = null;
      if (climbing !== null) {
        const base = baseOf(climbing);
        if (base.visit === visit) return base;
        base.visit = visit;
        if (base.matched !== null) above = across(across(base.matched).reachedBy);
      }
      climbing = waiting;
      waiting = above;
    }
  }

  private shrinkSide(bridge: Edge, base: Node): void {
    for (let edge = bridge; baseOf(edge.near.top) !== base; ) {
      const node = edge.near.top;
      const partner = across(node.matched);
      node.reachedBy = edge;
      if (partner.label === "inner") this.makeOuter(partner);
      if (node.base === node) node.base = base;
      if (partner.base === partner) partner.base = base;
      const { near, far } = present(partner.reachedBy);
      edge = { near: far, far: near };
    }
  }
}

/** The base of the blossom that the search has shrunk `node` into. */
export function baseOf(node: Node): Node {
  let base = node;
  while (base.base !== base) {
    base.base = base.base.base;
    base = base.base;
  }
  return base;
}

function flipPath(last: Edge): void {
  for (let edge: Edge | null = last; edge !== null; ) {
    const displaced: Edge | null = edge.far.top.matched;
    match(edge.near, edge.far);
    edge = displaced === null ? null : displaced.far.top.reachedBy;
  }
}

function present(edge: Edge | null): Edge {
  if (edge === null) throw new Error("The alternating tree is broken.");
  return edge;
}

const across = (edge: Edge | null): Node => present(edge).far.top;

function removeAt<T>(items: T[], at: number): void {
  items[at] = items[items.length - 1];
  items.pop();
}

function join(one: Vertex[], other: Vertex[]): Vertex[] {
  if (one.length < other.length) return join(other, one);
  for (const vertex of other) one.push(vertex);
  return one;
}
