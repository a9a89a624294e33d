import type { Millipoints, PointSystem } from "../../points.ts";
import type { PairingPlayer } from "../round.ts";

export type Colour = "white" | "black";

/** The virtual points of a player, by index, in a round counted from 1. */
export type VirtualPoints = (player: number, round: number) => Millipoints;

export interface DutchInput {
  /** In pairing-number order, each with one card entry for every past round. */
  players: readonly PairingPlayer[];
  /** The round to pair, from 1, and how many the event has. */
  round: number;
  rounds: number;
  points: PointSystem;
  /** The top seed's colour in round 1. */
  initialColour: Colour;
  virtualPoints?: VirtualPoints;
  /** Sets of players, no two of whom may meet in this round. */
  forbidden?: readonly (readonly number[])[];
  /** What a refusal calls a player. By default their pairing number. */
  nameOf?: (player: number) => string;
}
