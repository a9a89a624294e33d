import { Optima } from "../matching/kinds/optima.ts";
import { type Bracket, bracketGraph } from "./bracket-graph.ts";
import { chooseExchange } from "./exchange.ts";
import { type Field, range } from "./field.ts";

/** S1 and S2 (3.2), each in order, after any exchange. Every player of S1 meets one of S2. */
export interface Halves {
  s1: number[];
  s2: number[];
}

export interface PairedBracket extends Bracket {
  /** The moved-down players against the residents, and then the remainder. */
  halves: [Halves, Halves];
  downfloaters: number[];
  appliesC9: boolean;
}

/**
 * Pairs a bracket: of the candidates that are best by C6 to C21, the first in the order of article 4.
 * `mate` is a complete pairing before and after; afterwards it holds the bracket's pairs.
 */
export function pairBracket(field: Field, bracket: Bracket, mate: Int32Array): PairedBracket {
  const { movedDown, start, end, byeScore } = bracket;
  const residents = range(start, end);
  const members = [...movedDown, ...residents];

  // C9 needs exactly one downfloater. It ranks below C6, so trying it cannot change their number.
  let appliesC9 = byeScore !== null && field.players[start].score <= byeScore && members.length % 2 === 1;
  let graph = bracketGraph(field, bracket, mate, appliesC9);
  let optima = new Optima(graph, { mate });
  const floats = (place: number) => optima.mate[place] >= end;
  if (appliesC9 && members.filter(floats).length > 1) {
    appliesC9 = false;
    graph = bracketGraph(field, bracket, mate, appliesC9);
    optima = new Optima(graph, { mate });
  }

  const movers = { s1: chooseMovers(optima, bracket, residents), s2: residents };
  transpose(optima, movers);

  const remainder = residents.filter((place) => optima.mate[place] >= start);
  chooseExchange(optima, graph, remainder, remainder.filter((place) => !floats(place)).length / 2);
  const rest = splitRemainder(optima, bracket, remainder);
  transpose(optima, rest);

  for (const place of graph.vertices) mate[place] = optima.mate[place];
  return { ...bracket, halves: [movers, rest], downfloaters: members.filter(floats), appliesC9 };
}

/** The moved-down players to pair (4.4): each in turn, if a best candidate still allows it. */
function chooseMovers(optima: Optima, { movedDown, end }: Bracket, residents: readonly number[]): number[] {
  const paired = movedDown.filter((place) => optima.mate[place] < end).length;
  const chosen = new Set<number>();
  optima.restrict({
    role: (place) => (chosen.has(place) ? 1 : 0),
    allows: (one, other) => (one < end && other < end) || !chosen.has(Math.min(one, other)),
  });
  for (const place of movedDown) {
    if (chosen.size === paired) break;
    if (optima.mate[place] < end || optima.steer(place, residents)) chosen.add(place);
  }
  return [...chosen];
}

/** Reads the halves off the witness, and holds every later choice to them. */
function splitRemainder(optima: Optima, { end }: Bracket, remainder: readonly number[]): Halves {
  const { mate } = optima;
  const [OUTSIDE, S1, S2] = [0, 1, 2];
  const roles = new Uint8Array(mate.length);
  for (const place of remainder) roles[place] = mate[place] > place && mate[place] < end ? S1 : S2;
  optima.restrict({
    role: (place) => roles[place],
    allows: (one, other) => {
      if (roles[one] === S2 || roles[other] === S2) return roles[one] !== roles[other];
      return roles[one] === OUTSIDE && roles[other] === OUTSIDE;
    },
  });
  const half = (role: number) => remainder.filter((place) => roles[place] === role);
  return { s1: half(S1), s2: half(S2) };
}

/** The first transposition (4.2): each player of S1 takes the first opponent that a best candidate allows. */
function transpose(optima: Optima, { s1, s2 }: Halves): void {
  const waiting = [...s2];
  for (const place of s1) {
    const taken = waiting.findIndex((opponent) => optima.steer(place, [opponent]));
    optima.settle(place);
    waiting.splice(taken, 1);
  }
}
