import type { ReasonTexts } from "../round.ts";

type Text = ReasonTexts[string];

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const points = (score: number) => counted(score, "point");
const sideName = (side: number) =>
  side === 0 ? "the first side (home, White)" : "the second side (away, Black)";

function listed(names: readonly string[]): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** What exchanging the opponents of two tables would lead to. Each follows "…would leave A to play B". */
const OBSTACLES = {
  rematch: ([round]: readonly number[]) => `, and they met in round ${round}`,
  apart: () => ", and they are to be kept apart",
  gaps: () => ", and would widen the gaps between opponents",
  sides: () => ", and would be worse for the balance of sides",
  floats: () => ", and would float more players twice running",
  "look-ahead": () => "; this round was chosen instead because the later ones are known to fit after it",
  equal: () => ", and would be no better for gaps, sides or floats",
};
export type Obstacle = keyof typeof OBSTACLES;

const swap =
  (obstacle: Obstacle): Text =>
  ([player, other, left, otherLeft], values) =>
    `Pairing ${player} with ${other} would leave ${left} to play ${otherLeft}${OBSTACLES[obstacle](values)}.`;

const otherBye =
  (obstacle: Obstacle): Text =>
  ([other, player, left], values) =>
    `Giving the bye to ${other} would leave ${player} to play ${left}${OBSTACLES[obstacle](values)}.`;

const group =
  (rule: string): Text =>
  ([higher, lower], [score, size, higherPlace, lowerPlace]) =>
    `${higher} and ${lower} both have ${points(score)}.` +
    (size > 2
      ? ` They are numbers ${higherPlace} and ${lowerPlace} of the ${size} paired on that score, ${rule}.`
      : "");

const side =
  (why: string): Text =>
  ([player, other], [taken]) =>
    `${player} has ${sideName(taken)} ${why}.${other === undefined ? "" : ` ${other} was due it too, less strongly.`}`;

const TEXTS = {
  fold: group("where the top half meets the bottom half"),
  adjacent: group("where neighbours meet"),
  random: group("in an order drawn by lot"),
  ratings: ([higher, lower], [high, low]) =>
    `${higher} (${high}) and ${lower} (${low}) are paired by rating, with the gaps kept small over the whole round.`,
  ranks: ([higher, lower], [high, low]) =>
    `${higher} and ${lower} are paired down the standings, where they are numbers ${high} and ${low} of those to pair.`,
  float: ([higher, lower], [high, low]) =>
    `${higher} (${points(high)}) floats down to ${lower} (${points(low)}), with the gaps kept small over the whole round.`,
  "odd-group": (_, [count, score]) =>
    `The number of players to pair on ${points(score)} or more is odd (${count}), so one has to float down.`,
  "lowest-floats": ([player]) => `Nobody ranked below ${player} on that score stays in the group.`,
  "floats-again": (names) => `${listed(names)} floated in the last round too.`,

  met: ([player, other], [round]) => `${player} cannot play ${other}: they met in round ${round}.`,
  "kept-apart": ([player, other]) => `${player} and ${other} are to be kept apart.`,
  "needed-below": ([player, other]) =>
    `Pairing ${player} with ${other} would leave the remaining players a rematch or a second bye.`,
  "has-bye": ([player, other]) => `${player} cannot play ${other}, who has the bye.`,
  "same-side": ([player, other], [due]) => `${player} does not play ${other}: both are due ${sideName(due)}.`,
  "swap-rematch": swap("rematch"),
  "swap-apart": swap("apart"),
  "swap-gaps": swap("gaps"),
  "swap-sides": swap("sides"),
  "swap-floats": swap("floats"),
  "swap-look-ahead": swap("look-ahead"),
  "swap-equal": swap("equal"),

  rematch: ([player, other], [round]) =>
    `${player} and ${other} met in round ${round}, but this round cannot be paired with fewer rematches.`,
  "not-kept-apart": ([player, other]) =>
    `${player} and ${other} were to be kept apart, but the round found no place for every such wish.`,

  "side-breaks-run": side("to avoid a third game running on the other"),
  "side-evens": side("having had it less often than the other"),
  "side-alternates": side("having had the other in the last game"),
  "side-by-rank": ([higher, lower], [taken]) =>
    `${higher} and ${lower} are equally due ${sideName(taken)}; ${higher} has it as the higher ranked.`,
  "side-by-table": ([player], [taken]) =>
    `Neither has played yet, so sides alternate down the tables: ${player} has ${sideName(taken)}.`,

  "bye-score": ([player], [score]) =>
    `The field is odd, and the bye goes to the lowest score that can take it: ${player} has ${points(score)}.`,
  "bye-rating": ([player], [rating]) =>
    `The field is odd, and the bye goes to the lowest rating that can take it: ${player} is rated ${rating}.`,
  "bye-rank": ([player], [place]) =>
    `The field is odd, and pairing down the standings leaves over ${player}, number ${place}.`,
  "bye-lot": ([player]) => `The field is odd, and ${player} drew the bye among those with the fewest byes.`,
  "bye-again": ([player], [byes]) => `Everyone, like ${player}, has had at least ${counted(byes, "bye")}.`,
  "bye-had": (names, [count]) =>
    `${listed(count > names.length ? [...names, counted(count - names.length, "other")] : names)} ` +
    `${count === 1 ? "ranks lower but has" : "rank lower but have"} had more byes.`,
  "bye-rematch": otherBye("rematch"),
  "bye-apart": otherBye("apart"),
  "bye-sides": otherBye("sides"),
  "bye-floats": otherBye("floats"),
  "bye-look-ahead": otherBye("look-ahead"),

  unpaired: ([player]) => `${player} is left unpaired: the field is odd and no bye is given.`,
  rematches: (_, [count]) =>
    `This round cannot be paired without a rematch. It has ${count}, the fewest possible.`,
  cycle: (_, [cycle]) =>
    `Everyone has met everyone else, so this is cycle ${cycle}: each pair may meet once more.`,
  "look-ahead": (_, [count]) =>
    `${counted(count, "pairing")} as good or better had to be passed over: ` +
    "no way was found to play the later rounds after them without a rematch or a second bye.",
  fallback: () =>
    "This round comes from the reserve schedule: the closest pairings left no known way " +
    "to play the later rounds without a rematch or a second bye.",
  "rematches-ahead": (_, [count]) =>
    `A later round may need a rematch: a schedule without one was found for only ${counted(count, "more round")}.`,
} satisfies ReasonTexts;

export type SwissReasonCode = keyof typeof TEXTS;
export const SWISS_REASONS: ReasonTexts = TEXTS;
