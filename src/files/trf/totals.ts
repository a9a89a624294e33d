import { fromMillipoints, type Millipoints, type PointSystem, toMillipoints } from "../../engine/points.ts";
import { type Repairs, refuseLine } from "./lines.ts";
import type { PlayerLine } from "./player-line.ts";
import { bye, sumPoints } from "./results.ts";
import type { Trf } from "./types.ts";

const CLASSIC: PointSystem = { win: 1, draw: 0.5, loss: 0 };

/** What an event that states no point system may have used: older editions have no record for one. */
const UNSTATED: readonly PointSystem[] = [
  { ...CLASSIC, bye: 0.5 },
  { ...CLASSIC, bye: 0 },
  { win: 3, draw: 1, loss: 0 },
  { win: 2, draw: 1, loss: 0 },
];

/** Checks each points field against the results, and explains a difference where the file allows. */
export function checkTotals(trf: Trf, lines: readonly PlayerLine[], stated: boolean, repairs: Repairs): void {
  const wrong = lines.filter((line) => !addsUp(line, trf, trf.points));
  if (wrong.length === 0) return;
  const fitting = (stated ? [CLASSIC] : UNSTATED).find((system) =>
    lines.every((line) => addsUp(line, trf, system)),
  );
  if (fitting && stated) {
    repairs.note(wrong[0].line, "the totals count 1, ½ and 0; they were worked out again from the results.");
  } else if (fitting) {
    trf.points = { ...fitting };
    const values = `${fitting.win}-${fitting.draw}-${fitting.loss}, with ${fitting.bye ?? fitting.win} for a bye`;
    repairs.note(wrong[0].line, `no point system is stated; every total fits ${values}, so that was used.`);
  } else if (lines.every(({ total }) => !total)) {
    repairs.note(wrong[0].line, "no totals are filled in; they were worked out from the results.");
  } else {
    for (const line of wrong) findHiddenByes(line, trf, repairs);
  }
}

/** The field has one decimal. */
const ROUNDING = 50;

/** Programs differ on what a total includes, so any of their ways will do. */
function addsUp({ player, total }: PlayerLine, trf: Trf, system: PointSystem): boolean {
  if (total === null) return true;
  const { entries, virtualPoints, adjustments } = player;
  const paired = trf.pairedRounds;
  const sums = [paired, paired + 1, entries.length].map((end) => sumPoints(entries.slice(0, end), system));
  if (sums[0] === total) return true;
  const last = entries[paired - 1];
  // A bye in a round that is still being played may not have been added yet.
  if (last?.opponent === null && last.result !== "Z" && roundIsOpen(trf))
    sums.push(sums[0] - sumPoints([last], system));
  const pending = entries.filter((entry) => entry?.result === "?").length;
  const adjustment = adjustments.reduce((sum, { points }) => sum + points, 0);
  const extras = [
    0,
    adjustment,
    pending * toMillipoints(trf.pendingPoints ?? 0),
    virtualPoints[paired] ?? 0,
    virtualPoints[paired - 1] ?? 0,
  ];
  return sums.some((sum) => extras.some((extra) => Math.abs(sum + extra - total) <= ROUNDING));
}

const roundIsOpen = (trf: Trf): boolean =>
  trf.players.some(({ entries }) => entries[trf.pairedRounds - 1]?.result === "?");

/** Some programs leave a bye's result blank, and show its points only in the total. */
function findHiddenByes({ player, total, blanks, line }: PlayerLine, trf: Trf, repairs: Repairs): void {
  const counted = sumPoints(player.entries.slice(0, trf.pairedRounds), trf.points);
  const rounds = blanks.filter((round) => round < trf.pairedRounds);
  const byes = byesWorth((total ?? 0) - counted, rounds.length, trf.points);
  if (!byes) {
    const [stated, actual] = [total ?? 0, counted].map(fromMillipoints);
    const message = `player ${player.number} has ${stated} points, but the results add up to ${actual}.`;
    refuseLine("trf-wrong-total", line, message);
  }
  byes.forEach((result, index) => {
    player.entries[rounds[index]] = bye(result);
  });
  const placed = rounds.length > 1 ? "byes in the earliest blank rounds" : "a bye in the blank round";
  repairs.note(line, `points that show only in the total were read as ${placed}.`);
}

/** At most `room` byes that are worth `missing`, with as few full-point ones as will do. */
function byesWorth(missing: Millipoints, room: number, system: PointSystem): ("F" | "H")[] | null {
  const [full, half] = [system.win, system.draw].map((value) => toMillipoints(value - (system.absence ?? 0)));
  for (let fulls = 0; fulls <= room; fulls++) {
    const rest = missing - fulls * full;
    const halves = rest === 0 ? 0 : rest / half;
    if (Number.isInteger(halves) && halves >= 0 && fulls + halves <= room) {
      return Array.from({ length: fulls + halves }, (_, index) => (index < fulls ? "F" : "H"));
    }
  }
  return null;
}
