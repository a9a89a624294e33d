export { NO_POINTS, TIEBREAKS } from "./catalogue.ts";
export type { TiebreakInfo } from "./criterion.ts";
export { explainAcrossGroups, explainPlace } from "./explain.ts";
export type { Arithmetic, MiniTableRow, Neighbour, PlaceExplanation } from "./explanation.ts";
export { RULE_SETS, type RuleOptions, type RuleSet, resolveRules } from "./rule-sets.ts";
export { type AcrossGroupsRow, type GroupEntrant, rankAcrossGroups, rankTable } from "./table.ts";
export type { Tiebreak, TiebreakPlayer, TiebreakResult } from "./tiebreaks/custom.ts";
export type { EloSettings, Entrant, TableInput, TableRow, TableRules } from "./types.ts";
export type { Term } from "./working.ts";
