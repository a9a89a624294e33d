import type { TiebreakKey } from "./ranking.ts";

/** One object for each player, which follows their current match. */
export interface Player {
  readonly name: string;
  readonly currentRoundWins: number;
  readonly currentRoundLosses: number;
}

/** What puts a player above or below a neighbour in the standings. */
export interface Decision {
  name: string;
  result: "better" | "worse";
  label: string;
  key: TiebreakKey;
}

export interface Standing {
  player: Player;
  wins: number;
  losses: number;
  ties: number;
  decisions: Decision[];
}

export interface Match {
  player1: string;
  player2: string;
  player1Wins: number;
  player2Wins: number;
  /** Never set: drawn games are not counted. */
  ties?: number;
}

export interface Round {
  matches: Match[];
}

export interface Options {
  /** What ranks the players, most important first. */
  tiebreaks?: readonly TiebreakKey[];
  /** Makes the shuffle and the coin flips repeatable. */
  randomSeed?: number;
}
