import { refuse } from "../../engine/errors.ts";
import { checkedTiebreaks, confidenceOf, DEFAULT_TIEBREAKS, type TiebreakKey } from "./ranking.ts";
import { BYE, type Entry, Roster } from "./roster.ts";
import { Swiss, type Table } from "./swiss.ts";
import type { Match, Options, Player, Round, Standing } from "./types.ts";

const BYE_PLAYER: Player = Object.freeze({ name: BYE, currentRoundWins: 0, currentRoundLosses: 1 });

/** The API of `@lancedolan/tourney` 1.1.1, and its roadmap. See docs/tourney.md. */
class Tourney {
  readonly #errorOnInvalid: boolean;
  readonly #randomSeed: number;
  readonly #roster: Roster;
  #tiebreaks: TiebreakKey[];
  #swiss: Swiss | null = null;
  #ended = false;
  /** The open round, best table first. */
  #tables: Table[] = [];
  #tableOf = new Map<Entry, Table>();

  /** With `errorOnInvalid`, `finishRound` throws rather than pair an early rematch. */
  constructor(errorOnInvalid = false, { tiebreaks = DEFAULT_TIEBREAKS, randomSeed }: Options = {}) {
    this.#errorOnInvalid = errorOnInvalid;
    this.#randomSeed = randomSeed ?? Math.floor(Math.random() * 2 ** 31);
    if (!Number.isSafeInteger(this.#randomSeed))
      refuse("invalid-input", "The random seed must be a whole number.");
    this.#tiebreaks = checkedTiebreaks(tiebreaks);
    this.#roster = new Roster(this.#randomSeed);
  }

  /** After the start, the player is paired from the next round. Someone who left gets their record back. */
  addPlayer(name: string): void {
    if (this.#ended) refuse("finished", `The final round is over, so ${String(name)} cannot join.`);
    this.#roster.add(name);
  }

  /** After the start, the open match still ends as marked, and all results go on counting for opponents. */
  removePlayer(name: string): void {
    this.#roster.remove(name, !this.isStarted());
  }

  /** Pairs round 1: at random, or with `false` in entry order. */
  startTournament(shuffle = true): void {
    if (this.#swiss) refuse("already-started", "The tournament has already started.");
    if (this.#roster.present.size < 2) refuse("too-few-players", "A tournament needs at least two players.");
    this.#swiss = new Swiss(this.#roster, this.#tiebreaks, shuffle, this.#randomSeed);
    this.#openRound(this.#swiss);
  }

  isStarted(): boolean {
    return this.#swiss !== null;
  }

  /** Adds one game win in the player's current match. */
  markVictory(name: string): void {
    this.#mark(name, 1);
  }

  /** Takes one game win away, down to none. */
  unmarkVictory(name: string): void {
    this.#mark(name, -1);
  }

  /** Closes every match as marked, and pairs the next round unless this was the final one. */
  finishRound(finalRound = false): void {
    const swiss = this.#running("finish a round");
    // Strictly `true`: programs pass this method as a callback, and its argument used to be ignored.
    const ends = finalRound === true;
    if (!ends && this.#roster.present.size < 2) {
      refuse("too-few-players", "Another round needs two players. Add one, or end with finishRound(true).");
    }
    swiss.finishRound(this.#tables, { pair: !ends, refuseRematch: this.#errorOnInvalid });
    this.#ended = ends;
    this.#openRound(swiss);
  }

  /** Changes the games that a player won and lost in a finished round, counted from 1. No pairing changes. */
  correctResult(round: number, name: string, wins: number, losses: number): void {
    const swiss = this.#swiss;
    if (!swiss || !Number.isInteger(round) || round < 1 || round > swiss.finished) {
      refuse("unknown-round", `There is no finished round ${String(round)} to correct.`);
    }
    if (![wins, losses].every((games) => Number.isInteger(games) && games >= 0)) {
      refuse("invalid-result", "Games won and lost must be whole numbers, zero or more.");
    }
    const entry = this.#roster.require(name);
    const table = swiss.tables(round).find(({ entries }) => entries.includes(entry));
    if (table?.entries.length !== 2) refuse("no-match", `${name} had no opponent in round ${round}.`);
    swiss.correct({ ...table, games: table.entries[0] === entry ? [wins, losses] : [losses, wins] });
  }

  /** Ranks by these keys from now on, most important first. */
  setTiebreaks(keys: readonly TiebreakKey[]): void {
    this.#tiebreaks = checkedTiebreaks(keys);
    this.#swiss?.rankBy(this.#tiebreaks);
  }

  /** From 0 to 1: the share of players whom neither a coin flip nor a recent win separates from a neighbour. */
  confidence(): number {
    return confidenceOf(this.standings);
  }

  getPlayer(name: string): Player | undefined {
    return this.#roster.find(name)?.player;
  }

  /** In entry order. */
  get players(): Player[] {
    return [...this.#roster.present].map(({ player }) => player);
  }

  /** Best pair and better player first. An odd field has a stand-in named `BYE`. */
  get currentPairings(): [Player, Player][] {
    const places = new Map(this.standings.map(({ player }, place) => [player, place]));
    const byPlace = (a: Player, b: Player) => (places.get(a) ?? places.size) - (places.get(b) ?? places.size);
    return this.#tables
      .map(({ entries: [first, second] }): [Player, Player] => [first.player, second?.player ?? BYE_PLAYER])
      .map((pair) => pair.sort(byPlace))
      .sort(([a], [b]) => byPlace(a, b));
  }

  get currentRoundByeOpponent(): Player {
    const bye = this.#tables.find(({ entries }) => entries.length === 1);
    return bye?.entries[0].player ?? refuse("no-bye", "Nobody has a bye in the current round.");
  }

  /** Best first, as of the last finished round. */
  get standings(): Standing[] {
    return [...(this.#swiss?.standings ?? [])];
  }

  getStandings(): Standing[] {
    return this.standings;
  }

  /** The finished rounds, oldest first. */
  get history(): Round[] {
    const swiss = this.#swiss;
    if (!swiss) return [];
    return Array.from({ length: swiss.finished }, (_, before) => toRound(swiss.tables(before + 1)));
  }

  getHistory(): Round[] {
    return this.history;
  }

  toJSON(): Pick<Tourney, "players" | "currentPairings" | "standings" | "history"> {
    const { players, currentPairings, standings, history } = this;
    return { players, currentPairings, standings, history };
  }

  #running(action: string): Swiss {
    if (this.#ended) refuse("finished", `Cannot ${action}: the final round is over.`);
    return this.#swiss ?? refuse("not-started", `Cannot ${action} before startTournament().`);
  }

  #openRound(swiss: Swiss): void {
    for (const { entries } of this.#tables) showGames({ entries, games: [0, 0] });
    this.#tables = swiss.tables(swiss.finished + 1);
    this.#tableOf = new Map(
      this.#tables.flatMap((table) => table.entries.map((entry) => [entry, table] as const)),
    );
    for (const table of this.#tables) showGames(table);
  }

  #mark(name: string, change: 1 | -1): void {
    this.#running(`mark a game for ${String(name)}`);
    const entry = this.#roster.require(name);
    const table =
      this.#tableOf.get(entry) ?? refuse("no-match", `${name} has no match in the current round.`);
    if (table.entries.length === 1) return;
    const side = table.entries.indexOf(entry);
    table.games[side] = Math.max(0, table.games[side] + change);
    showGames(table);
  }
}

function showGames({ entries, games }: Omit<Table, "id">): void {
  for (const [side, { player }] of entries.entries()) {
    player.currentRoundWins = games[side];
    player.currentRoundLosses = games[1 - side];
  }
}

/** `player1` is whoever entered first, and the matches follow that order. */
function toRound(tables: readonly Table[]): Round {
  const matches = tables
    .map(({ entries, games }) =>
      entries.length === 2 && entries[1].number < entries[0].number
        ? { entries: entries.toReversed(), games: games.toReversed() }
        : { entries, games },
    )
    .sort((a, b) => a.entries[0].number - b.entries[0].number)
    .map(
      ({ entries: [first, second], games: [player1Wins, player2Wins] }): Match => ({
        player1: first.player.name,
        player2: second?.player.name ?? BYE,
        player1Wins,
        player2Wins,
      }),
    );
  return { matches };
}

export type { Decision, Match, Options, Player, Round, Standing } from "./types.ts";
export type { TiebreakKey };
// The second name makes `require` give the class itself.
export { Tourney as default, Tourney as "module.exports" };
