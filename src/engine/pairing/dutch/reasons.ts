import type { ReasonTexts } from "../round.ts";
import { CRITERIA } from "./criteria.ts";
import { STRENGTHS } from "./facts.ts";

type Text = ReasonTexts[string];

/** What a candidate does when it is worse by a criterion. */
const HARM: Record<number, string> = {
  9: "given the bye to a player with more unplayed games",
  10: "taken more players' colour difference past two",
  11: "given more players one colour three times running",
  12: "denied more players their colour preference",
  13: "denied more players a strong colour preference",
  14: "moved down a player who also had a downfloat last round",
  15: "moved up a player who also had an upfloat last round",
  16: "moved down a player who also had a downfloat two rounds ago",
  17: "moved up a player who also had an upfloat two rounds ago",
  18: "widened the score gap for a player who had a downfloat last round",
  19: "widened the score gap for a player who had an upfloat last round",
  20: "widened the score gap for a player who had a downfloat two rounds ago",
  21: "widened the score gap for a player who had an upfloat two rounds ago",
};

const ago = (rounds: number) => (rounds === 1 ? "last round" : "two rounds ago");
const inLine = ([player, natural]: readonly string[]) => `${natural} was in line to play ${player}`;
const swapping = (names: readonly string[]) =>
  `${inLine(names)}, but changing places with ${names[2]} would have`;

function preference(name: string, signedStrength: number): string {
  if (signedStrength === 0) return `${name} has no colour preference`;
  const strength = STRENGTHS[Math.abs(signedStrength)];
  const colour = signedStrength > 0 ? "White" : "Black";
  return `${name} has ${strength === "absolute" ? "an" : "a"} ${strength} preference for ${colour}`;
}

/** `why` is given the player whose preference is met, when both have the same. */
const colours =
  (why: (favoured: string) => string): Text =>
  ([white, black], [ofWhite, ofBlack]) =>
    `${preference(white, ofWhite)}, and ${preference(black, ofBlack)}. ${white} has White: ${why(ofWhite > 0 ? white : black)}.`;

/** Scores are pairing scores: in an accelerated round they include virtual points. */
export const DUTCH_REASONS = {
  "dutch-scoregroup": ([one, other], [score]) =>
    `${one} and ${other} are both in the scoregroup on ${score}.`,
  "dutch-float": ([higher, lower], [high, low]) =>
    `${higher} moves down from the scoregroup on ${high} to meet ${lower}, who is on ${low}.`,
  "dutch-virtual-points": (names, [points]) =>
    `The round is accelerated: for ${names.join(" and ")} that includes ${points} virtual ${points === 1 ? "point" : "points"}, which the standings do not count.`,
  "dutch-down-again": ([name], [rounds]) => `${name} also had a downfloat ${ago(rounds)}.`,
  "dutch-up-again": ([name], [rounds]) => `${name} also had an upfloat ${ago(rounds)}.`,
  "dutch-exchanged-up": ([name]) =>
    `${name} was exchanged into the upper half of the bracket, as the halves gave no pairing as good (article 4.3).`,
  "dutch-exchanged-down": ([name]) =>
    `${name} was exchanged into the lower half of the bracket, as the halves gave no pairing as good (article 4.3).`,

  "dutch-next-in-line": ([player, opposite, opponent]) =>
    `${opposite} stands opposite ${player} in the bracket, but the higher pairs left ${opponent} first in line (article 4.2).`,
  "dutch-met": (names) => `${inLine(names)}, but they have already played (C1, article 2.1.1).`,
  "dutch-forbidden": (names) => `${inLine(names)}, but they are not allowed to meet.`,
  "dutch-colour-clash": (names) =>
    `${inLine(names)}, but both must have the same colour (C3, article 2.1.3).`,
  "dutch-strands": (names) =>
    `${swapping(names)} left ${names[2]} with ${names[3]}, and those two may not meet.`,
  "dutch-bye-barred": (names) =>
    `${swapping(names)} left the bye to ${names[2]}, who may not take it (C2, C5).`,
  "dutch-look-ahead": (names) =>
    `${swapping(names)} left the players below with a worse pairing, or with none (C4, C5, C8).`,
  "dutch-criterion": (names, [number]) => {
    const article = CRITERIA.find((criterion) => criterion.number === number)?.article;
    return `${swapping(names)} ${HARM[number]} (C${number}, article ${article}).`;
  },

  "dutch-colour-wishes": colours(() => "no preference is denied (article 5.2.1)"),
  "dutch-colour-stronger": colours(() => "the stronger preference is met (article 5.2.2)"),
  "dutch-colour-wider": colours((name) => `${name} has the wider colour difference (article 5.2.2)`),
  "dutch-colour-history": colours(
    () => "each alternates from when their colours last differed (article 5.2.3)",
  ),
  "dutch-colour-rank": colours(
    (name) => `${name} is ranked higher, and so has that preference met (article 5.2.4)`,
  ),
  "dutch-colour-initial": ([white, black]) =>
    `Neither ${white} nor ${black} has played yet. ${white} has White, as colours alternate down the list from the initial colour (article 5.2.5).`,

  "dutch-bye": ([name], [score]) =>
    `${name} is left over and has the bye. No eligible player on less than ${score} could take it with everyone else paired (C2, C5).`,
} satisfies ReasonTexts;

export type DutchReasonCode = keyof typeof DUTCH_REASONS;
