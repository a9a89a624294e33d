import {
  bakuGroupSize,
  bakuVirtualPoints,
  DUTCH_REASONS,
  pairDutch,
  type VirtualPoints,
} from "../pairing/dutch/index.ts";
import { toMillipoints } from "../points.ts";
import { findPlayer, nameOf, optionsOf, rulesOf, type StageState, type State } from "../tournament/state.ts";
import type { Format } from "./format.ts";
import { swissOutline } from "./swiss.ts";

/** The virtual points of one group, whose `ids` are in pairing-number order. */
export function virtualPointsOf(
  state: State,
  stage: StageState,
  ids: readonly string[],
): VirtualPoints | undefined {
  const grants = state.settings.virtualPoints ?? [];
  if (grants.length > 0) {
    const byPlayer = new Map<string, (typeof grants)[number][]>();
    for (const grant of grants) {
      for (const id of grant.players) byPlayer.set(id, [...(byPlayer.get(id) ?? []), grant]);
    }
    return (player, round) => {
      const grant = byPlayer
        .get(ids[player])
        ?.findLast(({ fromRound = 1, toRound = round }) => fromRound <= round && round <= toRound);
      return toMillipoints(grant?.points ?? 0);
    };
  }
  if (optionsOf(state, stage).acceleration !== "baku") return undefined;
  // C.04.7: after late entries the same person stays the last of group A.
  const starters = ids.filter((id) => !stage.lateEntrants.has(id));
  const last = starters[Math.min(bakuGroupSize(starters.length), starters.length) - 1];
  return bakuVirtualPoints(ids.indexOf(last) + 1, stage.length ?? 0, rulesOf(state, stage).points);
}

function clubmates(state: State, ids: readonly string[]): number[][] {
  const clubs = new Map<string, number[]>();
  ids.forEach((id, index) => {
    const { club } = findPlayer(state, id).fields;
    if (club) clubs.set(club, [...(clubs.get(club) ?? []), index]);
  });
  return [...clubs.values()];
}

export const dutch: Format = {
  label: "FIDE Dutch Swiss",
  system: "swiss",
  defaultRules: "fide-2026",
  outline: swissOutline,
  plan: () => [],
  reasons: DUTCH_REASONS,
  pair({ state, stage, round, ids, players, apart }) {
    const { initialColour = "white", keepClubsApart } = optionsOf(state, stage);
    return pairDutch({
      players,
      round,
      rounds: stage.length ?? round + 1,
      points: rulesOf(state, stage).points,
      initialColour,
      virtualPoints: virtualPointsOf(state, stage, ids),
      forbidden: keepClubsApart ? [...apart, ...clubmates(state, ids)] : apart,
      nameOf: (index) => nameOf(state, ids[index]),
    });
  },
};
