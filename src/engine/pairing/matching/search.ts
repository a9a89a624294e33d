import type { Blossoms } from "./blossoms.ts";
import { type Adjacency, adjacency, NONE, type WeightedGraph } from "./graph.ts";
import { Heap } from "./heap.ts";

// A label is also the rate at which the duals of a node's vertices change with time.
const EVEN = -1;
const OUTSIDE = 0;
const ODD = 1;

/** The earliest known way to finish: along an arc to an unmatched vertex. */
interface Exit {
  time: bigint;
  arc: number;
}

/**
 * Edmonds' primal-dual search, one alternating tree at a time, so that its cost depends on the part of the
 * graph it reaches. Duals are doubled to stay whole: an edge is tight when they add up to twice its weight.
 * Inside the tree they are stored as of time zero, so letting time pass costs nothing.
 */
export class TreeSearch {
  private readonly blossoms: Blossoms;
  private readonly tails: readonly number[];
  private readonly doubledWeights: readonly bigint[];
  private readonly adjacency: Adjacency;
  private readonly labels: Int8Array;
  /** For an odd node, the arc to its parent. An even node reaches its parent by its matched arc. */
  private readonly parentArcs: Int32Array;
  private readonly visits: Int32Array;
  /** Arcs by the time they become tight, and odd blossoms (complemented) by the time their dual runs out. */
  private readonly events = new Heap();
  private treeNodes: number[] = [];
  private evenVertices: number[] = [];
  private visit = 0;
  private now = 0n;
  private exit: Exit | null = null;

  constructor(graph: WeightedGraph, blossoms: Blossoms) {
    this.blossoms = blossoms;
    this.tails = graph.tails;
    this.doubledWeights = graph.weights.map((weight) => weight + weight);
    this.adjacency = adjacency(graph);
    this.labels = new Int8Array(2 * blossoms.size);
    this.parentArcs = new Int32Array(2 * blossoms.size);
    this.visits = new Int32Array(2 * blossoms.size);
  }

  /**
   * Grows a tree from an unmatched node until it is settled, or is `stuck` because it cannot be
   * matched. Past `patience` vertices it is put off: the tree is dropped, but the duals keep their progress.
   */
  settle(root: number, patience: number): "settled" | "postponed" | "stuck" {
    this.now = 0n;
    this.exit = null;
    this.treeNodes = [];
    this.evenVertices = [];
    this.events.clear();
    this.makeEven(root);
    const finished = this.grow(patience);
    if (finished && !this.leave()) return "stuck";
    for (const node of this.treeNodes) this.relabel(node, OUTSIDE);
    for (const node of this.treeNodes) {
      if (this.blossoms.isOutermostBlossom(node)) this.blossoms.dissolve(node);
    }
    return finished ? "settled" : "postponed";
  }

  /** True once nothing is left to happen before the exit. */
  private grow(patience: number): boolean {
    let scanned = 0;
    while (this.exit?.time !== this.now) {
      if (scanned < this.evenVertices.length) {
        if (scanned === patience) return false;
        this.scan(this.evenVertices[scanned++]);
        continue;
      }
      const time = this.events.leastKey;
      if (time === undefined || !this.isBeforeExit(time)) break;
      this.now = time;
      const event = this.events.pop();
      // Events are not withdrawn when the tree changes, so each is checked again here.
      if (event < 0) this.expandIfSpent(~event);
      else if (this.timeOfTightness(event, this.blossoms.dual(this.tails[event])) === time) this.take(event);
    }
    return true;
  }

  private scan(vertex: number): void {
    const { starts, arcs } = this.adjacency;
    const dual = this.blossoms.dual(vertex);
    for (let index = starts[vertex]; index < starts[vertex + 1]; index++) {
      const arc = arcs[index];
      const time = this.timeOfTightness(arc, dual);
      if (time === null || !this.isBeforeExit(time)) continue;
      const node = this.head(arc);
      if (this.labels[node] === OUTSIDE && this.blossoms.matched[node] === NONE) {
        this.exit = { time, arc };
      } else if (time === this.now) this.take(arc);
      else this.events.push(time, arc);
    }
  }

  /** For an arc that leaves an even vertex; `null` if time does not bring it closer. */
  private timeOfTightness(arc: number, tailDual: bigint): bigint | null {
    const node = this.head(arc);
    const label = this.labels[node];
    if (label === ODD || node === this.head(arc ^ 1)) return null;
    const slack = tailDual + this.blossoms.dual(this.tails[arc ^ 1]) - this.doubledWeights[arc >> 1];
    return label === EVEN ? slack >> 1n : slack;
  }

  private take(arc: number): void {
    const node = this.head(arc);
    if (this.labels[node] === EVEN) {
      this.shrink(arc);
      return;
    }
    this.makeOdd(node, arc ^ 1);
    this.makeEven(this.head(this.blossoms.matched[node]));
  }

  private shrink(arc: number): void {
    const base = this.commonAncestor(this.head(arc ^ 1), this.head(arc));
    const down = this.pathUp(this.head(arc ^ 1), base).reverse();
    const up = this.pathUp(this.head(arc), base);
    const nodes = [base, ...down, ...up];
    const arcs = down.map((node) => this.arcUp(node) ^ 1);
    arcs.push(arc);
    for (const node of up) arcs.push(this.arcUp(node));
    for (const node of nodes) {
      if (this.labels[node] === ODD) this.blossoms.collect(node, this.evenVertices);
      this.relabel(node, OUTSIDE);
    }
    this.relabel(this.blossoms.close({ nodes, arcs }), EVEN);
  }

  private commonAncestor(first: number, second: number): number {
    this.visit++;
    for (let node = first, other = second; ; [node, other] = [other, node]) {
      if (node === NONE) continue;
      if (this.visits[node] === this.visit) return node;
      this.visits[node] = this.visit;
      const arc = this.blossoms.matched[node];
      node = arc === NONE ? NONE : this.head(this.parentArcs[this.head(arc)]);
    }
  }

  private pathUp(from: number, ancestor: number): number[] {
    const path: number[] = [];
    for (let node = from; node !== ancestor; node = this.head(this.arcUp(node))) path.push(node);
    return path;
  }

  /** The even way round the cycle stays in the tree; the other way leaves it. */
  private expandIfSpent(blossom: number): void {
    if (this.labels[blossom] !== ODD || this.blossoms.halfDuals[blossom] !== this.now) return;
    const entryArc = this.parentArcs[blossom];
    const outerArc = this.blossoms.matched[blossom];
    this.relabel(blossom, OUTSIDE);
    const { nodes, arcs } = this.blossoms.open(blossom);
    let place = nodes.indexOf(this.head(entryArc ^ 1));
    const forward = this.blossoms.matched[nodes[place]] === arcs[place];
    const step = forward ? 1 : nodes.length - 1;
    this.makeOdd(nodes[place], entryArc);
    while (this.blossoms.matched[nodes[place]] !== outerArc) {
      const even = (place + step) % nodes.length;
      place = (even + step) % nodes.length;
      this.makeEven(nodes[even]);
      this.makeOdd(nodes[place], forward ? arcs[even] ^ 1 : arcs[place]);
    }
    for (const node of nodes.filter((child) => this.labels[child] === OUTSIDE)) this.release(node);
  }

  /** Arcs into a node that has left the tree count again. */
  private release(node: number): void {
    const { starts, arcs } = this.adjacency;
    const vertices: number[] = [];
    this.blossoms.collect(node, vertices);
    this.blossoms.dissolve(node);
    for (const vertex of vertices) {
      for (let index = starts[vertex]; index < starts[vertex + 1]; index++) {
        const inward = arcs[index] ^ 1;
        if (this.labels[this.head(arcs[index])] !== EVEN) continue;
        const time = this.timeOfTightness(inward, this.blossoms.dual(this.tails[inward]));
        if (time !== null && this.isBeforeExit(time)) this.events.push(time, inward);
      }
    }
  }

  /** Takes the exit, if there is one, and flips the path from it to the root. */
  private leave(): boolean {
    if (this.exit === null) return false;
    const { time, arc } = this.exit;
    this.now = time;
    const { matched } = this.blossoms;
    let node = this.head(arc ^ 1);
    matched[this.head(arc)] = arc ^ 1;
    let newArc = arc;
    while (matched[node] !== NONE) {
      const odd = this.head(matched[node]);
      matched[node] = newArc;
      matched[odd] = this.parentArcs[odd];
      newArc = matched[odd] ^ 1;
      node = this.head(matched[odd]);
    }
    matched[node] = newArc;
    return true;
  }

  private makeEven(node: number): void {
    this.relabel(node, EVEN);
    this.blossoms.collect(node, this.evenVertices);
  }

  private makeOdd(node: number, parentArc: number): void {
    this.relabel(node, ODD);
    this.parentArcs[node] = parentArc;
    if (node >= this.blossoms.size) this.events.push(this.blossoms.halfDuals[node], ~node);
  }

  /** Every change is to or from `OUTSIDE`, where duals are stored at their true value. */
  private relabel(node: number, label: number): void {
    const change = this.labels[node] - label;
    if (change === 0) return;
    if (this.now !== 0n) this.blossoms.raise(node, change > 0 ? this.now : -this.now);
    this.labels[node] = label;
    if (label !== OUTSIDE) this.treeNodes.push(node);
  }

  private isBeforeExit(time: bigint): boolean {
    return this.exit === null || time < this.exit.time;
  }

  private arcUp(node: number): number {
    return this.labels[node] === EVEN ? this.blossoms.matched[node] : this.parentArcs[node];
  }

  private head(arc: number): number {
    return this.blossoms.outermost(this.tails[arc ^ 1]);
  }
}
