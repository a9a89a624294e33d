// The rates of the Magic Tournament Rules, Appendix C.
import type { CardEntry } from "../../card.ts";
import type { Fraction, Measure } from "../criterion.ts";
import { isGame, isMeeting, type Sheet } from "../sheet.ts";
import { formatNumber } from "../working.ts";
import { scoreline } from "./record.ts";

/** Matches and games alike score this in a rate, whatever the event's point system. */
const WORTH = { win: 3, draw: 1, loss: 0 };
const GAMES_IN_A_WALKOVER = 2;

/** How one round counts: what it earned, and of how many matches or games it consisted. */
interface Counting {
  unit: string;
  earned(entry: CardEntry): number;
  size(entry: CardEntry): number;
}

const MATCHES: Counting = {
  unit: "match points",
  earned: (entry) => (entry.kind === "zero-bye" ? 0 : WORTH[entry.outcome]),
  size: (entry) => (entry.kind === "zero-bye" ? 0 : 1),
};

const GAMES: Counting = {
  unit: "game points",
  earned: (entry) =>
    isGame(entry)
      ? WORTH.win * entry.scored + WORTH.draw * entry.drawnGames
      : GAMES_IN_A_WALKOVER * MATCHES.earned(entry),
  size: (entry) =>
    isGame(entry)
      ? entry.scored + entry.conceded + entry.drawnGames
      : GAMES_IN_A_WALKOVER * MATCHES.size(entry),
};

interface Rate {
  earned: number;
  possible: number;
  floored: boolean;
  value: number;
}

function ratesOf(sheet: Sheet, counting: Counting): Rate[] {
  const [floor, scale] = sheet.rules.rateFloor;
  return sheet.entrants.map(({ card }) => {
    let earned = 0;
    let possible = 0;
    for (const entry of card) {
      earned += counting.earned(entry);
      possible += WORTH.win * counting.size(entry);
    }
    const floored = possible === 0 || earned * scale < floor * possible;
    return { earned, possible, floored, value: floored ? floor / scale : earned / possible };
  });
}

function exactRate(sheet: Sheet, { earned, possible, floored }: Rate): Fraction {
  const [floor, scale] = sheet.rules.rateFloor;
  if (floored) return [BigInt(floor), BigInt(scale)];
  // Scores may hold halves, and BigInt takes only whole numbers.
  const whole = Number.isInteger(earned) && Number.isInteger(possible) ? 1 : 1000;
  return [BigInt(Math.round(earned * whole)), BigInt(Math.round(possible * whole))];
}

function rateMeasures(counting: Counting) {
  const rates = (sheet: Sheet): Rate[] => ratesOf(sheet, counting);
  const fractions = (sheet: Sheet): Fraction[] => sheet.once(rates).map((rate) => exactRate(sheet, rate));
  const describe = ({ earned, possible, floored }: Rate): string =>
    `${formatNumber(earned)} of ${formatNumber(possible)} ${counting.unit}${floored ? ", raised to the floor" : ""}`;

  const outOf = (entry: CardEntry): string =>
    [scoreline(entry), `${counting.unit}, out of ${WORTH.win * counting.size(entry)}`]
      .filter(Boolean)
      .join("; ");

  const own: Measure["value"] = (sheet, player, working) => {
    const { earned, possible, floored, value } = sheet.once(rates)[player];
    if (!sheet.card(player).some((entry) => MATCHES.size(entry) > 0)) return null;
    if (!working) return value;
    for (const entry of sheet.card(player)) {
      if (counting.size(entry) > 0) working.add(entry, counting.earned(entry), outOf(entry));
    }
    if (possible > 0) working.divide(possible);
    if (floored) working.note("Raised to the floor", value - earned / (possible || 1));
    return value;
  };

  const opponents: Measure["value"] = (sheet, player, working) => {
    const known = sheet.once(rates);
    let total = 0;
    let count = 0;
    for (const entry of sheet.card(player)) {
      if (!isMeeting(entry)) continue;
      total += known[entry.opponent].value;
      count++;
      working?.add(entry, known[entry.opponent].value, describe(known[entry.opponent]));
    }
    if (count === 0) return null;
    working?.divide(count);
    // Rounded, so that equal fractions print alike in whatever order they were added.
    return Math.round((total / count) * 1e12) / 1e12;
  };

  const exact = (sheet: Sheet, player: number): Fraction => {
    const known = sheet.once(fractions);
    const meetings = sheet.card(player).filter(isMeeting);
    let [numerator, denominator] = [0n, 1n];
    for (const { opponent } of meetings) {
      const [earned, possible] = known[opponent];
      if (possible === denominator) numerator += earned;
      else [numerator, denominator] = [numerator * possible + earned * denominator, denominator * possible];
    }
    return [numerator, denominator * BigInt(meetings.length)];
  };

  return { own: { rate: true, value: own }, opponents: { rate: true, value: opponents, exact } };
}

const matchWin = rateMeasures(MATCHES);
const gameWin = rateMeasures(GAMES);

export const RATE_TIEBREAKS: readonly Measure[] = [
  {
    code: "MW",
    label: "Match-win rate",
    description: "Match points (3, 1, 0) over the most possible in the player's own rounds, with a floor.",
    ...matchWin.own,
  },
  {
    code: "OMW",
    label: "Opponents' match-win rate",
    description: "The mean of the opponents' match-win rates. A bye is no opponent.",
    reads: "field",
    ...matchWin.opponents,
  },
  {
    code: "GW",
    label: "Game-win rate",
    description: "Game points (3, 1, 0) over the most possible, with a floor. A bye is won 2-0.",
    reads: "game-rate",
    ...gameWin.own,
  },
  {
    code: "OGW",
    label: "Opponents' game-win rate",
    description: "The mean of the opponents' game-win rates. A bye is no opponent.",
    reads: "anything",
    ...gameWin.opponents,
  },
];
