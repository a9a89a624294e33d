import { FORMATS } from "../formats/index.ts";
import type { StageOptions } from "../tournament/options.ts";
import { entrantsOf, type GroupSize, groupSizes, matchCount, roundsOf } from "../tournament/outline.ts";
import {
  currentPhase,
  hasRoundsLeft,
  isClosed,
  isComplete,
  phaseAfter,
  statusOf,
} from "../tournament/progress.ts";
import { qualify } from "../tournament/qualify.ts";
import { inSeedOrder } from "../tournament/seeding.ts";
import { findPlayer, isBye, publishedRounds, type StageState, type State } from "../tournament/state.ts";
import { listOf, plural } from "../tournament/words.ts";
import { championOf, leaders } from "./standings.ts";
import type { Entry, NextStep, RoundOutline, StageSummary, Summary, Tie } from "./types.ts";

export const deepCopy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export const stageTitle = ({ name, format, plate, groups = 1 }: StageOptions): string =>
  name ?? (plate ? "Plate" : groups > 1 && format === "round-robin" ? "Groups" : FORMATS[format].label);

interface Shape {
  sizes: GroupSize[][];
  rounds: RoundOutline[][];
}

/** Kept until a stage is planned or seated anew, so that a result costs a summary nothing. */
const shapes = new WeakMap<State, { keys: unknown[]; shape: Shape }>();

function shapeOf(state: State): Shape {
  const { settings, stages } = state;
  const keys = [
    settings,
    ...(stages.length === 0
      ? [state.trail.version]
      : stages.flatMap(({ rounds, groups, length }) => [rounds, groups, length])),
  ];
  const kept = shapes.get(state);
  if (kept?.keys.length === keys.length && keys.every((key, index) => key === kept.keys[index]))
    return kept.shape;
  const sizes = groupSizes(state);
  const shape = {
    sizes,
    rounds: settings.stages.map((options, index) => actualRounds(options, sizes[index], stages[index])),
  };
  shapes.set(state, { keys, shape });
  return shape;
}

/** The outline of a stage, with the rounds that exist counted as they are. */
function actualRounds(
  options: StageOptions,
  sizes: readonly GroupSize[],
  stage: StageState | undefined,
): RoundOutline[] {
  const { system } = FORMATS[options.format];
  if (!stage || (system === "knockout" && !options.slots)) return roundsOf(options, sizes);
  if (system === "knockout") {
    const numbered = stage.rounds
      .flat()
      .filter(({ fixture }) => fixture.number !== undefined && !fixture.reset);
    return roundsOf(options, [{ name: null, size: stage.groups[0].seats.length }]).map((outline) => ({
      ...outline,
      matches: numbered.filter(
        ({ fixture }) => fixture.round === outline.round && fixture.bracket === outline.bracket,
      ).length,
    }));
  }
  const played = publishedRounds(stage).map((matches, index) => ({
    round: index + 1,
    bracket: null,
    name: `Round ${index + 1}`,
    matches: matches.filter((match) => !isBye(match)).length,
  }));
  return [
    ...played,
    ...(stage.length ? roundsOf({ ...options, rounds: stage.length }, sizes).slice(played.length) : []),
  ];
}

function currentRound(stage: StageState, swiss: boolean): number {
  const rounds = publishedRounds(stage);
  const firstOpen = swiss ? -1 : rounds.findIndex((_, index) => stage.openByRound.get(index + 1));
  return firstOpen >= 0 ? firstOpen + 1 : rounds.length;
}

const openMatches = (stage: StageState): number => (stage.drafting ? 0 : stage.open - stage.dormant);

function stageSummary(
  state: State,
  options: StageOptions,
  index: number,
  { sizes, rounds }: Shape,
): StageSummary {
  const stage: StageState | undefined = state.stages[index];
  const { system } = FORMATS[options.format];
  // A best-thirds table runs to hundreds of rows; `settings` has it.
  const { bestThirds: _, ...brief } = options;
  return {
    number: index + 1,
    name: stageTitle(options),
    format: options.format,
    knockout: system === "knockout",
    swiss: system === "swiss",
    status: !stage ? "waiting" : isClosed(state, stage) || isComplete(state, stage) ? "finished" : "running",
    options: deepCopy(brief),
    rules: deepCopy(state.rules[index]),
    entrants: entrantsOf(sizes[index]),
    groups: sizes[index].flatMap(({ name }) => name ?? []),
    rounds: rounds[index].map((round) => ({ ...round })),
    matches: matchCount(rounds[index]),
    currentRound: stage ? currentRound(stage, system === "swiss") : 0,
    open: stage ? openMatches(stage) : 0,
  };
}

/** The ties that decide who goes on from the stage just played, or who has won. */
export function tiesView(state: State): Tie[] {
  const first = leaders(state);
  if (first) return first.players.length > 1 ? [{ stage: first.stage.number, players: first.players }] : [];
  const [source] = currentPhase(state);
  const next = source ? phaseAfter(state.settings, source.number) : [];
  if (next.length === 0 || !isComplete(state, source)) return [];
  return qualify(state, source, next).ties.map((tie) => ({
    stage: source.number,
    players: tie.map((id) => findPlayer(state, id).view),
  }));
}

function nextStep(state: State): NextStep {
  const { settings, players } = state;
  const phase = currentPhase(state);
  if (phase.length === 0) {
    const present = players.filter(
      ({ status, checkedIn }) => status === "active" && (checkedIn || !settings.checkIn),
    ).length;
    const needed = 2 * (settings.stages[0].groups ?? 1);
    if (present >= needed) return { action: "start", text: `Start with ${plural(present, "player")}.` };
    return {
      action: "add-players",
      text: `${settings.checkIn ? "Check in" : "Enter"} at least ${needed} players.`,
    };
  }
  const drafted = phase.find(({ drafting }) => drafting);
  if (drafted)
    return {
      action: "publish",
      text: `Round ${drafted.rounds.length} is being checked before it is published.`,
    };
  const due = phase.find((stage) => stage.open === 0 && hasRoundsLeft(state, stage));
  if (due) return { action: "pair", text: `Pair round ${due.rounds.length + 1}.` };
  const open = phase.reduce((sum, stage) => sum + openMatches(stage), 0);
  if (open > 0) return { action: "play", text: `${plural(open, "match", "matches")} to play.` };

  const [next] = phaseAfter(settings, phase[0].number);
  if (next === undefined) return { action: "none", text: "The tournament is finished." };
  const [tie] = settings.lots === "manual" ? tiesView(state) : [];
  if (tie) return { action: "lots", text: `Draw lots among ${listOf(tie.players.map(({ name }) => name))}.` };
  return { action: "next-stage", text: `Open the next stage: ${stageTitle(settings.stages[next - 1])}.` };
}

export function summaryView(state: State): Summary {
  const { settings } = state;
  const shape = shapeOf(state);
  return {
    name: settings.name,
    status: statusOf(state),
    revision: state.revision,
    players: state.players.length,
    info: { ...settings.info },
    stages: settings.stages.map((options, index) => stageSummary(state, options, index, shape)),
    next: nextStep(state),
    champion: championOf(state),
    clock: state.clock && { ...state.clock },
    tables: settings.tables ?? null,
    checkIn: settings.checkIn ?? false,
    selfReport: settings.selfReport ?? false,
  };
}

export function entriesView(state: State): Entry[] {
  const seeds = new Map(inSeedOrder(state).map(({ id }, index) => [id, index + 1]));
  return state.players.map(({ id, view, fields, status, checkedIn, byes, replaced }) => ({
    ...view,
    seed: seeds.get(id) ?? 0,
    status,
    checkedIn,
    group: fields.group ?? null,
    table: fields.table ?? null,
    ref: fields.ref ?? null,
    computer: fields.computer ?? null,
    byes: byes.map((bye) => ({ ...bye })),
    replaced: replaced.map((earlier) => ({ ...earlier })),
    details: { ...fields.details },
  }));
}
