import { fromMillipoints } from "../../points.ts";
import type { Reason } from "../round.ts";
import type { Halves, PairedBracket } from "./bracket.ts";
import { mayTakeBye } from "./bracket-graph.ts";
import type { ColourRule } from "./colours.ts";
import { CRITERIA, type Criterion, coloursClash, haveMet } from "./criteria.ts";
import { byRank, type DutchFacts, STRENGTHS } from "./facts.ts";
import type { Field } from "./field.ts";
import type { DutchReasonCode } from "./reasons.ts";

export interface ExplainedPair {
  higher: DutchFacts;
  lower: DutchFacts;
  reasons: Reason[];
}

function reason(code: DutchReasonCode, facts: readonly DutchFacts[], values?: number[]): Reason {
  const players = facts.map(({ player }) => player);
  return values ? { code, players, values } : { code, players };
}

/** A bracket's pairs, each with the reasons why those two players meet. */
export function explainedPairs(field: Field, bracket: PairedBracket, mate: Int32Array): ExplainedPair[] {
  const { players } = field;
  const [movers, rest] = bracket.halves;
  const lastOfS1 = [...rest.s1, ...rest.s2].sort((one, other) => one - other)[rest.s1.length - 1];
  return [movers, rest].flatMap((halves) =>
    passedOver(halves, mate).map((natural, board) => {
      const place = halves.s1[board];
      const [higher, lower] = [players[place], players[mate[place]]];
      const reasons = [...scoreReasons(higher, lower), ...virtualPointReasons(higher, lower)];
      if (halves === rest && place > lastOfS1) reasons.push(reason("dutch-exchanged-up", [higher]));
      if (halves === rest && mate[place] <= lastOfS1) reasons.push(reason("dutch-exchanged-down", [lower]));
      if (natural < mate[place]) reasons.push(displacement(field, bracket, mate, place, natural));
      else if (mate[place] !== halves.s2[board]) {
        reasons.push(reason("dutch-next-in-line", [higher, players[halves.s2[board]], lower]));
      }
      return { higher, lower, reasons };
    }),
  );
}

/**
 * For each player of S1, an opponent who was still free and comes before the one they got: the
 * player opposite them in S2 if possible. Where nobody was passed over, their own opponent.
 */
function passedOver({ s1, s2 }: Halves, mate: Int32Array): number[] {
  const taken = new Set<number>();
  let firstFree = 0;
  return s1.map((place, board) => {
    while (taken.has(s2[firstFree])) firstFree++;
    const opposite = s2[board];
    const natural = opposite <= mate[place] && !taken.has(opposite) ? opposite : s2[firstFree];
    taken.add(mate[place]);
    return natural;
  });
}

function scoreReasons(higher: DutchFacts, lower: DutchFacts): Reason[] {
  const [high, low] = [fromMillipoints(higher.score), fromMillipoints(lower.score)];
  if (high === low) return [reason("dutch-scoregroup", [higher, lower], [high])];
  const reasons = [reason("dutch-float", [higher, lower], [high, low])];
  const [down, up] = [higher.floats.indexOf("down"), lower.floats.indexOf("up")];
  if (down >= 0) reasons.push(reason("dutch-down-again", [higher], [down + 1]));
  if (up >= 0) reasons.push(reason("dutch-up-again", [lower], [up + 1]));
  return reasons;
}

/** Without these, a score in a reason would seem to contradict the standings. */
function virtualPointReasons(one: DutchFacts, other?: DutchFacts): Reason[] {
  const sets =
    one.virtualPoints === other?.virtualPoints ? [[one, other]] : other ? [[one], [other]] : [[one]];
  return sets
    .filter(([player]) => player.virtualPoints !== 0)
    .map((players) => reason("dutch-virtual-points", players, [fromMillipoints(players[0].virtualPoints)]));
}

/**
 * Why the player at `place` did not get `natural`. Had the two opponents changed places, the
 * candidate would have come earlier in the order of article 4, so some criterion must rule it out.
 */
function displacement(
  field: Field,
  bracket: PairedBracket,
  mate: Int32Array,
  place: number,
  natural: number,
) {
  const [player, passed, opponent] = [place, natural, mate[place]].map((at) => field.players[at]);
  if (haveMet(player, passed)) return reason("dutch-met", [player, passed]);
  if (field.forbids(player, passed)) return reason("dutch-forbidden", [player, passed]);
  if (coloursClash(player, passed)) return reason("dutch-colour-clash", [player, passed]);

  const named = [player, passed, opponent];
  const rival = mate[natural] < bracket.end ? field.players[mate[natural]] : null;
  const takesBye = rival === null && bracket.appliesC9;
  if (takesBye && !mayTakeBye(opponent, bracket)) return reason("dutch-bye-barred", named);
  const chosen: Outcome = { player, opponent, rival, other: passed, takesBye };
  const criterion = firstWorse({ ...chosen, opponent: passed, other: opponent }, chosen);
  if (criterion !== null) return reason("dutch-criterion", named, [criterion.number]);
  return rival === null ? reason("dutch-look-ahead", named) : reason("dutch-strands", [...named, rival]);
}

/** `player` meets `opponent`, and `other` meets `rival` or else is a downfloater. */
interface Outcome {
  player: DutchFacts;
  opponent: DutchFacts;
  rival: DutchFacts | null;
  other: DutchFacts;
  takesBye: boolean;
}

/** The first criterion to tell two outcomes apart, if it tells against the first of them. */
function firstWorse(outcome: Outcome, than: Outcome): Criterion | null {
  for (const criterion of CRITERIA) {
    const difference = measure(criterion, outcome) - measure(criterion, than);
    if (difference !== 0) return difference > 0 ? criterion : null;
  }
  return null;
}

/** Where scores are compared, `player` outranks the others, and so counts double unless level with them. */
function measure(criterion: Criterion, { player, opponent, rival, other, takesBye }: Outcome): number {
  const weight = criterion.byScore && player.score > (rival ?? other).score ? 2 : 1;
  const own = criterion.pair?.(player, opponent) ? weight : 0;
  if (rival === null) {
    if (criterion.bye) return takesBye ? criterion.bye(other) : 0;
    return own + (criterion.downfloater?.(other, other.score) ? 1 : 0);
  }
  const counts = byRank(rival, other) < 0 ? criterion.pair?.(rival, other) : criterion.pair?.(other, rival);
  return own + (counts ? 1 : 0);
}

/** A preference as a number: its strength from 0 to 3, negative for Black. */
const signedStrength = ({ wants, strength }: DutchFacts): number =>
  wants === "black" ? -STRENGTHS.indexOf(strength) : STRENGTHS.indexOf(strength);

export const colourReason = (rule: ColourRule, white: DutchFacts, black: DutchFacts): Reason =>
  reason(`dutch-colour-${rule}`, [white, black], [signedStrength(white), signedStrength(black)]);

export const byeReasons = (player: DutchFacts): Reason[] => [
  reason("dutch-bye", [player], [fromMillipoints(player.score)]),
  ...virtualPointReasons(player),
];
