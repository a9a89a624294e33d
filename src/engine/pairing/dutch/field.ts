import { haveMet } from "./criteria.ts";
import { byRank, type DutchFacts, dutchFacts } from "./facts.ts";
import type { DutchInput } from "./input.ts";

/**
 * The players to pair, each known by their place in the order of 1.2. In an odd field the bye is one
 * more place, after the last: whoever is matched with it sits out.
 */
export class Field {
  readonly players: readonly DutchFacts[];
  /** The number of places, the bye's included. */
  readonly size: number;
  /** The bye's place, which only an odd field uses. */
  readonly bye: number;
  /** No player is barred from meeting more players than this. */
  readonly mostBarred: number;
  /** By player: the forbidden sets that hold them, in rising order. */
  private readonly sets: (number[] | undefined)[] = [];

  constructor(input: DutchInput) {
    this.players = dutchFacts(input)
      .filter((player) => player.present)
      .sort(byRank);
    this.bye = this.players.length;
    this.size = this.bye + (this.bye % 2);
    input.forbidden?.forEach((players, set) => {
      for (const player of players) {
        this.sets[player] ??= [];
        this.sets[player].push(set);
      }
    });
    const sizes = input.forbidden?.map((players) => players.length - 1) ?? [];
    this.mostBarred = this.players.reduce((most, { player, opponents }) => {
      const forbidden = this.sets[player]?.reduce((sum, set) => sum + sizes[set], 0) ?? 0;
      return Math.max(most, opponents.length + forbidden);
    }, 0);
  }

  forbids(one: DutchFacts, other: DutchFacts): boolean {
    const own = this.sets[one.player];
    const others = this.sets[other.player];
    if (own === undefined || others === undefined) return false;
    // A federation may be written out pair by pair, which makes both lists long.
    let at = 0;
    return own.some((set) => {
      while (at < others.length - 1 && others[at] < set) at++;
      return others[at] === set;
    });
  }

  /** C1, which also covers the pairs that the organiser forbids. */
  readonly barred = (one: number, other: number): boolean => {
    if (one === this.bye || other === this.bye) return false;
    const { players } = this;
    return haveMet(players[one], players[other]) || this.forbids(players[one], players[other]);
  };
}

/** The whole numbers from `start` up to, but not including, `end`. */
export function range(start: number, end: number): number[] {
  const numbers: number[] = [];
  for (let number = start; number < end; number++) numbers.push(number);
  return numbers;
}

/** Numbers keys from 0, in order of first appearance. */
export function numbering(): (key: string) => number {
  const numbers = new Map<string, number>();
  return (key) => {
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    return number;
  };
}
