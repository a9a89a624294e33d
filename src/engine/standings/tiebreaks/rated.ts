// Tie-breaks built on ratings.
import { toMillipoints } from "../../points.ts";
import { eloFromCards, fideGames } from "../../ratings/cards.ts";
import { DEFAULT_ELO } from "../../ratings/elo.ts";
import { perfectPerformance, performanceRating, ratingDifference } from "../../ratings/fide.ts";
import type { Measure } from "../criterion.ts";
import { isGame, type Sheet } from "../sheet.ts";
import { roundedMean } from "../working.ts";
import { meanOverOpponents } from "./opposition.ts";
import { given } from "./record.ts";

const everyoneRated = (sheet: Sheet): boolean => sheet.entrants.every(({ rating }) => rating !== null);

/** FIDE drops the rating tie-breaks when anyone is unrated (C.07, article 10). */
function ifAllRated(value: Measure["value"]): Measure["value"] {
  return (sheet, player, working) => (sheet.once(everyoneRated) ? value(sheet, player, working) : null);
}

const ratings = (sheet: Sheet): number[] => sheet.entrants.map(({ rating }) => rating ?? 0);
const performances = (sheet: Sheet): (number | null)[] =>
  sheet.entrants.map((_, player) => performanceRating(fideGames(sheet.entrants, player)));
const perfectPerformances = (sheet: Sheet): (number | null)[] =>
  sheet.entrants.map((_, player) => perfectPerformance(fideGames(sheet.entrants, player)));
const eloRecords = (sheet: Sheet) => eloFromCards(sheet.entrants, sheet.rules.elo ?? DEFAULT_ELO);

const averageRating = meanOverOpponents(ratings, 0);
const ownRating = ifAllRated(given("Rating", (sheet, player) => sheet.entrants[player].rating));

const averageRatingCut: Measure["value"] = (sheet, player, working) => {
  const games = sheet.card(player).filter(isGame);
  const faced = games.map((game) => sheet.once(ratings)[game.opponent]);
  const lowest = faced.indexOf(Math.min(...faced));
  let total = 0;
  games.forEach((game, index) => {
    if (index !== lowest) total += toMillipoints(faced[index]);
    working?.add(game, faced[index], "", index === lowest);
  });
  return roundedMean(total, Math.max(0, games.length - 1), 0, working);
};

const tournamentPerformance: Measure["value"] = (sheet, player, working) => {
  const value = sheet.once(performances)[player];
  if (working && value !== null) {
    const games = fideGames(sheet.entrants, player);
    const score = games.reduce((total, game) => total + game.score, 0);
    averageRating(sheet, player, working);
    working.note(`FIDE's rating difference for ${score} out of ${games.length}`, ratingDifference(games));
  }
  return value;
};

const elo: Measure["value"] = (sheet, player, working) => {
  const { start, rating, games } = sheet.once(eloRecords)[player];
  if (working) {
    working.note("Rating at the start", start);
    for (const { entry, change } of games) working.add(entry, change);
  }
  // Rounded, so that floating-point noise never separates two equal ratings.
  return Math.round(rating * 1e9) / 1e9;
};

export const RATED_TIEBREAKS: readonly Measure[] = [
  {
    code: "ARO",
    label: "Average rating of opponents",
    description: "The mean rating of the opponents really played. Needs everyone to be rated.",
    value: ifAllRated(averageRating),
  },
  {
    code: "ARO/C1",
    label: "Average rating of opponents cut 1",
    description: "The mean rating of the opponents without the lowest. Needs everyone to be rated.",
    value: ifAllRated(averageRatingCut),
  },
  {
    code: "TPR",
    label: "Performance rating",
    description:
      "The opponents' mean rating plus FIDE's difference for the score. Needs everyone to be rated.",
    value: ifAllRated(tournamentPerformance),
  },
  {
    code: "PTP",
    label: "Perfect performance",
    description: "The lowest rating that would be expected to score as much. Needs everyone to be rated.",
    value: ifAllRated(
      given(
        "The lowest rating expected to score as much against these opponents",
        (sheet, player) => sheet.once(perfectPerformances)[player],
      ),
    ),
  },
  {
    code: "APRO",
    label: "Average performance of opponents",
    description: "The mean performance rating of the opponents really played. Needs everyone to be rated.",
    reads: "field",
    value: ifAllRated(meanOverOpponents(performances, 0)),
  },
  {
    code: "APPO",
    label: "Average perfect performance of opponents",
    description: "The mean perfect performance of the opponents really played. Needs everyone to be rated.",
    reads: "field",
    value: ifAllRated(meanOverOpponents(perfectPerformances, 0)),
  },
  {
    code: "RTNG",
    label: "Rating",
    description: "The player's own rating, highest first. Needs everyone to be rated.",
    value: ownRating,
  },
  {
    code: "RTNG/R",
    label: "Rating reversed",
    description: "The player's own rating, lowest first. Needs everyone to be rated.",
    lowestFirst: true,
    value: ownRating,
  },
  {
    code: "ELO",
    label: "Elo",
    description: "The Elo rating after this table's games, in the order in which the results came in.",
    reads: "elo",
    value: elo,
  },
];
