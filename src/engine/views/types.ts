import type { RoundKind } from "../points.ts";
import type { FideReport } from "../ratings/cards.ts";
import type { TableRules } from "../standings/types.ts";
import type { Bracket, FormatName, Result, StageOptions } from "../tournament/options.ts";

export type TournamentStatus = "registration" | "running" | "finished";
export type PlayerStatus = "active" | "withdrawn" | "disqualified";

export const MATCH_STATUSES = ["waiting", "ready", "playing", "done", "void"] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export interface Player {
  id: string;
  name: string;
  rating?: number;
  club?: string;
}

/** Everything about an entry. `details` is private: it is for the organiser alone. */
export interface Entry extends Player {
  seed: number;
  status: PlayerStatus;
  checkedIn: boolean;
  group: string | null;
  table: number | null;
  ref: string | null;
  computer: string | null;
  byes: { stage: number; round: number; kind: "full" | "half" | "zero" | "loss"; points?: number }[];
  /** Those who held this entry before a substitution, with the revision at which each left. */
  replaced: { name: string; ref: string | null; revision: number }[];
  details: Record<string, string>;
}

/** What feeds a side. `label` is ready to show: "Seed 3", "2B", "Loser of 7". */
export type Source =
  | { kind: "seed"; seed: number; label: string }
  | { kind: "winner" | "loser"; match: string; label: string }
  | { kind: "pairing" | "bye"; label: string };

export interface Side {
  state: "filled" | "pending" | "empty";
  player: Player | null;
  source: Source;
  /** In a series that is under way, the games won in the current set. */
  score: number | null;
}

export interface Match {
  id: string;
  stage: number;
  round: number;
  group: string | null;
  bracket: Bracket | null;
  number: number | null;
  table: number | null;
  status: MatchStatus;
  sides: Side[];
  result: Result | null;
  bye: boolean;
  winner: Player | null;
  bestOf: number;
  /** Games reported one by one, over all sets; `winner` is a player's id, or `null` for a draw. */
  games: { set: number; winner: string | null }[];
  /** Paired or changed by hand. */
  manual: boolean;
}

export interface MatchFilter {
  stage?: number;
  round?: number;
  status?: MatchStatus;
  group?: string;
  /** A player's id. */
  player?: string;
}

export interface Standing {
  rank: number;
  player: Player;
  points: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  for: number;
  against: number;
  tiebreaks: { code: string; value: number | null }[];
  /** The stage and group whose table this row comes from; `stage` is `null` for someone who entered none. */
  stage: number | null;
  group: string | null;
  status: PlayerStatus;
  /** What puts this row below the one above it in its table: `PTS`, a tie-break's code, or `null`. */
  decidedBy: string | null;
  /** At a place from which only the best go on: the rank among its holders, and the record that counts for that. */
  acrossGroups?: Pick<Standing, "rank" | "points" | "played" | "for" | "against" | "decidedBy">;
}

export interface RoundOutline {
  round: number;
  bracket: Bracket | null;
  /** "Round 3", "Semi-finals", "Losers round 2". */
  name: string;
  /** Byes are not counted, nor is a grand final's reset. */
  matches: number;
}

export interface StageSummary {
  number: number;
  name: string;
  format: FormatName;
  /** Whether matches need a winner and are drawn as a bracket. */
  knockout: boolean;
  /** Whether rounds are paired one at a time. */
  swiss: boolean;
  status: "waiting" | "running" | "finished";
  options: StageOptions;
  rules: TableRules;
  /** For a stage that has not opened, these four are what the present field would make. */
  entrants: number;
  groups: string[];
  rounds: RoundOutline[];
  matches: number;
  /** The last Swiss round published; elsewhere the first round with a match to play. 0 before any. */
  currentRound: number;
  /** Matches still to be played. Future byes are not counted, nor a reset that may not be needed. */
  open: number;
}

/** The round clock. While it runs, `endsAt` is in milliseconds since 1970; while paused, `remaining` is set. */
export interface Clock {
  endsAt: number | null;
  remaining: number | null;
}

/** Players who are level where it decides who goes on. The `lot` command settles it. */
export interface Tie {
  stage: number;
  players: Player[];
}

/** What the organiser does next. `advance()` performs `start`, `pair`, `publish` and `next-stage`. */
export interface NextStep {
  action: "add-players" | "start" | "pair" | "publish" | "play" | "lots" | "next-stage" | "none";
  text: string;
}

/** Small at any size of event, and safe to show in public. */
export interface Summary {
  name: string;
  status: TournamentStatus;
  revision: number;
  players: number;
  info: Record<string, string>;
  stages: StageSummary[];
  next: NextStep;
  champion: Player | null;
  clock: Clock | null;
  tables: number | null;
  checkIn: boolean;
  selfReport: boolean;
}

/** A Swiss round that is paired but not published. */
export interface Draft {
  stage: number;
  round: number;
  matches: Match[];
  /** Active players with no table: on a requested bye, or left out by hand. */
  unpaired: Player[];
  /** Sentences about the round as a whole, such as a rematch that could not be avoided. */
  notes: string[];
}

export interface HistoryEntry {
  revision: number;
  /** Milliseconds since 1970. */
  at: number;
  by: string | null;
  command: string;
  text: string;
  undone: boolean;
}

/** What a command would do. */
export interface Preview {
  text: string;
  /** Played matches that would lose their result, as they stand now. */
  dependents: Match[];
  /** Other matches whose players or result would change, as they would be. */
  matches: Match[];
  standings: { player: Player; before: Place | null; after: Place | null }[];
  champion: { before: Player | null; after: Player | null };
}

export interface Place {
  rank: number;
  points: number;
}

/** One round on a player's line of a crosstable. */
export interface CrosstableCell {
  round: number;
  kind: RoundKind;
  match: string | null;
  /** The opponent's index in `rows`. */
  opponent: number | null;
  side: 0 | 1 | null;
  outcome: "win" | "draw" | "loss";
  points: number;
  scored: number;
  conceded: number;
}

export interface Crosstable {
  stage: number;
  group: string | null;
  rounds: number;
  /** In table order. `number` is the pairing number; `fide` is set under FIDE's rule sets. */
  rows: (Standing & { number: number; cells: CrosstableCell[]; fide: FideReport | null })[];
}

export interface PairingExplanation {
  match: string;
  /** The algorithm and version that made the pair; `null` for one made by hand. */
  algorithm: string | null;
  reasons: { code: string; players: Player[]; values: number[]; text: string }[];
  text: string;
}

/** Who is at which table, and what to call next. */
export interface Queue {
  playing: Match[];
  /** Ready matches whose players are free, in the order to call them; no player is in two. */
  next: Match[];
  freeTables: number[];
}

/** A result that a player has reported and nobody has confirmed. */
export interface Claim {
  match: Match;
  player: Player;
  result: Result;
}

/** A match of a game that is played move by move. */
export interface Board {
  match: Match;
  game: string;
  /** The id of whoever moves first in the game under way. */
  opener: string | null;
  /** The id of whoever moves next; `null` once the match is over. */
  toMove: string | null;
  /** Moves made in the whole match. */
  turn: number;
  /** The moves of the game under way. */
  moves: (number | string)[];
  /** Finished games, in the order of `match.games`. */
  earlier: { opener: string; moves: (number | string)[] }[];
  /** For each side, the strategy that plays it, or `null` for a person. */
  computers: (string | null)[];
}
