import { bakuGroupSize, bakuVirtualPoints, type DutchInput } from "../../src/engine/pairing/dutch/index.ts";
import { type PointSystem, toMillipoints, unplayedPoints } from "../../src/engine/points.ts";
import { type Random, seededRandom, shuffled } from "../../src/engine/random.ts";

export interface EventPlan {
  players: number;
  rounds: number;
  points?: PointSystem;
  /** Chances, from 0 to 1. `white` is White's share of the decided games; without it, seeds count. */
  draws?: number;
  white?: number;
  forfeits?: number;
  absences?: number;
  baku?: boolean;
  forbidden?: number[][];
}

/** An event played by a seeded script. The caller pairs each round and hands the pairs back. */
export class ScriptedEvent {
  readonly input: DutchInput;
  private readonly plan: EventPlan;
  private readonly random: Random;

  constructor(plan: EventPlan, seed: number) {
    const points = plan.points ?? { win: 1, draw: 0.5, loss: 0 };
    this.plan = plan;
    this.random = seededRandom(seed, "results");
    this.input = {
      players: Array.from({ length: plan.players }, () => ({
        score: 0,
        rating: null,
        card: [],
        present: true,
      })),
      round: 1,
      rounds: plan.rounds,
      points,
      initialColour: seed % 2 === 0 ? "white" : "black",
      virtualPoints: plan.baku
        ? bakuVirtualPoints(bakuGroupSize(plan.players), plan.rounds, points)
        : undefined,
      forbidden: plan.forbidden,
    };
    this.callRoll();
  }

  play({ pairs, bye }) {
    for (const { players } of pairs) this.playGame(players);
    this.input.players.forEach(({ present }, player) => {
      if (player === bye?.player) this.enter(player, "pairing-bye", "win");
      else if (!present) this.enter(player, ...pick(BYES, this.random));
    });
    this.input.round++;
    this.callRoll();
  }

  /** Any pairs with any colours: histories that the rules would not have made. */
  playAnyhow() {
    const present = this.input.players.flatMap(({ present }, player) => (present ? [player] : []));
    const order = shuffled(present, this.random);
    const pairs = [];
    while (order.length > 1) pairs.push({ players: order.splice(0, 2) });
    this.play({ pairs, bye: order.length > 0 ? { player: order[0] } : null });
  }

  private callRoll() {
    for (const player of this.input.players) player.present = this.random() >= (this.plan.absences ?? 0);
  }

  private playGame(players) {
    const {
      draws = 0.3,
      forfeits = 0,
      white = 0.5 + (players[1] - players[0]) / this.plan.players,
    } = this.plan;
    const forfeited = this.random() < forfeits;
    const level = this.random() < draws;
    const winner = this.random() < white ? 0 : 1;
    for (const side of [0, 1]) {
      const won = !level && side === winner;
      const game = { opponent: players[1 - side], side };
      if (forfeited)
        this.enter(players[side], won ? "forfeit-win" : "forfeit-loss", won ? "win" : "loss", game);
      else this.enter(players[side], "played", level ? "draw" : won ? "win" : "loss", game);
    }
  }

  private enter(index, kind, outcome, game = { opponent: null, side: null }) {
    const { players, round, points: system } = this.input;
    const points = kind === "played" ? toMillipoints(system[outcome]) : unplayedPoints(kind, system);
    players[index].card.push({
      round,
      kind,
      outcome,
      points,
      scored: 0,
      conceded: 0,
      drawnGames: 0,
      ...game,
    });
    players[index].score += points;
  }
}

const BYES = [
  ["half-bye", "draw"],
  ["half-bye", "draw"],
  ["zero-bye", "loss"],
  ["zero-bye", "loss"],
  ["full-bye", "win"],
] as const;

const POINT_SYSTEMS: PointSystem[] = [
  { win: 1, draw: 0.5, loss: 0 },
  { win: 1, draw: 0.5, loss: 0, bye: 0.5 },
  { win: 3, draw: 1, loss: 0 },
  { win: 3, draw: 2, loss: 1 },
  { win: 2, draw: 1, loss: 0, bye: 0 },
];

const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

/** A plan with every irregularity in some measure, for `fewest` to `most` players. */
export function untidyPlan(seed: number, fewest: number, most: number): EventPlan {
  const random = seededRandom(seed, "plan");
  const players = fewest + Math.floor(random() * (most - fewest + 1));
  const everyone = Array.from({ length: players }, (_, player) => player);
  return {
    players,
    rounds: 2 + Math.floor(random() * Math.min(players - 1, 9)),
    points: pick(POINT_SYSTEMS, random),
    draws: pick([0, 0.1, 0.3, 0.9], random),
    white: pick([undefined, 0.5, 0.9, 1], random),
    forfeits: pick([0, 0.1, 0.3], random),
    absences: pick([0, 0.1, 0.3], random),
    baku: random() < 0.3,
    forbidden: Array.from({ length: pick([0, 0, 1, 3], random) }, () =>
      shuffled(everyone, random).slice(0, 2 + Math.floor((random() * players) / 4)),
    ),
  };
}
