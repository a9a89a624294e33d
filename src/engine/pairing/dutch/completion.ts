import { refuse } from "../../errors.ts";
import { cheapestMatching, type Obstacle } from "../matching/kinds/cheapest.ts";
import type { KindGraph } from "../matching/kinds/graph.ts";
import { clashKey, coloursClash } from "./criteria.ts";
import { type Field, numbering, range } from "./field.ts";

/**
 * A pairing of the whole field under C1 to C3 whose bye goes to the lowest score possible (C5,
 * 2.3.1), as each place's partner. Refuses if there is none (1.9.3).
 */
export function completePairing(field: Field, nameOf: (player: number) => string): Int32Array {
  const graph = completionGraph(field);
  const result = cheapestMatching(graph);
  if ("mate" in result) return result.mate;
  const { stuck, reachable } = smallestObstacle(field, graph, result);
  const players = (places: number[]) =>
    places
      .flatMap((place) => (place === field.bye ? [] : [field.players[place].player]))
      .sort((a, b) => a - b);
  const cause = describe(players(stuck).map(nameOf), players(reachable).map(nameOf));
  const bye = field.size === field.bye ? "" : byeClause(stuck.length, reachable.includes(field.bye));
  const hint = "Pair some players by hand, or change who plays in this round.";
  return refuse("no-legal-pairing", `No legal pairing exists: ${cause}${bye}. ${hint}`, {
    players: players(stuck),
  });
}

function completionGraph(field: Field): KindGraph {
  const { players, bye, size } = field;
  const kindOf = numbering();
  const odd = size > bye;
  const kinds = players.map((player) =>
    kindOf(`${clashKey(player)} ${odd && player.byeEligible && player.score}`),
  );
  kinds.push(kindOf("bye"));
  return {
    vertices: range(0, size),
    size,
    kind: (place) => kinds[place],
    cost(one, other) {
      if (one !== bye && other !== bye) return coloursClash(players[one], players[other]) ? null : 0n;
      if (one === other) return null;
      const { byeEligible, score } = players[Math.min(one, other)];
      return byeEligible ? 2n * BigInt(score - players[bye - 1].score) : null;
    },
    barred: field.barred,
  };
}

/** As few of the obstacle's odd sets as already outnumber the opponents open to them. */
function smallestObstacle(field: Field, graph: KindGraph, obstacle: Obstacle) {
  const canMeet = (one: number, other: number) =>
    graph.cost(one, other) !== null && !graph.barred(one, other);
  const oddSets = obstacle.oddSets
    .filter((places) => !places.includes(field.bye))
    .map((places) => ({
      places,
      opponents: obstacle.reachable.filter((other) => places.some((place) => canMeet(place, other))),
    }))
    .sort(
      (one, other) =>
        one.opponents.length - other.opponents.length || one.places.length - other.places.length,
    );
  const reachable = new Set<number>();
  let taken = 0;
  while (taken <= reachable.size) for (const opponent of oddSets[taken++].opponents) reachable.add(opponent);
  return { stuck: oddSets.slice(0, taken).flatMap(({ places }) => places), reachable: [...reachable] };
}

function describe(stuck: readonly string[], opponents: readonly string[]): string {
  if (stuck.length === 1) return `${stuck[0]} has no possible opponent`;
  const who = listed(stuck, "and");
  if (opponents.length === 0)
    return `${who} have no possible opponent but each other, and cannot all be paired`;
  return `${who} cannot all be paired, as outside their own number they can meet only ${listed(opponents, "or")}`;
}

function byeClause(stuck: number, byeIsOpen: boolean): string {
  if (byeIsOpen) return ", even if one of them takes the bye";
  return stuck === 1 ? " and may not take the bye" : ", and none of them may take the bye";
}

const MOST_NAMES = 12;

function listed(names: readonly string[], conjunction: string): string {
  if (names.length === 1) return names[0];
  const shown = names.length > MOST_NAMES ? MOST_NAMES - 2 : names.length - 1;
  const last = names.length > MOST_NAMES ? `${names.length - shown} others` : names[shown];
  return `${names.slice(0, shown).join(", ")} ${conjunction} ${last}`;
}
