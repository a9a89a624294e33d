import { isKnockout } from "../formats/index.ts";
import type { Random } from "../random.ts";
import { findPlayer, isPlayable, type MatchState } from "../tournament/state.ts";
import { type Claim, OUTCOMES, type Outcome, seenFrom } from "./claim.ts";
import { type Effort, effortFor } from "./effort.ts";
import { enumerate, simulate } from "./endings.ts";
import { bracketJudge } from "./knockout.ts";
import type { Odds } from "./odds.ts";
import { TableProver } from "./proof.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { Tally } from "./tally.ts";
import type { Chance, NextMatch } from "./types.ts";

export interface GroupQuestion {
  top: number;
  odds: Odds;
  random: Random;
  /** Simulate this often, even where the endings are few. */
  samples: number | undefined;
  /** How many groups share the work. */
  groups: number;
  /** Whether the matches are those of the real event, and may be named. */
  isDrawn: boolean;
}

/** The progress at the end of each part of the work. */
const PROGRESS = { endings: 0.6, proofs: 0.7 };

/** Passes on a search's pauses as progress from `start` to `end`. One with no measure stays at `start`. */
function* reporting<Result>(
  work: Generator<number | undefined, Result>,
  start: number,
  end: number,
): Generator<number, Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield start + (end - start) * (step.value ?? 0);
  }
}

/** The chances in one group: it visits endings, then proves what none of them contradicted. */
export class GroupForecast {
  readonly #rehearsal: Rehearsal;
  readonly #question: GroupQuestion;
  readonly #top: number;
  readonly #effort: Effort;
  readonly #samples: number;
  /** `null` in a bracket. */
  readonly #prover: TableProver | null;
  readonly #isExact: boolean;
  readonly #tallies: Record<Outcome | "overall", Tally>[];
  /** By player: the match that they play next, if it is known. */
  readonly #nextMatches: (MatchState | undefined)[] = [];
  /** Whether the endings visited are all that there can be, so that they are a proof by themselves. */
  #sawEverything: boolean;

  constructor(rehearsal: Rehearsal, question: GroupQuestion) {
    const { state, stage, ids, unplaced } = rehearsal;
    this.#rehearsal = rehearsal;
    this.#question = question;
    this.#top = Math.min(question.top, ids.length - unplaced.size);
    this.#effort = effortFor(rehearsal, question.groups);
    const { matchesLeft, areFew, samples, positions } = this.#effort;
    this.#samples = question.samples ?? samples;
    const prover = isKnockout(state, stage) ? null : new TableProver(rehearsal, matchesLeft, positions);
    this.#prover = prover;
    this.#isExact = matchesLeft === 0 || (areFew && !prover?.scoresMatter && question.samples === undefined);
    this.#sawEverything = this.#isExact && (matchesLeft === 0 || !prover?.reads.includes("incidents"));
    this.#tallies = ids.map(() => ({
      overall: new Tally(),
      win: new Tally(),
      draw: new Tally(),
      loss: new Tally(),
    }));
    for (const match of rehearsal.open()) {
      for (const player of rehearsal.sidesOf(match)) if (player >= 0) this.#nextMatches[player] ??= match;
    }
  }

  /** Yields the share that is done. The chances are in the order of the group's players. */
  *run(): Generator<number, Omit<Chance, "group">[]> {
    yield* reporting(this.#visitEndings(), 0, PROGRESS.endings);
    yield* reporting(this.#proveOutlooks(), PROGRESS.endings, PROGRESS.proofs);
    if (!this.#isExact) yield* reporting(this.#sampleRareResults(), PROGRESS.proofs, 1);
    return this.#rehearsal.ids.map((id, player) => ({
      player: findPlayer(this.#rehearsal.state, id).view,
      ...this.#tallies[player].overall.prospect(this.#isExact),
      next: this.#next(player),
    }));
  }

  #visitEndings(): Generator<number> {
    const rehearsal = this.#rehearsal;
    const { odds, random } = this.#question;
    const visit = (weight: number, stuck: boolean): void => {
      const firstResults = rehearsal.firstResults();
      rehearsal.shares(this.#top).forEach((share, player) => {
        this.#tallies[player].overall.add(share, weight);
        const result = firstResults[player];
        if (result) this.#tallies[player][result].add(share, weight);
      });
      if (stuck) this.#sawEverything = false;
    };
    return this.#isExact
      ? enumerate(rehearsal, odds, visit)
      : simulate(rehearsal, odds, visit, this.#samples, random);
  }

  /** The results that a player's next match can have; none if they have nothing left to play. */
  #resultsFor(player: number): Outcome[] {
    if (OUTCOMES.every((outcome) => this.#tallies[player][outcome].endings === 0)) return [];
    return OUTCOMES.filter((outcome) => outcome !== "draw" || this.#effort.mayDraw);
  }

  *#proveOutlooks(): Generator<number | undefined> {
    const [rehearsal, prover, top] = [this.#rehearsal, this.#prover, this.#top];
    const byPath = prover || this.#sawEverything ? null : bracketJudge(rehearsal, top);
    // The overall outlooks come first, since they matter most if the search runs out of steps.
    const players = [...rehearsal.ids.keys()];
    const cases: Pick<Claim, "player" | "given">[] = [
      ...players.map((player) => ({ player, given: null })),
      ...players.flatMap((player) => this.#resultsFor(player).map((given) => ({ player, given }))),
    ];
    for (const [index, { player, given }] of cases.entries()) {
      const done = index / cases.length;
      const tally = this.#tallies[player][given ?? "overall"];
      tally.outlook = rehearsal.unplaced.has(player) ? "out" : this.#tallies[player].overall.outlook;
      for (const outlook of tally.candidates) {
        if (tally.outlook !== "open") break;
        const claim = { player, top, outlook, given };
        const isProven =
          this.#sawEverything ||
          byPath?.(claim) ||
          (prover && (yield* reporting(prover.prove(claim), done, done)));
        if (isProven) tally.outlook = outlook;
      }
      yield done;
    }
  }

  /**
   * A draw or an upset comes up in few samples, yet "what if I draw?" is the usual question. So such
   * results get samples of their own, up to half as many again in all.
   */
  *#sampleRareResults(): Generator<number> {
    const rehearsal = this.#rehearsal;
    const { odds, random } = this.#question;
    const cases = [...new Set(this.#nextMatches)].flatMap((match) => {
      if (!match || !isPlayable(match)) return [];
      return rehearsal.outcomesOf(match).flatMap((outcome) => {
        const askers = rehearsal
          .sidesOf(match)
          .map((player, side) => ({ player, tally: this.#tallies[player][seenFrom(side, outcome)] }))
          .filter(({ player, tally }) => this.#nextMatches[player] === match && tally.outlook === "open");
        return askers.length > 0 ? [{ match, outcome, askers, seen: askers[0].tally.endings }] : [];
      });
    });
    const lacking = (level: number) =>
      cases.reduce((total, { seen }) => total + Math.max(0, level - seen), 0);
    let level = Math.floor(this.#samples / OUTCOMES.length);
    while (lacking(level) > this.#samples / 2) level = Math.floor(level * 0.9);
    for (const [index, { askers, seen, ...fixed }] of cases.entries()) {
      const visit = (): void => {
        const shares = rehearsal.shares(this.#top);
        for (const { player, tally } of askers) tally.add(shares[player], 1);
      };
      const work = simulate(rehearsal, odds, visit, level - seen, random, fixed);
      yield* reporting(work, index / cases.length, (index + 1) / cases.length);
    }
  }

  #next(player: number): NextMatch | null {
    const results = this.#resultsFor(player);
    if (results.length === 0) return null;
    const { state, ids } = this.#rehearsal;
    const match = this.#question.isDrawn ? this.#nextMatches[player] : undefined;
    const opponent = match?.players.find((other) => other !== ids[player]);
    const after = (result: Outcome) =>
      results.includes(result) ? this.#tallies[player][result].prospect(this.#isExact) : null;
    return {
      match: match?.id ?? null,
      opponent: opponent ? findPlayer(state, opponent).view : null,
      win: after("win"),
      draw: after("draw"),
      loss: after("loss"),
    };
  }
}
