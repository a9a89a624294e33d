// With every win, draw and loss decided but some scores still unknown, how far can the tie-breaks move a
// player? The real steps run on the real cards; only where they read scores do unknowns take their place.
import { toMillipoints } from "../points.ts";
import { type Criterion, isEncounter, type Measure, type Reads } from "../standings/criterion.ts";
import { columnOf } from "../standings/ranking.ts";
import { Sheet } from "../standings/sheet.ts";
import type { TableInput } from "../standings/types.ts";
import type { Budget } from "./budget.ts";
import { type Claim, directionOf, rivalsToRefute } from "./claim.ts";
import { canAllHold, combine, type Linear, linear } from "./inequalities.ts";
import { combinations, type Ending, type OpenScore, rescored } from "./open-scores.ts";
import { extremeScorelines, type Scoreline, scoreConditions } from "./scorelines.ts";

/** One way for the procedure to have gone so far. */
interface Branch {
  step: number;
  /** Those still level with the player. */
  rivals: readonly number[];
  /** How many more must pass the player or finish level. */
  wanted: number;
  /** What the unknown scores have to satisfy, for it to go this way. */
  conditions: readonly Linear[];
}

/** What a step depends on under these rules. */
export function readsOf(
  { reads }: Criterion,
  { rules, system }: TableInput,
): Exclude<Reads, "elo"> | undefined {
  if (reads !== "elo") return reads;
  return rules.elo?.goalMargin || system !== "swiss" ? "anything" : "field";
}

/**
 * `holds` is a proof: no scores put enough rivals level with the player, or beyond. `doubtful` says that
 * the search met a ratio of scores, or a tie-break that it cannot see into, and assumed the worst.
 */
export function verdictOnScores(
  ending: Ending,
  claim: Claim,
  budget: Budget,
): "holds" | "fails" | "doubtful" {
  const rivals = ending.input.entrants.map((_, player) => player).filter((player) => player !== claim.player);
  const wanted = rivalsToRefute(claim, ending.input.entrants.length - ending.unplaced.size);
  const refutation = new Refutation(ending, claim, budget);
  if (!refutation.exists({ step: 0, rivals, wanted, conditions: [] })) return "holds";
  return refutation.assumedWorst ? "doubtful" : "fails";
}

const MOST_SERIES_TRIED = 3;

/** The search for scores that make a claim fail. What it cannot rule out, it takes to be possible. */
class Refutation {
  assumedWorst = false;
  readonly #ending: Ending;
  readonly #sheet: Sheet;
  readonly #player: number;
  readonly #direction: number;
  readonly #budget: Budget;

  constructor(ending: Ending, claim: Claim, budget: Budget) {
    this.#ending = ending;
    this.#sheet = new Sheet(ending.input);
    this.#player = claim.player;
    this.#direction = directionOf(claim);
    this.#budget = budget;
  }

  exists(branch: Branch): boolean {
    const { steps, input, scores, partial } = this.#ending;
    if (branch.wanted > this.#count(branch.rivals)) return false;
    if (branch.wanted <= 0 || branch.step === steps.length) return true;
    const { criterion } = steps[branch.step];
    const tied = [this.#player, ...branch.rivals];
    const reads = criterion.ignoresScores?.(this.#sheet, tied) ? "field" : readsOf(criterion, input);
    if (reads === "field" && partial) return true;
    const isExposed =
      reads === "anything" ? scores.length > 0 : tied.some((player) => this.#openScoresOf(player).length > 0);
    if (reads && reads !== "field" && isExposed) {
      if (reads === "goals") return this.#byGoals(criterion, branch);
      this.assumedWorst = true;
      return reads === "game-rate" && !isEncounter(criterion) ? this.#byRate(criterion, branch) : true;
    }
    const sets = columnOf(this.#sheet, criterion).split(tied);
    const own = sets.findIndex((set) => set.includes(this.#player));
    const passed = (this.#direction > 0 ? sets.slice(0, own) : sets.slice(own + 1)).flat();
    return this.#next(
      branch,
      sets[own].filter((player) => player !== this.#player),
      passed,
    );
  }

  #next(branch: Branch, rivals: readonly number[], passed: readonly number[]): boolean {
    return this.exists({
      ...branch,
      step: branch.step + 1,
      rivals,
      wanted: branch.wanted - this.#count(passed),
    });
  }

  #count(players: readonly number[]): number {
    return players.filter((player) => !this.#ending.unplaced.has(player)).length;
  }

  #openScoresOf(player: number): OpenScore[] {
    return this.#ending.scores.filter(({ winner, loser }) => winner === player || loser === player);
  }

  /** The sheet with other scores on one player's card, given in the order of their open scores. */
  #rescored(player: number, scorelines: readonly Scoreline[]): Sheet {
    return new Sheet(rescored(this.#ending.input, [player], this.#openScoresOf(player), scorelines));
  }

  /** Sets each rival's most threatening rate against the player's least safe one. */
  #byRate(measure: Measure, branch: Branch): boolean {
    const extreme = (player: number, direction: number): number => {
      const corners = this.#openScoresOf(player).map(({ drawn, series }) => extremeScorelines(drawn, series));
      if (corners.length > MOST_SERIES_TRIED) return direction * Infinity;
      const choices = combinations(corners);
      this.#budget.spend(choices.length);
      const rates = choices.map((choice) => measure.value(this.#rescored(player, choice), player) ?? -1);
      return direction > 0 ? Math.max(...rates) : Math.min(...rates);
    };
    const own = extreme(this.#player, -this.#direction);
    const leads = branch.rivals.map((rival) => this.#direction * (extreme(rival, this.#direction) - own));
    const level = branch.rivals.filter((_, index) => leads[index] === 0);
    return this.#next(
      branch,
      level,
      branch.rivals.filter((_, index) => leads[index] > 0),
    );
  }

  /**
   * A player's figures for a step, in thousandths, as sums of the unknown scores. They are linear, so
   * trying one goal in each place gives them whole.
   */
  #figures(criterion: Criterion, player: number, tied: readonly number[]): Linear[] {
    const open = this.#openScoresOf(player);
    const tryWith = (goal: OpenScore | null, scoreline: Scoreline): number[] => {
      const sheet = this.#rescored(
        player,
        open.map((score) => (score === goal ? scoreline : [0, 0, 0])),
      );
      const figures = isEncounter(criterion)
        ? criterion.figures?.(sheet, tied)?.[tied.indexOf(player)]
        : [criterion.value(sheet, player) ?? 0];
      return (figures ?? []).map(toMillipoints);
    };
    const trials = open.flatMap((score) => {
      const unknown = 2 * this.#ending.scores.indexOf(score);
      return [
        { unknown, figures: tryWith(score, [1, 0, 0]) },
        { unknown: unknown + 1, figures: tryWith(score, [0, 1, 0]) },
      ];
    });
    return tryWith(null, [0, 0, 0]).map((constant, column) =>
      linear(
        constant,
        ...trials.map(({ unknown, figures }): [number, number] => [unknown, figures[column] - constant]),
      ),
    );
  }

  #byGoals(criterion: Criterion, start: Branch): boolean {
    const tied = [this.#player, ...start.rivals];
    const figures = new Map(tied.map((player) => [player, this.#figures(criterion, player, tied)]));
    const own = figures.get(this.#player) ?? [];

    /** Tries each rival in turn beyond the player, level, and short of the player, in one column. */
    const compare = (column: number, branch: Branch, level: readonly number[]): boolean => {
      if (branch.wanted > branch.rivals.length + level.length) return false;
      if (branch.wanted <= 0 || !this.#budget.spend(tied.length)) return true;
      if (column === own.length) {
        const again =
          isEncounter(criterion) && criterion.reapplied && branch.rivals.length < start.rivals.length;
        return again ? this.exists(branch) : this.#next(branch, branch.rivals, []);
      }
      const [rival, ...rivals] = branch.rivals;
      if (rival === undefined) return compare(column + 1, { ...branch, rivals: level }, []);
      const theirs = figures.get(rival)?.[column] ?? own[column];
      const lead = combine(theirs, this.#direction, own[column], -this.#direction);
      const deficit = combine(lead, -1, lead, 0);
      const positive = (gap: Linear): Linear => ({ ...gap, constant: gap.constant - 1 });
      const suppose = (added: Linear[], passed: number, stillLevel: readonly number[]): boolean => {
        const conditions = [...branch.conditions, ...added];
        const next = { ...branch, rivals, wanted: branch.wanted - passed, conditions };
        return this.#arePossible(conditions) && compare(column, next, stillLevel);
      };
      return (
        suppose([positive(lead)], this.#count([rival]), level) ||
        suppose([lead, deficit], 0, [...level, rival]) ||
        suppose([positive(deficit)], 0, level)
      );
    };
    return compare(0, start, []);
  }

  /** Score number n has the unknowns 2n, for the winner, and 2n + 1. */
  #arePossible(conditions: readonly Linear[]): boolean {
    const involved = new Set(
      conditions.flatMap(({ terms }) => [...terms.keys()].map((unknown) => unknown >> 1)),
    );
    const limits = [...involved].flatMap((index) => {
      const { drawn, series } = this.#ending.scores[index];
      return scoreConditions(drawn, series, 2 * index, 2 * index + 1);
    });
    return canAllHold([...limits, ...conditions]);
  }
}
