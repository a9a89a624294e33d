import { eloFromCards } from "../../engine/ratings/cards.ts";
import { DEFAULT_ELO } from "../../engine/ratings/elo.ts";
import { tablesOf } from "../../engine/tournament/tables.ts";
import { logOf, Tournament } from "../../library/tournament.ts";
import type { EloSwissEvent } from "./event.ts";
import type { Reported } from "./results.ts";

/** EloSwiss's figure, in rating points. */
const HOME_ADVANTAGE = 68.75;

/** Brings the players' ratings up to date with these results, and returns the players by rank. */
export function rate(event: EloSwissEvent, results: readonly Reported[], homeAdvantage: boolean): number[] {
  const elo = { ...DEFAULT_ELO, homeAdvantage: homeAdvantage ? HOME_ADVANTAGE : 0 };
  const tournament = Tournament.create({
    name: "EloSwiss",
    players: event.players.map(({ name, rating }) => ({ name, rating })),
    stages: [{ format: "swiss", rounds: "open", freeResults: true }],
    tiebreaks: ["-PTS", "ELO", "TPN"],
    elo,
    randomSeed: 0,
  });
  const ids = tournament.players.map(({ id }) => id);
  tournament.execute({ type: "start" });
  for (const { players, score } of results) {
    const result = { score: [score, 1 - score] };
    tournament.execute({ type: "record", players: players.map((player) => ids[player]), result });
  }
  const { state } = logOf(tournament);
  const [{ input, rows }] = tablesOf(state, state.stages[0]);
  // The table's own values are rounded, and the next run starts from these.
  eloFromCards(input.entrants, elo).forEach(({ rating }, player) => {
    event.players[player].rating = rating;
  });
  return rows.map(({ entrant }) => entrant);
}
