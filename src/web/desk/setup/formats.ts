import type { FormatName } from "../../../engine/tournament/options.ts";

export const FORMATS: Record<FormatName, { label: string; description: string }> = {
  swiss: { label: "Swiss", description: "Everyone plays every round, against others on the same score." },
  dutch: { label: "Chess Swiss", description: "FIDE’s Dutch pairing, with colours and FIDE tie-breaks." },
  "round-robin": { label: "Round robin", description: "Everyone plays everyone." },
  "single-elimination": { label: "Knockout", description: "Lose once and you are out." },
  "double-elimination": { label: "Double elimination", description: "Lose twice and you are out." },
};

export const FORMAT_OPTIONS = Object.entries(FORMATS).map(
  ([name, { label }]) => [name as FormatName, label] as const,
);

export const isSwiss = (format: FormatName) => format === "swiss" || format === "dutch";
export const isKnockout = (format: FormatName) => format.endsWith("elimination");
