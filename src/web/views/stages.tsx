import { useState } from "react";
import type { Overview } from "../../api/types.ts";
import type { StageSummary, Summary } from "../../engine/views/types.ts";
import { Segments, Select } from "../ui/index.ts";
import { groupName } from "./words.ts";

export { groupName };

/** What every view that loads its own data takes. */
export interface EventProps {
  event: Overview;
  /** The id of a player who stands out. */
  highlight?: string | null;
  /** That player's group, which is shown first. */
  ownGroup?: string | null;
}

export const openedStages = (event: Summary): StageSummary[] =>
  event.stages.filter((stage) => stage.status !== "waiting");

/** The stage that people mean by "now": one in play, or else the last to finish. A plate gives way. */
export function currentStage(stages: readonly StageSummary[]): StageSummary {
  return (
    stages.find((stage) => stage.status === "running") ??
    stages.findLast((stage) => stage.status === "finished" && !stage.options.plate) ??
    stages[0]
  );
}

export const stageAfter = (event: Summary, stage: StageSummary): StageSummary | undefined =>
  stage.options.plate ? undefined : event.stages.slice(stage.number).find((next) => !next.options.plate);

/** The places of each group that go on, and whether the next place still may, as one of the best. */
export interface Cut {
  places: number;
  bestOfNext: number;
  to: StageSummary;
}

export function cutOf(event: Summary, stage: StageSummary): Cut | null {
  const to = stageAfter(event, stage);
  if (!to || stage.knockout || to.entrants >= stage.entrants || to.entrants === 0) return null;
  const groups = Math.max(1, stage.groups.length);
  return { places: Math.floor(to.entrants / groups), bestOfNext: to.entrants % groups, to };
}

/** Where the event stands, in a few words. */
export function progressOf(event: Summary): string {
  if (event.status === "registration") return "Not started";
  if (event.status === "finished") return "Finished";
  const stage = currentStage(event.stages);
  if (stage.format === "double-elimination" || stage.currentRound === 0) return stage.name;
  const round = stage.rounds.find(({ round }) => round === stage.currentRound);
  if (stage.knockout) return round?.name ?? stage.name;
  const length = stage.options.rounds === "open" ? "" : ` of ${stage.rounds.length}`;
  return `Round ${stage.currentRound}${length}`;
}

const FEW = 4;

/** Shows nothing where there is no choice, buttons for a few options, and a list for many. */
export function Choice<Value>(props: {
  label: string;
  options: (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}) {
  if (props.options.length < 2) return null;
  return props.options.length <= FEW ? <Segments {...props} /> : <Select hideLabel {...props} />;
}

/** Follows the event from stage to stage until the viewer picks one. */
export function useStage(stages: readonly StageSummary[]) {
  const [chosen, setChosen] = useState<number>();
  const stage = stages.find(({ number }) => number === chosen) ?? currentStage(stages);
  const options = stages.map(({ number, name }) => [number, name] as const);
  return {
    stage,
    stageChoice: <Choice label="Stage" options={options} value={stage.number} onChange={setChosen} />,
  };
}

/** `group` is `undefined` in a stage without groups. */
export function useGroup(groups: readonly string[], usual?: string | null) {
  const [chosen, setChosen] = useState<string>();
  const group: string | undefined = groups.find((name) => name === (chosen ?? usual)) ?? groups.at(0);
  const options = groups.map((name) => [name, groupName(name)] as const);
  return {
    group,
    groupChoice: <Choice label="Group" options={options} value={group ?? ""} onChange={setChosen} />,
  };
}

/** Narrows a list to one group or section; `undefined` is all of them. */
export function GroupFilter(props: {
  stage: StageSummary;
  value: string | undefined;
  onChange: (group: string | undefined) => void;
}) {
  const { stage, ...choice } = props;
  if (stage.groups.length < 2) return null;
  const options = stage.groups.map((name) => [name, groupName(name)] as const);
  return <Select label="Group" hideLabel options={[[undefined, "All groups"], ...options]} {...choice} />;
}

/** The stage's groups, or one `undefined` for a stage that has none. */
export const groupsOf = (stage: StageSummary): (string | undefined)[] =>
  stage.groups.length > 0 ? stage.groups : [undefined];
