import { refuse } from "../../errors.ts";
import type { Obstacle } from "../matching/kinds/cheapest.ts";
import type { KindGraph } from "../matching/kinds/graph.ts";
import type { Field } from "./field.ts";

/** Hands the round to the arbiter (1.9.3), naming players who cannot all be paired. */
export function refuseRound(
  field: Field,
  graph: KindGraph,
  obstacle: Obstacle,
  nameOf: (player: number) => string,
): never {
  const { stuck, reachable } = smallestObstacle(field, graph, obstacle);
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
