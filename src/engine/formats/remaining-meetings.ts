// Completes a round robin that did not start from our own table: an import, or one with a late entrant.
import { findSchedule } from "../pairing/swiss/schedule.ts";
import { seededRandom } from "../random.ts";
import type { StageOptions } from "../tournament/options.ts";
import { bergerSchedule, type Meeting, roundsPerCycle } from "./round-robin.ts";

const SEARCH_STEPS = 200_000;

const pairOf = ({ seeds }: Pick<Meeting, "seeds">): string => `${Math.min(...seeds)}/${Math.max(...seeds)}`;

/**
 * The meetings still due, given some that are fixed. Each goes into its Berger round if both players are
 * free then, and otherwise into the first round from `earliest` in which they are.
 */
export function remainingMeetings(
  size: number,
  options: StageOptions,
  fixed: readonly Meeting[],
  earliest: number,
): Meeting[] {
  const busy = new Set<string>();
  const unmatched = new Map<string, number>();
  const book = (meeting: Meeting): Meeting => {
    for (const seed of meeting.seeds) busy.add(`${meeting.round}/${seed}`);
    return meeting;
  };
  const strikeOff = (home: number, away: number): boolean => {
    const count = unmatched.get(`${home}/${away}`) ?? 0;
    if (count > 0) unmatched.set(`${home}/${away}`, count - 1);
    return count > 0;
  };
  for (const meeting of fixed) {
    const key = book(meeting).seeds.join("/");
    unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  }
  const isFree = (round: number, { seeds }: Meeting) => seeds.every((seed) => !busy.has(`${round}/${seed}`));
  const place = (meeting: Meeting): Meeting => {
    let round = isFree(meeting.round, meeting) ? meeting.round : earliest;
    while (!isFree(round, meeting)) round++;
    return book({ ...meeting, round });
  };
  return bergerSchedule(size, options)
    .filter(({ seeds: [home, away] }) => !strikeOff(home, away))
    .filter(({ seeds: [home, away] }) => !strikeOff(away, home))
    .map(place);
}

/** Where whole rounds are fixed, fits the meetings that are due into the usual number of rounds, if it can. */
export function compacted(
  size: number,
  options: StageOptions,
  fixed: readonly Meeting[],
  due: readonly Meeting[],
): Meeting[] {
  const lastRound = (meetings: readonly Meeting[]) =>
    meetings.reduce((last, { round }) => Math.max(last, round), 0);
  const cycle = roundsPerCycle(size);
  const played = lastRound(fixed);
  const settled = due.filter(({ round }) => round <= played);
  const movable = due.filter(({ round }) => round > played);
  const isWhole = fixed.length + settled.length === played * Math.floor(size / 2);
  if (options.rounds !== undefined || !isWhole || lastRound(due) <= cycle * (options.cycles ?? 1))
    return [...due];

  const byPair = new Map<string, Meeting[]>();
  for (const meeting of movable)
    byPair.set(pairOf(meeting), [...(byPair.get(pairOf(meeting)) ?? []), meeting]);
  // The cycle under way is searched for; the whole cycles after it follow the Berger table.
  const begun = Math.ceil(played / cycle);
  const wholeCycles = bergerSchedule(size, options).filter(({ round }) => round > begun * cycle);
  const later = wholeCycles.flatMap(
    (slot) =>
      byPair
        .get(pairOf(slot))
        ?.splice(-1)
        .map(({ seeds }) => ({ round: slot.round, seeds })) ?? [],
  );
  const current = [...byPair.values()].flat();
  const rounds =
    current.length === 0 ? new Map<string, number>() : colour(size, current, begun * cycle - played);
  if (!rounds || rounds.size < current.length) return [...due];
  return [
    ...settled,
    ...current.map(({ seeds }) => ({ round: played + (rounds.get(pairOf({ seeds })) ?? 0), seeds })),
    ...later,
  ];
}

/** A round, from 1, for each pair. In an odd field an extra seat stands for the rest. */
function colour(size: number, meetings: readonly Meeting[], count: number): Map<string, number> | null {
  const choices: number[][] = Array.from({ length: size + (size % 2) }, () => []);
  const allow = (a: number, b: number) => {
    choices[a].push(b);
    choices[b].push(a);
  };
  for (const { seeds } of meetings) allow(seeds[0] - 1, seeds[1] - 1);
  for (let seat = 0; size % 2 === 1 && seat < size; seat++)
    if (choices[seat].length < count) allow(seat, size);
  if (choices.some((others) => others.length !== count)) return null;
  const schedule = findSchedule(choices, count, {
    hints: [],
    steps: SEARCH_STEPS,
    random: seededRandom(size),
  });
  const entries = schedule?.flatMap((mates, round) =>
    [...mates].flatMap((mate, seat) =>
      seat < mate && mate < size ? [[pairOf({ seeds: [seat + 1, mate + 1] }), round + 1] as const] : [],
    ),
  );
  return entries ? new Map(entries) : null;
}
