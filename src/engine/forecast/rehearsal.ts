import type { CardEntry } from "../card.ts";
import { DrawsheetError } from "../errors.ts";
import { formatOf, isKnockout, isSwiss } from "../formats/index.ts";
import { type PointSystem, toMillipoints, unplayedPoints } from "../points.ts";
import { type Step, stepsFor } from "../standings/catalogue.ts";
import { cardPoints } from "../standings/sheet.ts";
import type { TableInput } from "../standings/types.ts";
import { cardsOf, requestedBye } from "../tournament/cards.ts";
import type { Bye } from "../tournament/events.ts";
import { decidedPlayers, hasRoundsLeft } from "../tournament/progress.ts";
import { ruleOf } from "../tournament/results.ts";
import { beginDraft, pairUntabled } from "../tournament/rounds.ts";
import {
  findPlayer,
  isActive,
  isOpen,
  isPlayable,
  type MatchState,
  membersOf,
  optionsOf,
  rulesOf,
  type StageState,
  type State,
} from "../tournament/state.ts";
import { tablesOf } from "../tournament/tables.ts";
import { Transaction } from "../tournament/transaction.ts";
import { OUTCOMES, type Outcome, seenFrom } from "./claim.ts";
import type { Position } from "./points.ts";
import type { Scoreline } from "./scorelines.ts";
import { sharesOfRows, sharesOfTable } from "./shares.ts";

/** A made-up result. `outcome` is the first side's, and `players` are indexes into the group. */
export interface Played {
  match: MatchState;
  players: readonly [number, number];
  outcome: Outcome;
  score: readonly number[];
}

/** The cards as they were after so many made-up results. */
interface Snapshot {
  input: TableInput;
  played: number;
}

const NO_DRAW = ["win", "loss"] as const;
/** Low enough to put a player who holds no place below everyone who does. */
const NO_PLACE = -1e12;

function sittingOut(bye: Bye | undefined, system: PointSystem): number {
  if (bye?.points !== undefined) return toMillipoints(bye.points);
  const kind = bye?.kind ?? "zero";
  return unplayedPoints(kind === "loss" ? "forfeit-loss" : `${kind}-bye`, system);
}

function cardEntry({ match, players, outcome, score }: Played, side: 0 | 1, system: PointSystem): CardEntry {
  const own = seenFrom(side, outcome);
  return {
    round: match.fixture.round,
    kind: "played",
    opponent: players[1 - side],
    side,
    outcome: own,
    points: toMillipoints(system[own]),
    scored: score[side],
    conceded: score[1 - side],
    drawnGames: 0,
    sequence: match.outcome?.sequence,
  };
}

/** Plays one group forward on the real state, with the real pairing and ranking, and takes it all back. */
export class Rehearsal {
  readonly state: State;
  readonly stage: StageState;
  readonly ids: readonly string[];
  /** Those who are disqualified or struck, and hold no place. */
  readonly unplaced: ReadonlySet<number>;
  readonly played: Played[] = [];
  readonly steps: readonly Step[];
  readonly #group: number;
  #snapshot: Snapshot;
  readonly #indexes: ReadonlyMap<string, number>;

  /** Groups do not affect each other, so the others are hidden. The caller rolls that back. */
  constructor(state: State, stage: StageState, group: number, matches: readonly MatchState[]) {
    this.state = state;
    this.stage = stage;
    this.ids = membersOf(stage.groups[group]);
    this.#indexes = new Map(this.ids.map((id, index) => [id, index]));
    const holdsNoPlace = (id: string) =>
      findPlayer(state, id).status === "disqualified" || stage.struck.has(id);
    this.unplaced = new Set(this.ids.filter(holdsNoPlace).map((id) => this.indexOf(id)));

    // A Swiss group keeps its number, which seeds its pairing.
    this.#group = isSwiss(state, stage) ? group : 0;
    const rounds: MatchState[][] = stage.rounds.map(() => []);
    for (const match of matches) {
      state.trail.set(match, "fixture", { ...match.fixture, group: this.#group });
      rounds[match.fixture.round - 1].push(match);
    }
    const hidden = Array.from({ length: this.#group }, () => ({ name: null, seats: [] }));
    state.trail.set(stage, "groups", [...hidden, stage.groups[group]]);
    state.trail.set(stage, "rounds", rounds);
    this.steps = stepsFor(rulesOf(state, stage).tiebreaks, state.plugins.tiebreaks);
    this.#snapshot = { input: tablesOf(state, stage)[this.#group].input, played: 0 };
  }

  indexOf(id: string | null | undefined): number {
    return this.#indexes.get(id ?? "") ?? -1;
  }

  sidesOf({ players }: MatchState): [number, number] {
    return [this.indexOf(players[0]), this.indexOf(players[1])];
  }

  /** Gives a function that comes back to this moment, as often as it is called. */
  bookmark(): () => void {
    const [mark, played, snapshot] = [this.state.trail.mark(), this.played.length, this.#snapshot];
    return () => {
      this.state.trail.rollBack(mark);
      this.played.length = played;
      this.#snapshot = snapshot;
    };
  }

  /** Matches with no result yet, in round order. */
  open(): MatchState[] {
    const matches: MatchState[] = [];
    for (const round of this.stage.rounds)
      for (const match of round) if (isOpen(match.status)) matches.push(match);
    return matches;
  }

  ready(): MatchState[] {
    return this.open().filter(isPlayable);
  }

  outcomesOf(match: MatchState): readonly Outcome[] {
    return ruleOf(this.state, match).level === "draw" ? OUTCOMES : NO_DRAW;
  }

  get roundsToPair(): number {
    const { state, stage } = this;
    return hasRoundsLeft(state, stage) ? (stage.length ?? 0) - stage.rounds.length : 0;
  }

  play(
    match: MatchState,
    outcome: Outcome,
    [more, fewer]: Scoreline = [outcome === "draw" ? 0 : 1, 0, 0],
  ): void {
    const score = outcome === "loss" ? [fewer, more] : [more, fewer];
    this.played.push({ match, players: this.sidesOf(match), outcome, score });
    const tx = new Transaction(this.state, 0);
    tx.emit({ type: "result-recorded", match: match.id, result: { score }, via: "report" });
    if (isKnockout(this.state, this.stage)) tx.settle();
  }

  /** `stuck` is a round with no legal pairing, which an arbiter would have to make by hand. */
  pairNext(): "paired" | "over" | "stuck" {
    if (this.roundsToPair === 0) return "over";
    const back = this.bookmark();
    const tx = new Transaction(this.state, 0);
    try {
      beginDraft(tx, this.stage);
      pairUntabled(tx, this.stage, [this.#group]);
    } catch (error) {
      if (!(error instanceof DrawsheetError)) throw error;
      back();
      return "stuck";
    }
    tx.emit({ type: "round-published", stage: this.stage.number });
    // Read now, the cards serve every way of playing the last round.
    if (this.roundsToPair === 0) this.input();
    return "paired";
  }

  /** The table's input now. Results are added to the cards last read, since reading them is the slow part. */
  input(): TableInput {
    const { state, stage, played } = this;
    if (this.#snapshot.input.rounds !== stage.rounds.length) {
      const { input } = this.#snapshot;
      const { cards } = cardsOf(state, stage, formatOf(state, stage).system)[this.#group];
      const entrants = input.entrants.map((entrant, player) => ({ ...entrant, card: cards[player] }));
      this.#snapshot = { input: { ...input, rounds: stage.rounds.length, entrants }, played: played.length };
    }
    const { input } = this.#snapshot;
    const entrants = [...input.entrants];
    for (const result of played.slice(this.#snapshot.played)) {
      for (const side of [0, 1] as const) {
        const entrant = entrants[result.players[side]];
        const entry = cardEntry(result, side, input.rules.points);
        const place = 1 + entrant.card.findLastIndex(({ round }) => round <= entry.round);
        entrants[result.players[side]] = { ...entrant, card: entrant.card.toSpliced(place, 0, entry) };
      }
    }
    return { ...input, entrants };
  }

  /** Each player's part of the top places: 1, 0, or a fraction for a tie across the line. */
  shares(top: number): number[] {
    const { state, stage, unplaced } = this;
    return formatOf(state, stage).rank
      ? sharesOfRows(tablesOf(state, stage)[this.#group].rows, { top, unplaced })
      : sharesOfTable(this.input(), this.steps, { top, unplaced });
  }

  /** Each player's first made-up result, if they have had one. */
  firstResults(): (Outcome | undefined)[] {
    const results = Array<Outcome | undefined>(this.ids.length);
    for (const { players, outcome } of this.played) {
      results[players[0]] ??= outcome;
      results[players[1]] ??= seenFrom(1, outcome);
    }
    return results;
  }

  position(): Position {
    const { state, stage, ids } = this;
    const { points: system } = rulesOf(state, stage);
    const points = this.input().entrants.map(({ card, adjustment }, player) =>
      this.unplaced.has(player) ? NO_PLACE : cardPoints(card) + adjustment,
    );
    const roundsToPair = ids.map(() => 0);
    const fieldSizes = Array<number>(this.roundsToPair).fill(0);
    const decided = decidedPlayers(state, stage);
    for (const ahead of fieldSizes.keys()) {
      ids.forEach((id, player) => {
        const bye = requestedBye(state, id, stage, stage.rounds.length + ahead + 1);
        if (bye || !isActive(state, id) || decided.has(id)) points[player] += sittingOut(bye, system);
        else {
          roundsToPair[player]++;
          fieldSizes[ahead]++;
        }
      });
    }
    const pending = this.open().map((match) => ({
      players: this.sidesOf(match),
      outcomes: this.outcomesOf(match),
    }));
    const { winsToQualify, lossesToEliminate } = optionsOf(state, stage);
    return {
      system,
      points,
      pending,
      roundsToPair,
      fieldSizes,
      mayLeave: Boolean(winsToQualify ?? lossesToEliminate),
    };
  }
}
