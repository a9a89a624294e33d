// Who goes on from a finished stage, and in what order.
import { roundsToHalve } from "../formats/format.ts";
import { FORMATS } from "../formats/index.ts";
import { rankTier, type Tier } from "./across-groups.ts";
import type { StageOptions } from "./options.ts";
import { decidedPlayers, phaseAfter } from "./progress.ts";
import { inSeedOrder } from "./seeding.ts";
import { isActive, membersOf, optionsOf, type StageState, type State } from "./state.ts";
import { tablesOf } from "./tables.ts";

export interface Qualifier {
  player: string;
  /** The group that they come from, and their place among those of it who can go on. */
  group: string | null;
  place: number;
}

export interface Qualification {
  /** For each stage of the phase, best first. */
  entrants: Qualifier[][];
  /** Sets of level players whose order decides who goes on, or where to. */
  ties: string[][];
}

/** How many of `available` players a stage takes. */
export function intake(options: StageOptions, available: number, sourceGroups: number): number {
  const { size, qualifiers, slots, groups = 1 } = options;
  const perGroup = qualifiers && qualifiers.perGroup * sourceGroups + (qualifiers.bestOfNext ?? 0);
  const wanted = slots?.filter((slot) => slot !== null).length ?? size ?? perGroup ?? available;
  const taken = Math.min(wanted, available);
  if (options.byes !== false || FORMATS[options.format].system !== "knockout" || taken < 2 * groups)
    return taken;
  return groups * 2 ** (roundsToHalve(Math.floor(taken / groups) + 1) - 1);
}

/** Where each stage of a phase stops taking players from the order. */
function cutsOf(
  state: State,
  phase: readonly number[],
  available: number,
  source: StageState | null,
): number[] {
  let cut = 0;
  return phase.map((number, index) => {
    const options = state.settings.stages[number - 1];
    const byWins =
      source && index === 0 && optionsOf(state, source).winsToQualify && !options.size && !options.qualifiers;
    const through = byWins
      ? [...decidedPlayers(state, source)].filter(([id, fate]) => fate === "qualified" && isActive(state, id))
      : null;
    cut += intake(options, through?.length ?? available - cut, source?.groups.length ?? 1);
    return cut;
  });
}

const split = (order: readonly Qualifier[], cuts: readonly number[]): Qualifier[][] =>
  cuts.map((cut, index) => order.slice(cuts[index - 1] ?? 0, cut));

/** The entrants of the first phase: the active players, in seed order. */
export function starters(state: State, phase: readonly number[]): Qualifier[][] {
  const order = inSeedOrder(state)
    .filter(({ status }) => status === "active")
    .map(({ id }, index) => ({ player: id, group: null, place: index + 1 }));
  return split(order, cutsOf(state, phase, order.length, null));
}

/** Group winners come first, then the runners-up, and so on; within each tier the best record leads. */
export function qualify(state: State, source: StageState, phase: readonly number[]): Qualification {
  // Someone who left only after going on keeps the place they earned.
  const seated = new Set(
    phase.flatMap((number) => state.stages[number - 1]?.groups.flatMap(membersOf) ?? []),
  );
  const tables = tablesOf(state, source);
  const eligible = tables.map(({ rows, players }) =>
    rows.filter((row) => isActive(state, players[row.entrant]) || seated.has(players[row.entrant])),
  );
  const cuts = cutsOf(state, phase, eligible.flat().length, source);
  const total = cuts[cuts.length - 1];
  const order: Qualifier[] = [];
  const tiesWithin: string[][] = [];
  const tiesAcross: string[][] = [];

  for (let place = 1; order.length < total; place++) {
    const tier = eligible.flatMap((rows, group) =>
      rows.length >= place ? [{ table: tables[group], row: rows[place - 1], group }] : [],
    );
    for (const { table, row, group } of tier) {
      const level = eligible[group][place]?.rank === row.rank;
      // In a single table, a tie among those who all go on only affects seeding, and the earlier seed leads.
      const matters =
        tables.length > 1 ? eligible[group][place - 2]?.rank !== row.rank : cuts.includes(place);
      if (level && matters)
        tiesWithin.push(
          table.rows.filter(({ rank }) => rank === row.rank).map(({ entrant }) => table.players[entrant]),
        );
    }
    const ranked = rankTier(state, source, tier);
    for (const cut of cuts) {
      const [last, first] = [ranked[cut - order.length - 1], ranked[cut - order.length]];
      if (last && last.rank === first?.rank)
        tiesAcross.push(ranked.filter(({ rank }) => rank === last.rank).map(({ player }) => player));
    }
    for (const { player, group } of ranked) order.push({ player, group, place });
  }
  // Who is third in a group must be settled before the thirds can be compared.
  const ties = tiesWithin.length > 0 ? tiesWithin : tiesAcross;
  return { entrants: split(order, cuts), ties: [...new Map(ties.map((tie) => [tie[0], tie])).values()] };
}

/** The places that only some groups send on, such as the thirds of which the best four qualify. */
export function contestedTiers(state: State, source: StageState): { place: number; tier: Tier }[] {
  const { groups } = source;
  const available = groups.flatMap(membersOf).length;
  return cutsOf(state, phaseAfter(state.settings, source.number), available, source)
    .filter((cut) => cut < available && cut % groups.length > 0)
    .map((cut) => Math.ceil(cut / groups.length))
    .map((place) => ({
      place,
      tier: tablesOf(state, source).flatMap((table) =>
        table.rows.slice(place - 1, place).map((row) => ({ table, row })),
      ),
    }))
    .filter(({ tier }) => tier.length > 1);
}
