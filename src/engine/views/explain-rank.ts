import { refuse } from "../errors.ts";
import { isKnockout, isSwiss } from "../formats/index.ts";
import { ordinal } from "../standings/explain-text.ts";
import { explainAcrossGroups, explainPlace, type PlaceExplanation } from "../standings/index.ts";
import { contendersOf } from "../tournament/across-groups.ts";
import { contestedTiers } from "../tournament/qualify.ts";

import {
  findPlayer,
  findStage,
  groupOf,
  isOpen,
  type MatchState,
  membersOf,
  nameOf,
  type StageState,
  type State,
  stageOf,
} from "../tournament/state.ts";
import { type GroupTable, matchesByGroup, tablesOf } from "../tournament/tables.ts";
import { listOf, resultText } from "../tournament/words.ts";
import { stageTitle, summaryView } from "./summary.ts";

/** Explains a place in a stage's table: by default in the last stage that the player reached. */
export function explainRank(state: State, player: string, number: number | undefined): PlaceExplanation {
  const { id, name } = findPlayer(state, player).view;
  const stage = number === undefined ? stageOf(state, player) : findStage(state, number);
  const bare = { player: { id, name }, points: 0, pointTerms: [], tiebreaks: [], above: null, below: null };
  if (!stage) {
    const rank = 1 + new Set(state.stages.flatMap(({ groups }) => groups.flatMap(membersOf))).size;
    return { ...bare, rank, text: `${name} has not entered a stage, and so has no result to be ranked by.` };
  }
  const group = groupOf(stage, player);
  if (group < 0) refuse("not-in-stage", `${name} does not play in stage ${stage.number}.`);
  const table = tablesOf(state, stage)[group];
  const entrant = table.players.indexOf(player);
  const [{ rank }] = table.rows.filter((row) => row.entrant === entrant);
  const isDisqualified = (other: string) => findPlayer(state, other).status === "disqualified";
  const unplaced = new Set(
    table.players.flatMap((other, index) =>
      isDisqualified(other) || stage.struck.has(other) ? [index] : [],
    ),
  );
  const isUnplaced = unplaced.delete(entrant);
  const facts = explainPlace(table.input, entrant, state.plugins.tiebreaks, unplaced);
  const inWords = (text: string): PlaceExplanation => ({ ...facts, rank, above: null, below: null, text });
  if (isUnplaced) {
    const why = isDisqualified(player) ? "was disqualified" : "left and had their results struck out";
    return inWords(`${name} ${why}, and is placed last.`);
  }
  const title =
    stageTitle(state.settings.stages[stage.number - 1]) + (table.name ? `, group ${table.name}` : "");
  const heading = state.stages.length > 1 || table.name ? `${title}.\n` : "";
  if (isKnockout(state, stage))
    return inWords(heading + knockoutText(state, stage, table, entrant, unplaced));
  const across = acrossGroupsText(state, stage, player);
  const text = heading + facts.text;
  return across ? { ...facts, acrossGroupsText: across, text: `${text}\n\n${across}` } : { ...facts, text };
}

function acrossGroupsText(state: State, stage: StageState, player: string): string {
  for (const { place, tier } of contestedTiers(state, stage)) {
    const index = tier.findIndex(({ table, row }) => table.players[row.entrant] === player);
    if (index < 0) continue;
    const { text } = explainAcrossGroups(contendersOf(state, stage, tier), index, state.plugins.tiebreaks);
    const isTrimmed =
      !isSwiss(state, stage) && new Set(tier.map(({ table }) => table.players.length)).size > 1;
    const trimmed = isTrimmed ? " In the larger groups, results against the last-placed do not count." : "";
    return `Among the ${tier.length} who are ${ordinal(place)} in their groups, only the best go on.${trimmed}\n${text}`;
  }
  return "";
}

function knockoutText(
  state: State,
  stage: StageState,
  { players, rows: all }: GroupTable,
  entrant: number,
  unplaced: ReadonlySet<number>,
): string {
  const rows = all.filter((row) => !unplaced.has(row.entrant));
  const position = rows.findIndex((row) => row.entrant === entrant);
  const { rank, decidedBy } = rows[position];
  const sharing = rows.filter((row) => row.rank === rank && row.entrant !== entrant);
  const names = sharing.map((row) => nameOf(state, players[row.entrant]));
  const place = sharing.length > 0 ? `joint ${ordinal(rank)}, with ${listOf(names)}` : ordinal(rank);
  const neighbours = [rows.findLast((row) => row.rank < rank), rows.find((row) => row.rank > rank)];
  const matches = matchesByGroup(stage)[groupOf(stage, players[entrant])];
  const byLot = decidedBy === "LOT" || rows[position + 1]?.decidedBy === "LOT";
  return [
    `${nameOf(state, players[entrant])} is ${place}. In a knockout, places go by how far each player got.`,
    ...[rows[position], ...neighbours].flatMap((row) => {
      if (!row) return [];
      const player = players[row.entrant];
      const who = nameOf(state, player) + (row.entrant === entrant ? "" : ` (${ordinal(row.rank)})`);
      return `${who} ${progressText(
        state,
        stage,
        matches.filter((match) => match.players.includes(player)),
        player,
      )}.`;
    }),
    ...(byLot ? ["A lot orders those who got equally far."] : []),
  ].join("\n");
}

function progressText(
  state: State,
  stage: StageState,
  matches: readonly MatchState[],
  player: string,
): string {
  const open = matches.find(({ status }) => isOpen(status));
  if (open?.fixture.bracket === "third-place") return "has the match for third place still to play";
  if (open || matches.length === 0) return "is still in";
  const last = matches.reduce((deepest, match) =>
    (match.fixture.depth ?? 0) >= (deepest.fixture.depth ?? 0) ? match : deepest,
  );
  const { rounds } = summaryView(state).stages[stage.number - 1];
  const round =
    rounds.find(({ round, bracket }) => round === last.fixture.round && bracket === last.fixture.bracket)
      ?.name ?? `Round ${last.fixture.round}`;
  const result = last.outcome ? resultText(state, last, last.outcome.result) : "no opponent";
  return `${last.winner === player ? "won their last match" : "went out"} (${round}: ${result})`;
}
