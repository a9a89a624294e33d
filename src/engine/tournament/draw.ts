// Puts a stage's entrants into groups and seats.
import { firstRoundSlots } from "../formats/bracket.ts";
import { roundsToHalve } from "../formats/format.ts";
import { FORMATS } from "../formats/index.ts";
import { type Random, seededRandom, shuffled } from "../random.ts";
import type { Seating } from "./events.ts";
import type { StageOptions } from "./options.ts";
import type { Qualifier } from "./qualify.ts";
import { separate } from "./separate.ts";
import { placeLabel, seatBySlots } from "./slot-layout.ts";
import { findPlayer, type State } from "./state.ts";

interface Group {
  name: string | null;
  members: Qualifier[];
}

/** A to Z, then AA, AB and so on. */
export const groupName = (index: number): string =>
  (index < 26 ? "" : groupName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Left to right, then right to left; an uneven field simply goes on snaking. */
export const snakeGroup = (seat: number, groups: number): number =>
  Math.floor(seat / groups) % 2 === 0 ? seat % groups : groups - 1 - (seat % groups);

/** Withdrawals may leave too few for the groups that were asked for. */
export const groupCount = ({ groups = 1 }: StageOptions, size: number): number =>
  Math.max(1, Math.min(groups, Math.floor(size / 2)));

export function drawStage(state: State, number: number, entrants: readonly Qualifier[]): Seating[] {
  const options = state.settings.stages[number - 1];
  if (options.slots) return [seatBySlots(options.slots, options, entrants)];
  const random = seededRandom(state.settings.randomSeed, "draw", number);
  const apart = number === 1 ? setsKeptApart(state) : new Map<string, string[]>();
  const labelsOf = ({ player, group, place }: Qualifier): string[] => {
    const club = options.keepClubsApart && findPlayer(state, player).fields.club;
    // The best two of a group belong in opposite halves, however many others go on with them.
    const origin = group === null ? [] : [`group ${group}`, ...(place <= 2 ? [`top ${group}`] : [])];
    return [...origin, ...(club ? [`club ${club}`] : []), ...(apart.get(player) ?? [])];
  };
  const groups =
    (number === 1 && listedGroups(state, options, entrants)) ||
    dealGroups(options, entrants, labelsOf, random);
  return groups.map(({ name, members }) => {
    const seated =
      FORMATS[options.format].system === "knockout"
        ? seatBracket(options, members, labelsOf, random)
        : members;
    const seats = seated.map(({ player }) => player);
    return seated.some(({ group }) => group !== null)
      ? { name, seats, labels: seated.map(placeLabel) }
      : { name, seats };
  });
}

/** By player, a label for each set that must not meet at the start. Later stages are seeded by results alone. */
function setsKeptApart({ settings }: State): Map<string, string[]> {
  const labels = new Map<string, string[]>();
  for (const [set, { players, fromRound = 1 }] of (settings.keepApart ?? []).entries()) {
    for (const player of fromRound === 1 ? players : [])
      labels.set(player, [...(labels.get(player) ?? []), `apart ${set}`]);
  }
  return labels;
}

/** The groups or sections that the entry list names. Anyone who names none joins the smallest. */
function listedGroups(state: State, options: StageOptions, entrants: readonly Qualifier[]): Group[] | null {
  const listed = ({ player }: Qualifier) => findPlayer(state, player).fields.group || null;
  const names = new Set(entrants.flatMap((entrant) => listed(entrant) ?? []));
  if (names.size === 0 || options.groups === 1) return null;
  for (let index = 0; names.size < (options.groups ?? 0); index++) names.add(groupName(index));
  if (names.size === 1) return null;
  const ordered = [...names];
  // Letters and numbers have an order of their own; sections such as Open and Minor follow their best seeds.
  if (ordered.every((name) => /(^|\s)\p{L}{1,2}$|\d$/u.test(name)))
    ordered.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const groups = new Map(ordered.map((name): [string, Qualifier[]] => [name, []]));
  for (const entrant of entrants) groups.get(listed(entrant) ?? "")?.push(entrant);
  for (const entrant of entrants.filter((entrant) => listed(entrant) === null)) {
    [...groups.values()]
      .reduce((smallest, members) => (members.length < smallest.length ? members : smallest))
      .push(entrant);
  }
  return [...groups].map(([name, members]) => ({ name, members: members.sort((a, b) => a.place - b.place) }));
}

type Labels = (entrant: Qualifier) => string[];

function dealGroups(
  options: StageOptions,
  entrants: readonly Qualifier[],
  labelsOf: Labels,
  random: Random,
): Group[] {
  const count = groupCount(options, entrants.length);
  if (count === 1) return [{ name: null, members: [...entrants] }];
  const pots = Array.from({ length: Math.ceil(entrants.length / count) }, (_, pot) =>
    entrants.slice(pot * count, (pot + 1) * count),
  );
  const dealt = pots.flatMap((pot) => (options.draw === "pots" ? shuffled(pot, random) : pot));
  const cellOf = dealt.map((_, seat) => snakeGroup(seat, count));
  const order = separate(
    {
      labels: dealt.map(labelsOf),
      tiers: dealt.map((_, seat) => Math.floor(seat / count)),
      divisions: [{ cellOf, cells: count }],
      unfairness: (entrant, seat) => Number(seat < count && entrant !== seat),
    },
    random,
  );
  const groups = Array.from(
    { length: count },
    (_, index): Group => ({ name: groupName(index), members: [] }),
  );
  for (const [seat, entrant] of order.entries()) groups[cellOf[seat]].members.push(dealt[entrant]);
  return groups;
}

function seatBracket(
  options: StageOptions,
  members: readonly Qualifier[],
  labelsOf: Labels,
  random: Random,
): Qualifier[] {
  const entrants = options.placement === "random" ? shuffled(members, random) : members;
  const labels = entrants.map(labelsOf);
  if (options.placement === "adjacent" || labels.every((own) => own.length === 0)) return [...entrants];

  const rounds = roundsToHalve(entrants.length);
  const positionOf: number[] = [];
  for (const [position, slot] of firstRoundSlots(entrants.length, options).entries()) {
    if ("seed" in slot && slot.seed <= entrants.length) positionOf[slot.seed - 1] = position;
  }
  // Seeds from one table may trade places only with those of equal standing: 3 and 4, 5 to 8, and so on.
  const tierOf = ({ group, place }: Qualifier, seat: number) =>
    options.placement === "random" ? 0 : group === null ? roundsToHalve(seat + 1) : place;
  const tiers = entrants.map(tierOf);
  const byes = 2 ** rounds - entrants.length;
  const order = separate(
    {
      labels,
      tiers,
      divisions: Array.from({ length: Math.max(0, rounds - 1) }, (_, index) => ({
        cells: 2 ** (index + 1),
        cellOf: positionOf.map((position) => position >> (rounds - 1 - index)),
      })),
      unfairness: (entrant, seat) =>
        entrant < byes && seat >= byes ? 1 : tiers[seat] === tiers[0] && entrant !== seat ? 0.25 : 0,
    },
    random,
  );
  return order.map((entrant) => entrants[entrant]);
}
