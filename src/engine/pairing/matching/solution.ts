import type { Blossoms } from "./blossoms.ts";

/** An optimal matching, with the duals that prove it optimal. All duals are doubled, to stay whole. */
export class Solution {
  /** Each vertex's partner. */
  readonly mates: Int32Array;
  readonly duals: bigint[] = [];
  /** Each vertex's innermost blossom among those with a dual. 0 stands for the whole graph. */
  readonly nests: Int32Array;
  /** A nest's number is greater than its parent's. */
  private readonly parents = [0];
  /** Half the total dual of a nest and of all around it. */
  private readonly halfTotals = [0n];

  /** Opens every blossom. */
  constructor(blossoms: Blossoms, tails: readonly number[]) {
    this.mates = new Int32Array(blossoms.size);
    this.nests = new Int32Array(blossoms.size);
    for (let vertex = 0; vertex < blossoms.size; vertex++) {
      if (blossoms.outermost(vertex) !== vertex) this.unpack(blossoms, blossoms.outermost(vertex));
      this.mates[vertex] = tails[blossoms.matched[vertex] ^ 1];
      this.duals.push(blossoms.dual(vertex));
    }
  }

  /**
   * Twice the amount by which an edge of this weight, in the graph or not, falls short of being useful.
   * Adding edges whose slack is not negative cannot improve the matching, and an edge with a positive
   * slack is in no optimal matching.
   */
  slack(a: number, b: number, weight: bigint): bigint {
    let [first, second] = [this.nests[a], this.nests[b]];
    while (first !== second) {
      if (first > second) first = this.parents[first];
      else second = this.parents[second];
    }
    return this.duals[a] + this.duals[b] + 2n * (this.halfTotals[first] - weight);
  }

  private unpack(blossoms: Blossoms, outermost: number): void {
    const pending = [{ blossom: outermost, nest: 0 }];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      let { nest } = next;
      const halfDual = blossoms.halfDuals[next.blossom];
      if (halfDual > 0n) {
        this.halfTotals.push(this.halfTotals[nest] + halfDual);
        nest = this.parents.push(nest) - 1;
      }
      for (const node of blossoms.open(next.blossom).nodes) {
        if (node < blossoms.size) this.nests[node] = nest;
        else pending.push({ blossom: node, nest });
      }
    }
  }
}
