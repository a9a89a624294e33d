import { seededRandom } from "../dist/engine/random.js";
import { Tournament } from "../dist/index.js";

export const names = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

const [WIN, DRAW, LOSS] = [
  [1, 0],
  [0.5, 0.5],
  [0, 1],
];

/** Ways for a match to end. Each takes the two entry numbers and a stream of chance. */
export const RESULTS = {
  "at random": (_first, _second, random) => [WIN, WIN, DRAW, LOSS, LOSS][Math.floor(random() * 5)],
  "without draws": (_first, _second, random) => (random() < 0.5 ? WIN : LOSS),
  "all drawn": () => DRAW,
  "favourites win": (first, second) => (first < second ? WIN : LOSS),
};

/** A Swiss played through the public API. */
export class SwissEvent {
  constructor(count, stage, { results = "at random", randomSeed = 1, players = names(count) } = {}) {
    this.tournament = Tournament.create({
      name: "Open",
      players,
      stages: [{ format: "swiss", ...stage }],
      randomSeed,
    });
    this.numbers = new Map(this.tournament.players.map(({ id }, number) => [id, number]));
    this.random = seededRandom(randomSeed, "results");
    this.result = RESULTS[results];
  }

  /** Reports every match that is ready. */
  report() {
    for (const { id, sides } of this.tournament.matches({ status: "ready" })) {
      const [first, second] = sides.map(({ player }) => this.numbers.get(player.id));
      this.tournament.report(id, { score: this.result(first, second, this.random) });
    }
  }

  play(rounds) {
    for (let round = 0; round < rounds; round++) {
      this.tournament.advance();
      this.report();
    }
    return this;
  }
}
