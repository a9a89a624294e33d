import { refuse } from "../../engine/errors.ts";
import { fromMillipoints, toMillipoints } from "../../engine/points.ts";
import type { SingleCommand } from "../../engine/tournament/commands.ts";
import type { Result } from "../../engine/tournament/options.ts";
import type { Tournament } from "../../library/tournament.ts";
import { adjustmentOf, GAME_SCORE } from "./cards.ts";
import { pairsOfRound } from "./pairing.ts";
import { RESULTS, sumPoints, type TrfResult } from "./results.ts";
import { MAX_ROUNDS, type Trf, type TrfEntry } from "./types.ts";

const BYE_KINDS = new Map<TrfResult, "full" | "half" | "zero">([
  ["F", "full"],
  ["H", "half"],
  ["Z", "zero"],
]);

const NAMES_SHOWN = 5;

/** Enters a TRF's rounds into a new tournament of the same players, with the commands that an arbiter has. */
export class Replay {
  readonly #trf: Trf;
  readonly #tournament: Tournament;
  readonly #warnings: string[];
  readonly #ids: string[];
  readonly #indexes: Map<string | undefined, number>;

  constructor(trf: Trf, tournament: Tournament, warnings: string[]) {
    this.#trf = trf;
    this.#tournament = tournament;
    this.#warnings = warnings;
    this.#ids = tournament.players.map(({ id }) => id);
    this.#indexes = new Map(this.#ids.map((id, index) => [id, index]));
  }

  swiss(rounds: number): void {
    const { pairedRounds, players } = this.#trf;
    const leavers = new Set([...players.keys()].filter((player) => this.#hasLeft(player, rounds)));
    this.#run([...players.keys()].flatMap((player) => this.#byeRequests(player, leavers.has(player))));
    for (let round = 1; round <= pairedRounds; round++) {
      const { pairs, byes } = pairsOfRound(this.#trf, round);
      const byHand = { pairs: pairs.map((pair) => this.#idsOf(pair)), byes: this.#idsOf(byes) };
      this.#run([{ type: "pair-by-hand", ...byHand, imported: true }, { type: "advance" }]);
      this.#reportRound(round, round < pairedRounds);
    }
    this.#run([...leavers].map((player) => ({ type: "withdraw", player: this.#ids[player] })));
    this.#settlePoints();
    if (rounds > pairedRounds && pairedRounds > 0) this.#warnOfAbsentees();
  }

  roundRobin(): void {
    const rounds = Array.from({ length: this.#trf.pairedRounds }, (_, index) => index + 1);
    const fixtures = rounds.flatMap((round) =>
      pairsOfRound(this.#trf, round).pairs.map((pair) => ({ round, players: this.#idsOf(pair) })),
    );
    if (fixtures.length > 0) this.#run([{ type: "start", fixtures }]);
    for (const round of rounds) this.#reportRound(round, false);
    this.#settlePoints();
  }

  #run(commands: SingleCommand[]): void {
    if (commands.length > 0) this.#tournament.execute({ type: "batch", commands });
  }

  #idsOf(players: readonly number[]): string[] {
    return players.map((player) => this.#ids[player]);
  }

  #names(players: readonly number[]): string {
    const names = players.slice(0, NAMES_SHOWN).map((player) => this.#trf.players[player].name);
    return (
      names.join("; ") + (players.length > NAMES_SHOWN ? ` and ${players.length - NAMES_SHOWN} more` : "")
    );
  }

  /** The format has no record for a withdrawal: it shows as absence from every round that is left. */
  #hasLeft(player: number, rounds: number): boolean {
    const { pairedRounds, players } = this.#trf;
    const { entries } = players[player];
    if (pairedRounds === 0 || entries.length < rounds || entries[pairedRounds - 1]?.result === "?")
      return false;
    const toCome = entries.slice(pairedRounds);
    return toCome.length > 0 && toCome.every((entry) => entry?.result === "Z" && entry.points === undefined);
  }

  #byeRequests(player: number, hasLeft: boolean): SingleCommand[] {
    return this.#trf.players[player].entries.flatMap((entry, index): SingleCommand[] => {
      const kind = entry && BYE_KINDS.get(entry.result);
      // A missed round is a zero-point bye without being asked for.
      const implied =
        kind === "zero" && entry?.points === undefined && (hasLeft || index < this.#trf.pairedRounds);
      if (!kind || implied) return [];
      const points = entry.points === undefined ? undefined : fromMillipoints(entry.points);
      return [{ type: "request-bye", player: this.#ids[player], round: index + 1, kind, points }];
    });
  }

  /** A Swiss cannot go on past an open game, so `mustClose` needs a result for each. */
  #reportRound(round: number, mustClose: boolean): void {
    const reports = this.#tournament.matches({ round, status: "ready" }).flatMap((match): SingleCommand[] => {
      const pair = match.sides.map(({ player }) => this.#indexes.get(player?.id) ?? -1);
      const [white, black] = pair.map((player) => this.#trf.players[player].entries[round - 1]);
      if (!white || !black || white.opponent !== pair[1]) return [];
      if (white.result === "?" && !mustClose) return [];
      if (white.result === "?") this.#countAsDrawn(round, pair);
      return [{ type: "report", match: match.id, result: resultOf([white, black], this.#idsOf(pair)) }];
    });
    this.#run(reports);
  }

  #countAsDrawn(round: number, pair: readonly number[]): void {
    const game = `Round ${round} has no result for ${pair.map((player) => this.#names([player])).join(" against ")}`;
    if (this.#trf.pendingPoints === null)
      refuse("trf-result-missing", `${game}, yet later rounds are paired.`);
    for (const player of pair) {
      const entry = this.#trf.players[player].entries[round - 1];
      if (entry) entry.result = "=";
    }
    this.#warnings.push(`${game}; it stands as a draw until it is corrected.`);
  }

  /** Whatever a result cannot express, such as a penalty or a game lost by both, becomes an adjustment. */
  #settlePoints(): void {
    const { players, pairedRounds, points: system } = this.#trf;
    const standings = new Map(this.#tournament.standings().map(({ player, points }) => [player.id, points]));
    const differences = players.flatMap((player, index) => {
      const due = sumPoints(player.entries.slice(0, pairedRounds), system) + adjustmentOf(player, MAX_ROUNDS);
      const difference = due - toMillipoints(standings.get(this.#ids[index]) ?? 0);
      return difference === 0 ? [] : [{ index, points: fromMillipoints(difference) }];
    });
    if (differences.length === 0) return;
    const reason = "Points as in the imported TRF";
    this.#run(
      differences.map(({ index, points }) => ({ type: "adjust", player: this.#ids[index], points, reason })),
    );
    const names = this.#names(differences.map(({ index }) => index));
    this.#warnings.push(`Points beyond the results were entered as adjustments for ${names}.`);
  }

  #warnOfAbsentees(): void {
    const { players, pairedRounds } = this.#trf;
    const absent = [...players.keys()].filter((player) => {
      const [last, next] = players[player].entries.slice(pairedRounds - 1);
      return last?.result === "Z" && !next;
    });
    if (absent.length === 0) return;
    this.#warnings.push(
      `Absent from round ${pairedRounds}, but paired again unless withdrawn: ${this.#names(absent)}.`,
    );
  }
}

function resultOf(entries: readonly [TrfEntry, TrfEntry], ids: readonly string[]): Result {
  const forfeit = ids.filter((_, side) => entries[side].result === "-");
  if (forfeit.length > 0) return { forfeit };
  const [white, black] = entries.map(({ result }) => GAME_SCORE[RESULTS[result].outcome]);
  return { score: white === black ? [0.5, 0.5] : white > black ? [1, 0] : [0, 1] };
}
