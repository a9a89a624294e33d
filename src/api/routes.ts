import type { LeaderboardRow, PlayerRating } from "../engine/ratings/types.ts";
import type { PlaceExplanation } from "../engine/standings/explanation.ts";
import type { Command } from "../engine/tournament/commands.ts";
import type { PlayerInput, Result, Settings } from "../engine/tournament/options.ts";
import type {
  Board,
  Claim,
  Draft,
  Entry,
  HistoryEntry,
  Match,
  MatchFilter,
  PairingExplanation,
  Preview,
  Queue,
  Standing,
  Summary,
  Tie,
} from "../engine/views/types.ts";
import type { EntryList } from "../files/entries/read.ts";
import type { ResultTable } from "../files/results/read.ts";
import type {
  CrosstablePage,
  Forecast,
  Identity,
  Link,
  LinkRole,
  Listing,
  Network,
  NewLink,
  Outcome,
  Overview,
  PlayerView,
  PublicEntry,
  RatingMethod,
  Seat,
  Sharing,
} from "./types.ts";

/** The length of a list after `search` and before `offset` and `limit`. */
export const TOTAL_HEADER = "x-total-count";
/** The revision that a view shows. */
export const REVISION_HEADER = "x-revision";
/** What an export could not hold, or an import would repair: a JSON array of sentences, percent-encoded. */
export const WARNINGS_HEADER = "x-warnings";
/** A write sent again with the same value is applied once. */
export const IDEMPOTENCY_HEADER = "idempotency-key";

/** Without `limit`, the whole list. `search` looks in names and clubs, ignoring case and accents. */
export interface Paging {
  offset?: number;
  limit?: number;
  search?: string;
}

interface TableQuery extends Paging {
  stage?: number;
  group?: string;
}

/** A file's bytes, or pasted text, as the whole body. */
export type Upload = Uint8Array | string;

interface ReadQuery {
  /** The reader's options as JSON: `{ columns, header, encoding, sheet }`. */
  options?: string;
}

interface ImportQuery extends ReadQuery {
  /** Take doubtful rows as they were read. */
  accept?: boolean;
  /** For a table of results, the tournament's settings as JSON: `{ name, stages }`. */
  settings?: string;
}

export type NewTournament = Partial<Settings & Sharing> & {
  name: string;
  players?: PlayerInput[];
  preset?: string;
};

/** Every route under `/api`, with its query, body and reply. */
export interface Routes {
  "GET /api/me": { reply: Identity };
  "GET /api/time": { reply: { now: number } };
  "GET /api/network": { reply: Network };
  "PUT /api/network": { body: { open: boolean }; reply: Network };

  "GET /api/tournaments": { query: Paging; reply: Listing[] };
  "POST /api/tournaments": { body: NewTournament; reply: Overview };
  "GET /api/tournaments/:id": { reply: Overview };
  "PATCH /api/tournaments/:id": { body: Partial<Sharing>; reply: Overview };
  "DELETE /api/tournaments/:id": { reply: null };

  "POST /api/tournaments/:id/advance": { body?: { lots?: "drawn" | "manual" }; reply: Outcome };
  "PUT /api/tournaments/:id/matches/:matchId/result": { body: Result; reply: Outcome };
  "POST /api/tournaments/:id/commands": { body: Command; reply: Outcome };
  "POST /api/tournaments/:id/preview": { body: Command; reply: Preview };
  "POST /api/tournaments/:id/seed-by-ratings": { body: RatingMethod; reply: Outcome };

  "GET /api/tournaments/:id/matches": {
    query: MatchFilter & Paging & { table?: number; number?: number; open?: boolean };
    reply: Match[];
  };
  "GET /api/tournaments/:id/seats": { query: TableQuery & { round?: number }; reply: Seat[] };
  "GET /api/tournaments/:id/matches/:matchId": { reply: Match };
  "GET /api/tournaments/:id/matches/:matchId/explanation": { reply: PairingExplanation };
  "GET /api/tournaments/:id/matches/:matchId/board": { reply: Board };
  "GET /api/tournaments/:id/standings": { query: TableQuery; reply: Standing[] };
  "GET /api/tournaments/:id/crosstable": { query: TableQuery; reply: CrosstablePage };
  "GET /api/tournaments/:id/confidence": { reply: { confidence: number } };
  "GET /api/tournaments/:id/queue": { query: { limit?: number }; reply: Queue };
  "GET /api/tournaments/:id/players": { query: Paging; reply: PublicEntry[] };
  "GET /api/tournaments/:id/players/:playerId": { reply: PlayerView };
  "GET /api/tournaments/:id/players/:playerId/explanation": {
    query: { stage?: number };
    reply: PlaceExplanation;
  };
  "GET /api/tournaments/:id/chances": {
    query: Paging & { top: number; stage?: number; player?: string };
    reply: Forecast;
  };

  "GET /api/tournaments/:id/claims": { query: Paging; reply: Claim[] };
  "GET /api/tournaments/:id/history": { query: Paging & { before?: number }; reply: HistoryEntry[] };
  "GET /api/tournaments/:id/settings": { reply: Settings };
  "GET /api/tournaments/:id/entries": { query: Paging & { checkedIn?: boolean }; reply: Entry[] };
  "GET /api/tournaments/:id/draft": { query: Paging; reply: Draft | null };
  "GET /api/tournaments/:id/ties": { reply: Tie[] };

  "GET /api/tournaments/:id/links": { query: Paging & { role?: LinkRole }; reply: Link[] };
  "POST /api/tournaments/:id/links": {
    body: { role: LinkRole; label?: string; player?: string };
    reply: NewLink;
  };
  "POST /api/tournaments/:id/player-links": { body: { players?: string[] }; reply: NewLink[] };
  "DELETE /api/tournaments/:id/links/:linkId": { reply: null };

  "POST /api/previews/entries": { query: ReadQuery; body: Upload; reply: EntryList };
  "POST /api/previews/results": { query: ReadQuery; body: Upload; reply: ResultTable };
  "POST /api/previews/tournament": { query: ImportQuery; body: Upload; reply: Summary };
  "POST /api/imports": { query: ImportQuery & Partial<Sharing>; body: Upload; reply: Overview };
  "POST /api/tournaments/:id/results": { query: ImportQuery; body: Upload; reply: Outcome };
  "GET /api/tournaments/:id/export": {
    query: {
      to: "csv" | "xlsx" | "html" | "svg";
      what?: "standings" | "pairings" | "results";
      stage?: number;
      round?: number;
    };
    reply: Uint8Array;
  };
  "GET /api/tournaments/:id/file": {
    query: { to?: "json" | "trf"; stage?: number; group?: string };
    reply: Uint8Array;
  };

  "GET /api/ratings": { query: Paging & RatingMethod; reply: LeaderboardRow[] };
  "GET /api/ratings/:playerId": { query: RatingMethod; reply: PlayerRating };
}

export type RouteName = keyof Routes;
export type ReplyOf<Name extends RouteName> = Routes[Name]["reply"];
export type BodyOf<Name extends RouteName> = Routes[Name] extends { body: infer Body } ? Body : undefined;
export type QueryOf<Name extends RouteName> = Routes[Name] extends { query: infer Query } ? Query : undefined;

type Placeholders<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | Placeholders<Tail>
    : Rest
  : never;
export type ParamsOf<Name extends string> = Record<Placeholders<Name>, string>;
