import { pairSwiss } from "../../src/engine/pairing/swiss/index.ts";
import { seededRandom } from "../../src/engine/random.ts";

/** Each gives the first player's share of the game. */
export const RESULTS = {
  random: (_a, _b, random) => [1, 1, 0.5, 0, 0][Math.floor(random() * 5)],
  decisive: (_a, _b, random) => Math.round(random()),
  draws: () => 0.5,
  favourites: (a, b) => (a < b ? 1 : 0),
  home: () => 1,
};

/** A bare Swiss event around `pairSwiss`: players, cards and the witness. */
export class SwissEvent {
  round = 1;
  witness = undefined;

  constructor(count, settings = {}) {
    const { points = [1000, 500, 0], results = "random", ...options } = settings;
    this.options = {
      rounds: null,
      order: "fold",
      sides: true,
      bye: "lowest",
      pairBy: "score",
      randomSeed: 1,
      ...options,
    };
    this.points = points;
    this.result = RESULTS[results];
    this.random = seededRandom(this.options.randomSeed, "results");
    this.players = [];
    for (let player = 0; player < count; player++) this.join();
  }

  join() {
    this.players.push({ score: 0, rating: null, card: [], present: true });
  }

  get input() {
    return { ...this.options, players: this.players, round: this.round, witness: this.witness };
  }

  pair() {
    return pairSwiss(this.input);
  }

  play(paired = this.pair()) {
    for (const { players } of paired.pairs) this.game(...players, this.result(...players, this.random));
    if (paired.bye) this.enter(paired.bye.player, "pairing-bye", null, null, 1);
    this.witness = paired.witness;
    this.round++;
    return paired;
  }

  /** Records a round given as `[first, second, first's share]`, with `null` for the bye. */
  record(...games) {
    for (const [a, b, share = 1] of games) {
      if (b === null) this.enter(a, "pairing-bye", null, null, 1);
      else this.game(a, b, share);
    }
    this.round++;
    return this;
  }

  game(a, b, share) {
    this.enter(a, "played", b, 0, share);
    this.enter(b, "played", a, 1, 1 - share);
  }

  enter(player, kind, opponent, side, share) {
    const points = this.points[2 - 2 * share];
    const outcome = ["win", "draw", "loss"][2 - 2 * share];
    const entry = {
      round: this.round,
      kind,
      opponent,
      side,
      outcome,
      points,
      scored: 0,
      conceded: 0,
      drawnGames: 0,
    };
    this.players[player].card.push(entry);
    this.players[player].score += points;
  }
}

export const cycleLength = (count) => count - 1 + (count % 2);

/** Players who met an opponent, or had the bye, more than `allowed` times. */
export function repeaters(players, allowed = 1) {
  return players.filter(({ card }) =>
    card.some(({ opponent }) => card.filter((entry) => entry.opponent === opponent).length > allowed),
  );
}
