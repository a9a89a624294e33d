import { type EloSwissEvent, hasResult, winnerOf } from "./event.ts";

const NO_KEY = "00000000-0000-0000-0000-000000000000";

/** One line of JSON with EloSwiss's fields in its order. `ranking` lists the players, best first. */
export function writeOutput(event: EloSwissEvent, ranking: readonly number[], roundCount: number): string {
  const players = event.players.map(({ rating, name, seed }) => ({ Rating: rating, Name: name, Seed: seed }));
  const match = (sides: readonly number[], winner: number | null, drawn = false) => ({
    Player1: players[sides[0]],
    Player2: sides.length > 1 ? players[sides[1]] : undefined,
    Winner: winner === null ? undefined : sides.indexOf(winner),
    Players: sides.map((side) => players[side]),
    PlayerWinner: winner === null ? undefined : players[winner],
    Draw: drawn || undefined,
  });
  const rounds = [...event.rounds, ...event.playoffs].map(({ games, bye }, index) => {
    const matches = games.map((game) => match(game.players, winnerOf(game), game.score === 0.5));
    if (bye !== null) matches.push(match([bye], bye));
    return {
      Number: index + 1,
      Matches: matches,
      Winners: matches.map(({ PlayerWinner }) => PlayerWinner ?? null),
      Playoff: index >= event.rounds.length || undefined,
    };
  });
  const records = recordsOf(event);
  return JSON.stringify({
    Id: 0,
    Key: NO_KEY,
    Name: event.name,
    Players: players,
    Rounds: rounds,
    PlayerStandings: ranking.map((player, place) => ({
      Player: players[player],
      Rank: place + 1,
      MatchPoints: records[player].won,
      GameWinPercentage: (100 * records[player].won) / Math.max(1, records[player].played),
    })),
    ActiveRound: 1,
    RoundCount: roundCount,
    Round: rounds[0],
  });
}

/** A bye is a win, from the time that its round has a result. */
function recordsOf(event: EloSwissEvent): { played: number; won: number }[] {
  const records = event.players.map(() => ({ played: 0, won: 0 }));
  const count = (players: readonly number[], winner: number | null) => {
    for (const player of players) records[player].played++;
    if (winner !== null) records[winner].won++;
  };
  for (const { games, bye } of [...event.rounds, ...event.playoffs].filter(hasResult)) {
    for (const game of games) if (game.score !== null) count(game.players, winnerOf(game));
    if (bye !== null) count([bye], bye);
  }
  return records;
}
