import { formatOf } from "../formats/index.ts";
import { rankTable, type TableInput, type TableRow } from "../standings/index.ts";
import { adjustmentOf, cardsOf, type GroupCards } from "./cards.ts";
import {
  findPlayer,
  type MatchState,
  optionsOf,
  publishedRounds,
  rulesOf,
  type StageState,
  type State,
} from "./state.ts";
import { memoised } from "./trail.ts";

export interface GroupTable extends GroupCards {
  name: string | null;
  input: TableInput;
  /** Best first. A row's `entrant` is an index into `players`. */
  rows: TableRow[];
}

/** The table of each group of a stage. */
export const tablesOf = memoised((state: State, stage: StageState): GroupTable[] => {
  const format = formatOf(state, stage);
  const rules = rulesOf(state, stage);
  const matches = format.rank ? matchesByGroup(stage) : [];
  return cardsOf(state, stage, format.system).map(({ players, cards }, group) => {
    const input: TableInput = {
      system: format.system === "swiss" ? "swiss" : "round-robin",
      rounds: publishedRounds(stage).length,
      length: stage.length,
      cycles: optionsOf(state, stage).cycles ?? 1,
      rules: format.rank ? { ...rules, tiebreaks: [] } : rules,
      entrants: players.map((id, index) => {
        const { name, rating = null } = findPlayer(state, id).fields;
        const { points, fairPlay } = adjustmentOf(state, id, stage);
        return {
          id,
          name,
          rating,
          card: cards[index],
          adjustment: points,
          fairPlay,
          lot: stage.lots.get(id) ?? null,
        };
      }),
    };
    const table = rankTable(input, state.plugins.tiebreaks);
    const rows = format.rank?.(table, players, matches[group], stage.lots) ?? table;
    const isOut = (row: TableRow) =>
      findPlayer(state, players[row.entrant]).status === "disqualified" ||
      stage.struck.has(players[row.entrant]);
    return { name: stage.groups[group].name, players, cards, input, rows: placedLast(rows, isOut) };
  });
});

export function matchesByGroup(stage: StageState): MatchState[][] {
  const groups: MatchState[][] = stage.groups.map(() => []);
  for (const round of stage.rounds) for (const match of round) groups[match.fixture.group].push(match);
  return groups;
}

/** A disqualified or struck player holds no place: the others close up. */
function placedLast(rows: TableRow[], isOut: (row: TableRow) => boolean): TableRow[] {
  const out = rows.filter(isOut);
  if (out.length === 0) return rows;
  const placed: TableRow[] = [];
  let above: TableRow | undefined;
  let gap: (string | null)[] = [];
  for (const row of rows) {
    gap.push(row.decidedBy);
    if (isOut(row)) continue;
    // Of the steps across the rows that are taken out, the earliest is the one that separates.
    const steps = ["ROUND", "PTS", ...row.tiebreaks.map(({ code }) => code)];
    const decidedBy = steps.find((step) => gap.includes(step)) ?? gap.find((step) => step !== null) ?? null;
    gap = [];
    const tied = above?.rank === row.rank;
    const rank = tied ? placed[placed.length - 1].rank : placed.length + 1;
    placed.push({ ...row, rank, decidedBy: tied || !above ? null : decidedBy });
    above = row;
  }
  const rank = placed.length + 1;
  return [
    ...placed,
    ...out.map((row, index) => ({ ...row, rank, decidedBy: index === 0 && rank > 1 ? "OUT" : null })),
  ];
}
