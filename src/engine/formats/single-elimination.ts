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

const plan: Format["plan"] = (seats, options) => {
  const last = roundsToHalve(seats.length);
  const rounds: Plan[][] = [];
  let slots = firstRoundSlots(seats.length, options);
  for (let round = 1; round < last; round++) {
    rounds.push(bracketRound("winners", round, round, slots));
    slots = winnersOf(rounds[round - 1]);
  }
  // With three players the one beaten semi-finalist is third. The match is called before the final.
  if (options.thirdPlace && seats.length >= 4) {
    rounds.push(bracketRound("third-place", last, last - 0.5, losersOf(rounds[last - 2])));
  }
  if (last > 0) rounds.push(bracketRound("final", last, last, slots));
  return numbered(rounds.flat(), seats);
};

function roundName({ bracket, round }: Plan, rounds: number): string {
  if (bracket === "third-place") return "Third place";
  return (
    ["Final", "Semi-finals", "Quarter-finals"][rounds - round] ?? `Round of ${2 ** (rounds - round + 1)}`
  );
}

export const singleElimination: Format = {
  label: "Single elimination",
  system: "knockout",
  plan,
  outline: bracketOutline(plan, roundName),
  rank: rankByProgress,
};
