// Proves a claim about a table by trying the results that points alone leave in doubt.
import { toMillipoints } from "../points.ts";
import type { Reads } from "../standings/criterion.ts";
import { POINTS } from "../standings/tiebreaks/record.ts";
import { type MatchState, optionsOf, rulesOf } from "../tournament/state.ts";
import { Budget } from "./budget.ts";
import { type Claim, type Outcome, seenFrom } from "./claim.ts";
import { seriesRuleOf } from "./endings.ts";
import { holdsForEveryScoreline } from "./open-scores.ts";
import { readsOf, verdictOnScores } from "./places.ts";
import { type Position, pointsJudge } from "./points.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** With more matches left than this, tie-breaks that read the whole field are not followed up. */
const FEW_MATCHES = 16;
const STEPS_PER_ENDING = 2000;
/** Pairing a round takes about as long, for each player, as looking at this many positions. */
const POSITIONS_TO_PAIR = 3;

export class TableProver {
  /** What the steps of the ranking depend on, in order. */
  readonly reads: readonly (Reads | undefined)[];
  /** Whether the ranking or the pairing reads scores, and not only who won. */
  readonly scoresMatter: boolean;
  readonly #rehearsal: Rehearsal;
  readonly #pointsFirst: boolean;
  readonly #byPoints: (claim: Claim) => boolean;
  readonly #worthSearching: boolean;
  readonly #budget: Budget;
  readonly #positionsPerClaim: number;

  /** `positions` bounds the search, over all claims. No one claim may use more than a quarter of them. */
  constructor(rehearsal: Rehearsal, matchesLeft: number, positions: number) {
    const { state, stage, steps } = rehearsal;
    const rules = rulesOf(state, stage);
    const { orderBy, pairBy } = optionsOf(state, stage);
    const input = rehearsal.input();
    this.#rehearsal = rehearsal;
    this.#pointsFirst = steps[0].criterion === POINTS;
    this.#byPoints = this.#judge(rehearsal.position());
    this.#budget = new Budget(positions);
    this.#positionsPerClaim = positions / 4;
    this.reads = steps.map(({ criterion }) => readsOf(criterion, input));

    const ranksByScores = this.reads.some(
      (reads) => reads === "goals" || reads === "game-rate" || reads === "anything",
    );
    const isPaired = rehearsal.roundsToPair === 0;
    const pairsByScores =
      !isPaired &&
      (pairBy === "rating"
        ? rules.elo?.goalMargin === true
        : (orderBy === "standings" || pairBy === "rank") && ranksByScores);
    const startsNearby = this.#pointsFirst && this.reads[1] !== "field" && this.reads[1] !== "anything";
    this.scoresMatter = ranksByScores || pairsByScores;
    this.#worthSearching = !pairsByScores && (matchesLeft <= FEW_MATCHES || (isPaired && startsNearby));
  }

  /** Returns `true` for a proof, and `false` for a counter-example or a search too large to finish. */
  *prove(claim: Claim): Generator<undefined, boolean> {
    if (this.#byPoints(claim)) return true;
    if (!this.#worthSearching) return false;
    const back = this.#rehearsal.bookmark();
    const proven = yield* this.#holds(claim, new Budget(this.#positionsPerClaim), false);
    back();
    return proven;
  }

  #judge(position: Position): (claim: Claim) => boolean {
    return this.#pointsFirst ? pointsJudge(position) : () => false;
  }

  /** `isTie` says that only tie-breaks are left to decide, and that the other players' results have a part. */
  *#holds(claim: Claim, budget: Budget, isTie: boolean): Generator<undefined, boolean> {
    const rehearsal = this.#rehearsal;
    if (!budget.spend(1) || !this.#budget.spend(1)) return false;
    yield;
    const position = isTie ? null : rehearsal.position();
    if (position && this.#judge(position)(claim)) return true;
    const ready = rehearsal.ready();
    if (ready.length === 0) {
      const cost = rehearsal.roundsToPair > 0 ? POSITIONS_TO_PAIR * rehearsal.ids.length : 0;
      if (!budget.spend(cost) || !this.#budget.spend(cost)) return false;
      const next = rehearsal.pairNext();
      if (next === "paired") return yield* this.#holds(claim, budget, false);
      return next === "over" && (claim.given !== null || this.#holdsAtEnd(claim, false));
    }

    const telling = position && this.#tellingMatch(claim.player, ready, position);
    if (position && !telling) {
      const back = rehearsal.bookmark();
      for (const match of ready) rehearsal.play(match, "win");
      const holds = claim.given !== null || this.#holdsAtEnd(claim, true);
      back();
      if (holds || ready.length > FEW_MATCHES) return holds;
    }

    const match = telling ?? ready[0];
    const side = rehearsal.sidesOf(match).indexOf(claim.player);
    const back = rehearsal.bookmark();
    for (const outcome of this.#outcomesToTry(match, side, claim)) {
      rehearsal.play(match, outcome);
      const holds = yield* this.#holds(side < 0 ? claim : { ...claim, given: null }, budget, !telling);
      back();
      if (!holds) return false;
    }
    return true;
  }

  /** In the player's own match, the result that is likeliest to refute the claim comes first. */
  #outcomesToTry(match: MatchState, side: number, { given, outlook }: Claim): readonly Outcome[] {
    const outcomes = this.#rehearsal.outcomesOf(match);
    if (side < 0) return outcomes;
    const own = given ? [given] : outlook === "in" ? outcomes.toReversed() : outcomes;
    return own.map((outcome) => seenFrom(side, outcome));
  }

  /** The player's own next match, or else one that can still change who is above, level or below on points. */
  #tellingMatch(player: number, ready: readonly MatchState[], position: Position): MatchState | null {
    const { points, pending, system, fieldSizes } = position;
    const own = pending.findIndex(({ players }) => players.includes(player));
    if (own >= 0 || !this.#pointsFirst || fieldSizes.length > 0) return ready[Math.max(0, own)];
    const gains = [system.win, system.draw, system.loss].map(toMillipoints);
    const left = points.map(() => 0);
    for (const { players } of pending) for (const other of players) left[other]++;
    const isInDoubt = (other: number): boolean => {
      const gap = points[player] - points[other];
      return left[other] * Math.min(...gains) <= gap && gap <= left[other] * Math.max(...gains);
    };
    const doubts = pending.map(({ players }) => players.filter(isInDoubt).length);
    const most = doubts.reduce((highest, count) => Math.max(highest, count), 0);
    return most === 0 ? null : ready[doubts.indexOf(most)];
  }

  #holdsAtEnd(claim: Claim, partial: boolean): boolean {
    const { state, played, steps, unplaced } = this.#rehearsal;
    const scores = played.map(({ match, players, outcome }) => {
      const [winner, loser] = outcome === "loss" ? players.toReversed() : players;
      const series = seriesRuleOf(state, match);
      return { sequence: match.outcome?.sequence, winner, loser, drawn: outcome === "draw", series };
    });
    const ending = { input: this.#rehearsal.input(), steps, scores, partial, unplaced };
    const verdict = verdictOnScores(ending, claim, new Budget(STEPS_PER_ENDING));
    if (verdict !== "doubtful" || partial) return verdict === "holds";
    return holdsForEveryScoreline(ending, claim, this.#budget);
  }
}
