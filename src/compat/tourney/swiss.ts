import { refuse } from "../../engine/errors.ts";
import type { SingleCommand } from "../../engine/tournament/commands.ts";
import { Tournament } from "../../library/tournament.ts";
import { engineCodes, RECENT_WIN, type TiebreakKey, toStandings } from "./ranking.ts";
import type { Entry, Roster } from "./roster.ts";
import type { Standing } from "./types.ts";

/** A match, or with one entry a bye. `games` is in the order of `entries`. */
export interface Table {
  id: string;
  entries: Entry[];
  games: number[];
}

/**
 * The engine's open-ended Swiss, in Tourney's rhythm: nothing reaches it during a round. Results, joiners and
 * leavers go in together when the round ends, and the standings are read before the next bye is given.
 */
export class Swiss {
  /** The number of finished rounds. */
  finished = 0;
  standings: Standing[] = [];
  #tiebreaks: readonly TiebreakKey[];
  readonly #roster: Roster;
  readonly #tournament: Tournament;

  constructor(roster: Roster, tiebreaks: readonly TiebreakKey[], shuffle: boolean, randomSeed: number) {
    this.#roster = roster;
    this.#tiebreaks = tiebreaks;
    this.#tournament = Tournament.create({
      name: "Tourney",
      players: roster.everyone.map(label),
      randomSeed,
      seeding: shuffle ? "random" : "entry",
      points: { win: 2, draw: 1, loss: 0 },
      // Named here so that the tournament knows it, whether or not the list below uses it.
      tiebreaks: [RECENT_WIN],
      stages: [{ format: "swiss", rounds: "open", pairBy: "rank", sides: false }],
    });
    this.#tournament.execute(configure(tiebreaks));
    this.#tournament.advance();
  }

  tables(round: number): Table[] {
    const { everyone } = this.#roster;
    const entries = new Map(this.#tournament.players.map(({ id }, number) => [id, everyone[number]]));
    return this.#tournament.matches({ round }).map(({ id, sides, bye }) => ({
      id,
      entries: sides.flatMap(({ player }) => (player && entries.get(player.id)) ?? []),
      games: bye ? [1, 0] : sides.map(({ score }) => score ?? 0),
    }));
  }

  /** All or nothing. */
  finishRound(tables: readonly Table[], next: { pair: boolean; refuseRematch: boolean }): void {
    const tournament = this.#tournament;
    const { revision } = tournament;
    try {
      const played = tables.filter(({ entries }) => entries.length === 2);
      this.#batch(played.map(({ id, games }) => ({ type: "report", match: id, result: { score: games } })));
      this.#updateField();
      const standings = this.#readStandings();
      if (next.pair) tournament.advance();
      if (next.pair && next.refuseRematch) this.#refuseRematch(this.finished + 2);
      this.standings = standings;
      this.finished++;
    } catch (error) {
      for (let steps = tournament.revision - revision; steps > 0; steps--) tournament.undo();
      throw error;
    }
  }

  correct({ id, games }: Table): void {
    this.#revise({ type: "correct", match: id, result: { score: games } });
  }

  rankBy(tiebreaks: readonly TiebreakKey[]): void {
    this.#tiebreaks = tiebreaks;
    if (this.finished === 0) this.#tournament.execute(configure(tiebreaks));
    else this.#revise(configure(tiebreaks));
  }

  /** The open round is taken back while the standings are read, and then seated again as it was. */
  #revise(command: SingleCommand): void {
    const tournament = this.#tournament;
    const open = tournament
      .matches({ round: this.finished + 1 })
      .map(({ sides }) => sides.flatMap(({ player }) => player?.id ?? []));
    if (open.length > 0) tournament.undo();
    try {
      tournament.execute(command);
      this.standings = this.#readStandings();
    } finally {
      const [pairs, byes] = [2, 1].map((size) => open.filter((players) => players.length === size));
      if (open.length > 0)
        this.#batch([{ type: "pair-by-hand", pairs, byes: byes.flat() }, { type: "advance" }]);
    }
  }

  #updateField(): void {
    const tournament = this.#tournament;
    const { everyone, present } = this.#roster;
    const joiners = everyone.slice(tournament.players.length);
    this.#batch(joiners.map((entry) => ({ type: "add-player", player: label(entry) })));
    const entries = tournament.entries();
    const changes = entries.flatMap(({ id, status }, number): SingleCommand[] => {
      const stays = present.has(everyone[number]);
      return stays === (status === "active") ? [] : [{ type: stays ? "reinstate" : "withdraw", player: id }];
    });
    // The lots come only after round 1 has been paired, which without a shuffle is in entry order.
    if (this.finished === 0 || joiners.length > 0) {
      const players = everyone.toSorted((a, b) => a.lot - b.lot).map(({ number }) => entries[number].id);
      changes.push({ type: "lot", players });
    }
    this.#batch(changes);
  }

  #readStandings(): Standing[] {
    const { everyone } = this.#roster;
    const players = new Map(
      this.#tournament
        .entries()
        .map(({ id, status }, number) => [id, status === "active" ? everyone[number].player : undefined]),
    );
    return toStandings(this.#tournament.standings(), this.#tiebreaks, (id) => players.get(id));
  }

  #refuseRematch(round: number): void {
    const rematch = this.tables(round).find(({ id }) =>
      this.#tournament.explainPairing(id).reasons.some(({ code }) => code === "rematch"),
    );
    if (!rematch) return;
    const names = rematch.entries.map(({ player }) => player.name).join(" v ");
    refuse("rematch-needed", `Round ${round} cannot be paired without a rematch, such as ${names}.`);
  }

  #batch(commands: SingleCommand[]): void {
    if (commands.length > 0) this.#tournament.execute({ type: "batch", commands });
  }
}

/** Tourney takes names that the engine would trim or refuse, so the engine is never told them. */
const label = ({ number }: Entry): string => `Player ${number + 1}`;

const configure = (tiebreaks: readonly TiebreakKey[]): SingleCommand => ({
  type: "configure",
  settings: { tiebreaks: engineCodes(tiebreaks) },
});
