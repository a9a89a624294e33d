import { refuse } from "../../engine/errors.ts";
import type { SingleCommand } from "../../engine/tournament/commands.ts";
import { Tournament } from "../../library/tournament.ts";
import type { Replica } from "../../store/replica.ts";
import type { Database } from "../../store/schema.ts";

/** `[id, name, wins, matches]` */
export type StandingRow = [number, string, number, number];
/** `[id1, name1, id2, name2]`, the higher in the standings first. */
export type PairingRow = [number, string, number, string];

export const BY = { by: "Planner" };

/** An open-ended Swiss that counts wins and then opponents' wins, and pairs neighbours in the standings. */
export function newTournament(name: string, randomSeed: number | undefined): Tournament {
  const stage = {
    format: "swiss",
    rounds: "open",
    freeResults: true,
    order: "adjacent",
    orderBy: "standings",
    bye: "random",
    sides: false,
    rotateFloats: false,
  } as const;
  return Tournament.create(
    { name, randomSeed, points: { win: 1, draw: 0, loss: 0 }, tiebreaks: ["OWINS"], stages: [stage] },
    BY,
  );
}

/** One of the planner's tournaments as it stands now, with its players under their directory ids. */
export class PlannerEvent {
  readonly #replica: Replica;
  readonly #tournament: Tournament;
  readonly #ids: Map<string, number>;

  private constructor(replica: Replica, ids: Map<string, number>) {
    this.#replica = replica;
    this.#tournament = replica.tournament;
    this.#ids = ids;
  }

  static async read(db: Database, replica: Replica): Promise<PlannerEvent> {
    const entries = db
      .selectFrom("planner_entries")
      .select(["entry", "id"])
      .where("tournament_id", "=", replica.record.id);
    return new PlannerEvent(replica, new Map((await entries.execute()).map(({ entry, id }) => [entry, id])));
  }

  has(id: number): boolean {
    return [...this.#ids.values()].includes(id);
  }

  standings(): StandingRow[] {
    return this.#tournament
      .standings()
      .sort((a, b) => a.rank - b.rank || this.#idOf(a.player) - this.#idOf(b.player))
      .map(({ player, won, played }) => [this.#idOf(player), player.name, won, played]);
  }

  opponentWins(id: number): number {
    const entry = this.#entryOf(id);
    const row = this.#tournament.standings().find(({ player }) => player.id === entry);
    if (!row?.played) return 0;
    const wins = row.tiebreaks.find(({ code }) => code === "OWINS")?.value;
    return (
      wins ??
      refuse(
        "unknown-tiebreak",
        "OWINS has been taken out of this tournament's tie-breaks. Put it back in the app.",
      )
    );
  }

  async report(winner: number, loser: number | null, isDraw: boolean): Promise<void> {
    if (isDraw && loser === null) refuse("invalid-result", "A bye cannot be drawn: name both players.");
    const players = (loser === null ? [winner] : [winner, loser]).map((id) => this.#entryOf(id));
    const record: SingleCommand = {
      type: "record",
      players,
      result: { score: isDraw ? [0.5, 0.5] : [1, 0] },
    };
    const started = this.#tournament.status !== "registration";
    await this.#replica.execute(
      started ? record : { type: "batch", commands: [{ type: "start" }, record] },
      BY,
    );
  }

  /** The same again until a result comes in or the field changes. */
  async pairings(): Promise<PairingRow[]> {
    const field = this.#tournament.entries().filter(({ status }) => status === "active");
    if (field.length === 0) return [];
    const round = this.#currentRound();
    const tabled = round.flatMap(({ sides }) => sides.flatMap(({ player }) => player?.id ?? []));
    const unplayed =
      round.length > 0 && round.every((match) => match.result === null && !this.#isReportedBye(match));
    if (!unplayed) {
      this.#requireByeLeft(field);
      await this.#replica.execute({ type: "advance" }, BY);
    } else if (tabled.length < field.length) {
      await this.#replica.execute({ type: "re-pair", players: tabled }, BY);
    }
    return this.#currentRound().flatMap(({ sides: [{ player: first }, { player: second }] }): PairingRow[] =>
      first && second ? [[this.#idOf(first), first.name, this.#idOf(second), second.name]] : [],
    );
  }

  #currentRound() {
    return this.#tournament.matches({ round: this.#tournament.summary().stages[0].currentRound });
  }

  #isReportedBye({ id, bye }: { id: string; bye: boolean }): boolean {
    return bye && this.#tournament.explainPairing(id).reasons.some(({ code }) => code === "by-hand");
  }

  #requireByeLeft(field: readonly { id: string }[]): void {
    const hadBye = new Set(
      this.#tournament.matches().flatMap(({ bye, winner }) => (bye && winner ? winner.id : [])),
    );
    if (field.length % 2 === 1 && field.every(({ id }) => hadBye.has(id))) {
      refuse("second-bye", "Every player has had a bye, so an odd field cannot be paired again.");
    }
  }

  #idOf({ id }: { id: string }): number {
    return (
      this.#ids.get(id) ??
      refuse("stale-revision", "The players changed while they were being read. Try again.")
    );
  }

  #entryOf(id: number): string {
    for (const [entry, known] of this.#ids) if (known === id) return entry;
    return unknownPlayer(id);
  }
}

export function unknownPlayer(id: number): never {
  return refuse("unknown-player", `This tournament has no player with the id ${JSON.stringify(id)}.`);
}
