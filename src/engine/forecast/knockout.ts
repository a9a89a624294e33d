// In a bracket a place depends only on the player's own path, and every path can be read from two playings.
import { type Claim, type Outcome, seenFrom } from "./claim.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** Where a player goes: to a side of a match, or at the end to a share of the top places. */
type Stop = { match: string; side: number } | number;

const RESULTS = ["win", "loss"] as const;

/** Gives a judge of claims about a bracket. It proves all that are true. */
export function bracketJudge(rehearsal: Rehearsal, top: number): (claim: Claim) => boolean {
  const exits = new Map<string, Stop>();
  const exit = (match: string, side: number, result: Outcome): string => `${match} ${side} ${result}`;
  let starts: Stop[] = [];
  for (const outcome of RESULTS) {
    const back = rehearsal.bookmark();
    for (let ready = rehearsal.ready(); ready.length > 0; ready = rehearsal.ready()) {
      for (const match of ready) rehearsal.play(match, outcome);
    }
    starts = rehearsal.shares(top);
    for (const { match, players } of rehearsal.played.toReversed()) {
      players.forEach((player, side) => {
        exits.set(exit(match.id, side, seenFrom(side, outcome)), starts[player]);
        starts[player] = { match: match.id, side };
      });
    }
    back();
  }

  const verdicts = { in: new Map<Stop, boolean>(), out: new Map<Stop, boolean>() };
  function holds(stop: Stop | undefined, outlook: Claim["outlook"], given: Outcome | null): boolean {
    if (typeof stop !== "object") return stop === Number(outlook === "in");
    return (given ? [given] : RESULTS).every((result) => {
      // A grand final's reset comes up in only one of the playings, and treats both sides alike.
      const next =
        exits.get(exit(stop.match, stop.side, result)) ?? exits.get(exit(stop.match, 1 - stop.side, result));
      if (next === undefined) return false;
      const verdict = verdicts[outlook].get(next) ?? holds(next, outlook, null);
      verdicts[outlook].set(next, verdict);
      return verdict;
    });
  }
  return ({ player, outlook, given }) => holds(starts[player], outlook, given);
}
