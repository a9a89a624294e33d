// The priorities of docs/swiss.md, worked out the slow way from the cards. `null` stands for the bye.
import blossom from "edmonds-blossom-fixed";

export const CRITERIA = ["rematches", "apart", "bye", "gaps", "third", "two", "one", "alternate", "floats"];
const NOTHING = CRITERIA.map(() => 0);
export const add = (a, b) => a.map((value, level) => value + b[level]);
export const compare = (a, b) =>
  a.map((value, level) => value - b[level]).find((difference) => difference) ?? 0;

export const tablesOf = ({ pairs, bye }) => [
  ...pairs.map(({ players }) => players),
  ...(bye ? [[bye.player, null]] : []),
];

export class Oracle {
  constructor(input) {
    this.input = input;
    this.players = input.players;
    this.present = [...input.players.keys()].filter((player) => input.players[player].present);
    this.seats = this.present.length % 2 ? [...this.present, null] : this.present;
    this.fewestByes = Math.min(...this.present.map((player) => this.byes(player)));
    const counts = this.present.flatMap((a) =>
      this.present.filter((b) => b < a).map((b) => this.meetings(a, b).length),
    );
    this.cycles = counts.reduce((fewest, count) => Math.min(fewest, count), counts[0] ?? 0);
  }

  score = (player) =>
    this.input.pairBy === "rating" ? this.players[player].rating * 1000 : this.players[player].score;
  meetings = (a, b) =>
    this.players[a].card.filter(({ opponent }) => opponent === b).map(({ round }) => round);
  byes = (player) => this.players[player].card.filter(({ kind }) => /^(pairing|full)-bye$/.test(kind)).length;
  sides = (player) =>
    this.players[player].card.filter(({ kind }) => kind === "played").map(({ side }) => side);
  fresh = (a, b) =>
    b === null ? this.byes(a) === this.fewestByes : this.meetings(a, b).length === this.cycles;

  apart(a, b) {
    const { clubs, apart = [] } = this.input;
    return (
      Boolean(clubs?.[a] && clubs[a] === clubs[b]) || apart.some((set) => set.includes(a) && set.includes(b))
    );
  }

  due(player) {
    const sides = this.input.sides ? this.sides(player) : [];
    if (sides.length === 0) return null;
    const other = 1 - sides.at(-1);
    const excess = sides.filter((side) => side === 0).length - sides.filter((side) => side === 1).length;
    if (sides.at(-1) === sides.at(-2)) return { side: other, claim: "third" };
    if (excess === 0) return { side: other, claim: "alternate" };
    return { side: excess > 0 ? 1 : 0, claim: Math.abs(excess) > 1 ? "two" : "one" };
  }

  floated(player) {
    const { round, pairBy, rotateFloats = true } = this.input;
    const before = (someone) =>
      this.players[someone].card.reduce(
        (score, entry) => score - (entry.round >= round - 1 ? entry.points : 0),
        this.players[someone].score,
      );
    const opponent =
      this.players[player].card.findLast((entry) => entry.round === round - 1)?.opponent ?? null;
    return pairBy === "score" && rotateFloats && opponent !== null && before(opponent) !== before(player);
  }

  /** With `a` on the first side. */
  seatedCost(a, b) {
    if (b === null) return NOTHING.with(2, this.score(a));
    const gap = this.score(a) - this.score(b);
    const cost = [
      this.fresh(a, b) ? 0 : 1000 + this.meetings(a, b).length,
      +this.apart(a, b),
      0,
      gap ** 2,
      0,
      0,
      0,
      0,
      gap ? +this.floated(a) + +this.floated(b) : 0,
    ];
    for (const [side, due] of [this.due(a), this.due(b)].entries()) {
      if (due && due.side !== side) cost[CRITERIA.indexOf(due.claim)]++;
    }
    return cost;
  }

  cost = (a, b) =>
    b === null ? this.seatedCost(a, b) : [this.seatedCost(a, b), this.seatedCost(b, a)].sort(compare)[0];
  costOfPaired = (paired) =>
    tablesOf(paired).reduce((sum, table) => add(sum, this.seatedCost(...table)), NOTHING);
  costOfTables = (tables) => tables.reduce((sum, table) => add(sum, this.cost(...table)), NOTHING);

  /** The least cost over every possible round. */
  exhaustive(seats = this.seats, known = new Map()) {
    if (seats.length === 0) return NOTHING;
    const key = seats.join();
    if (!known.has(key)) {
      const [first, ...rest] = seats;
      const totals = rest
        .filter((other) => other !== null || this.fresh(first, null))
        .map((other) => [
          other,
          this.exhaustive(
            rest.filter((seat) => seat !== other),
            known,
          ),
        ])
        .flatMap(([other, least]) => (least ? [add(this.cost(first, other), least)] : []));
      known.set(key, totals.sort(compare)[0]);
    }
    return known.get(key);
  }

  *rounds(allowed, seats = this.seats) {
    if (seats.length === 0) yield [];
    const [first, ...rest] = seats;
    for (const other of rest.filter((seat) => allowed(first, seat))) {
      for (const tables of this.rounds(
        allowed,
        rest.filter((seat) => seat !== other),
      ))
        yield [[first, other], ...tables];
    }
  }

  /** Whether `count` more rounds without a rematch can follow these tables. */
  completes(tables, count) {
    if (count === 0) return true;
    const allowed = (a, b) =>
      this.fresh(a, b) && !tables.some((table) => table.includes(a) && table.includes(b));
    for (const next of this.rounds(allowed)) if (this.completes([...tables, ...next], count - 1)) return true;
    return false;
  }

  bestThatCompletes(count) {
    const rounds = [...this.rounds(this.fresh)].map((tables) => ({
      tables,
      cost: this.costOfTables(tables),
    }));
    return rounds.sort((a, b) => compare(a.cost, b.cost)).find(({ tables }) => this.completes(tables, count))
      .cost;
  }

  /** One dense matching by another implementation, for scores in half points and no pairs kept apart. */
  denseBlossom() {
    const weigh = (cost) =>
      2 ** 50 - cost.slice(4).reduce((sum, value) => sum * 64 + value, cost[3] / 500 ** 2);
    const edges = this.present.flatMap((a) =>
      this.present.filter((b) => b < a && this.fresh(a, b)).map((b) => [a, b, weigh(this.cost(a, b))]),
    );
    const bye = this.players.length;
    const takers = this.seats.includes(null) ? this.present.filter((player) => this.fresh(player, null)) : [];
    const lowest = Math.min(...takers.map(this.score));
    for (const player of takers) if (this.score(player) === lowest) edges.push([player, bye, 2 ** 50]);
    const mates = blossom(edges, true);
    const tables = this.present
      .filter((a) => a < mates[a])
      .map((a) => [a, mates[a] === bye ? null : mates[a]]);
    return 2 * tables.length === this.seats.length ? this.costOfTables(tables) : null;
  }
}
