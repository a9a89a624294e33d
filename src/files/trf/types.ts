import type { Millipoints, PointSystem } from "../../engine/points.ts";
import type { TrfResult } from "./results.ts";

/** One round of a player's line. */
export interface TrfEntry {
  /** The opponent's index in `players`; `null` for any bye. */
  opponent: number | null;
  /** 0 is White. Byes have `null`, and so do forfeits that were written without a colour. */
  side: 0 | 1 | null;
  result: TrfResult;
  /** Set only where the file gives this entry a value other than the point system's. */
  points?: Millipoints;
}

/** What record 001 says about the person. */
export interface TrfPerson {
  name: string;
  rating: number | null;
  sex?: "m" | "w";
  title?: string;
  federation?: string;
  fideId?: string;
  birthDate?: string;
}

export interface TrfPlayer extends TrfPerson {
  /** The starting rank, by which the file and the engines' output refer to the player. */
  number: number;
  place: number | null;
  /**
   * Indexed by round, from 0. Every paired round has an entry. Past those come the byes asked for
   * in advance, and `null` where the player expects to be paired.
   */
  entries: (TrfEntry | null)[];
  /** For acceleration, indexed by round from 0; missing rounds have none. */
  virtualPoints: Millipoints[];
  /** Bonuses and penalties. Round 0 stands for the event as a whole. */
  adjustments: { round: number; points: Millipoints }[];
}

/** No two of `players`, given as indexes, may meet in these rounds. */
export interface TrfForbidden {
  players: number[];
  firstRound: number;
  lastRound: number;
}

/** The free-text records about the event. Dates that could be understood are `YYYY/MM/DD`. */
export interface TrfDetails {
  name?: string;
  city?: string;
  federation?: string;
  startDate?: string;
  endDate?: string;
  kind?: string;
  chiefArbiter?: string;
  timeControl?: string;
  program?: string;
  /** Record 192, such as `FIDE_DUTCH_BAKU`. */
  systemCode?: string;
  timeControlCode?: string;
}

/** An individual event, whichever edition of the format it was written in. */
export interface Trf {
  details: TrfDetails;
  deputyArbiters: string[];
  /** Indexed by round from 0, as written. */
  roundDates: string[];
  /** In pairing order: by starting rank, or as the lines stand under `XXC rank`. */
  players: TrfPlayer[];
  /** The last round in which anybody has an opponent or the pairing's bye. */
  pairedRounds: number;
  plannedRounds: number | null;
  /** As the file states it; 0 is White. */
  initialSide: 0 | 1 | null;
  points: PointSystem;
  /** What a game without a result counts for in pairing, if the file says (`X` in record 162). */
  pendingPoints: number | null;
  /** The ranking order of record 212 or 202. It holds `PTS` only where points do not come first. */
  tiebreaks: string[] | null;
  forbidden: TrfForbidden[];
  hasTeams: boolean;
}

export interface TrfReading extends Trf {
  /** What was repaired or left out, each with its lines. */
  warnings: string[];
}

/** Rounds are written in three columns. */
export const MAX_ROUNDS = 999;

export function newPlayer(number: number, person: TrfPerson): TrfPlayer {
  return { ...person, number, place: null, entries: [], virtualPoints: [], adjustments: [] };
}

/** An event with these players, about which nothing else is known. */
export function emptyTrf(players: TrfPlayer[]): Trf {
  return {
    details: {},
    deputyArbiters: [],
    roundDates: [],
    players,
    pairedRounds: 0,
    plannedRounds: null,
    initialSide: null,
    points: { win: 1, draw: 0.5, loss: 0 },
    pendingPoints: null,
    tiebreaks: null,
    forbidden: [],
    hasTeams: false,
  };
}
