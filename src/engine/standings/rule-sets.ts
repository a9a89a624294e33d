import { refuse } from "../errors.ts";
import type { PointSystem } from "../points.ts";
import { type EloSettings, resolveElo } from "../ratings/elo.ts";
import { canonicalCode } from "./catalogue.ts";
import type { Tiebreak } from "./tiebreaks/custom.ts";
import type { TableInput, TableRules } from "./types.ts";

type System = TableInput["system"];

export interface RuleSet extends Omit<TableRules, "name" | "tiebreaks" | "elo"> {
  name: string;
  label: string;
  /** The year of the regulations, or of the last season checked. A change of rules gets a new name. */
  year: number;
  tiebreaks: Readonly<Record<System, readonly string[]>>;
}

const always = (...codes: string[]): RuleSet["tiebreaks"] => ({ swiss: codes, "round-robin": codes });

const DEFAULTS = {
  points: { win: 1, draw: 0.5, loss: 0 },
  tiebreaks: { swiss: ["BH/C1", "BH", "SB"], "round-robin": ["DE", "WIN", "SB"] },
  edition: 2026,
  rateFloor: [33, 100],
  scoring: "result",
} as const;

const FOOTBALL = { ...DEFAULTS, points: { win: 3, draw: 1, loss: 0 }, scoring: "goals" } as const;
const MAGIC = { ...FOOTBALL, scoring: "games", tiebreaks: always("OMW", "GW", "OGW") } as const;
const FIDE = { ...DEFAULTS, tiebreaks: { ...DEFAULTS.tiebreaks, "round-robin": ["DE", "WIN", "SB", "KS"] } };

export const RULE_SETS: readonly RuleSet[] = [
  {
    ...FOOTBALL,
    name: "fifa-2022",
    label: "FIFA World Cup, 1994 to 2022",
    year: 2022,
    tiebreaks: always("GD", "GF", "H2H", "FAIR"),
  },
  {
    ...FOOTBALL,
    name: "fifa-2026",
    label: "FIFA World Cup 2026",
    year: 2026,
    tiebreaks: always("H2H/R", "GD", "GF", "FAIR"),
  },
  {
    ...FOOTBALL,
    name: "uefa",
    label: "UEFA European Championship",
    year: 2024,
    tiebreaks: always("H2H/R", "GD", "GF", "SO", "FAIR"),
    acrossGroups: ["GD", "GF", "WINS", "FAIR"],
  },
  { ...FOOTBALL, name: "premier-league", label: "Premier League", year: 2024, tiebreaks: always("GD", "GF") },
  { ...FOOTBALL, name: "la-liga", label: "La Liga", year: 2023, tiebreaks: always("H2H/GD", "GD", "GF") },
  { ...MAGIC, name: "magic", label: "Magic Tournament Rules (floor 0.33)", year: 2026 },
  { ...MAGIC, name: "magic-melee", label: "Magic as on Melee (floor 1/3)", year: 2026, rateFloor: [1, 3] },
  { ...FIDE, name: "fide-2026", label: "FIDE chess, from March 2026", year: 2026 },
  { ...FIDE, name: "fide-2024", label: "FIDE chess, August 2024", year: 2024, edition: 2024 },
];

export interface RuleOptions {
  rules?: string;
  points?: Partial<PointSystem>;
  tiebreaks?: readonly string[];
  elo?: Partial<EloSettings>;
}

/** The rules to store with a stage: a rule set or the defaults, under whatever the options override. */
export function resolveRules(
  options: RuleOptions,
  system: System,
  custom: readonly Tiebreak[] = [],
): TableRules {
  const ruleSet = options.rules === undefined ? undefined : ruleSetNamed(options.rules);
  const base = ruleSet ?? DEFAULTS;
  const tiebreaks = (options.tiebreaks ?? base.tiebreaks[system]).map((code) => canonicalCode(code, custom));
  const acrossGroups = sameCodes(tiebreaks, base.tiebreaks[system]) ? ruleSet?.acrossGroups : undefined;
  return {
    name: ruleSet?.name ?? null,
    points: resolvePoints(base.points, options.points ?? {}),
    tiebreaks,
    ...(acrossGroups && { acrossGroups: [...acrossGroups] }),
    edition: base.edition,
    rateFloor: [...base.rateFloor],
    scoring: ruleSet?.scoring ?? scoringFor(tiebreaks),
    ...(options.elo && { elo: resolveElo(options.elo) }),
  };
}

const sameCodes = (a: readonly string[], b: readonly string[]): boolean => a.join() === b.join();

function ruleSetNamed(name: string): RuleSet {
  const ruleSet = RULE_SETS.find((candidate) => candidate.name === name.trim().toLowerCase());
  if (ruleSet) return ruleSet;
  const known = RULE_SETS.map((candidate) => candidate.name);
  const message = `There is no rule set ${JSON.stringify(name)}. Choose from ${known.join(", ")}.`;
  return refuse("unknown-rules", message, { known });
}

const MOST_POINTS = 1000;

function resolvePoints(base: PointSystem, overrides: Partial<PointSystem>): PointSystem {
  const points = { ...base };
  for (const name of ["win", "draw", "loss", "bye", "forfeit", "absence"] as const) {
    const value = overrides[name];
    if (value === undefined) continue;
    if (!Number.isFinite(value) || Math.abs(value) > MOST_POINTS) {
      refuse(
        "invalid-points",
        `The points for "${name}" must be a number from -${MOST_POINTS} to ${MOST_POINTS}.`,
      );
    }
    points[name] = value;
  }
  return points;
}

/** With no rule set to say so, results are typed in as whatever the tie-breaks need. */
function scoringFor(tiebreaks: readonly string[]): TableRules["scoring"] {
  if (tiebreaks.some((code) => ["GW", "OGW", "GAMES"].includes(code))) return "games";
  return tiebreaks.some((code) => ["GD", "GF", "H2H", "H2H/R", "H2H/GD"].includes(code)) ? "goals" : "result";
}
