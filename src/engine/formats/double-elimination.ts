import type { Slot } from "../tournament/events.ts";
import {
  bracketOutline,
  bracketRound,
  firstRoundSlots,
  losersOf,
  numbered,
  rankByProgress,
  winnersOf,
} from "./bracket.ts";
import { type Format, type Plan, roundsToHalve } from "./format.ts";

/**
 * Losers drop in an order that delays rematches. From winners round 2 it cycles through: reversed,
 * each half reversed, the halves swapped, unchanged.
 */
function inDropOrder(losers: readonly Slot[], round: number): Slot[] {
  const count = losers.length;
  if (count === 1) return [...losers];
  const mask = [count - 1, count / 2 - 1, count / 2, 0][(round - 2) % 4];
  return losers.map((_, index) => losers[index ^ mask]);
}

/** Listed in call order: each winners round comes just before the losers round that needs it. */
const plan: Format["plan"] = (seats, options) => {
  const last = roundsToHalve(seats.length);
  if (last === 0) return [];
  let winners = bracketRound("winners", 1, 1, firstRoundSlots(seats.length, options));
  const rounds = [winners];
  let survivors = losersOf(winners);
  const playLosers = (round: number, slots: readonly Slot[]) => {
    const matches = bracketRound("losers", round, round, slots);
    rounds.push(matches);
    survivors = winnersOf(matches);
  };

  for (let round = 2; round <= last; round++) {
    const dropIn = 2 * round - 2;
    playLosers(dropIn - 1, survivors);
    winners = bracketRound("winners", round, dropIn, winnersOf(winners));
    rounds.push(winners);
    playLosers(
      dropIn,
      inDropOrder(losersOf(winners), round).flatMap((dropped, index) => [dropped, survivors[index]]),
    );
  }

  const final = bracketRound("final", last + 1, 2 * last, [...winnersOf(winners), ...survivors]);
  rounds.push(final);
  if (options.grandFinal !== "single") {
    const [again] = bracketRound("final", last + 2, 2 * last + 1, [...losersOf(final), ...winnersOf(final)]);
    rounds.push([{ ...again, reset: true }]);
  }
  return numbered(rounds.flat(), seats);
};

function roundName({ bracket, round, reset }: Plan, rounds: number): string {
  if (bracket === "final") return reset ? "Grand final reset" : "Grand final";
  if (bracket === "losers") return round === 2 * rounds - 2 ? "Losers final" : `Losers round ${round}`;
  return round === rounds ? "Winners final" : `Winners round ${round}`;
}

export const doubleElimination: Format = {
  label: "Double elimination",
  system: "knockout",
  plan,
  outline: bracketOutline(plan, roundName),
  rank: rankByProgress,
};
