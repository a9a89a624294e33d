import { TIEBREAKS } from "../../../engine/standings/catalogue.ts";
import type { TiebreakInfo } from "../../../engine/standings/criterion.ts";

/** `undefined` for a programmer's own tie-break, whose code then stands for itself. */
export const describeTiebreak = (code: string): TiebreakInfo | undefined =>
  TIEBREAKS.find((tiebreak) => tiebreak.code === code);

export function formatTiebreak(value: number | null, info: TiebreakInfo | undefined): string {
  if (value === null) return "–";
  if (info?.rate) return `${(value * 100).toFixed(2)}%`;
  return String(Number(value.toFixed(2))).replace("-", "−");
}
