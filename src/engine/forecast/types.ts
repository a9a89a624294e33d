import type { Player } from "../views/types.ts";

/** `in` and `out` are proven, and need no drawing of lots. */
export type Outlook = "in" | "out" | "open";

export interface Prospect {
  /** From 0 to 1. A tie for the last place is shared, as a fair lot would share it. */
  probability: number;
  /** The true figure is within this of `probability` at least 19 times in 20; 0 if it is exact. */
  margin: number;
  outlook: Outlook;
}

/** A player's prospect after each result of their next match; `null` for a result that cannot happen. */
export interface NextMatch {
  /** Both are `null` until the pairing is known. */
  match: string | null;
  opponent: Player | null;
  win: Prospect | null;
  draw: Prospect | null;
  loss: Prospect | null;
}

export interface Chance extends Prospect {
  player: Player;
  group: string | null;
  /** `null` for a player with nothing left to play. */
  next: NextMatch | null;
}
