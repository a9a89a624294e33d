import type { CardEntry } from "../card.ts";

export const OUTCOMES = ["win", "draw", "loss"] as const;
export type Outcome = CardEntry["outcome"];

/** An outcome of the first side, as `side` sees it. */
export const seenFrom = (side: number, outcome: Outcome): Outcome =>
  side === 0 || outcome === "draw" ? outcome : outcome === "win" ? "loss" : "win";

/** Something to prove: that a player is certain to finish in the top places, or outside them. */
export interface Claim {
  /** An index into the group's players. */
  player: number;
  top: number;
  outlook: "in" | "out";
  /** The player's result in their next match, if the claim depends on it. */
  given: Outcome | null;
}

/** 1 if the claim fails by rivals finishing above the player, and -1 if by their finishing below. */
export const directionOf = ({ outlook }: Claim): 1 | -1 => (outlook === "in" ? 1 : -1);

/** How many rivals must pass the player in that direction, or finish level, for the claim to fail. */
export const rivalsToRefute = ({ outlook, top }: Claim, size: number): number =>
  outlook === "in" ? top : size - top;
