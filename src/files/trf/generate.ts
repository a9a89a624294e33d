import { LIMITS, requireWithin } from "../../engine/limits.ts";
import type { PairedRound } from "../../engine/pairing/round.ts";
import { type Random, seededRandom } from "../../engine/random.ts";
import { expectedScore } from "../../engine/ratings/elo.ts";
import type { GeneratorSettings } from "./generator-settings.ts";
import { namesBaku, writeOutVirtualPoints } from "./pairing.ts";
import { readPointRecords } from "./point-records.ts";
import { bye, type TrfResult } from "./results.ts";
import { emptyTrf, newPlayer, type Trf, type TrfPlayer } from "./types.ts";

export interface GeneratorOptions {
  seed: string;
  settings: GeneratorSettings;
  /** Supplies the players, the point system, the acceleration and the forbidden pairs. */
  model?: Trf;
  baku: boolean;
}

/** A random event, played one round at a time so that the caller can pair each and keep what there is. */
export class RandomEvent {
  readonly trf: Trf;
  readonly rounds: number;
  readonly #random: Random;
  readonly #settings: GeneratorSettings;
  readonly #rates: Record<"draw" | "forfeit" | "quick" | "Z" | "H" | "F", number>;

  constructor({ seed, settings, model, baku }: GeneratorOptions) {
    this.#random = seededRandom(0, "generator", seed);
    this.#settings = settings;
    const players = model?.players.map(withoutHistory) ?? this.#randomPlayers();
    // Up to a third of the field, rounds can be paired in practice whatever the results.
    const longest = Math.min(15, Math.ceil(players.length / 3));
    this.rounds = settings.RoundsNumber ?? this.#between(Math.min(5, longest), longest);
    requireWithin(Math.floor(players.length / 2) * this.rounds, LIMITS.matches, "matches");
    this.#rates = {
      draw: (settings.DrawPercentage ?? this.#between(10, 50)) / 100,
      forfeit: 1 / (settings.ForfeitRate ?? this.#between(6, 60)),
      quick: 1 / (settings.QuickgameRate ?? Infinity),
      Z: 1 / (settings.ZPBRate ?? this.#between(20, 400)),
      H: 1 / (settings.HPBRate ?? this.#between(20, 400)),
      F: 1 / (settings.FPBRate ?? Infinity),
    };
    const systemCode = baku || (model && namesBaku(model)) ? "FIDE_DUTCH_BAKU" : "FIDE_DUTCH";
    this.trf = {
      ...emptyTrf(players),
      details: { name: `AutoTest Tournament ${seed}`, systemCode },
      plannedRounds: this.rounds,
      initialSide: this.#random() < 0.5 ? 0 : 1,
      ...(model && { points: model.points, forbidden: model.forbidden }),
    };
    this.#applyPointValues();
    writeOutVirtualPoints(this.trf, this.rounds);
  }

  /** Lets players ask for a bye in the coming round, but leaves two to play it. */
  requestByes(): void {
    const { players, pairedRounds } = this.trf;
    let present = players.length;
    for (const { entries } of players) {
      const asked = (["Z", "H", "F"] as const).find((result) => this.#random() < this.#rates[result]);
      if (!asked || present <= 2) continue;
      entries[pairedRounds] = bye(asked);
      present--;
    }
  }

  play(paired: PairedRound): void {
    const { players } = this.trf;
    const round = this.trf.pairedRounds++;
    for (const { players: pair } of paired.pairs) {
      const results = this.#results(players[pair[0]], players[pair[1]]);
      for (const side of [0, 1] as const) {
        players[pair[side]].entries[round] = { opponent: pair[1 - side], side, result: results[side] };
      }
    }
    if (paired.bye) players[paired.bye.player].entries[round] = bye("U");
    this.#applyPointValues();
  }

  #results(white: TrfPlayer, black: TrfPlayer): [TrfResult, TrfResult] {
    if (this.#random() < this.#rates.forfeit) {
      const lot = this.#random();
      return lot < 0.1 ? ["-", "-"] : lot < 0.55 ? ["+", "-"] : ["-", "+"];
    }
    const quick = this.#random() < this.#rates.quick;
    const [win, draw, loss] = quick ? (["W", "D", "L"] as const) : (["1", "=", "0"] as const);
    if (this.#random() < this.#rates.draw) return [draw, draw];
    const expected = expectedScore(white.rating ?? UNRATED, black.rating ?? UNRATED);
    return this.#random() < expected ? [win, loss] : [loss, win];
  }

  #applyPointValues(): void {
    if (this.#settings.pointRecords.length > 0) readPointRecords(this.#settings.pointRecords, this.trf);
  }

  #between(least: number, most: number): number {
    return least + Math.floor(this.#random() * (most - least + 1));
  }

  #randomPlayers(): TrfPlayer[] {
    const { PlayersNumber, RoundsNumber = 5, HighestRating, LowestRating } = this.#settings;
    const length = PlayersNumber ?? 3 * RoundsNumber + this.#between(0, 200);
    const highest = HighestRating ?? Math.max(LowestRating ?? 0, this.#between(2400, 2800));
    const lowest = LowestRating ?? Math.min(highest, this.#between(1400, 2300));
    const ratings = Array.from({ length }, () => this.#between(lowest, highest)).sort((a, b) => b - a);
    return ratings.map((rating, index) =>
      newPlayer(index + 1, { name: `Player ${String(index + 1).padStart(4, "0")}`, rating: rating || null }),
    );
  }
}

const UNRATED = 1400;

const withoutHistory = (player: TrfPlayer): TrfPlayer => ({
  ...newPlayer(player.number, player),
  virtualPoints: player.virtualPoints,
});
