import type { CardEntry } from "../card.ts";
import { type Millipoints, toMillipoints } from "../points.ts";
import type { Entrant, TableInput, TableRules } from "./types.ts";

export interface NamedPlayer {
  id: string;
  name: string;
}

/** One table's input, with whatever its tie-breaks have worked out from it so far. */
export class Sheet {
  readonly input: TableInput;
  readonly entrants: readonly Entrant[];
  readonly rules: TableRules;
  readonly isSwiss: boolean;
  readonly win: Millipoints;
  readonly draw: Millipoints;
  readonly #derived = new Map<unknown, unknown>();

  constructor(input: TableInput) {
    this.input = input;
    this.entrants = input.entrants;
    this.rules = input.rules;
    this.isSwiss = input.system === "swiss";
    this.win = toMillipoints(input.rules.points.win);
    this.draw = toMillipoints(input.rules.points.draw);
  }

  /** The result of `derive`, which runs once however many players and tie-breaks need it. */
  once<T>(derive: (sheet: Sheet) => T): T {
    const known = this.#derived.get(derive);
    if (known !== undefined) return known as T;
    const result = derive(this);
    this.#derived.set(derive, result);
    return result;
  }

  card(player: number): readonly CardEntry[] {
    return this.entrants[player].card;
  }

  named(player: number): NamedPlayer {
    const { id = String(player + 1), name } = this.entrants[player];
    return { id, name };
  }
}

/** An entry that had an opponent: a game or a forfeit. */
export type Meeting = CardEntry & { opponent: number };

export const isMeeting = (entry: CardEntry): entry is Meeting => entry.opponent !== null;
export const isGame = (entry: CardEntry): entry is Meeting => entry.kind === "played" && isMeeting(entry);

/** Games, forfeits and pairing byes: the rounds of a won-drawn-lost record. */
export const isOnRecord = ({ kind }: CardEntry): boolean =>
  kind !== "full-bye" && kind !== "half-bye" && kind !== "zero-bye";

/** A round that the player chose not to play (C.07, 16.1.2). */
export const isVoluntary = ({ kind }: CardEntry): boolean =>
  kind === "forfeit-loss" || kind === "half-bye" || kind === "zero-bye";

export function cardPoints(card: readonly CardEntry[]): Millipoints {
  let total = 0;
  for (const entry of card) total += entry.points;
  return total;
}

/** Everyone's points from results alone: a deduction costs a player's opponents nothing. */
export const scores = (sheet: Sheet): Millipoints[] => sheet.entrants.map(({ card }) => cardPoints(card));
