import { NONE } from "./graph.ts";

/** An odd cycle of nodes. `arcs[i]` leads from `nodes[i]` to the next node round the cycle. */
export interface Cycle {
  nodes: number[];
  arcs: number[];
}

/**
 * Nested blossoms with their duals. A node is a vertex (below `size`) or a blossom.
 *
 * Only outermost nodes are matched: the inside of a blossom is paired when it is opened. The vertices of an
 * outermost node share a leader, which holds the part of the dual they have in common, and a blossom takes
 * over the leader of its largest child. So closing, opening or repricing a large blossom is cheap.
 */
export class Blossoms {
  readonly size: number;
  /** The matched arc that leaves each outermost node. */
  readonly matched: Int32Array;
  /** For an unmatched node, the vertex that is left over. */
  readonly exposed: Int32Array;
  /** Half of each blossom's dual. */
  readonly halfDuals: bigint[];

  private readonly tails: readonly number[];
  private readonly cycles: Cycle[] = [];
  private readonly spareNodes: number[] = [];
  private readonly leaderOfVertex: Int32Array;
  private readonly leaderOfNode: Int32Array;
  private readonly nodeOfLeader: Int32Array;
  private readonly ownDuals: bigint[];
  private readonly sharedDuals: bigint[];
  // The vertices of a node are a run of one linked list.
  private readonly firstVertex: Int32Array;
  private readonly lastVertex: Int32Array;
  private readonly nextVertex: Int32Array;
  private readonly vertexCounts: Int32Array;

  constructor(tails: readonly number[], duals: readonly bigint[]) {
    const size = duals.length;
    const identity = new Int32Array(2 * size).map((_, node) => node);
    this.size = size;
    this.tails = tails;
    this.matched = new Int32Array(2 * size).fill(NONE);
    this.exposed = identity.slice();
    this.halfDuals = new Array<bigint>(2 * size).fill(0n);
    this.leaderOfVertex = identity.slice(0, size);
    this.leaderOfNode = identity.slice();
    this.nodeOfLeader = identity.slice(0, size);
    this.ownDuals = new Array<bigint>(size).fill(0n);
    this.sharedDuals = [...duals];
    this.firstVertex = identity.slice();
    this.lastVertex = identity;
    this.nextVertex = new Int32Array(size);
    this.vertexCounts = new Int32Array(2 * size).fill(1);
  }

  outermost(vertex: number): number {
    return this.nodeOfLeader[this.leaderOfVertex[vertex]];
  }

  isOutermostBlossom(node: number): boolean {
    return node >= this.size && this.outermost(this.firstVertex[node]) === node;
  }

  dual(vertex: number): bigint {
    const leader = this.leaderOfVertex[vertex];
    const shared = this.sharedDuals[leader];
    return leader === vertex ? shared : shared + this.ownDuals[vertex];
  }

  /** Raises the dual of every vertex in an outermost node, leaving the slack of its inner edges as it is. */
  raise(node: number, amount: bigint): void {
    this.sharedDuals[this.leaderOfNode[node]] += amount;
    if (node >= this.size) this.halfDuals[node] -= amount;
  }

  /** Appends the node's vertices to a list. */
  collect(node: number, list: number[]): void {
    let vertex = this.firstVertex[node];
    for (let left = this.vertexCounts[node]; left > 0; left--) {
      list.push(vertex);
      vertex = this.nextVertex[vertex];
    }
  }

  /** Makes a blossom of a cycle that starts at its base. */
  close(cycle: Cycle): number {
    const { nodes } = cycle;
    const blossom = this.spareNodes.pop() ?? this.size + this.cycles.length;
    this.cycles[blossom - this.size] = cycle;
    let largest = nodes[0];
    let count = this.vertexCounts[largest];
    for (let place = 1; place < nodes.length; place++) {
      const node = nodes[place];
      if (this.vertexCounts[node] > this.vertexCounts[largest]) largest = node;
      count += this.vertexCounts[node];
      this.nextVertex[this.lastVertex[nodes[place - 1]]] = this.firstVertex[node];
    }
    const leader = this.leaderOfNode[largest];
    for (const node of nodes) if (node !== largest) this.follow(node, leader);
    this.leaderOfNode[blossom] = leader;
    this.nodeOfLeader[leader] = blossom;
    this.vertexCounts[blossom] = count;
    this.firstVertex[blossom] = this.firstVertex[nodes[0]];
    this.lastVertex[blossom] = this.lastVertex[nodes[nodes.length - 1]];
    this.matched[blossom] = this.matched[nodes[0]];
    this.exposed[blossom] = this.exposed[nodes[0]];
    this.halfDuals[blossom] = 0n;
    return blossom;
  }

  /** Replaces an outermost blossom by its children, and matches them round the cycle from its present base. */
  open(blossom: number): Cycle {
    const cycle = this.cycles[blossom - this.size];
    const { nodes, arcs } = cycle;
    for (const node of nodes) {
      const leader = this.leaderOfNode[node];
      if (leader !== this.leaderOfNode[blossom]) {
        this.sharedDuals[leader] = this.dual(leader);
        this.follow(node, leader);
      }
      this.nodeOfLeader[leader] = node;
    }
    const outerArc = this.matched[blossom];
    const baseVertex = outerArc === NONE ? this.exposed[blossom] : this.tails[outerArc];
    const base = nodes.indexOf(this.outermost(baseVertex));
    this.matched[nodes[base]] = outerArc;
    this.exposed[nodes[base]] = baseVertex;
    for (let step = 1; step < nodes.length; step += 2) {
      const place = (base + step) % nodes.length;
      this.matched[nodes[place]] = arcs[place];
      this.matched[nodes[(place + 1) % nodes.length]] = arcs[place] ^ 1;
    }
    this.spareNodes.push(blossom);
    return cycle;
  }

  /** Opens a node for as long as it is a blossom that no dual holds together. */
  dissolve(node: number): void {
    const pending = [node];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (next < this.size || this.halfDuals[next] !== 0n) continue;
      for (const child of this.open(next).nodes) pending.push(child);
    }
  }

  private follow(node: number, leader: number): void {
    const difference =
      this.sharedDuals[this.leaderOfVertex[this.firstVertex[node]]] - this.sharedDuals[leader];
    let vertex = this.firstVertex[node];
    for (let left = this.vertexCounts[node]; left > 0; left--) {
      if (difference !== 0n) this.ownDuals[vertex] += difference;
      this.leaderOfVertex[vertex] = leader;
      vertex = this.nextVertex[vertex];
    }
  }
}
