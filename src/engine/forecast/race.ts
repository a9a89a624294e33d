// Can so many players all get the points that they need, when they still have to play each other?
// With three points for a win this is NP-complete, so it is a search, pruned by a flow bound.
import { Budget } from "./budget.ts";

/** A match between two players, with what each result would give them. No gain is negative. */
export interface Duel {
  players: readonly [number, number];
  gains: readonly (readonly [number, number])[];
}

export interface Race {
  /** What each player who is still in it lacks. */
  needs: ReadonlyMap<number, number>;
  duels: readonly Duel[];
}

const SEARCH_STEPS = 400_000;
const SIDES = [0, 1] as const;

const bestGain = ({ gains }: Duel, side: number): number =>
  gains.reduce((best, gain) => Math.max(best, gain[side]), 0);
const supply = ({ gains }: Duel): number =>
  gains.reduce((best, [first, second]) => Math.max(best, first + second), 0);

function add(totals: Map<number, number>, player: number, amount: number): void {
  totals.set(player, (totals.get(player) ?? 0) + amount);
}

/** `false` is a proof. A search that runs out of steps answers `true`. */
export function canReach(race: Race, wanted: number): boolean {
  const rest = settle(race);
  let lacking = wanted - rest.met.length;
  if (lacking <= 0 || lacking > rest.needs.size) return lacking <= 0;
  const [largest, ...others] = separate(rest).sort((a, b) => b.needs.size - a.needs.size);
  const budget = new Budget(SEARCH_STEPS);
  for (const part of others) {
    let most = Math.min(lacking, part.needs.size);
    while (most > 0 && !search(part, most, [], budget)) most--;
    lacking -= most;
  }
  return search(largest, lacking, [], budget);
}

/** Takes out those who have enough and those who cannot get it. Either may as well lose what is left. */
function settle(race: Race): Race & { met: number[] } {
  const needs = new Map(race.needs);
  const met: number[] = [];
  let { duels } = race;
  for (let before = -1; before !== needs.size; ) {
    before = needs.size;
    const potential = new Map<number, number>();
    duels = duels.filter((duel) => {
      const contested = duel.players.every((player) => needs.has(player));
      for (const side of SIDES) {
        const player = duel.players[side];
        if (contested) add(potential, player, bestGain(duel, side));
        else if (needs.has(player)) add(needs, player, -bestGain(duel, side));
      }
      return contested;
    });
    for (const [player, need] of needs) {
      if (need <= 0) met.push(player);
      if (need <= 0 || need > (potential.get(player) ?? 0)) needs.delete(player);
    }
  }
  return { needs, duels, met };
}

function duelsByPlayer(duels: readonly Duel[]): Map<number, Duel[]> {
  const lists = new Map<number, Duel[]>();
  for (const duel of duels) {
    for (const player of duel.players) if (!lists.get(player)?.push(duel)) lists.set(player, [duel]);
  }
  return lists;
}

/** The parts of a race that have no match in common. */
function separate({ needs, duels }: Race): Race[] {
  const schedule = duelsByPlayer(duels);
  const unseen = new Map(needs);
  const parts: Race[] = [];
  for (const [first, need] of unseen) {
    const part = new Map([[first, need]]);
    const own = new Set<Duel>();
    for (const player of part.keys()) {
      unseen.delete(player);
      for (const duel of schedule.get(player) ?? []) {
        own.add(duel);
        for (const other of duel.players) part.set(other, needs.get(other) ?? 0);
      }
    }
    parts.push({ needs: part, duels: [...own] });
  }
  return parts;
}

function only({ needs, duels }: Race, keep: (player: number) => boolean): Race {
  return { needs: new Map([...needs].filter(([player]) => keep(player))), duels };
}

/** First chooses who is to succeed, and then the results among them. */
function search(race: Race, wanted: number, chosen: readonly number[], budget: Budget): boolean {
  if (wanted <= 0 || !budget.spend(race.needs.size + race.duels.length)) return true;
  const rest = settle(race);
  const lacking = wanted - rest.met.length;
  if (lacking <= 0) return true;
  const committed = chosen.filter((player) => !rest.met.includes(player));
  if (committed.some((player) => !rest.needs.has(player))) return false;
  const byNeed = [...rest.needs].sort((a, b) => a[1] - b[1]);
  const least = byNeed.slice(0, lacking).reduce((total, [, need]) => total + need, 0);
  if (byNeed.length < lacking || least > rest.duels.reduce((total, duel) => total + supply(duel), 0))
    return false;

  const amongChosen = only(rest, (player) => committed.includes(player));
  if (!canShare(settle(amongChosen))) return false;
  const [next] = byNeed.find(([player]) => !committed.includes(player)) ?? [];
  if (next !== undefined) {
    if (committed.length >= lacking) return search(amongChosen, lacking, committed, budget);
    const withoutNext = only(rest, (player) => player !== next);
    return (
      search(rest, lacking, [...committed, next], budget) || search(withoutNext, lacking, committed, budget)
    );
  }
  const [duel, ...duels] = rest.duels;
  return duel.gains.some((gain) => {
    const needs = new Map(rest.needs);
    for (const side of SIDES) add(needs, duel.players[side], -gain[side]);
    return search({ needs, duels }, lacking, committed, budget);
  });
}

/** Whether everyone could get enough if the points of each match could be split at will: a maximum flow. */
function canShare({ needs, duels }: Race): boolean {
  const lacking = new Map(needs);
  /** The first side's part of each match's points. */
  const shares = new Map(duels.map((duel) => [duel, bestGain(duel, 0)]));
  for (const [duel, share] of shares) {
    add(lacking, duel.players[0], -share);
    add(lacking, duel.players[1], share - supply(duel));
  }
  const schedule = duelsByPlayer(duels);
  const room = (duel: Duel, side: number): number => {
    const share = shares.get(duel) ?? 0;
    return bestGain(duel, side) - (side === 0 ? share : supply(duel) - share);
  };

  /** Moves up to `most` points to a player, from anyone with some to spare, and says how many. */
  function take(player: number, most: number, seen: Set<number>): number {
    seen.add(player);
    for (const duel of schedule.get(player) ?? []) {
      const side = duel.players.indexOf(player);
      const other = duel.players[1 - side];
      const limit = Math.min(most, room(duel, side));
      if (limit <= 0 || seen.has(other)) continue;
      const spare = -(lacking.get(other) ?? 0);
      const moved = spare > 0 ? Math.min(limit, spare) : take(other, limit, seen);
      if (moved === 0) continue;
      shares.set(duel, (shares.get(duel) ?? 0) + (side === 0 ? moved : -moved));
      add(lacking, other, moved);
      add(lacking, player, -moved);
      return moved;
    }
    return 0;
  }

  for (const player of needs.keys()) {
    for (let short = lacking.get(player) ?? 0; short > 0; short = lacking.get(player) ?? 0) {
      if (take(player, short, new Set()) === 0) return false;
    }
  }
  return true;
}
