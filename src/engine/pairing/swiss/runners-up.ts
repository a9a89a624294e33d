import { maximumWeightPerfectMatching, WeightedGraph } from "../matching/index.ts";
import type { Costs } from "./costs.ts";
import type { Choices } from "./schedule.ts";

/** The rounds that can be made from some choices, and the cheapest of them. */
interface Part {
  choices: Choices;
  mates: Int32Array;
  cost: bigint;
}

/** Every other round that the choices allow, cheapest first, by Lawler's partition of what is left. */
export function* runnersUp(costs: Costs, choices: Choices, best: Int32Array): Generator<Int32Array> {
  const parts: Part[] = [];
  let part: Part | undefined = { choices, mates: best, cost: costs.ofRound(best) };
  while (part) {
    parts.push(...split(costs, part, best));
    part = parts.sort((a, b) => Number(a.cost - b.cost)).shift();
    if (part) yield part.mates;
  }
}

/** One part for each table: the rounds that keep all the tables above it, but not this one. */
function* split(costs: Costs, part: Part, best: Int32Array): Generator<Part> {
  let kept = part.choices;
  for (const [seat, mate] of part.mates.entries()) {
    if (seat > mate) continue;
    const choices = kept
      .with(
        seat,
        kept[seat].filter((other) => other !== mate),
      )
      .with(
        mate,
        kept[mate].filter((other) => other !== seat),
      );
    const mates = cheapest(costs, choices, best);
    if (mates) yield { choices, mates, cost: costs.ofRound(mates) };
    kept = kept.with(seat, [mate]);
  }
}

/** A pair counts if both its seats allow it. Among equals, the round most like the best one wins. */
function cheapest(costs: Costs, choices: Choices, best: Int32Array): Int32Array | undefined {
  const graph = new WeightedGraph(choices.length);
  const scale = BigInt(choices.length);
  for (const [seat, others] of choices.entries()) {
    for (const other of others) {
      if (seat > other || !choices[other].includes(seat)) continue;
      graph.addEdge(seat, other, (best[seat] === other ? 1n : 0n) - scale * costs.of(seat, other));
    }
  }
  return maximumWeightPerfectMatching(graph, best)?.mates;
}
