import { cheapestMatching } from "../matching/kinds/cheapest.ts";
import type { KindGraph } from "../matching/kinds/graph.ts";
import { clashKey, coloursClash } from "./criteria.ts";
import { type Field, numbering, range } from "./field.ts";
import { refuseRound } from "./refusal.ts";

/**
 * A pairing of the whole field under C1 to C3 whose bye goes to the lowest score possible (C5,
 * 2.3.1), as each place's partner. Refuses if there is none.
 */
export function completePairing(field: Field, nameOf: (player: number) => string): Int32Array {
  // The bye nearly always goes to one of the lowest scores, so the higher ones share a price until it does not.
  for (let priced = 4; ; priced *= 4) {
    const graph = completionGraph(field, priced);
    const result = cheapestMatching(graph);
    if (!("mate" in result)) return refuseRound(field, graph, result, nameOf);
    const { mate } = result;
    if (field.size === field.bye || graph.cost(mate[field.bye], field.bye) !== byePrice(priced)) return mate;
  }
}

const byePrice = (scoresBelow: number) => 2n * BigInt(scoresBelow);

function completionGraph(field: Field, pricedScores: number): KindGraph {
  const { players, bye, size } = field;
  const scoresBelow = numbering();
  const prices = players
    .toReversed()
    .map(({ score, byeEligible }) => (byeEligible ? Math.min(scoresBelow(`${score}`), pricedScores) : null))
    .reverse();
  const kindOf = numbering();
  const kinds = players.map((player, place) => kindOf(`${clashKey(player)} ${size > bye && prices[place]}`));
  kinds.push(kindOf("bye"));
  return {
    vertices: range(0, size),
    size,
    kind: (place) => kinds[place],
    cost(one, other) {
      if (one !== bye && other !== bye) return coloursClash(players[one], players[other]) ? null : 0n;
      const price = one === other ? null : prices[Math.min(one, other)];
      return price === null ? null : byePrice(price);
    },
    barred: field.barred,
  };
}
