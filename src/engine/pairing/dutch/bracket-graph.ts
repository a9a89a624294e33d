import type { Millipoints } from "../../points.ts";
import type { KindGraph } from "../matching/kinds/graph.ts";
import { clashKey, coloursClash, qualityKey } from "./criteria.ts";
import type { DutchFacts } from "./facts.ts";
import { type Field, numbering, range } from "./field.ts";
import { Prices } from "./prices.ts";
import { reserveBelow } from "./reserve.ts";

/** A scoregroup and those moved down to it (1.3), as places in the field. */
export interface Bracket {
  movedDown: readonly number[];
  /** The residents run from `start` up to `end`, and the next scoregroup from there up to `nextEnd`. */
  start: number;
  end: number;
  nextEnd: number;
  /** The score that C5 gives the bye to; `null` in an even field. */
  byeScore: Millipoints | null;
}

/**
 * The bracket and the players below it. Each perfect matching is a candidate together with a way to
 * complete the round (C4, C5), and costs what C6 to C21 hold against it. Whoever is matched outside
 * the bracket is one of its downfloaters.
 */
export function bracketGraph(
  field: Field,
  bracket: Bracket,
  mate: Int32Array,
  appliesC9: boolean,
): KindGraph {
  const judged = [...bracket.movedDown, ...range(bracket.start, bracket.nextEnd)];
  const vertices = [...judged, ...reserveBelow(field, bracket.nextEnd, judged, mate)];
  const { kinds, count } = sortIntoKinds(field, bracket, vertices, appliesC9);
  const price = edgePrices(field, bracket, appliesC9);
  const known = range(0, count).map((): (bigint | null | undefined)[] => new Array(count));
  return {
    vertices,
    size: field.size,
    kind: (place) => kinds[place],
    cost(one, other) {
      let cost = known[kinds[one]][kinds[other]];
      if (cost === undefined) {
        cost = price(Math.min(one, other), Math.max(one, other));
        known[kinds[one]][kinds[other]] = cost;
        known[kinds[other]][kinds[one]] = cost;
      }
      return cost;
    },
    barred: field.barred,
  };
}

export const mayTakeBye = (player: DutchFacts, { byeScore }: Bracket) =>
  player.byeEligible && player.score === byeScore;

/** Players of one kind are alike to every criterion but C1. */
function sortIntoKinds(field: Field, bracket: Bracket, places: readonly number[], appliesC9: boolean) {
  const upfloatsCount = bracket.movedDown.length > 0;
  const hasTopscorers = field.players[places[0]].topscorer;
  const key = (place: number) => {
    if (place === field.bye) return "bye";
    const player = field.players[place];
    const takesBye = mayTakeBye(player, bracket);
    if (place >= bracket.end) return `${place < bracket.nextEnd} ${clashKey(player)} ${takesBye}`;
    return `${qualityKey(player, upfloatsCount, hasTopscorers)} ${takesBye && (appliesC9 ? player.unplayed : true)}`;
  };
  const kindOf = numbering();
  const kinds = new Int32Array(field.size);
  let count = 0;
  for (const place of places) {
    kinds[place] = kindOf(key(place));
    count = Math.max(count, kinds[place] + 1);
  }
  return { kinds, count };
}

function edgePrices(field: Field, bracket: Bracket, appliesC9: boolean) {
  const { players, bye } = field;
  const { movedDown, start, end, nextEnd } = bracket;
  const residentScore = players[start].score;
  const scores = new Set([...movedDown, start, nextEnd - 1].map((place) => players[place].score));
  const mostUnplayed = players[start].unplayed + players[start].colours.length;
  const prices = new Prices(scores, Math.max(movedDown.length + nextEnd - start, mostUnplayed));

  return (upper: number, lower: number): bigint | null => {
    // Moved-down players never meet each other (3.2), in this bracket or a later one.
    if (upper === bye || lower < start) return null;
    const player = players[upper];
    if (lower === bye ? !mayTakeBye(player, bracket) : coloursClash(player, players[lower])) return null;
    if (upper >= nextEnd) return 0n;
    if (lower < end) return prices.of(player, ({ pair }) => pair?.(player, players[lower]));
    return prices.of(player, (criterion) => {
      if (criterion.nextDownfloater) return lower >= nextEnd;
      if (criterion.bye) return appliesC9 && lower === bye && upper < end && criterion.bye(player);
      return upper < end && criterion.downfloater?.(player, residentScore);
    });
  };
}
