import { refuse } from "../errors.ts";
import type { Criterion, TiebreakInfo } from "./criterion.ts";
import { type Tiebreak, toMeasure } from "./tiebreaks/custom.ts";
import { ENCOUNTER_TIEBREAKS, LOT } from "./tiebreaks/encounters.ts";
import { OPPOSITION_TIEBREAKS } from "./tiebreaks/opposition.ts";
import { RATED_TIEBREAKS } from "./tiebreaks/rated.ts";
import { RATE_TIEBREAKS } from "./tiebreaks/rates.ts";
import { POINTS, RECORD_TIEBREAKS } from "./tiebreaks/record.ts";

/** Not a step, but a mark that takes points out of the ranking. */
export const NO_POINTS = "-PTS";

const BUILT_IN: readonly Criterion[] = [
  ...OPPOSITION_TIEBREAKS,
  ...ENCOUNTER_TIEBREAKS,
  ...RECORD_TIEBREAKS,
  ...RATE_TIEBREAKS,
  ...RATED_TIEBREAKS,
  POINTS,
];

const BY_CODE = new Map(BUILT_IN.map((criterion) => [criterion.code, criterion]));
const OTHER_NAMES = new Map([["GE", "REP"]]);

/** Every code that a list of tie-breaks may hold. */
export const TIEBREAKS: readonly TiebreakInfo[] = [
  ...BUILT_IN.map(({ code, label, description, rate = false }) => ({ code, label, description, rate })),
  {
    code: NO_POINTS,
    label: "Ignore points",
    description: "Rank by the tie-breaks alone, and not by points.",
  },
];

/** A custom tie-break wins over a built-in one, so that a code added later cannot change a stored event. */
function criterionFor(code: string, custom: readonly Tiebreak[]): Criterion {
  const wanted = code.trim().toUpperCase();
  const own = custom.find((tiebreak) => tiebreak.code.toUpperCase() === wanted);
  if (own) return toMeasure(own);
  const criterion = BY_CODE.get(OTHER_NAMES.get(wanted) ?? wanted.replace(/(?<=.)[-_]/, "/"));
  if (criterion) return criterion;
  const known = [...custom, ...TIEBREAKS].map((tiebreak) => tiebreak.code);
  const message = `There is no tie-break ${JSON.stringify(code)}. Choose from ${known.join(", ")}.`;
  return refuse("unknown-tiebreak", message, { code, known });
}

const isNoPoints = (code: string): boolean => code.trim().toUpperCase() === NO_POINTS;

/** A code as the catalogue spells it. */
export function canonicalCode(code: string, custom: readonly Tiebreak[]): string {
  return isNoPoints(code) ? NO_POINTS : criterionFor(code, custom).code;
}

export interface Step {
  criterion: Criterion;
  /** Whether the table has a column for it among the tie-breaks. */
  shown: boolean;
}

/** The whole procedure for a list of codes: points, the list, and at last any recorded lots. */
export function stepsFor(codes: readonly string[], custom: readonly Tiebreak[] = []): Step[] {
  const listed = codes.filter((code) => !isNoPoints(code)).map((code) => criterionFor(code, custom));
  const steps = listed.map((criterion) => ({ criterion, shown: criterion !== POINTS }));
  if (!listed.includes(POINTS) && !codes.some(isNoPoints)) steps.unshift({ criterion: POINTS, shown: false });
  if (!listed.includes(LOT)) steps.push({ criterion: LOT, shown: false });
  return steps;
}
