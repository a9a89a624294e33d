export { DrawsheetError } from "./engine/errors.ts";
export type { Chance } from "./engine/forecast/types.ts";
export type { PlayerRating, RatingOptions, Ratings } from "./engine/ratings/types.ts";
export type { PlaceExplanation, Tiebreak, TiebreakPlayer, TiebreakResult } from "./engine/standings/index.ts";
export type { Command } from "./engine/tournament/commands.ts";
export type { TournamentFile } from "./engine/tournament/file.ts";
export type { PlayerInput, Result, Settings, StageOptions } from "./engine/tournament/options.ts";
export type {
  Board,
  Claim,
  Crosstable,
  Draft,
  Entry,
  HistoryEntry,
  Match,
  MatchFilter,
  PairingExplanation,
  Player,
  Preview,
  Queue,
  Side,
  Standing,
  Summary,
  Tie,
} from "./engine/views/types.ts";
export { pairTrf, type TrfPairing } from "./files/trf/pair.ts";
export type { ChanceOptions } from "./library/chances.ts";
export type { TournamentOptions } from "./library/create.ts";
export { rate } from "./library/ratings.ts";
export { Tournament } from "./library/tournament.ts";
