import { fromMillipoints, type RoundKind } from "../../points.ts";
import type { Measure } from "../criterion.ts";
import { cardPoints, type Sheet } from "../sheet.ts";
import { given } from "./record.ts";

/** A tie-break of your own. List its `code` among the tournament's `tiebreaks`. */
export interface Tiebreak {
  code: string;
  label: string;
  /** By default the highest value ranks first. */
  lowestFirst?: boolean;
  /** `table` holds everyone in the player's group, in seed order. `null` ranks last. */
  value(player: TiebreakPlayer, table: readonly TiebreakPlayer[]): number | null;
}

export interface TiebreakPlayer {
  readonly id: string;
  readonly name: string;
  readonly rating: number | null;
  readonly points: number;
  /** Finished matches and byes, in round order. */
  readonly results: readonly TiebreakResult[];
}

export interface TiebreakResult {
  readonly round: number;
  readonly kind: RoundKind;
  /** `null` for a bye. */
  readonly opponent: TiebreakPlayer | null;
  /** At home, or with White. */
  readonly home: boolean;
  readonly outcome: "win" | "draw" | "loss";
  readonly points: number;
  /** Goals, or games in a series. */
  readonly for: number;
  readonly against: number;
}

function publicTable(sheet: Sheet, wrap = (result: TiebreakResult) => result): TiebreakPlayer[] {
  const table = sheet.entrants.map(({ rating, card, adjustment }, player) => {
    const results: TiebreakResult[] = [];
    return {
      ...sheet.named(player),
      rating,
      points: fromMillipoints(cardPoints(card) + adjustment),
      results,
    };
  });
  table.forEach(({ results }, player) => {
    for (const entry of sheet.card(player)) {
      results.push(
        wrap({
          round: entry.round,
          kind: entry.kind,
          opponent: entry.opponent === null ? null : table[entry.opponent],
          home: entry.side === 0,
          outcome: entry.outcome,
          points: fromMillipoints(entry.points),
          for: entry.scored,
          against: entry.conceded,
        }),
      );
    }
  });
  return table;
}

/** A forecast can call more outcomes certain when it knows that a tie-break never looked at a score. */
function ignoresScores(tiebreak: Tiebreak, sheet: Sheet, players: readonly number[]): boolean {
  let looked = false;
  const watch: ProxyHandler<TiebreakResult> = {
    get(result, key) {
      looked ||= key === "for" || key === "against";
      return Reflect.get(result, key);
    },
  };
  const table = publicTable(sheet, (result) => new Proxy(result, watch));
  for (const player of players) tiebreak.value(table[player], table);
  return !looked;
}

export function toMeasure(tiebreak: Tiebreak): Measure {
  const { code, label, lowestFirst } = tiebreak;
  const value = given(label, (sheet, player) => {
    const table = sheet.once(publicTable);
    const result = tiebreak.value(table[player], table);
    return Number.isFinite(result) ? result : null;
  });
  return {
    code,
    label,
    description: label,
    lowestFirst,
    reads: "anything",
    value,
    ignoresScores: (sheet, players) => ignoresScores(tiebreak, sheet, players),
  };
}
