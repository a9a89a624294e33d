// The shape of an explained place. All of it is plain JSON.
import type { NamedPlayer } from "./sheet.ts";
import type { Term } from "./working.ts";

/** How one player's value of one tie-break comes about. The terms' values add up to `value`. */
export interface Arithmetic {
  code: string;
  label: string;
  description: string;
  value: number | null;
  terms: Term[];
  /** In an average or a rate, the amounts of the first `terms` terms are divided `by` this. */
  division: { by: number; terms: number } | null;
}

export interface MiniTableRow {
  player: NamedPlayer;
  played: number;
  points: number;
  /** Both are `null` where goals have no part. */
  difference: number | null;
  for: number | null;
  /** In a direct encounter with games missing: the points after winning them all. */
  atBest: number | null;
  terms: Term[];
}

export interface Neighbour {
  player: NamedPlayer;
  rank: number;
  /** The earlier steps on which the two are level. */
  levelOn: { code: string; label: string; value: number | null }[];
  /** `PTS` or a tie-break's code. It is `null`, as are `own` and `theirs`, when the place is shared. */
  decidedBy: string | null;
  own: Arithmetic | null;
  theirs: Arithmetic | null;
  /** For head-to-head: each mini-table that held both players. The last one separates them. */
  miniTables: MiniTableRow[][];
}

export interface PlaceFacts {
  player: NamedPlayer;
  rank: number;
  points: number;
  pointTerms: Term[];
  /** One for each tie-break column of the table. */
  tiebreaks: Arithmetic[];
  above: Neighbour | null;
  below: Neighbour | null;
}

export interface PlaceExplanation extends PlaceFacts {
  /** At a place from which only the best of the groups go on: that comparison, which also ends `text`. */
  acrossGroupsText?: string;
  /** The same in sentences, on several lines. */
  text: string;
}
