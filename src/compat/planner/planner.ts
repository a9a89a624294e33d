import { refuse } from "../../engine/errors.ts";
import type { Command } from "../../engine/tournament/commands.ts";
import { name as nameSchema } from "../../engine/tournament/options.ts";
import { validate } from "../../engine/tournament/validate.ts";
import {
  addToDirectory,
  clearDirectory,
  type DirectoryPlayer,
  listDirectory,
} from "../../store/directory.ts";
import { PLANNER, refOf } from "../../store/planner-rows.ts";
import {
  type Replica,
  type RequestKey,
  type TournamentRecord,
  unknownTournament,
} from "../../store/replica.ts";
import type { Store } from "../../store/store.ts";
import {
  BY,
  newTournament,
  type PairingRow,
  PlannerEvent,
  type StandingRow,
  unknownPlayer,
} from "./event.ts";

export type { PairingRow, StandingRow };

/** Two programs that both find no tournament make the same first one. */
const FIRST: RequestKey = { key: "planner:first", digest: "" };

/**
 * The Swiss planner's functions. They act on the current tournament: the planner's newest, unless
 * `useTournament` has chosen another. It never sees a tournament that was made elsewhere.
 */
export class Planner {
  readonly #store: Store;
  readonly #randomSeed: number | undefined;
  #chosen: number | null = null;
  #replica: Replica | null = null;
  #calls: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | null = null;

  constructor(store: Store, randomSeed: number | undefined) {
    this.#store = store;
    this.#randomSeed = randomSeed;
  }

  /** Makes a player and enters them, in a "First tournament" if there is none. Gives their id. */
  registerPlayer = (name: string): Promise<number> =>
    this.#inTurn(async () => {
      const checked = validate(nameSchema, name, "A player's name");
      const record = (await this.#current()) ?? (await this.#create("First tournament", FIRST));
      const player = await addToDirectory(this.#store.db, checked, PLANNER);
      await this.#enter(record, player);
      return player.id;
    });

  /** Enters a player of an earlier tournament in the current one. */
  enterPlayer = (id: number): Promise<void> =>
    this.#inTurn(async () => {
      const player = (await listDirectory(this.#store.db, PLANNER)).find((known) => known.id === id);
      const record = await this.#current();
      if (!player || !record) refuse("unknown-player", `No player has the id ${JSON.stringify(id)}.`);
      if (!(await this.#event(record)).has(id)) await this.#enter(record, player);
    });

  countPlayers = (): Promise<number> =>
    this.#onCurrent(
      (event) => event.standings().length,
      () => 0,
    );

  /** Removes the players of all the planner's tournaments, with their results. The tournaments remain. */
  deletePlayers = (): Promise<void> =>
    this.#inTurn(async () => {
      await this.#everywhere(
        { type: "reset", players: [] },
        (replica) => replica.tournament.players.length > 0,
      );
      await clearDirectory(this.#store.db, PLANNER);
    });

  /** Removes the results of all the planner's tournaments. The players remain. */
  deleteMatches = (): Promise<void> =>
    this.#inTurn(() =>
      this.#everywhere({ type: "reset" }, (replica) => replica.tournament.status !== "registration"),
    );

  /** The two need not have been paired. With no loser it is a bye, which counts as a win. */
  reportMatch = (winner: number, loser: number | null = null, isDraw = false): Promise<void> =>
    this.#onCurrent(
      (event) => event.report(winner, loser, isDraw),
      () => unknownPlayer(winner),
    );

  /** By wins, then by opponents' wins, then by id. */
  playerStandings = (): Promise<StandingRow[]> =>
    this.#onCurrent(
      (event) => event.standings(),
      () => [],
    );

  /** The next round. In an odd field a random player who has had no bye is left out, and is given one. */
  swissPairings = (): Promise<PairingRow[]> =>
    this.#onCurrent(
      (event) => event.pairings(),
      () => [],
    );

  /** The sum of the opponents' wins, once for each meeting. */
  opponentMatchWins = (playerId: number, tournamentId?: number): Promise<number> =>
    this.#inTurn(async () => {
      const record = tournamentId === undefined ? await this.#current() : await this.#numbered(tournamentId);
      return record ? (await this.#event(record)).opponentWins(playerId) : unknownPlayer(playerId);
    });

  /** Starts an empty tournament, which becomes the current one. Gives its id. */
  createTournament = (name: string): Promise<number> =>
    this.#inTurn(async () => (await this.#create(name)).number);

  /** The original's spelling of `createTournament`. */
  createTounament = this.createTournament;

  /** `null` before there is any. */
  getCurrentTournament = (): Promise<number | null> =>
    this.#inTurn(async () => (await this.#current())?.number ?? null);

  /** Makes an earlier tournament the current one, until this planner is closed or creates another. */
  useTournament = (id: number): Promise<void> =>
    this.#inTurn(async () => {
      this.#chosen = (await this.#numbered(id)).number;
    });

  /** Waits for the calls already made. */
  close = (): Promise<void> => {
    this.#closing ??= this.#calls.then(() => this.#store.close());
    return this.#closing;
  };

  /** Calls take effect in the order in which they were made, awaited or not. */
  async #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.#closing) refuse("closed", "This planner has been closed.");
    const done = this.#calls.then(work);
    this.#calls = done.catch(() => {});
    return done;
  }

  #onCurrent<Value>(
    work: (event: PlannerEvent) => Value | Promise<Value>,
    otherwise: () => Value,
  ): Promise<Value> {
    return this.#inTurn(async () => {
      const record = await this.#current();
      return record ? work(await this.#event(record)) : otherwise();
    });
  }

  async #current(): Promise<TournamentRecord | undefined> {
    return this.#chosen === null ? (await this.#store.list(PLANNER))[0] : this.#numbered(this.#chosen);
  }

  async #numbered(id: number): Promise<TournamentRecord> {
    const record = (await this.#store.list(PLANNER)).find(({ number }) => number === id);
    return (
      record ??
      refuse("unknown-tournament", `The planner has no tournament with the id ${JSON.stringify(id)}.`)
    );
  }

  async #create(name: string, request?: RequestKey): Promise<TournamentRecord> {
    const id = await this.#store.create(newTournament(name, this.#randomSeed), { origin: PLANNER, request });
    this.#chosen = null;
    return (await this.#store.find(id)) ?? unknownTournament();
  }

  async #load({ id }: TournamentRecord): Promise<Replica> {
    if (this.#replica?.record.id === id) await this.#replica.refresh();
    if (this.#replica?.record.id !== id || this.#replica.stale) this.#replica = await this.#store.load(id);
    return this.#replica ?? unknownTournament();
  }

  async #event(record: TournamentRecord): Promise<PlannerEvent> {
    return PlannerEvent.read(this.#store.db, await this.#load(record));
  }

  async #enter(record: TournamentRecord, { id, name }: DirectoryPlayer): Promise<void> {
    await (await this.#load(record)).execute({ type: "add-player", player: { name, ref: refOf(id) } }, BY);
  }

  async #everywhere(command: Command, applies: (replica: Replica) => boolean): Promise<void> {
    for (const record of await this.#store.list(PLANNER)) {
      const replica = await this.#load(record);
      if (applies(replica)) await replica.execute(command, BY);
    }
  }
}
