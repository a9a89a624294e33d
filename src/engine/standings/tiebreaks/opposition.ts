// Tie-breaks built on the opponents' results. Articles are those of FIDE C.07.
import type { CardEntry } from "../../card.ts";
import { fromMillipoints, type Millipoints } from "../../points.ts";
import type { Measure } from "../criterion.ts";
import { cardPoints, isGame, isMeeting, isVoluntary, Sheet, scores } from "../sheet.ts";
import { formatNumber, pointsText, roundedMean } from "../working.ts";
import { isWin, tally } from "./record.ts";

const shown = (points: Millipoints): string => formatNumber(fromMillipoints(points));
const inPoints = (points: Millipoints): string => pointsText(fromMillipoints(points));

/** What each player is worth to others: in a Swiss, byes after the last round played count as draws (16.3). */
function adjustedScores(sheet: Sheet): Millipoints[] {
  return sheet.entrants.map(({ card }) => {
    let score = cardPoints(card);
    // A card that stops short belongs to someone at the board right now.
    if (!sheet.isSwiss || card.at(-1)?.round !== sheet.input.rounds) return score;
    for (let index = card.length - 1; index >= 0 && isVoluntary(card[index]); index--) {
      if (card[index].kind !== "forfeit-loss") score += sheet.draw - card[index].points;
    }
    return score;
  });
}

/** The most that the stand-in for an unplayed round can score (16.4). Before 2026 there was no ceiling. */
function standInCeiling(sheet: Sheet, entry: CardEntry): Millipoints {
  if (sheet.rules.edition < 2026) return Number.POSITIVE_INFINITY;
  return isMeeting(entry) ? sheet.once(adjustedScores)[entry.opponent] : sheet.draw * sheet.input.rounds;
}

/** For each entry of a player's card: the opponent's adjusted score, or the stand-in's. */
function opposingScores(sheet: Sheet, player: number): (Millipoints | null)[] {
  const adjusted = sheet.once(adjustedScores);
  return sheet.card(player).map((entry) => {
    if (!sheet.isSwiss) return isMeeting(entry) ? adjusted[entry.opponent] : null;
    if (isGame(entry)) return adjusted[entry.opponent];
    return Math.min(sheet.once(scores)[player], standInCeiling(sheet, entry));
  });
}

/** The rounds of one card that are still counted: `null` in `opposing` is cut, or had nobody. */
interface Rounds {
  card: readonly CardEntry[];
  opposing: (Millipoints | null)[];
  weighted: boolean;
}

/** In millionths, since Sonneborn-Berger multiplies points by points. */
const contribution = ({ card, opposing, weighted }: Rounds, index: number): number =>
  (opposing[index] ?? 0) * (weighted ? card[index].points : 1000);

/** Cuts the weakest opponent, or in its place a voluntary unplayed round worth at least as much (16.5). */
function cutLowest(rounds: Rounds, isSwiss: boolean): void {
  let weakest = { index: -1, score: Infinity, worth: Infinity };
  let voluntary = { index: -1, worth: Infinity };
  for (let index = 0; index < rounds.card.length; index++) {
    const score = rounds.opposing[index];
    if (score === null) continue;
    const worth = contribution(rounds, index);
    if ((score - weakest.score || worth - weakest.worth) < 0) weakest = { index, score, worth };
    if (isSwiss && worth < voluntary.worth && isVoluntary(rounds.card[index])) voluntary = { index, worth };
  }
  const { index } = voluntary.index >= 0 && voluntary.worth >= weakest.worth ? voluntary : weakest;
  if (index >= 0) rounds.opposing[index] = null;
}

function cutHighest({ opposing }: Rounds): void {
  const index = opposing.indexOf(Math.max(...opposing.filter((score) => score !== null)));
  if (index >= 0) opposing[index] = null;
}

function describe(sheet: Sheet, player: number, entry: CardEntry, score: Millipoints): string {
  const real = sheet.once(scores);
  if (sheet.isSwiss && !isGame(entry)) {
    const ceiling = isMeeting(entry) ? "the paired opponent's score" : "a draw in every round";
    const basis = score < real[player] ? `own score, limited to ${ceiling}` : "own score";
    return `counts as an opponent with ${inPoints(score)}: ${basis}`;
  }
  const actual = isMeeting(entry) ? real[entry.opponent] : score;
  if (actual === score) return inPoints(score);
  return `${inPoints(actual)}, taken as ${shown(score)} since last rounds missed count as draws`;
}

function oppositionTotal({ weighted = false, lowCuts = 0, highCuts = 0 }): Measure["value"] {
  return (sheet, player, working) => {
    const card = sheet.card(player);
    const uncut = opposingScores(sheet, player);
    const rounds = { card, opposing: lowCuts + highCuts > 0 ? uncut.slice() : uncut, weighted };
    for (let cuts = 0; cuts < lowCuts; cuts++) cutLowest(rounds, sheet.isSwiss);
    for (let cuts = 0; cuts < highCuts; cuts++) cutHighest(rounds);
    let total = 0;
    for (let index = 0; index < card.length; index++) {
      total += contribution(rounds, index);
      const score = uncut[index];
      if (!working || score === null) continue;
      const entry = card[index];
      const detail =
        describe(sheet, player, entry, score) + (weighted ? `; × ${shown(entry.points)} scored` : "");
      const amount = contribution({ ...rounds, opposing: uncut }, index) / 1e6;
      working.add(entry, amount, detail, rounds.opposing[index] === null);
    }
    return total / 1e6;
  };
}

const buchholz = oppositionTotal({});
const buchholzScores = (sheet: Sheet): number[] =>
  sheet.entrants.map((_, player) => buchholz(sheet, player) ?? 0);

/** Only the event's final round counts as drawn (8.3), so until then this changes nothing. */
function withLastRoundDrawn(sheet: Sheet): Sheet {
  const last = Math.max(sheet.input.rounds, sheet.input.length ?? 0);
  const drawn = (entry: CardEntry): CardEntry =>
    entry.round === last && isMeeting(entry)
      ? { ...entry, kind: "played", outcome: "draw", points: sheet.draw }
      : entry;
  const entrants = sheet.entrants.map((entrant) => ({ ...entrant, card: entrant.card.map(drawn) }));
  return new Sheet({ ...sheet.input, entrants });
}

/** The mean of a figure over the opponents really played, rounded halves upward. */
export function meanOverOpponents(
  figures: (sheet: Sheet) => readonly (number | null)[],
  decimals: number,
): Measure["value"] {
  return (sheet, player, working) => {
    const known = sheet.once(figures);
    let total = 0;
    let count = 0;
    for (const entry of sheet.card(player)) {
      const figure = isGame(entry) ? known[entry.opponent] : null;
      if (figure === null) continue;
      total += Math.round(figure * 1000);
      count++;
      working?.add(entry, figure);
    }
    return roundedMean(total, count, decimals, working);
  };
}

/** Half of the most that anyone can have scored. A free round in an odd field does not count. */
function koyaLimit(sheet: Sheet): Millipoints {
  const games = sheet.isSwiss
    ? sheet.input.rounds
    : sheet.entrants.reduce((most, { card }) => Math.max(most, card.filter(isMeeting).length), 0);
  return (games * sheet.win) / 2;
}

const winCounts = (sheet: Sheet): number[] => sheet.entrants.map(({ card }) => card.filter(isWin).length);

const MEASURES: readonly Measure[] = [
  {
    code: "BH",
    label: "Buchholz",
    description: "The total of the opponents' scores. An unplayed round counts as a stand-in opponent.",
    value: buchholz,
  },
  {
    code: "BH/C1",
    label: "Buchholz cut 1",
    description:
      "The total of the opponents' scores, less the lowest. A round missed by choice is cut first.",
    value: oppositionTotal({ lowCuts: 1 }),
  },
  {
    code: "BH/C2",
    label: "Buchholz cut 2",
    description: "The total of the opponents' scores, less the two lowest.",
    value: oppositionTotal({ lowCuts: 2 }),
  },
  {
    code: "BH/M1",
    label: "Median Buchholz",
    description: "The total of the opponents' scores, less the lowest and the highest.",
    value: oppositionTotal({ lowCuts: 1, highCuts: 1 }),
  },
  {
    code: "BH/M2",
    label: "Median Buchholz 2",
    description: "The total of the opponents' scores, less the two lowest and the two highest.",
    value: oppositionTotal({ lowCuts: 2, highCuts: 2 }),
  },
  {
    code: "FB",
    label: "Fore Buchholz",
    description: "The total of the opponents' scores, as if every game of the final round had been drawn.",
    value: (sheet, player, working) => buchholz(sheet.once(withLastRoundDrawn), player, working),
  },
  {
    code: "AOB",
    label: "Average of opponents' Buchholz",
    description: "The mean Buchholz of the opponents really played, to two decimals.",
    value: meanOverOpponents(buchholzScores, 2),
  },
  {
    code: "SB",
    label: "Sonneborn-Berger",
    description: "The total of each opponent's score times the points taken from that opponent.",
    value: oppositionTotal({ weighted: true }),
  },
  {
    code: "SB/C1",
    label: "Sonneborn-Berger cut 1",
    description: "Sonneborn-Berger without the opponent who has the lowest score.",
    value: oppositionTotal({ weighted: true, lowCuts: 1 }),
  },
  {
    code: "KS",
    label: "Koya",
    description: "Points taken from opponents who have at least half of the possible points.",
    value(sheet, player, working) {
      const limit = sheet.once(koyaLimit);
      let total = 0;
      for (const entry of sheet.card(player).filter(isMeeting)) {
        const score = sheet.once(scores)[entry.opponent];
        const counts = score >= limit;
        if (counts) total += entry.points;
        working?.add(
          entry,
          fromMillipoints(entry.points),
          `${inPoints(score)}${counts ? "" : `, under ${shown(limit)}`}`,
          !counts,
        );
      }
      return fromMillipoints(total);
    },
  },
  {
    code: "OWINS",
    label: "Opponents' wins",
    description: "The total of the opponents' wins, once for each meeting. A bye adds nothing.",
    value: tally((entry, sheet) => isMeeting(entry) && sheet.once(winCounts)[entry.opponent]),
  },
  {
    code: "OPTS",
    label: "Opponents' points",
    description: "The plain total of the opponents' points, once for each meeting. A bye adds nothing.",
    value: tally((entry, sheet) => isMeeting(entry) && fromMillipoints(sheet.once(scores)[entry.opponent])),
  },
];

export const OPPOSITION_TIEBREAKS = MEASURES.map((measure): Measure => ({ ...measure, reads: "field" }));
