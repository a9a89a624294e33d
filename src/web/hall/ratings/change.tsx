import { formatChange } from "../../views/words.ts";

export function Change({ change }: { change: number }) {
  const rounded = Math.round(change);
  return (
    <span className={rounded > 0 ? "gain" : rounded < 0 ? "drop" : "muted"}>{formatChange(change)}</span>
  );
}
