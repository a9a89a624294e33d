import type { CardEntry } from "../../engine/card.ts";
import { type Millipoints, toMillipoints } from "../../engine/points.ts";
import { entryPoints, RESULTS } from "./results.ts";
import type { Trf, TrfEntry, TrfPlayer } from "./types.ts";

export const GAME_SCORE = { win: 1, draw: 0.5, loss: 0 };

/** A player's card for the first `rounds` rounds. A game without a result stands on it as a draw. */
export function cardOf(trf: Trf, player: TrfPlayer, rounds: number): CardEntry[] {
  const card: CardEntry[] = [];
  for (const [index, entry] of player.entries.slice(0, rounds).entries()) {
    if (entry) card.push(cardEntry(trf, entry, index + 1));
  }
  return card;
}

function cardEntry(trf: Trf, entry: TrfEntry, round: number): CardEntry {
  const { kind, outcome } = RESULTS[entry.result];
  const pending = entry.result === "?";
  const played = kind === "played";
  return {
    round,
    kind,
    opponent: entry.opponent,
    side: entry.side,
    outcome,
    points: pending ? toMillipoints(trf.pendingPoints ?? trf.points.draw) : entryPoints(entry, trf.points),
    scored: played ? GAME_SCORE[outcome] : 0,
    conceded: played ? 1 - GAME_SCORE[outcome] : 0,
    drawnGames: 0,
  };
}

/** The bonuses and penalties given up to and including a round. */
export function adjustmentOf(player: TrfPlayer, rounds: number): Millipoints {
  return player.adjustments.reduce((sum, { round, points }) => (round <= rounds ? sum + points : sum), 0);
}
