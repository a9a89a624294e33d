import type { CardEntry } from "../../card.ts";
import { type Millipoints, toMillipoints } from "../../points.ts";
import type { Colour, DutchInput } from "./input.ts";

/** Weakest first. */
export const STRENGTHS = ["none", "mild", "strong", "absolute"] as const;
export type Strength = (typeof STRENGTHS)[number];
export type Float = "down" | "up" | null;

/** All that the rules ask about one player before a round. */
export interface DutchFacts {
  /** The index in the list of players. */
  player: number;
  present: boolean;
  /** The pairing score: points so far plus this round's virtual points. */
  score: Millipoints;
  virtualPoints: Millipoints;
  /** Of played games only, oldest first. So are the opponents. */
  colours: Colour[];
  opponents: number[];
  /** Whites minus Blacks. */
  colourDifference: number;
  /** The colour preference (1.7). */
  wants: Colour | null;
  strength: Strength;
  /** In the previous round and in the one before it (1.4). */
  floats: [Float, Float];
  /** May take the pairing-allocated bye (2.1.2). */
  byeEligible: boolean;
  unplayed: number;
  /** In the last round only: has over half of the points played for (1.8). */
  topscorer: boolean;
}

export const opposite = (colour: Colour): Colour => (colour === "white" ? "black" : "white");

/** Order (1.2): higher score first, then lower pairing number. */
export const byRank = (one: DutchFacts, other: DutchFacts): number =>
  other.score - one.score || one.player - other.player;

/** The facts of every player, present or not, in pairing-number order. */
export function dutchFacts(input: DutchInput): DutchFacts[] {
  const { players, round, rounds } = input;
  const win = toMillipoints(input.points.win);
  return players.map(({ card, present }, player) => {
    const games = card.filter((entry) => entry.kind === "played");
    const colours = games.map((game): Colour => (game.side === 0 ? "white" : "black"));
    const colourDifference = colours.reduce((sum, colour) => sum + (colour === "white" ? 1 : -1), 0);
    const { wants, strength } = preference(colours, colourDifference);
    const score = scoreBefore(input, player, round);
    return {
      player,
      present,
      score,
      virtualPoints: score - players[player].score,
      colours,
      opponents: games.map((game) => game.opponent).filter((opponent) => opponent !== null),
      colourDifference,
      wants,
      strength,
      floats: [floatIn(input, player, round - 1), floatIn(input, player, round - 2)],
      byeEligible: !card.some((entry) => barsBye(entry, win)),
      unplayed: round - 1 - games.length,
      topscorer: round >= rounds && 2 * score > (round - 1) * win,
    };
  });
}

/** The colour of the last two games, if it was the same. */
export function repeatedColour(colours: readonly Colour[]): Colour | null {
  const last = colours.length - 1;
  return last > 0 && colours[last] === colours[last - 1] ? colours[last] : null;
}

function preference(colours: readonly Colour[], difference: number): Pick<DutchFacts, "wants" | "strength"> {
  if (colours.length === 0) return { wants: null, strength: "none" };
  const rarer = difference > 0 ? "black" : "white";
  const alternate = opposite(colours[colours.length - 1]);
  if (Math.abs(difference) >= 2) return { wants: rarer, strength: "absolute" };
  if (repeatedColour(colours) !== null) return { wants: alternate, strength: "absolute" };
  return difference === 0 ? { wants: alternate, strength: "mild" } : { wants: rarer, strength: "strong" };
}

/** The pairing score when `round` was paired. Adjustments carry no date, and count from the start. */
function scoreBefore({ players, virtualPoints }: DutchInput, player: number, round: number): Millipoints {
  const { card } = players[player];
  let score = players[player].score + (virtualPoints?.(player, round) ?? 0);
  for (let later = round - 1; later < card.length; later++) score -= card[later].points;
  return score;
}

function floatIn(input: DutchInput, player: number, round: number): Float {
  const entry = round >= 1 ? input.players[player].card.at(round - 1) : undefined;
  if (entry === undefined) return null;
  if (entry.kind !== "played" || entry.opponent === null) {
    return entry.points > toMillipoints(input.points.loss) ? "down" : null;
  }
  const lead = scoreBefore(input, player, round) - scoreBefore(input, entry.opponent, round);
  if (lead === 0) return null;
  return lead > 0 ? "down" : "up";
}

const barsBye = (entry: CardEntry, win: Millipoints): boolean =>
  entry.kind === "pairing-bye" || (entry.kind !== "played" && entry.points >= win);
