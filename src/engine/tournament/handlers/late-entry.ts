import { refuse } from "../../errors.ts";
import { roundsToHalve } from "../../formats/format.ts";
import { formatOf } from "../../formats/index.ts";
import { remainingMeetings } from "../../formats/remaining-meetings.ts";
import { type Meeting, planOf } from "../../formats/round-robin.ts";
import { requestedBye, type System } from "../cards.ts";
import type { CommandOf } from "../commands.ts";
import { addFixtures, fixtureOf } from "../fixtures.ts";
import { requireRoom } from "../outline.ts";
import { isClosed } from "../progress.ts";
import { pairingOf, removeMatches, workingRound } from "../rounds.ts";
import { inSeedOrder } from "../seeding.ts";
import { highestNumber } from "../stages.ts";
import {
  findPlayer,
  isActive,
  isBye,
  isOpen,
  isUnderWay,
  type MatchState,
  membersOf,
  nameOf,
  optionsOf,
  playersOf,
  publishedRounds,
  type StageState,
  type State,
} from "../state.ts";
import { matchesByGroup } from "../tables.ts";
import type { Transaction } from "../transaction.ts";

interface Admission extends Pick<CommandOf<"add-player">, "missed" | "takeBye"> {
  stage: StageState;
  player: string;
  /** The groups that may take the player, smallest first. */
  groups: number[];
}

/** Brings a player into a first stage that has started. */
export function admit(tx: Transaction, player: string, options: Pick<Admission, "missed" | "takeBye">): void {
  const { state } = tx;
  const [stage] = state.stages;
  const { system } = formatOf(state, stage);
  const roundsLeft = system === "swiss" && publishedRounds(stage).length < (stage.length ?? Infinity);
  if (isClosed(state, stage) || (stage.open === 0 && !roundsLeft)) {
    refuse(
      "too-late",
      `The first stage is over, so ${nameOf(state, player)} can only come in as a substitute.`,
    );
  }
  ADMISSIONS[system](tx, { ...options, stage, player, groups: groupsFor(state, stage, player) });
  requireRoom(state);
}

/** Moves a player to the section that their entry now names, as long as no pairing has been published. */
export function changeSection(tx: Transaction, player: string): string {
  const { state } = tx;
  const [stage] = state.stages;
  const name = nameOf(state, player);
  if (formatOf(state, stage).system !== "swiss" || publishedRounds(stage).length > 0) {
    refuse(
      "already-started",
      `The pairings are out, so ${name} cannot change group. Undo them, or withdraw ${name} and make a late entry in the other group.`,
    );
  }
  const discarded = stage.drafting ? " The round has to be drafted again." : "";
  if (stage.drafting) tx.emit({ type: "draft-discarded", stage: stage.number });
  const groups = stage.groups.map((group) => ({
    ...group,
    seats: group.seats.filter((id) => id !== player),
  }));
  tx.emit({ type: "reseated", stage: stage.number, groups });
  const [group] = groupsFor(state, stage, player);
  joinSwiss(tx, { stage, player, groups: [group] });
  return `Moved ${name} to ${stage.groups[group].name ?? "the one group"}.${discarded}`;
}

function groupsFor(state: State, { groups }: StageState, player: string): number[] {
  const { group: named } = findPlayer(state, player).fields;
  const sizes = groups.map((group) => membersOf(group).length);
  const all = [...groups.keys()].sort((a, b) => sizes[a] - sizes[b]);
  if (!named || groups.length === 1) return all;
  const listed = all.filter((index) => groups[index].name === named);
  return listed.length > 0 ? listed : refuse("unknown-group", `There is no group "${named}".`);
}

const ADMISSIONS: Record<System, (tx: Transaction, admission: Admission) => void> = {
  swiss: joinSwiss,
  "round-robin": joinRoundRobin,
  knockout: takeByeSlot,
};

function joinSwiss(tx: Transaction, { stage, player, groups: [group], missed, takeBye }: Admission): void {
  const { state } = tx;
  // The pairing number follows the seed order (C.04.2); those after it move down one.
  const seeds = inSeedOrder(state).map(({ id }) => id);
  const better = new Set(seeds.slice(0, seeds.indexOf(player)));
  const seat = stage.groups[group].seats.filter((id) => id !== null && better.has(id)).length;
  tx.emit({ type: "seat-taken", stage: stage.number, group, seat, player, insert: true });

  let roundsMissed = publishedRounds(stage).length;
  if (takeBye && !stage.drafting) {
    const bye = workingRound(stage).find(
      (match) => isBye(match) && match.fixture.group === group && isActive(state, playersOf(match)[0]),
    );
    if (!bye)
      refuse("no-free-slot", "Nobody has a bye in this round, so the late entrant starts in the next.");
    removeMatches(tx, stage, [bye]);
    const players = [...playersOf(bye), player];
    addFixtures(tx, stage, [
      { ...pairingOf(state, stage, group, players, [{ code: "late-entry", players }]), manual: true },
    ]);
    roundsMissed--;
  }
  for (let round = 1; missed && round <= roundsMissed; round++) {
    if (!requestedBye(state, player, stage, round))
      tx.emit({ type: "bye-granted", player, bye: { stage: stage.number, round, kind: missed } });
  }
}

const meetingOf = ({ fixture: { round, slots } }: MatchState): Meeting => {
  const [home, away] = slots.map((slot) => ("seed" in slot ? slot.seed : 0));
  return { round, seeds: [home, away] };
};

/** In an odd group the newcomer takes the rest rounds. An even one is planned afresh, unless play has begun. */
function joinRoundRobin(tx: Transaction, { stage, player, groups: [group] }: Admission): void {
  const size = stage.groups[group].seats.length;
  const matches = matchesByGroup(stage)[group];
  const afresh = size % 2 === 0 && !matches.some(isUnderWay);
  if (afresh) removeMatches(tx, stage, matches);
  tx.emit({ type: "seat-taken", stage: stage.number, group, seat: size, player, insert: false });
  requireRoom(tx.state);
  const earliest = matches.find(({ status }) => isOpen(status))?.fixture.round ?? 1;
  const meetings = remainingMeetings(
    size + 1,
    optionsOf(tx.state, stage),
    afresh ? [] : matches.map(meetingOf),
    earliest,
  );
  const due = afresh ? meetings : meetings.filter(({ seeds }) => seeds.includes(size + 1));
  addFixtures(
    tx,
    stage,
    due.map((meeting) => fixtureOf(stage, group, planOf(meeting))),
  );
}

/** Takes the best empty seed whose bye has not been played on from. */
function takeByeSlot(tx: Transaction, { stage, player, groups }: Admission): void {
  const { state } = tx;
  for (const group of groups) {
    const { seats } = stage.groups[group];
    for (let seat = 0; seats.length > 1 && seat < 2 ** roundsToHalve(seats.length); seat++) {
      if (
        seats[seat] ||
        !tx.attempt(() =>
          tx.emit({ type: "seat-taken", stage: stage.number, group, seat, player, insert: false }),
        )
      )
        continue;
      // A fourth player brings a third-place match with them.
      const planned = formatOf(state, stage).plan(stage.groups[group].seats, optionsOf(state, stage));
      const missing = planned
        .map(({ number: _, ...plan }) => fixtureOf(stage, group, plan))
        .filter(({ id }) => !state.matches.has(id));
      addFixtures(tx, stage, missing);
      // Published numbers stand, so the new matches are numbered last.
      let number = highestNumber(state, stage);
      for (const match of matchesByGroup(stage)[group]) {
        if (match.fixture.number === undefined && !match.players.includes(null))
          tx.emit({ type: "match-changed", match: match.id, number: ++number });
      }
      return;
    }
  }
  refuse(
    "no-free-slot",
    `The bracket has no bye left for ${nameOf(state, player)} to take. Substitute them for someone, or reset.`,
  );
}
