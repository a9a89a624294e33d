import { baseOf, Forest } from "./forest.ts";
import { type Cohort, type KindGraph, match, Node, Vertex } from "./graph.ts";

/** Where to start from: any matching, and duals whose sum across no edge exceeds its cost. */
export interface Start {
  /** By vertex: its partner, or -1. */
  mate: Int32Array;
  duals?: readonly bigint[];
}

export interface CheapestMatching extends Start {
  duals: bigint[];
  /** What the duals pay towards an edge. An edge that costs more is in no cheapest matching. */
  paid(one: number, other: number): bigint;
}

/** Tutte's proof that no perfect matching exists: more odd sets than vertices that they can reach. */
export interface Obstacle {
  oddSets: number[][];
  reachable: number[];
}

/** The perfect matching of least cost, by Edmonds' primal-dual method. */
export function cheapestMatching(graph: KindGraph, start?: Start): CheapestMatching | Obstacle {
  const vertices = startingVertices(graph, start);
  let nodes = graph.vertices.map((id) => vertices[id].leaf);
  for (;;) {
    const forest = new Forest(graph, nodes);
    if (forest.matchAll()) return unfold(graph, nodes, vertices);
    nodes = keepBlossoms(nodes);
    const step = largestStep(graph, nodes, forest.cohorts);
    if (step === null) return obstacle(nodes);
    moveDuals(nodes, step);
    nodes = openSpentBlossoms(nodes);
  }
}

function startingVertices(graph: KindGraph, start?: Start): Vertex[] {
  const vertices = new Array<Vertex>(graph.size);
  for (const id of graph.vertices) vertices[id] = new Vertex(id, graph.kind(id), start?.duals?.[id] ?? 0n);
  for (const id of graph.vertices) {
    const vertex = vertices[id];
    const mate = start?.mate[id] ?? -1;
    const partner = mate > id ? vertices[mate] : undefined;
    if (partner && graph.cost(id, mate) === vertex.dual + partner.dual) match(vertex, partner);
    // With every root even, the slack between two outer vertices can always be halved.
    if (vertex.leaf.matched === null) vertex.dual &= -2n;
  }
  return vertices;
}

/** Turns each cycle that the search shrank into a blossom that can hold a dual. */
function keepBlossoms(nodes: readonly Node[]): Node[] {
  const shrunk = new Map<Node, Node[]>();
  for (const node of nodes) {
    if (node.base === node) continue;
    const base = baseOf(node);
    const children = shrunk.get(base);
    if (children) children.push(node);
    else shrunk.set(base, [base, node]);
  }
  const kept = nodes.filter((node) => node.base === node && !shrunk.has(node));
  for (const [base, children] of shrunk) {
    const members: Vertex[] = [];
    const blossom = new Node(members, children);
    blossom.label = "outer";
    blossom.matched = base.matched;
    base.matched = null;
    for (const child of children) {
      child.parent = blossom;
      for (const vertex of child.members) members.push(vertex);
    }
    for (const vertex of members) vertex.top = blossom;
    kept.push(blossom);
  }
  return kept;
}

/** How far the duals can move before an edge turns tight or a blossom is spent; `null` for no end. */
function largestStep(graph: KindGraph, nodes: readonly Node[], cohorts: readonly Cohort[]): bigint | null {
  let step: bigint | null = null;
  for (const cohort of cohorts) {
    cohort.outer = [];
    cohort.unreached.length = 0;
  }
  for (const node of nodes) {
    if (node.label !== "inner") for (const vertex of node.members) enlist(vertex);
    else if (node.children.length > 0 && (step === null || node.dual < step)) step = node.dual;
  }
  const outer = cohorts.filter((cohort) => cohort.outer.length > 0);
  const unreached = cohorts.filter((cohort) => cohort.unreached.length > 0);
  const consider = (from: Cohort, to: Cohort, ends: Vertex[][], halved: boolean) => {
    const cost = graph.cost(from.sample, to.sample);
    if (cost === null) return;
    const slack = cost - from.dual - to.dual;
    const limit = halved ? slack >> 1n : slack;
    if (limit > 0n && (step === null || limit < step) && hasEdge(graph, from.outer, ends)) step = limit;
  };
  outer.forEach((from, index) => {
    for (const to of unreached) consider(from, to, [to.unreached], false);
    for (let at = index; at < outer.length; at++) consider(from, outer[at], outer[at].outer, true);
  });
  return step;
}

function enlist(vertex: Vertex): void {
  const { outer, unreached } = vertex.cohort;
  const last = outer.at(-1);
  if (vertex.top.label === "unreached") unreached.push(vertex);
  else if (last?.[0].top === vertex.top) last.push(vertex);
  else outer.push([vertex]);
}

function hasEdge(graph: KindGraph, from: readonly Vertex[][], to: readonly Vertex[][]): boolean {
  const joined = (ones: Vertex[], others: Vertex[]) =>
    ones[0].top !== others[0].top && ones.some((one) => others.some(({ id }) => !graph.barred(one.id, id)));
  return from.some((ones) => to.some((others) => joined(ones, others)));
}

function moveDuals(nodes: readonly Node[], step: bigint): void {
  const back = -step;
  for (const node of nodes) {
    if (node.label === "unreached") continue;
    const change = node.label === "outer" ? step : back;
    if (node.children.length > 0) node.dual += change;
    for (const vertex of node.members) vertex.dual += change;
  }
}

/** The two children that opening a blossom may leave unmatched are joined by the next search. */
function openSpentBlossoms(nodes: readonly Node[]): Node[] {
  const opened: Node[] = [];
  for (const node of nodes) {
    if (node.children.length === 0 || node.dual > 0n) opened.push(node);
    else {
      enter(node);
      for (const child of node.children) {
        child.parent = null;
        opened.push(child);
      }
    }
  }
  return opened;
}

/** Hands a blossom's matched edge to the child that it ends in, and returns that child. */
function enter(blossom: Node): Node {
  for (const child of blossom.children) for (const vertex of child.members) vertex.top = child;
  if (blossom.matched === null) throw new Error("Only a matched blossom can be entered.");
  const entry = blossom.matched.near.top;
  if (entry.matched !== null) entry.matched.far.top.matched = null;
  entry.matched = blossom.matched;
  return entry;
}

/** Matches the inside of every blossom, outermost first. */
function unfold(graph: KindGraph, nodes: readonly Node[], vertices: readonly Vertex[]): CheapestMatching {
  const mate = new Int32Array(graph.size).fill(-1);
  const duals = new Array<bigint>(graph.size);
  const pending = [...nodes];
  for (const node of pending) {
    // From here on a blossom's dual includes those of the blossoms around it.
    if (node.parent !== null) node.dual = node.dual === 0n ? node.parent.dual : node.dual + node.parent.dual;
    if (node.children.length > 0) {
      const entry = enter(node);
      const others = node.children.filter((child) => child !== entry);
      if (others.some((child) => child.matched === null)) new Forest(graph, others, node.dual).matchAll();
      for (const child of node.children) pending.push(child);
    } else if (node.matched !== null) {
      const { near, far } = node.matched;
      mate[near.id] = far.id;
      duals[near.id] = node.parent === null ? near.dual : near.dual - node.dual;
    }
  }
  return { mate, duals, paid: (one, other) => paid(vertices[one], vertices[other]) };
}

function paid(one: Vertex, other: Vertex): bigint {
  let [around, aroundOther] = [one.leaf.parent, other.leaf.parent];
  while (around !== null && aroundOther !== null) {
    if (around === aroundOther) return one.dual + other.dual - 2n * around.dual;
    if (around.members.length < aroundOther.members.length) around = around.parent;
    else aroundOther = aroundOther.parent;
  }
  return one.dual + other.dual;
}

function obstacle(nodes: readonly Node[]): Obstacle {
  const labelled = (label: Node["label"]) =>
    nodes.filter((node) => node.label === label).map((node) => node.members.map(({ id }) => id));
  return { oddSets: labelled("outer"), reachable: labelled("inner").flat() };
}
