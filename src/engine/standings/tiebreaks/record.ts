// Tie-breaks that need only the player's own card.
import type { CardEntry } from "../../card.ts";
import { fromMillipoints, toMillipoints } from "../../points.ts";
import type { Measure } from "../criterion.ts";
import { isGame, isOnRecord, isVoluntary, type Sheet } from "../sheet.ts";

type Worth = (entry: CardEntry, sheet: Sheet, player: number) => number | boolean;

/** The total of what each round is worth; `true` counts one. Summed in thousandths, to be exact. */
export function tally(worth: Worth, detail?: (entry: CardEntry) => string): Measure["value"] {
  return (sheet, player, working) => {
    let total = 0;
    for (const entry of sheet.card(player)) {
      const amount = Number(worth(entry, sheet, player));
      total += toMillipoints(amount);
      working?.add(entry, amount, detail?.(entry));
    }
    return fromMillipoints(total);
  };
}

export const isWin = (entry: CardEntry): boolean => isOnRecord(entry) && entry.outcome === "win";
export const scoreline = (entry: CardEntry): string =>
  isGame(entry)
    ? [entry.scored, entry.conceded, ...(entry.drawnGames ? [entry.drawnGames] : [])].join("-")
    : "";

const withBlack = (entry: CardEntry): boolean => isGame(entry) && entry.side === 1;
const colour = (entry: CardEntry): string => (isGame(entry) ? (entry.side === 1 ? "Black" : "White") : "");

export const POINTS: Measure = {
  code: "PTS",
  label: "Points",
  description: "Points, after any deductions. They come first unless the list places them elsewhere.",
  value(sheet, player, working) {
    const { card, adjustment } = sheet.entrants[player];
    let total = adjustment;
    for (const entry of card) {
      total += entry.points;
      working?.add(entry, fromMillipoints(entry.points));
    }
    if (adjustment !== 0) working?.note(adjustment < 0 ? "Deduction" : "Bonus", fromMillipoints(adjustment));
    return fromMillipoints(total);
  },
};

const latestRound = (sheet: Sheet): number =>
  sheet.entrants.reduce(
    (latest, { card }) => card.reduce((most, { round }) => Math.max(most, round), latest),
    0,
  );

function progressiveScore(roundsCut: number): Measure["value"] {
  return (sheet, player, working) => {
    const gained = Array<number>(sheet.once(latestRound) + 1).fill(0);
    for (const entry of sheet.card(player)) gained[entry.round] += entry.points;
    let running = 0;
    let total = 0;
    for (let round = 1; round < gained.length; round++) {
      running += gained[round];
      if (round > roundsCut) total += running;
      working?.note(`Score after round ${round}`, fromMillipoints(running), round, round <= roundsCut);
    }
    return fromMillipoints(total);
  };
}

function standardPoints(entry: CardEntry, sheet: Sheet, player: number): number {
  const reply = isGame(entry)
    ? sheet.card(entry.opponent).find((other) => other.round === entry.round && other.opponent === player)
    : undefined;
  return (Math.sign(entry.points - (reply?.points ?? sheet.draw)) + 1) / 2;
}

/** A figure that the table is given, and does not work out. */
export function given(text: string, read: (sheet: Sheet, player: number) => number | null): Measure["value"] {
  return (sheet, player, working) => {
    const value = read(sheet, player);
    if (value !== null) working?.note(text, value);
    return value;
  };
}

const seed = given("Place in the starting list", (_sheet, player) => player + 1);

export const RECORD_TIEBREAKS: readonly Measure[] = [
  {
    code: "WIN",
    label: "Rounds won",
    description: "Rounds that brought a win's points, byes and forfeits included.",
    value: tally((entry, sheet) => entry.outcome === "win" && entry.points >= sheet.win),
  },
  {
    code: "WON",
    label: "Wins at the board",
    description: "Wins in games that were really played.",
    value: tally((entry) => isGame(entry) && entry.outcome === "win"),
  },
  {
    code: "WINS",
    label: "Wins",
    description: "The table's Won column: matches, forfeits and pairing byes, whatever they scored.",
    value: tally(isWin),
  },
  {
    code: "DRAWS",
    label: "Draws",
    description: "Matches drawn; more is better.",
    value: tally((entry) => isOnRecord(entry) && entry.outcome === "draw"),
  },
  {
    code: "LOSSES",
    label: "Fewest losses",
    description: "Matches lost, forfeits included; fewer is better.",
    lowestFirst: true,
    value: tally((entry) => isOnRecord(entry) && entry.outcome === "loss"),
  },
  {
    code: "BPG",
    label: "Games with Black",
    description: "Games played with Black, or away from home.",
    value: tally(withBlack, colour),
  },
  {
    code: "BWG",
    label: "Wins with Black",
    description: "Games won with Black, or away from home.",
    value: tally((entry) => withBlack(entry) && entry.outcome === "win", colour),
  },
  {
    code: "REP",
    label: "Rounds elected to play",
    description: "Rounds other than requested byes, absences and losses by forfeit.",
    value: tally((entry) => !isVoluntary(entry)),
  },
  {
    code: "PS",
    label: "Progressive score",
    description: "The total of the running score after each round.",
    value: progressiveScore(0),
  },
  {
    code: "PS/C1",
    label: "Progressive score cut 1",
    description: "Progressive score without the score after round one.",
    value: progressiveScore(1),
  },
  {
    code: "STD",
    label: "Standard points",
    description: "The score counted as 1, ½ and 0, whatever the event's point system.",
    value: tally(standardPoints),
  },
  {
    code: "GD",
    label: "Goal difference",
    description: "Goals scored minus goals conceded; in a series, games won minus games lost.",
    reads: "goals",
    value: tally((entry) => entry.scored - entry.conceded, scoreline),
  },
  {
    code: "GF",
    label: "Goals scored",
    description: "Goals scored. A shoot-out adds none.",
    reads: "goals",
    value: tally((entry) => entry.scored, scoreline),
  },
  {
    code: "GAMES",
    label: "Games won",
    description: "Games won in all series. A bye or a win by forfeit counts as one.",
    reads: "goals",
    value: tally((entry) => (isGame(entry) ? entry.scored : isWin(entry)), scoreline),
  },
  {
    code: "FAIR",
    label: "Fair play",
    description: "The conduct score that the organiser enters; higher is better, so cards are negative.",
    reads: "incidents",
    value: given("Fair-play score", (sheet, player) => sheet.entrants[player].fairPlay),
  },
  {
    code: "TPN",
    label: "Entry order",
    description: "Place in the starting list (the pairing number), first entrant first.",
    lowestFirst: true,
    value: seed,
  },
  {
    code: "TPN/R",
    label: "Entry order reversed",
    description: "Place in the starting list, last entrant first.",
    value: seed,
  },
];
