import { refuse } from "../../errors.ts";
import { formatOf, isSwiss } from "../../formats/index.ts";
import { compacted, remainingMeetings } from "../../formats/remaining-meetings.ts";
import { type Meeting, planOf } from "../../formats/round-robin.ts";
import type { CommandOf } from "../commands.ts";
import { addFixtures, fixtureOf } from "../fixtures.ts";
import type { Settings } from "../options.ts";
import { currentPhase, hasRoundsLeft, isComplete } from "../progress.ts";
import { beginDraft, isStuck, pairUntabled, removeMatches } from "../rounds.ts";
import { openPhase, planStage } from "../stages.ts";
import {
  isOpen,
  isPlayable,
  isUnderWay,
  nameOf,
  optionsOf,
  publishedRounds,
  type StageState,
  type State,
} from "../state.ts";
import type { Transaction } from "../transaction.ts";
import { listOf, matchTitle, namesOf, plural } from "../words.ts";
import type { Handler } from "./handler.ts";

const isDueARound = (state: State, stage: StageState): boolean =>
  stage.drafting ||
  ((stage.open === 0 || optionsOf(state, stage).freeResults === true) && hasRoundsLeft(state, stage));

function requireNoneOpen(state: State, stages: readonly StageState[]): void {
  const open = stages.flatMap((stage) =>
    publishedRounds(stage)
      .flat()
      .filter(({ status, dormant }) => isOpen(status) && !dormant),
  );
  if (open.length === 0) return;
  const playable = open.filter(isPlayable);
  const titles = listOf(playable.map((match) => matchTitle(state, match)));
  refuse("matches-open", `${plural(open.length, "match has", "matches have")} no result yet: ${titles}.`, {
    matches: playable.slice(0, 100).map(({ id }) => id),
  });
}

function requireNextPhase(state: State): void {
  const phase = currentPhase(state);
  requireNoneOpen(state, phase);
  if (!phase.every((stage) => isComplete(state, stage)))
    refuse("stage-running", "This stage has rounds left to play.");
  if (state.stages.length === state.settings.stages.length)
    refuse("finished", "The tournament is finished: there is nothing left to pair.");
}

/** The Swiss stages whose next round can be paired, after opening the next phase if it is time. */
export function stagesToPair(tx: Transaction, lots?: Settings["lots"]): StageState[] {
  const { state } = tx;
  const due = () => currentPhase(state).filter((stage) => isDueARound(state, stage));
  if (due().length === 0) {
    requireNextPhase(state);
    for (const stage of openPhase(tx, lots)) planStage(tx, stage);
  }
  return due();
}

export const stageName = (state: State, number: number): string =>
  state.settings.stages[number - 1].name ?? `stage ${number}`;

function openingText(state: State, openedBefore: number): string[] {
  if (state.stages.length === openedBefore) return [];
  return [openedBefore === 0 ? "Started the tournament." : `Opened ${stageName(state, openedBefore + 1)}.`];
}

function lotTexts({ state, events }: Transaction, from: number): string[] {
  return events
    .slice(from)
    .flatMap((event) =>
      event.type === "lot-recorded"
        ? [`A lot was drawn: ${namesOf(state, event.players)}, in that order.`]
        : [],
    );
}

function pairNext(tx: Transaction, publish: boolean, lots?: Settings["lots"]): string {
  const { state } = tx;
  const [opened, emitted] = [state.stages.length, tx.events.length];
  const stages = stagesToPair(tx, lots);
  if (!publish && stages.length === 0) refuse("not-swiss", "Only a round of a Swiss can be drafted.");
  const rounds = stages.map((stage) => {
    const inspected = publish && stage.drafting;
    if (!inspected) beginDraft(tx, stage);
    // A stuck draft is refused here, with the reason, rather than published with players left out.
    const unpaired = [...stage.groups.keys()].filter((group) => !inspected || isStuck(stage, group));
    if (unpaired.length > 0) pairUntabled(tx, stage, unpaired);
    if (publish) tx.emit({ type: "round-published", stage: stage.number });
    return `${inspected ? "Published" : publish ? "Paired" : "Drafted"} round ${stage.rounds.length}.`;
  });
  return [...lotTexts(tx, emitted), ...openingText(state, opened), ...rounds].join(" ");
}

export const advance: Handler<"advance"> = (tx, { lots }) => pairNext(tx, true, lots);
export const draft: Handler<"draft"> = (tx) => pairNext(tx, false);

export const discardDraft: Handler<"discard-draft"> = (tx) => {
  const stages = currentPhase(tx.state).filter(({ drafting }) => drafting);
  if (stages.length === 0) refuse("no-draft", "There is no draft to discard.");
  for (const { number } of stages) tx.emit({ type: "draft-discarded", stage: number });
  return "Discarded the draft.";
};

export const start: Handler<"start"> = (tx, { fixtures }) => {
  const { state } = tx;
  const [opened, emitted] = [state.stages.length, tx.events.length];
  requireNextPhase(state);
  for (const [index, stage] of openPhase(tx).entries()) {
    if (fixtures && index === 0) planAround(tx, stage, fixtures);
    else planStage(tx, stage);
  }
  return [...lotTexts(tx, emitted), ...openingText(state, opened)].join(" ");
};

/** Plans a round robin of which some fixtures are given. */
function planAround(
  tx: Transaction,
  stage: StageState,
  given: NonNullable<CommandOf<"start">["fixtures"]>,
): void {
  const { state } = tx;
  const options = optionsOf(state, stage);
  if (formatOf(state, stage).system !== "round-robin")
    refuse("invalid-fixture", "Only a round robin can start from given fixtures.");
  const seats = new Map(
    stage.groups.flatMap(({ seats }, group) =>
      seats.map((id, seat) => [id, { group, seed: seat + 1 }] as const),
    ),
  );
  const meetings: Meeting[][] = stage.groups.map(() => []);
  const counts = new Map<string, number>();
  const exceeds = (key: string, most: number) =>
    (counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0) > most;
  for (const { round, players } of given) {
    const title = players.map((id) => nameOf(state, id)).join(" v ");
    const [home, away] = players.map((id) => seats.get(id));
    if (!home || !away || home === away || home.group !== away.group)
      refuse("invalid-fixture", `${title} is not a match of any group.`);
    if (exceeds(players.toSorted().join(), options.cycles ?? 1))
      refuse("invalid-fixture", `${title} is listed more often than they are due to meet.`);
    if (exceeds(`${round}/${players.join()}`, 1))
      refuse("invalid-fixture", `${title} is listed twice in round ${round}.`);
    meetings[home.group].push({ round, seeds: [home.seed, away.seed] });
  }
  const fixtures = meetings.flatMap((fixed, group) => {
    const size = stage.groups[group].seats.length;
    const due = compacted(size, options, fixed, remainingMeetings(size, options, fixed, 1));
    return [...fixed, ...due].map((meeting) => fixtureOf(stage, group, planOf(meeting)));
  });
  addFixtures(tx, stage, fixtures);
}

export const finish: Handler<"finish"> = (tx) => {
  const { state } = tx;
  const stages = currentPhase(state).filter((stage) => isSwiss(state, stage) && !isComplete(state, stage));
  if (stages.length === 0) refuse("not-swiss", "No Swiss is being played, so there is none to end early.");
  for (const stage of stages) {
    if (stage.drafting) tx.emit({ type: "draft-discarded", stage: stage.number });
    if (optionsOf(state, stage).freeResults)
      removeMatches(
        tx,
        stage,
        stage.rounds.flat().filter((match) => isPlayable(match) && !isUnderWay(match)),
      );
    requireNoneOpen(state, [stage]);
    tx.emit({ type: "length-set", stage: stage.number, rounds: stage.rounds.length });
  }
  return `Ended the Swiss after ${plural(stages[0].rounds.length, "round")}.`;
};
