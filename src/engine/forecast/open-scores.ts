// An end of a stage in which every win, draw and loss is decided, but some scores are not.
import type { CardEntry } from "../card.ts";
import type { Step } from "../standings/catalogue.ts";
import type { TableInput } from "../standings/types.ts";
import type { SeriesRule } from "../tournament/series.ts";
import type { Budget } from "./budget.ts";
import type { Claim } from "./claim.ts";
import { everyScoreline, type Scoreline } from "./scorelines.ts";
import { sharesOfTable } from "./shares.ts";

/** A match on the cards whose score is only a placeholder. In a draw either player may be `winner`. */
export interface OpenScore {
  /** As on the cards. */
  sequence: number | undefined;
  winner: number;
  loser: number;
  drawn: boolean;
  series: SeriesRule | null;
}

export interface Ending {
  input: TableInput;
  steps: readonly Step[];
  scores: readonly OpenScore[];
  /** The outcomes of some matches among the other players are placeholders as well. */
  partial: boolean;
  /** They take part in tie-breaks, but hold no place. */
  unplaced: ReadonlySet<number>;
}

/** The table's input with these scorelines in place of the placeholders, on the cards of `players`. */
export function rescored(
  input: TableInput,
  players: Iterable<number>,
  scores: readonly OpenScore[],
  scorelines: readonly Scoreline[],
): TableInput {
  const entrants = [...input.entrants];
  for (const player of players) {
    const rescore = (entry: CardEntry): CardEntry => {
      const index = scores.findIndex(({ sequence }) => sequence === entry.sequence);
      if (index < 0) return entry;
      const [more, fewer, drawnGames] = scorelines[index];
      const [scored, conceded] = scores[index].winner === player ? [more, fewer] : [fewer, more];
      return { ...entry, scored, conceded, drawnGames };
    };
    entrants[player] = { ...entrants[player], card: entrants[player].card.map(rescore) };
  }
  return { ...input, entrants };
}

/** Every way to take one item from each list. */
export const combinations = <Item>(lists: readonly (readonly Item[])[]): Item[][] =>
  lists.reduce<Item[][]>(
    (heads, items) => heads.flatMap((head) => items.map((item) => [...head, item])),
    [[]],
  );

/** As many as four matches of the best of three make. */
const MOST_TRIED = 6 ** 4;

/** A series can end in only so many ways, so a few of them can simply be tried. `true` is a proof. */
export function holdsForEveryScoreline(ending: Ending, claim: Claim, budget: Budget): boolean {
  const { input, steps, scores, unplaced } = ending;
  // Cards, shoot-outs and the order of results are not in a scoreline.
  if (steps.some(({ criterion }) => criterion.reads === "incidents" || criterion.reads === "elo"))
    return false;
  const options = scores.map(({ drawn, series }) => (series ? everyScoreline(drawn, series) : []));
  const count = options.reduce((product, { length }) => product * length, 1);
  if (!(count > 0 && count <= MOST_TRIED)) return false;
  const players = new Set(scores.flatMap(({ winner, loser }) => [winner, loser]));
  return combinations(options).every((scorelines) => {
    const shares = sharesOfTable(rescored(input, players, scores, scorelines), steps, { ...claim, unplaced });
    return budget.spend(1) && shares[claim.player] === Number(claim.outlook === "in");
  });
}
