import { Name } from "../ui/index.ts";
import "./rows.css";

/** A row's name. With `onSelect`, a tap anywhere in the row presses it. */
export function RowLink({ onSelect, children }: { onSelect?: () => void; children: string }) {
  if (!onSelect) return <Name>{children}</Name>;
  return (
    <button type="button" className="row-link" aria-haspopup="dialog" onClick={onSelect}>
      <Name>{children}</Name>
    </button>
  );
}
