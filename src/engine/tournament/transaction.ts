import { apply } from "./apply.ts";
import type { Event } from "./events.ts";
import { isStale } from "./slots.ts";
import {
  isActive,
  isDraft,
  isPlayable,
  isUnderWay,
  type MatchState,
  playersOf,
  type State,
} from "./state.ts";

/** The events of one command. Each takes effect as it is emitted, so the next decision sees it. */
export class Transaction {
  readonly state: State;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly events: Event[] = [];
  /** Matches that people had played, and that have lost their result because of this command. */
  readonly dependents: MatchState[] = [];
  #settled = 0;

  constructor(state: State, at: number) {
    this.state = state;
    this.at = at;
    state.touched = [];
  }

  emit(event: Event): void {
    this.events.push(event);
    apply(this.state, event);
  }

  /** Follows changes through: clears matches whose players have changed, and forfeits for those who have left. */
  settle(): void {
    const { state } = this;
    while (this.#settled < state.touched.length) {
      const match = state.touched[this.#settled++];
      const stale = isStale(match);
      if ((!stale && !isPlayable(match)) || state.matches.get(match.id) !== match) continue;
      if (stale) {
        if (isUnderWay(match)) this.dependents.push(match);
        this.emit({ type: "result-cleared", match: match.id });
      } else if (!isDraft(match)) {
        const forfeit = playersOf(match).filter((player) => !isActive(state, player));
        if (forfeit.length > 0)
          this.emit({ type: "result-recorded", match: match.id, result: { forfeit }, via: "walkover" });
      }
    }
  }

  /** Makes a change only if no played match would lose its result, and says whether it did. */
  attempt(change: () => void): boolean {
    this.settle();
    const mark = this.state.trail.mark();
    const [events, dependents] = [this.events.length, this.dependents.length];
    change();
    this.settle();
    if (this.dependents.length === dependents) return true;
    this.state.trail.rollBack(mark);
    this.events.length = events;
    this.dependents.length = dependents;
    return false;
  }

  /** Makes a change, unless the organiser chose to keep the played matches that it would void. */
  unlessKept(choice: "void" | "keep" | undefined, change: () => void): boolean {
    if (choice === "keep") return this.attempt(change);
    change();
    this.settle();
    return true;
  }
}
