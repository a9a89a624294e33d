import type { CardEntry } from "../../card.ts";

/** How strongly a player is due a side, weakest first. */
export const CLAIM = { none: 0, alternate: 1, oneShort: 2, twoShort: 3, thirdInARow: 4 } as const;

/**
 * The side that a player is due, as one number: its size is the `CLAIM`, and it is positive for the
 * first side. Only games that were played count.
 */
export function dueSide(card: readonly CardEntry[]): number {
  let [balance, last, beforeLast] = [0, 0, 0];
  for (const { kind, side } of card) {
    if (kind !== "played" || side === null) continue;
    beforeLast = last;
    last = side === 0 ? 1 : -1;
    balance += last;
  }
  if (last === 0) return CLAIM.none;
  if (last === beforeLast) return -last * CLAIM.thirdInARow;
  if (balance === 0) return -last * CLAIM.alternate;
  return -Math.sign(balance) * (Math.abs(balance) > 1 ? CLAIM.twoShort : CLAIM.oneShort);
}

/** When both players are due the same side, the weaker claim gives way. */
export function deniedClaim(due: number, otherDue: number): number {
  return due * otherDue > 0 ? Math.min(Math.abs(due), Math.abs(otherDue)) : CLAIM.none;
}

/** Equal claims go to the higher-ranked player; with no claim at all, sides alternate down the tables. */
export function higherTakesFirstSide(higherDue: number, lowerDue: number, table: number): boolean {
  if (Math.abs(lowerDue) > Math.abs(higherDue)) return lowerDue < 0;
  return higherDue === CLAIM.none ? table % 2 === 0 : higherDue > 0;
}
