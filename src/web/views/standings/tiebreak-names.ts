import type { TiebreakInfo } from "../../../engine/standings/criterion.ts";
import { createStore, useStore } from "../../client/store.ts";

const catalogue = createStore<readonly TiebreakInfo[]>([]);
let requested = false;

/** The catalogue comes with its calculations, so it loads after the table; until then a code stands for itself. */
export function useTiebreaks(): (code: string) => TiebreakInfo | undefined {
  if (!requested) {
    requested = true;
    import("../../../engine/standings/catalogue.ts").then(
      ({ TIEBREAKS }) => catalogue.set(TIEBREAKS),
      () => {},
    );
  }
  const known = useStore(catalogue);
  return (code) => known.find((tiebreak) => tiebreak.code === code);
}

export function formatTiebreak(value: number | null, info: TiebreakInfo | undefined): string {
  if (value === null) return "–";
  if (info?.rate) return `${(value * 100).toFixed(2)}%`;
  return String(Number(value.toFixed(2))).replace("-", "−");
}
