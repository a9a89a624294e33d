import type { RatingSystem } from "../../../engine/ratings/types.ts";
import { setQuery } from "../../client/router.tsx";
import { Segments } from "../../ui/index.ts";
import { formatChange } from "../../views/words.ts";

export const profilePath = (key: string, system: RatingSystem): string =>
  `/ratings/${encodeURIComponent(key)}?system=${system}`;

export function SystemChoice({ system }: { system: RatingSystem }) {
  return (
    <Segments
      label="Rating system"
      options={[
        ["elo", "Elo"],
        ["glicko-2", "Glicko-2"],
      ]}
      value={system}
      onChange={(to) => setQuery({ system: to })}
    />
  );
}

export function Change({ change }: { change: number }) {
  const rounded = Math.round(change);
  return (
    <span className={rounded > 0 ? "gain" : rounded < 0 ? "drop" : "muted"}>{formatChange(change)}</span>
  );
}
