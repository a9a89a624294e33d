import { refuse } from "../../engine/errors.ts";
import type { Tiebreak } from "../../engine/standings/index.ts";
import type { Standing as Row } from "../../engine/views/types.ts";
import type { Player, Standing } from "./types.ts";

/** Tourney's keys, with the engine's code and Tourney's label for each. */
const TIEBREAKS = {
  MATCHES_WON: { code: "WINS", label: "total matches won" },
  MATCHES_TIED: { code: "DRAWS", label: "total matches tied" },
  GAMES_WON: { code: "GAMES", label: "total games won" },
  BUCHHOLZ: { code: "OPTS", label: "Opposition strength (Buchholz)" },
  ONE_V_ONE_HISTORY: { code: "H2H/W", label: "Personal record playing against other" },
  RECENT_WIN: { code: "RECENT_WIN", label: "most recent win" },
  COIN_FLIP: { code: "LOT", label: "Coin flip" },
} as const;
export type TiebreakKey = keyof typeof TIEBREAKS;

export const DEFAULT_TIEBREAKS: readonly TiebreakKey[] = [
  "MATCHES_WON",
  "MATCHES_TIED",
  "GAMES_WON",
  "BUCHHOLZ",
  "ONE_V_ONE_HISTORY",
  "COIN_FLIP",
];

export const RECENT_WIN: Tiebreak = {
  ...TIEBREAKS.RECENT_WIN,
  value: ({ results }) => results.findLast(({ outcome }) => outcome === "win")?.round ?? 0,
};

/** The coin flip comes last unless the list places it, so the order is always complete. */
export function checkedTiebreaks(keys: readonly TiebreakKey[]): TiebreakKey[] {
  const known = Object.keys(TIEBREAKS).join(", ");
  if (!Array.isArray(keys)) refuse("invalid-input", `The tie-breaks must be a list of keys from ${known}.`);
  for (const key of keys) {
    if (!Object.hasOwn(TIEBREAKS, key))
      refuse("unknown-tiebreak", `There is no tie-break ${String(key)}. Choose from ${known}.`);
  }
  return [...new Set<TiebreakKey>([...keys, "COIN_FLIP"])];
}

export const engineCodes = (keys: readonly TiebreakKey[]): string[] => [
  "-PTS",
  ...keys.map((key) => TIEBREAKS[key].code),
];

/** The engine's table in Tourney's shape, without those for whom `playerOf` has no player. */
export function toStandings(
  rows: readonly Row[],
  keys: readonly TiebreakKey[],
  playerOf: (id: string) => Player | undefined,
): Standing[] {
  const standings: Standing[] = [];
  let deciders: (string | null)[] = [];
  for (const { player: entrant, won, lost, drawn, decidedBy } of rows) {
    deciders.push(decidedBy);
    const player = playerOf(entrant.id);
    if (!player) continue;
    const standing: Standing = { player, wins: won, losses: lost, ties: drawn, decisions: [] };
    const above = standings.at(-1);
    if (above) {
      // With leavers in between, the first tie-break to split any of those rows splits these two.
      const key = keys.find((key) => deciders.includes(TIEBREAKS[key].code)) ?? "COIN_FLIP";
      const { label } = TIEBREAKS[key];
      above.decisions.push({ name: player.name, result: "better", label, key });
      standing.decisions.push({ name: above.player.name, result: "worse", label, key });
    }
    standings.push(standing);
    deciders = [];
  }
  return standings;
}

export function confidenceOf(standings: readonly Standing[]): number {
  const earned = standings.filter(({ decisions }) =>
    decisions.every(({ key }) => key !== "COIN_FLIP" && key !== "RECENT_WIN"),
  );
  return standings.length === 0 ? 0 : earned.length / standings.length;
}
