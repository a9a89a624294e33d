// What travels over HTTP besides the library's own views. Nothing here loads zod or a Node module.

import type { Chance } from "../engine/forecast/types.ts";
import type { RatingOptions } from "../engine/ratings/types.ts";
import type { Result } from "../engine/tournament/options.ts";
import type {
  Crosstable,
  CrosstableCell,
  Entry,
  Match,
  Player,
  Standing,
  Summary,
  TournamentStatus,
} from "../engine/views/types.ts";

/** An unlisted tournament opens for anyone with its address; a private one needs a key. */
export const VISIBILITIES = ["public", "unlisted", "private"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const LINK_ROLES = ["organiser", "scorer", "player", "spectator"] as const;
export type LinkRole = (typeof LINK_ROLES)[number];
export type Role = "admin" | LinkRole;

/** The body of every 4xx and 5xx reply. */
export interface Refusal {
  code: string;
  message: string;
  details?: Record<string, unknown>;
}

/** Who holds a key. `role` is `null` when none was sent. */
export interface Identity {
  role: Role | null;
  /** The name under which changes appear in the history. */
  label: string | null;
  tournament: string | null;
  player: string | null;
}

export interface Sharing {
  visibility: Visibility;
  /** Only organisers may ask for the chances. */
  hideChances: boolean;
}

/** A row in the list of tournaments. Times are milliseconds since 1970. */
export interface Listing extends Sharing {
  id: string;
  name: string;
  status: TournamentStatus;
  players: number;
  champion: string | null;
  createdAt: number;
  updatedAt: number;
}

export interface Overview extends Summary, Sharing {
  id: string;
}

/** What a command did. */
export interface Outcome {
  revision: number;
  /** `false` when there was nothing to do, as when the same result is sent again. */
  changed: boolean;
  /** The line that it added to the history. */
  text: string | null;
  /** The matches that it changed, as they stand now; `null` when much changed. */
  matches: Match[] | null;
}

export type PublicEntry = Omit<Entry, "details" | "ref" | "replaced">;

/** One line of the pairings by name. `side` is the player's index in `match.sides`. */
export interface Seat {
  player: Player;
  side: number;
  match: Match;
}

/** `opponent` counts in the whole table, so each cell also names the opponent for a page that lacks that row. */
export interface CrosstablePage {
  stage: number;
  group: string | null;
  rounds: number;
  rows: (Omit<Crosstable["rows"][number], "cells"> & {
    index: number;
    cells: (CrosstableCell & { against: Player | null })[];
  })[];
}

/** Everything that one player wants to know. */
export interface PlayerView {
  player: PublicEntry;
  standing: Standing | null;
  /** The match to play now; failing that, the next one that waits for an opponent. */
  current: Match | null;
  /** All of the player's matches, earliest first. */
  matches: Match[];
  /** A result reported for `current` and not yet confirmed, by either player. */
  claim: { player: Player; result: Result } | null;
}

export interface Link {
  id: string;
  role: LinkRole;
  label: string;
  player: string | null;
  createdAt: number;
}

/** The key is shown this once: only its hash is stored. `path` is the page to open, ending in `#key=…`. */
export interface NewLink extends Link {
  key: string;
  path: string;
}

export interface Network {
  /** Whether other devices can reach this server. */
  open: boolean;
  /** `false` when the server was started with `--host`, which settles the matter. */
  switchable: boolean;
  /** Origins such as `http://192.168.1.20:4680`, the likeliest first. Empty while closed. */
  addresses: string[];
}

/** Ask again while it is `working`; `progress` runs from 0 to 1. */
export type Forecast =
  | { state: "working"; revision: number; progress: number }
  | { state: "done"; revision: number; chances: Chance[] };

export type RatingMethod = Pick<RatingOptions, "system" | "k" | "homeAdvantage" | "goalMargin">;
