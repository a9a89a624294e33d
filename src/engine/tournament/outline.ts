// What the stages make of a field, before they are drawn.
import { FORMATS } from "../formats/index.ts";
import { LIMITS, requireWithin } from "../limits.ts";
import type { RoundOutline } from "../views/types.ts";
import { drawStage, groupCount, groupName, snakeGroup } from "./draw.ts";
import type { StageOptions } from "./options.ts";
import { phaseAfter } from "./progress.ts";
import { intake, starters } from "./qualify.ts";
import { membersOf, type State } from "./state.ts";

export interface GroupSize {
  name: string | null;
  size: number;
}

export const entrantsOf = (groups: readonly GroupSize[]): number =>
  groups.reduce((sum, { size }) => sum + size, 0);

/** The groups of every stage: as they are where it has opened, and otherwise as the present field would make them. */
export function groupSizes(state: State): GroupSize[][] {
  const { settings } = state;
  const sizes = state.stages.map(({ groups }) =>
    groups.map((group) => ({ name: group.name, size: membersOf(group).length })),
  );
  let source = 0;
  for (let phase = phaseAfter(settings, 0); phase.length > 0; phase = phaseAfter(settings, source)) {
    const from = sizes[source - 1];
    const { winsToQualify, lossesToEliminate } = settings.stages[source - 1] ?? {};
    let available = from
      ? entrantsOf(from)
      : state.players.filter(({ status }) => status === "active").length;
    for (const number of phase) {
      const options = settings.stages[number - 1];
      const share =
        winsToQualify && lossesToEliminate && number === phase[0] && !options.size
          ? lossesToEliminate / (winsToQualify + lossesToEliminate)
          : 1;
      sizes[number - 1] ??=
        number === 1 && state.players.some(({ fields }) => fields.group)
          ? listedSizes(state, phase)
          : evenSizes(options, intake(options, Math.round(available * share), from?.length ?? 1));
      available -= entrantsOf(sizes[number - 1]);
    }
    [source] = phase;
  }
  return sizes;
}

function listedSizes(state: State, phase: readonly number[]): GroupSize[] {
  return drawStage(state, 1, starters(state, phase)[0]).map((group) => ({
    name: group.name,
    size: membersOf(group).length,
  }));
}

function evenSizes(options: StageOptions, entrants: number): GroupSize[] {
  const count = groupCount(options, entrants);
  const groups = Array.from({ length: count }, (_, index) => ({
    name: count > 1 ? groupName(index) : null,
    size: 0,
  }));
  for (let seat = 0; seat < entrants; seat++) groups[snakeGroup(seat, count)].size++;
  return groups;
}

/** The rounds of all the groups together, named as in the largest. */
export function roundsOf(options: StageOptions, groups: readonly GroupSize[]): RoundOutline[] {
  const { outline, system } = FORMATS[options.format];
  const counts = new Map<number, number>();
  for (const { size } of groups) counts.set(size, (counts.get(size) ?? 0) + 1);
  const rounds = new Map<string, RoundOutline>();
  for (const [size, count] of [...counts].sort(([a], [b]) => b - a)) {
    // All the groups of a Swiss play as many rounds as the largest.
    const own = system === "swiss" && rounds.size > 0 ? { ...options, rounds: rounds.size } : options;
    for (const round of outline(size, own)) {
      const key = `${round.bracket}/${round.round}`;
      const merged = rounds.get(key) ?? { ...round, matches: 0 };
      merged.matches += count * round.matches;
      rounds.set(key, merged);
    }
  }
  return [...rounds.values()];
}

export const matchCount = (rounds: readonly RoundOutline[]): number =>
  rounds.reduce((sum, { matches }) => sum + matches, 0);

/** Refuses a field or a set-up that would outgrow the limits, before anything that large is planned. */
export function requireRoom(state: State): void {
  requireWithin(state.players.length, LIMITS.entrants, "entrants");
  const stages = groupSizes(state).map((groups, index) => ({
    groups,
    options: state.settings.stages[index],
  }));
  const total = (count: (options: StageOptions, groups: GroupSize[]) => number) =>
    stages.reduce((sum, { options, groups }) => sum + count(options, groups), 0);
  // Outlining a bracket costs as much as planning it, and the bound nearly always settles the matter.
  if (total(mostMatches) > LIMITS.matches) requireWithin(total(exactMatches), LIMITS.matches, "matches");
}

const exactMatches = (options: StageOptions, groups: readonly GroupSize[]): number =>
  matchCount(roundsOf(options, groups));

const mostMatches = (options: StageOptions, groups: readonly GroupSize[]): number =>
  FORMATS[options.format].system === "knockout" ? 2 * entrantsOf(groups) : exactMatches(options, groups);
