import { maximumWeightPerfectMatching, NONE, type Solution, WeightedGraph } from "../matching/index.ts";
import type { Costs } from "./costs.ts";

// These tune the speed alone: whatever they leave out, the duals ask for.
const NEIGHBOURS = 5;
const FURTHEST_NEIGHBOUR = 64;
const JOINS_PER_PASS = 3;

/** Vertices that neither the prices nor the duals tell apart, save for whom they have met. */
export interface Batch {
  vertices: number[];
  /** Whether another player of this kind could take the same dual, whomever they have met. */
  isModel: boolean;
}

/**
 * The cheapest round among some of the seats, found without listing every pair. It is solved over a few
 * pairs for each seat; the duals then either prove that no other pair could improve it, or show which to add.
 */
export class Workbench {
  /** The seat of each vertex. */
  readonly seats: number[] = [];
  /** The vertex of each seat, or `NONE`. */
  readonly vertices: Int32Array;
  private readonly costs: Costs;
  private readonly draft: Int32Array;
  private readonly graph = new WeightedGraph(0);

  constructor(costs: Costs, draft: Int32Array) {
    this.costs = costs;
    this.draft = draft;
    this.vertices = new Int32Array(draft.length).fill(NONE);
  }

  /** Takes in the draft's tables of these seats, and the pairs between neighbours in the ranking. */
  add(tables: readonly number[]): void {
    const { draft, costs } = this;
    const { bye } = costs.field;
    const added = [...new Set(tables.flatMap((seat) => [seat, draft[seat]]))].sort((a, b) => a - b);
    for (const seat of added) this.vertices[seat] = this.seats.push(seat) - 1;
    this.graph.size = this.seats.length;
    const players = added.filter((seat) => seat !== bye);
    for (const seat of players) if (seat < draft[seat] && draft[seat] !== bye) this.join(seat, draft[seat]);
    for (const [place, seat] of players.entries()) {
      for (const near of this.nextAvailable(players, place)) if (near !== draft[seat]) this.join(seat, near);
      if (bye !== NONE && costs.field.mayTakeBye(seat)) this.join(seat, bye);
    }
  }

  solve(): { solution: Solution; batches: Batch[] } {
    const start = this.seats.map((seat) => this.vertices[this.draft[seat]]);
    for (;;) {
      const solution = maximumWeightPerfectMatching(this.graph, start);
      if (!solution) throw new Error("The draft is a whole round, so a perfect matching must exist.");
      const known = this.graph.weights.length;
      const batches = this.sortIntoBatches(solution);
      for (const place of batches.keys()) {
        this.addPromisingPairs(solution, batches, place, 1);
        this.addPromisingPairs(solution, batches, place, -1);
      }
      if (this.graph.weights.length === known) return { solution, batches };
    }
  }

  private nextAvailable(seats: readonly number[], place: number): number[] {
    const { field } = this.costs;
    const seat = seats[place];
    const found: number[] = [];
    const end = Math.min(seats.length, place + FURTHEST_NEIGHBOUR);
    for (let at = place + 1; at < end && found.length < NEIGHBOURS; at++) {
      if (field.isFresh(seat, seats[at]) && !field.keptApart(seat, seats[at])) found.push(seats[at]);
    }
    return found;
  }

  private join(a: number, b: number): void {
    this.graph.addEdge(this.vertices[a], this.vertices[b], -this.costs.of(a, b));
  }

  /** In the order of the score groups. */
  private sortIntoBatches({ duals, nests }: Solution): Batch[] {
    const batches: Batch[] = [];
    const index = new Map<string, Batch>();
    for (const [seat, kind] of this.costs.kinds.entries()) {
      const vertex = this.vertices[seat];
      if (vertex === NONE) continue;
      const key = `${kind} ${nests[vertex]} ${duals[vertex].toString(16)}`;
      if (index.get(key)?.vertices.push(vertex)) continue;
      const batch = { vertices: [vertex], isModel: true };
      index.set(key, batch);
      batches.push(batch);
    }
    return batches;
  }

  /**
   * Looks one way through the batches for those against which this one's floor price has negative slack. Such
   * a pair costs less than the larger of its two duals, so it is found from that end, within that gap in score.
   */
  private addPromisingPairs(solution: Solution, batches: Batch[], place: number, step: 1 | -1): void {
    const { costs, seats } = this;
    const { groupOf } = costs.field;
    const { duals } = solution;
    const vertex = batches[place].vertices[0];
    const reach = -duals[vertex];
    let [group, joins] = [NONE, 0];
    for (let at = step > 0 ? place : place - 1; at >= 0 && at < batches.length; at += step) {
      const other = batches[at].vertices[0];
      if (groupOf[seats[other]] !== group && costs.ofGap(seats[vertex], seats[other]) >= reach) return;
      group = groupOf[seats[other]];
      if (duals[other] < duals[vertex]) continue;
      if (solution.slack(vertex, other, -costs.floor(seats[vertex], seats[other])) >= 0n) continue;
      batches[place].isModel = false;
      batches[at].isModel = false;
      if (this.joinBatches(solution, batches[place], batches[at]) && ++joins === JOINS_PER_PASS) return;
    }
  }

  /** Gives each vertex of the smaller batch a pair in the other whose real price is promising too. */
  private joinBatches(solution: Solution, ...batches: [Batch, Batch]): boolean {
    const { graph, seats } = this;
    const [few, many] = batches.map(({ vertices }) => vertices).sort((a, b) => a.length - b.length);
    const known = graph.weights.length;
    for (const [place, vertex] of few.entries()) {
      // Spread over the larger batch, and differently in each pass.
      const start = Math.floor((place * many.length) / few.length) + known;
      for (let step = 0; step < many.length; step++) {
        const other = many[(start + step) % many.length];
        if (other === vertex) continue;
        const weight = -this.costs.of(seats[vertex], seats[other]);
        if (solution.slack(vertex, other, weight) >= 0n) continue;
        graph.addEdge(vertex, other, weight);
        break;
      }
    }
    return graph.weights.length > known;
  }
}
