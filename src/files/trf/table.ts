import type { TableInput, TableRules } from "../../engine/standings/types.ts";
import { adjustmentOf, cardOf } from "./cards.ts";
import { systemOf } from "./system.ts";
import { MAX_ROUNDS, type Trf } from "./types.ts";

const DEFAULT_TIEBREAKS = { swiss: ["BH/C1", "BH", "SB"], "round-robin": ["DE", "WIN", "SB"] };

/**
 * What a table needs, with entrants in the order of `trf.players`. The rules are `fide-2026` with the
 * file's own point system and tie-breaks; replace `rules` to rank by others.
 */
export function tableInputOf(trf: Trf): TableInput {
  const { system, cycles } = systemOf(trf);
  const rounds = roundsUnderWay(trf);
  const rules: TableRules = {
    name: "fide-2026",
    points: trf.points,
    tiebreaks: trf.tiebreaks ?? DEFAULT_TIEBREAKS[system],
    edition: 2026,
    rateFloor: [33, 100],
    scoring: "result",
  };
  const entrants = trf.players.map((player) => ({
    name: player.name,
    rating: player.rating,
    card: cardOf(trf, player, rounds).filter(({ round }) => player.entries[round - 1]?.result !== "?"),
    adjustment: adjustmentOf(player, MAX_ROUNDS),
    fairPlay: 0,
    lot: null,
  }));
  return { system, entrants, rounds, cycles, rules };
}

/** Rounds that are paired but have no result yet are not part of the table. */
function roundsUnderWay(trf: Trf): number {
  const isUntouched = (round: number) => {
    const games = trf.players.map(({ entries }) => entries[round]).filter((entry) => entry?.opponent != null);
    return games.length > 0 && games.every((entry) => entry?.result === "?");
  };
  let rounds = trf.pairedRounds;
  while (rounds > 0 && isUntouched(rounds - 1)) rounds--;
  return rounds;
}
