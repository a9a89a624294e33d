import { seededRandom } from "../random.ts";
import type { PlayerState, State } from "./state.ts";
import { memoised } from "./trail.ts";

const order = memoised((state: State, players: readonly PlayerState[]): PlayerState[] => {
  const { seeding, randomSeed } = state.settings;
  const byHand = new Map(state.seedOrder?.map((id, index) => [id, index]));
  // A draw for each player, rather than one shuffle, so that a new entry leaves the others in order.
  const keyOf = ({ id, fields }: PlayerState): number => {
    if (seeding === "random") return seededRandom(randomSeed, "seeding", id)();
    return seeding === "rating" ? -(fields.rating ?? -1) : 0;
  };
  return players
    .map((player) => ({ player, byHand: byHand.get(player.id) ?? byHand.size, key: keyOf(player) }))
    .sort((a, b) => a.byHand - b.byHand || a.key - b.key)
    .map(({ player }) => player);
});

/** Everyone, top seed first. */
export const inSeedOrder = (state: State): readonly PlayerState[] => order(state, state.players);
