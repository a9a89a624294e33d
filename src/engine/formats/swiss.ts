import { pairSwiss, SWISS_REASONS, type Witness } from "../pairing/swiss/index.ts";
import { eloFromCards } from "../ratings/cards.ts";
import { DEFAULT_ELO } from "../ratings/elo.ts";
import type { StageOptions } from "../tournament/options.ts";
import { findPlayer, optionsOf, rulesOf } from "../tournament/state.ts";
import { type Format, roundsToHalve } from "./format.ts";

/** The rounds of a Swiss whose largest group has this size; `null` if it is open-ended. */
export function swissLength(
  size: number,
  { rounds, winsToQualify, lossesToEliminate }: StageOptions,
): number | null {
  if (rounds !== undefined) return rounds === "open" ? null : rounds;
  if (winsToQualify && lossesToEliminate) return winsToQualify + lossesToEliminate - 1;
  return roundsToHalve(size);
}

export const swissOutline: Format["outline"] = (size, options) =>
  Array.from({ length: swissLength(size, options) ?? 0 }, (_, index) => ({
    round: index + 1,
    bracket: null,
    name: `Round ${index + 1}`,
    matches: Math.floor(size / 2),
  }));

export const swiss: Format = {
  label: "Swiss",
  system: "swiss",
  outline: swissOutline,
  plan: () => [],
  reasons: SWISS_REASONS,
  pair({ state, stage, group, round, ids, players, apart, ranking }) {
    const options = optionsOf(state, stage);
    const { order = "fold", sides = true, bye = "lowest", pairBy = "score" } = options;
    const ratings =
      pairBy === "rating" ? eloFromCards(players, rulesOf(state, stage).elo ?? DEFAULT_ELO) : null;
    // The pairing checks that a stored witness still fits before it trusts it.
    const witness = stage.pairings.get(`${round - 1}/${group}`)?.witness as Witness | undefined;
    return pairSwiss({
      players: ratings
        ? players.map((player, index) => ({ ...player, rating: ratings[index].rating }))
        : players,
      round,
      rounds: stage.length,
      order,
      sides,
      bye,
      pairBy,
      rotateFloats: options.rotateFloats,
      ranking: options.orderBy === "standings" || pairBy === "rank" ? ranking() : undefined,
      clubs: options.keepClubsApart ? ids.map((id) => findPlayer(state, id).fields.club || null) : undefined,
      apart,
      randomSeed: state.settings.randomSeed + 1009 * (stage.number - 1) + group,
      witness,
    });
  },
};
