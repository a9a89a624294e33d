import { type Compatible, maximumMatching, NONE } from "../matching/index.ts";
import type { Costs } from "./costs.ts";
import { seatTogether } from "./draft.ts";

/**
 * Monrad's rule: from the top, each player takes the best-ranked new opponent that the rest can do without.
 * `null` if the round needs a rematch or has players to keep apart, which only prices can weigh.
 */
export function ladderRound({ field, byeOrder }: Costs): Int32Array | null {
  if (field.circles.length > 0) return null;
  const byLot = field.input.bye === "random";
  const fits: Compatible = (a, b) =>
    byLot && Math.max(a, b) === field.bye ? Math.min(a, b) === byeOrder[0] : field.isFresh(a, b);
  const mates = maximumMatching(field.size, fits);
  if (mates.includes(NONE)) return null;
  for (let seat = 0; seat < field.size; seat++) {
    for (let other = seat + 1; other < mates[seat]; other++) {
      if (mates[other] > seat && fits(seat, other)) pairIfOthersFit(mates, seat, other, fits);
    }
  }
  return mates;
}

/** Changes no table that has a player above `seat`. */
function pairIfOthersFit(mates: Int32Array, seat: number, other: number, fits: Compatible): void {
  if (fits(mates[seat], mates[other])) {
    seatTogether(mates, mates[seat], mates[other]);
    seatTogether(mates, seat, other);
    return;
  }
  // Lowest first, so that the repair disturbs the tables that are settled last.
  const rest = [...mates.keys()].filter((at) => at > seat && at !== other && mates[at] >= seat).reverse();
  const places = new Map(rest.map((at, place) => [at, place]));
  const start = rest.map((at) => places.get(mates[at]) ?? NONE);
  const repaired = maximumMatching(rest.length, (a, b) => fits(rest[a], rest[b]), start);
  if (repaired.includes(NONE)) return;
  for (const [place, at] of rest.entries()) mates[at] = rest[repaired[place]];
  seatTogether(mates, seat, other);
}
