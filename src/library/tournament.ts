import { refuse } from "../engine/errors.ts";
import type { Chance } from "../engine/forecast/types.ts";
import type { PlaceExplanation, Tiebreak } from "../engine/standings/index.ts";
import type { Command } from "../engine/tournament/commands.ts";
import type { LogEntry } from "../engine/tournament/events.ts";
import { fromFile, type TournamentFile, toFile } from "../engine/tournament/file.ts";
import { TournamentLog } from "../engine/tournament/log.ts";
import type { PlayerInput, Result, Settings } from "../engine/tournament/options.ts";
import { statusOf } from "../engine/tournament/progress.ts";
import { findMatch, type State } from "../engine/tournament/state.ts";
import { draftView, explainPairing } from "../engine/views/explain.ts";
import { explainRank } from "../engine/views/explain-rank.ts";
import { boardView, claimsView, matchView, queueView, selectMatches } from "../engine/views/matches.ts";
import { historyView, previewOf } from "../engine/views/preview.ts";
import {
  championOf,
  confidenceOf,
  crosstableView,
  standingsView,
  type TableFilter,
} from "../engine/views/standings.ts";
import { deepCopy, entriesView, summaryView, tiesView } from "../engine/views/summary.ts";
import type * as View from "../engine/views/types.ts";
import { type ChanceOptions, chancesOf } from "./chances.ts";
import { createLog, pluginsWith, type TournamentOptions } from "./create.ts";
import { historyPage, matchFilter, tableFilter } from "./filters.ts";

/** The log behind a tournament, for the store and the file formats. The package does not export it. */
export let logOf: (tournament: Tournament) => TournamentLog;
let wrap: (log: TournamentLog) => Tournament;

/** A tournament from entries that are known to be sound, such as those of our own store. */
export const fromLog = (entries: readonly LogEntry[], tiebreaks?: readonly Tiebreak[]): Tournament =>
  wrap(new TournamentLog(pluginsWith(tiebreaks), entries));

/** One tournament. A method that cannot do as asked throws a `DrawsheetError`, and changes nothing. */
export class Tournament {
  readonly #log: TournamentLog;
  readonly #state: State;

  static {
    logOf = (tournament) => tournament.#log;
    wrap = (log) => new Tournament(log);
  }

  private constructor(log: TournamentLog) {
    if (!(log instanceof TournamentLog))
      refuse("invalid-input", "Make a tournament with Tournament.create or Tournament.fromJSON.");
    this.#log = log;
    this.#state = log.state;
  }

  /** `by` names whoever is acting, for the history. */
  static create(options: TournamentOptions, { by }: { by?: string } = {}): Tournament {
    return new Tournament(createLog(options, by));
  }

  /** Opens what `toJSON` gave. `tiebreaks` supplies any of your own that it names. */
  static fromJSON(value: unknown, { tiebreaks }: { tiebreaks?: readonly Tiebreak[] } = {}): Tournament {
    return new Tournament(fromFile(value, pluginsWith(tiebreaks)));
  }

  toJSON(): TournamentFile {
    return toFile(this.#log);
  }

  get name(): string {
    return this.#state.settings.name;
  }

  get status(): View.TournamentStatus {
    return statusOf(this.#state);
  }

  /** Rises with every command that changes something, an undo included. */
  get revision(): number {
    return this.#state.revision;
  }

  /** Every entrant, in entry order. */
  get players(): View.Player[] {
    return this.#state.players.map(({ view }) => view);
  }

  /** `null` until the tournament is finished with one player alone in first place. */
  get champion(): View.Player | null {
    return championOf(this.#state);
  }

  get settings(): Settings {
    return deepCopy(this.#state.settings);
  }

  /** Carries out any command. The methods below are short for the commonest. */
  execute(command: Command, { by }: { by?: string } = {}): void {
    this.#log.execute(command, { at: Date.now(), by });
  }

  /** What a command would change, including the played matches that depend on it. */
  preview(command: Command): View.Preview {
    return previewOf(this.#log, command, Date.now());
  }

  /** Starts the event, pairs the next Swiss round, or opens the next stage. */
  advance({ lots }: { lots?: "drawn" | "manual" } = {}): void {
    this.execute({ type: "advance", lots });
  }

  /** The same result again changes nothing; a different one is refused. */
  report(matchId: string, result: Result): void {
    this.execute({ type: "report", match: matchId, result });
  }

  /** One game of a series; `winner` is `null` for a draw. Giving the game's number makes a retry safe. */
  reportGame(matchId: string, game: { winner: string | null; game?: number }): void {
    this.execute({ ...game, type: "report-game", match: matchId });
  }

  /** Replaces a result. If played matches depend on it, `dependents` must say what becomes of them. */
  correct(
    matchId: string,
    result: Result,
    options: { dependents?: "void" | "keep"; reason?: string } = {},
  ): void {
    this.execute({ ...options, type: "correct", match: matchId, result });
  }

  addPlayer(player: PlayerInput): View.Player {
    this.execute({ type: "add-player", player });
    const { players } = this.#state;
    return players[players.length - 1].view;
  }

  /** Results so far stand, and every match still to play is forfeited. */
  withdraw(playerId: string): void {
    this.execute({ type: "withdraw", player: playerId });
  }

  /** Takes back the last command. It is refused if `revision` is no longer the current one. */
  undo({ revision }: { revision?: number } = {}): void {
    this.execute({ type: "undo", revision });
  }

  /** Goes back to registration, with the same players or with others. */
  reset({ players }: { players?: PlayerInput[] } = {}): void {
    this.execute({ type: "reset", players });
  }

  /** The stages, their rounds, and what to do next. */
  summary(): View.Summary {
    return summaryView(this.#state);
  }

  /** Everything about each entry, private details included. */
  entries(): View.Entry[] {
    return entriesView(this.#state);
  }

  match(matchId: string): View.Match {
    return matchView(this.#state, findMatch(this.#state, matchId));
  }

  matches(filter: View.MatchFilter = {}): View.Match[] {
    return selectMatches(this.#state, matchFilter(filter)).map((match) => matchView(this.#state, match));
  }

  /** Best first. Without a filter: everyone, by the furthest stage reached and then the place in it. */
  standings(filter: TableFilter = {}): View.Standing[] {
    return standingsView(this.#state, tableFilter(filter));
  }

  crosstable(filter: TableFilter = {}): View.Crosstable {
    return crosstableView(this.#state, tableFilter(filter));
  }

  /** The Swiss round that is paired but not yet published, if there is one. */
  draft(): View.Draft | null {
    return draftView(this.#state);
  }

  /** Newest first. */
  history(page: { limit?: number; before?: number } = {}): View.HistoryEntry[] {
    return historyView(this.#log, historyPage(page));
  }

  /** The ties that only a lot can settle, where they decide who goes on or who has won. */
  ties(): View.Tie[] {
    return tiesView(this.#state);
  }

  queue(): View.Queue {
    return queueView(this.#state);
  }

  claims(): View.Claim[] {
    return claimsView(this.#state);
  }

  board(matchId: string): View.Board {
    return boardView(this.#state, matchId);
  }

  /** Why these two meet. With `draft`, the match may be one of the draft's. */
  explainPairing(matchId: string, { draft = false }: { draft?: boolean } = {}): View.PairingExplanation {
    return explainPairing(this.#state, matchId, draft);
  }

  /** Why a player has their place: by default in the last stage that they reached. */
  explainRank(playerId: string, { stage }: { stage?: number } = {}): PlaceExplanation {
    return explainRank(this.#state, playerId, stage);
  }

  /** From 0 to 1: the share of players whom results separate from both neighbours in the table. */
  confidence(): number {
    return confidenceOf(this.#state);
  }

  /** Each player's chance of finishing the current stage in the best `top`, and whether it is certain. */
  chances(options: ChanceOptions): Promise<Chance[]> {
    return chancesOf(this.#log, options);
  }
}
