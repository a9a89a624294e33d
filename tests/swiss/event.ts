import { pairSwiss } from "../../src/engine/pairing/swiss/index.ts";
import { seededRandom, shuffled } from "../../src/engine/random.ts";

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
    this.players.push({ score: 0, rating: 1500, card: [], present: true });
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

/** An event with settings, ratings, clubs and adjustments picked by the seed. */
export function variedEvent(seed, count, settings = {}) {
  const random = seededRandom(seed, "settings");
  const pick = (...values) => values[Math.floor(random() * values.length)];
  const someone = () => Math.floor(random() * count);
  const event = new SwissEvent(count, {
    randomSeed: seed,
    order: pick("fold", "fold", "adjacent", "random"),
    sides: pick(true, true, false),
    pairBy: pick("score", "score", "score", "rating"),
    points: pick([1000, 500, 0], [3000, 1000, 0]),
    results: pick("random", "random", ...Object.keys(RESULTS)),
    clubs: pick(
      undefined,
      undefined,
      Array.from({ length: count }, () => pick(null, "Kings", "Kings", "Rooks")),
    ),
    apart: pick(undefined, [
      [someone(), someone(), someone()],
      [someone(), someone()],
    ]),
    ranking: pick(undefined, shuffled([...Array(count).keys()], random)),
    ...settings,
  });
  for (const player of event.players) player.rating = 1400 + 10 * Math.floor(random() * 30);
  event.players[someone()].score += pick(0, 0, -1500, 500);
  return event;
}

/** Some players leave or come back, and sometimes one more enters. */
export function churn(event, largest = Infinity) {
  for (const player of event.players) if (event.random() < 0.08) player.present = !player.present;
  if (event.random() < 0.2 && event.players.length < largest) event.join();
}
