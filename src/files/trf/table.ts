import { DrawsheetError } from "../../engine/errors.ts";
import { resolveRules, type TableInput } from "../../engine/standings/index.ts";
import { adjustmentOf, cardOf } from "./cards.ts";
import { quoted } from "./lines.ts";
import { systemOf } from "./system.ts";
import { MAX_ROUNDS, type Trf } from "./types.ts";

/**
 * What a table needs, with entrants in the order of `trf.players`. The rules are `fide-2026` with the
 * file's own point system and tie-breaks; replace `rules` to rank by others.
 */
export function tableInputOf(trf: Trf): TableInput {
  const { system, cycles } = systemOf(trf);
  const rounds = roundsUnderWay(trf);
  const rules = resolveRules(
    { rules: "fide-2026", points: trf.points, tiebreaks: tiebreaksOf(trf).known },
    system,
  );
  const entrants = trf.players.map((player) => ({
    name: player.name,
    rating: player.rating,
    card: cardOf(trf, player, rounds).filter(({ round }) => player.entries[round - 1]?.result !== "?"),
    adjustment: adjustmentOf(player, MAX_ROUNDS),
    fairPlay: 0,
    lot: null,
  }));
  return { system, entrants, rounds, length: trf.plannedRounds, cycles, rules };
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

/** The file's tie-breaks that Drawsheet can work out, and a warning about any others. */
export function tiebreaksOf(trf: Trf): { known: string[] | undefined; warnings: string[] } {
  const known = trf.tiebreaks?.filter(isKnown);
  const unknown = trf.tiebreaks?.filter((code) => !known?.includes(code)) ?? [];
  const warnings = unknown.map((code) => `The tie-break ${quoted(code)} is not known, and was left out.`);
  return { known, warnings };
}

function isKnown(code: string): boolean {
  try {
    resolveRules({ tiebreaks: [code] }, "swiss");
    return true;
  } catch (error) {
    if (error instanceof DrawsheetError) return false;
    throw error;
  }
}
