import { type Command, Option } from "commander";
import { refuse } from "../../engine/errors.ts";
import { rateEvents } from "../../engine/ratings/careers.ts";
import {
  type PlayerRating,
  RATING_SYSTEMS,
  type RatedEvent,
  type RatingOptions,
} from "../../engine/ratings/types.ts";
import { groupBy, nameFinder, nameKey } from "../../files/names.ts";
import { requirePlayers } from "../../files/results/rounds.ts";
import { leaderOf } from "../../files/results/types.ts";
import type { OutputTable } from "../../files/sheets/types.ts";
import { ratedEventOf } from "../../library/ratings.ts";
import { addExamples, numberValue } from "../arguments.ts";
import { addReadingFlags, inFile, type ReadingFlags, resultsIn } from "../reading.ts";
import { nameFrom, readSource, tournamentIn } from "../source.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

interface Flags extends RatingOptions, OutputFlags, ReadingFlags {
  player?: string;
}

export function define(command: Command): void {
  command
    .summary("rate players across events")
    .description(
      "Rates the games of the files in the order given, and matches players by name. Byes and forfeits are not rated.\n" +
        "What --csv prints is an entry list that seeds the next event.",
    )
    .argument("<files...>", "event files, TRFs or tables of results, oldest first")
    .addOption(new Option("--system <name>", "by default elo").choices(RATING_SYSTEMS))
    .option("--initial <n>", "where a player without a rating starts", numberValue)
    .option("--k <n>", "Elo's K factor", numberValue)
    .option("--home-advantage <n>", "Elo points added to the home side's expectation", numberValue)
    .option("--goal-margin", "let a wider win count for more in Elo")
    .option("--tau <n>", "how fast Glicko-2's volatility may change", numberValue)
    .option("--player <player>", "show one player's rating after each event");
  addReadingFlags(addOutputFlags(command)).action(showRatings);
  addExamples(command, "spring.json summer.json", "season/*.trf --system glicko-2 --csv > ratings.csv");
}

async function showRatings(paths: string[], flags: Flags): Promise<void> {
  const events: RatedEvent[] = [];
  for (const path of paths) events.push(byName(await eventIn(path, flags)));
  const { system, initial, k, homeAdvantage, goalMargin, tau } = flags;
  const { leaderboard, player } = rateEvents(events, { system, initial, k, homeAdvantage, goalMargin, tau });
  if (flags.player !== undefined) {
    const career =
      player(nameFinder(leaderboard).one(flags.player).key) ??
      refuse("unknown-player", "That player has no rated game.");
    return show(
      flags,
      career,
      () => careerTable(career, toSixDecimals),
      () => careerTable(career, Math.round),
    );
  }
  const table = (round: (value: number) => number): OutputTable => ({
    title: "Ratings",
    header: ["rank", "name", "rating", "deviation", "change", "events", "played", "won", "drawn", "lost"],
    rows: leaderboard.map((row) => [
      ...[row.rank, row.name, round(row.rating), row.deviation && round(row.deviation), round(row.change)],
      ...[row.events, row.played, row.won, row.drawn, row.lost],
    ]),
  });
  show(
    flags,
    leaderboard,
    () => table(toSixDecimals),
    () => table(Math.round),
  );
}

async function eventIn(path: string, flags: Flags): Promise<RatedEvent> {
  const source = readSource(path, flags);
  if (source.kind !== "table") return ratedEventOf(await tournamentIn(source, flags), path);
  const results = resultsIn(path, source.content, flags, { standAlone: true });
  inFile(path, () => requirePlayers(results));
  const games = results.flatMap(({ players: [home, away], result }) => {
    if (!result || "forfeit" in result) return [];
    const winner = leaderOf(result) ?? result.winner;
    const margin = Math.abs(result.score[0] - result.score[1]);
    return { players: [home, away] as const, score: winner === undefined ? 0.5 : 1 - winner, margin };
  });
  const names = [...new Set(results.flatMap(({ players }) => players))];
  return {
    id: path,
    name: nameFrom(path),
    date: "",
    players: names.map((name) => ({ key: name, name })),
    games,
  };
}

/** Without dates the order given holds. Case and spacing differ from file to file, and do not make another person. */
function byName(event: RatedEvent): RatedEvent {
  const alike = groupBy(event.players, ({ key }) => nameKey(key));
  // Within one event, two entries are two people however alike their names.
  const keyOf = (key: string) => (alike.get(nameKey(key))?.length === 1 ? nameKey(key) : ` ${key}`);
  return {
    ...event,
    date: "",
    players: event.players.map((player) => ({ ...player, key: keyOf(player.key) })),
    games: event.games.map((game) => ({
      ...game,
      players: [keyOf(game.players[0]), keyOf(game.players[1])],
    })),
  };
}

const toSixDecimals = (value: number) => Number(value.toFixed(6));

const careerTable = ({ name, history }: PlayerRating, round: (value: number) => number): OutputTable => ({
  title: name,
  header: ["event", "games", "score", "change", "rating"],
  rows: history.map(({ event, games, change, rating }) => [
    event.name,
    games.length,
    games.reduce((sum, { score }) => sum + score, 0),
    round(change),
    round(rating),
  ]),
});
