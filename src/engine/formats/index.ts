import type { FormatName } from "../tournament/options.ts";
import { optionsOf, type StageState, type State } from "../tournament/state.ts";
import { doubleElimination } from "./double-elimination.ts";
import { dutch } from "./dutch.ts";
import type { Format } from "./format.ts";
import { roundRobin } from "./round-robin.ts";
import { singleElimination } from "./single-elimination.ts";
import { swiss } from "./swiss.ts";

export const FORMATS: Record<FormatName, Format> = {
  "round-robin": roundRobin,
  swiss,
  dutch,
  "single-elimination": singleElimination,
  "double-elimination": doubleElimination,
};

export const formatOf = (state: State, stage: StageState): Format => FORMATS[optionsOf(state, stage).format];

export const isSwiss = (state: State, stage: StageState): boolean =>
  formatOf(state, stage).system === "swiss";

export const isKnockout = (state: State, stage: StageState): boolean =>
  formatOf(state, stage).system === "knockout";
