import type { PairedRound } from "../round.ts";
import { Costs } from "./costs.ts";
import { draftRound } from "./draft.ts";
import { Field } from "./field.ts";
import type { SwissInput } from "./input.ts";
import { ladderRound } from "./ladder.ts";
import { lookAhead } from "./look-ahead.ts";
import { cheapestRound } from "./optimum.ts";
import { putInOrder } from "./order.ts";
import { Reasons } from "./reasons.ts";
import { higherTakesFirstSide } from "./sides.ts";
import { type Witness, writeWitness } from "./witness.ts";

export { SWISS_REASONS } from "./texts.ts";
export type { SwissInput, Witness };

/** Pairs one round of the open Swiss, by the priorities in docs/swiss.md. It never refuses. */
export function pairSwiss(input: SwissInput): PairedRound & { witness?: Witness } {
  const round: PairedRound = { algorithm: "swiss/1", pairs: [], bye: null, notes: [] };
  const field = new Field(input);
  if (field.size === 0) return round;
  const costs = new Costs(field);
  const ladder = input.pairBy === "rank" ? ladderRound(costs) : null;
  const outlook = lookAhead(costs, ladder ?? putInOrder(costs, cheapestRound(costs, draftRound(costs))));
  const reasons = new Reasons(costs, outlook, outlook.mates === ladder);
  const { players, dueSides } = field;
  round.notes = reasons.forRound();
  for (const [higher, lower] of outlook.mates.entries()) {
    if (higher > lower) continue;
    if (lower !== field.bye) {
      const inOrder =
        !input.sides || higherTakesFirstSide(dueSides[higher], dueSides[lower], round.pairs.length);
      round.pairs.push({
        players: inOrder ? [players[higher], players[lower]] : [players[lower], players[higher]],
        reasons: reasons.forPair(higher, lower, inOrder),
      });
    } else if (input.allowBye === false) round.notes.push({ code: "unpaired", players: [players[higher]] });
    else round.bye = { player: players[higher], reasons: reasons.forBye(higher) };
  }
  return outlook.later.length > 0 ? { ...round, witness: writeWitness(field, outlook.later) } : round;
}
