import { NONE } from "../matching/index.ts";
import { seatTogether } from "./draft.ts";
import type { Field } from "./field.ts";

/** A schedule for the remaining rounds, which shows that they can be played. */
export interface Witness {
  /** Player indexes, and -1 for the bye. */
  players: number[];
  /** For each round: the opponent of the first player not yet named, and so on, as two base-36 digits each. */
  rounds: string[];
}

const DIGITS = 2;

export function writeWitness(field: Field, rounds: readonly Int32Array[]): Witness {
  const write = (mate: number, seat: number) => (seat < mate ? mate.toString(36).padStart(DIGITS, "0") : "");
  return {
    players: field.bye === NONE ? field.players : [...field.players, NONE],
    rounds: rounds.map((mates) => Array.from(mates, write).join("")),
  };
}

/** The pairs whose players are still here, as each seat's opponent. A damaged witness just yields fewer. */
export function readWitness(field: Field, witness: Witness | undefined): Int32Array[] {
  if (!Array.isArray(witness?.players) || !Array.isArray(witness.rounds)) return [];
  const seatOf = new Map(field.players.map((player, seat) => [player, seat])).set(NONE, field.bye);
  const seats = witness.players.map((player) => seatOf.get(player) ?? NONE);
  return witness.rounds.slice(0, field.size).map((text) => readRound(String(text), seats, field.size));
}

function readRound(text: string, seats: readonly number[], size: number): Int32Array {
  const mates = new Int32Array(size).fill(NONE);
  const named = new Set<number>();
  let at = 0;
  for (const [place, seat] of seats.entries()) {
    if (named.has(place)) continue;
    const opponent = Number.parseInt(text.slice(at, at + DIGITS), 36);
    at += DIGITS;
    named.add(opponent);
    const mate = seats[opponent] ?? NONE;
    if (seat !== NONE && mate !== NONE) seatTogether(mates, seat, mate);
  }
  return mates;
}
