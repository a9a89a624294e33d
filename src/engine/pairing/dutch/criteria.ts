import type { Millipoints } from "../../points.ts";
import { type DutchFacts, repeatedColour } from "./facts.ts";

/** C1 (2.1.1). A forfeited game is no meeting. */
export const haveMet = (one: DutchFacts, other: DutchFacts): boolean => one.opponents.includes(other.player);

/** C3 (2.1.3). */
export const coloursClash = (one: DutchFacts, other: DutchFacts): boolean =>
  bothAbsolute(one, other) && !one.topscorer && !other.topscorer;

/** A quality criterion (2.4): a count to keep low. Each member says what adds to it. */
export interface Criterion {
  /** 12 for C12. */
  number: number;
  article: string;
  /** Counts by the score of the player (of a pair, the higher), and compares the highest scores first. */
  byScore?: true;
  pair?(higher: DutchFacts, lower: DutchFacts): boolean;
  downfloater?(player: DutchFacts, residentScore: Millipoints): boolean;
  /** Whether those whom the next bracket leaves unpaired count. */
  nextDownfloater?: true;
  /** For a bracket's only downfloater, when bound to take the bye. */
  bye?(player: DutchFacts): number;
}

const sameWish = (one: DutchFacts, other: DutchFacts) => one.wants !== null && one.wants === other.wants;
const imbalance = (player: DutchFacts) => Math.abs(player.colourDifference);

const bothAbsolute = (one: DutchFacts, other: DutchFacts) =>
  one.strength === "absolute" && other.strength === "absolute" && one.wants === other.wants;

const passesTwo = (one: DutchFacts, other: DutchFacts) =>
  sameWish(one, other) && imbalance(one) >= 2 && imbalance(other) >= 2;

/** The player with the smaller colour difference is the one refused (5.2.2). */
function makesThreeRunning(one: DutchFacts, other: DutchFacts): boolean {
  if (!bothAbsolute(one, other)) return false;
  const refused = imbalance(one) < imbalance(other) ? one : other;
  const repeated = repeatedColour(refused.colours);
  if (repeated === null) return false;
  return imbalance(one) === imbalance(other)
    ? repeated === repeatedColour(one.colours)
    : repeated !== refused.wants;
}

const deniesStrongWish = (one: DutchFacts, other: DutchFacts) =>
  sameWish(one, other) && one.strength !== "mild" && other.strength !== "mild" && !bothAbsolute(one, other);

const floatsDownAgain = (ago: 1 | 2) => (player: DutchFacts) => player.floats[ago - 1] === "down";

const residentFloatsDownAgain = (ago: 1 | 2) => (player: DutchFacts, residentScore: Millipoints) =>
  player.score === residentScore && player.floats[ago - 1] === "down";

const floatsUpAgain = (ago: 1 | 2) => (higher: DutchFacts, lower: DutchFacts) =>
  higher.score > lower.score && lower.floats[ago - 1] === "up";

/** In order of priority. */
export const CRITERIA: readonly Criterion[] = [
  { number: 6, article: "2.4.1", downfloater: () => true },
  { number: 7, article: "2.4.2", downfloater: () => true, byScore: true },
  { number: 8, article: "2.4.3", nextDownfloater: true },
  { number: 8, article: "2.4.3", nextDownfloater: true, byScore: true },
  { number: 9, article: "2.4.4", bye: (player) => player.unplayed },
  { number: 10, article: "2.4.5", pair: passesTwo },
  { number: 11, article: "2.4.6", pair: makesThreeRunning },
  { number: 12, article: "2.4.7", pair: sameWish },
  { number: 13, article: "2.4.8", pair: deniesStrongWish },
  { number: 14, article: "2.4.9", downfloater: residentFloatsDownAgain(1) },
  { number: 15, article: "2.4.10", pair: floatsUpAgain(1) },
  { number: 16, article: "2.4.11", downfloater: residentFloatsDownAgain(2) },
  { number: 17, article: "2.4.12", pair: floatsUpAgain(2) },
  { number: 18, article: "2.4.13", downfloater: floatsDownAgain(1), byScore: true },
  { number: 19, article: "2.4.14", pair: floatsUpAgain(1), byScore: true },
  { number: 20, article: "2.4.15", downfloater: floatsDownAgain(2), byScore: true },
  { number: 21, article: "2.4.16", pair: floatsUpAgain(2), byScore: true },
];

/** All that C3 reads of a player. Players with the same key are alike to it. */
export const clashKey = (player: DutchFacts): string =>
  player.strength === "absolute" && !player.topscorer ? `${player.wants}` : "";

/** All that C3 and C6 to C21 read of a member of a bracket, the bye apart. */
export function qualityKey(player: DutchFacts, upfloatsCount: boolean, hasTopscorers: boolean): string {
  const floats = player.floats.map((float) => (float === "up" && !upfloatsCount ? null : float));
  const key = `${player.score} ${player.wants} ${player.strength} ${floats}`;
  if (!hasTopscorers || player.strength !== "absolute") return key;
  return `${key} ${imbalance(player)} ${repeatedColour(player.colours)}`;
}
