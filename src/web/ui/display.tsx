import type { ReactNode } from "react";
import { Link } from "../client/router.tsx";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { classes } from "./text.ts";

export type Tone = "neutral" | "accent" | "warn" | "danger" | "info";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function Notice(props: { tone?: Tone; icon?: IconName; action?: ReactNode; children: ReactNode }) {
  const { tone = "info", action, children } = props;
  const icon = props.icon ?? (tone === "warn" || tone === "danger" ? "alert" : "info");
  return (
    <div className={`notice tone-${tone}`} role={tone === "danger" ? "alert" : "status"}>
      <Icon name={icon} />
      <div>{children}</div>
      {action}
    </div>
  );
}

/** A name in any script: a right-to-left one cannot reorder the text around it. */
export function Name({ children }: { children: ReactNode }) {
  return <bdi className="name">{children}</bdi>;
}

/** Something wide, which pans within its own frame, by keyboard too. */
function Frame(props: { label: string; className?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <section className={classes("frame", props.className)} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

/** Give the class `num` to cells that hold figures. */
export function Table(props: { label: string; className?: string; children: ReactNode }) {
  return (
    <Frame label={props.label}>
      <table className={classes("table", props.className)}>{props.children}</table>
    </Frame>
  );
}

export interface Tab {
  to: string;
  label: ReactNode;
  current: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.current ? "page" : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}

/** Shows nothing while everything fits on one page. */
export function Pager(props: {
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
}) {
  const { offset, limit, total, onChange } = props;
  if (offset === 0 && total <= limit) return null;
  const [from, to, of] = [Math.min(offset + 1, total), Math.min(offset + limit, total), total].map((count) =>
    count.toLocaleString("en"),
  );
  return (
    <div className="row screen-only">
      <Button
        icon="left"
        aria-label="Previous page"
        disabled={offset === 0}
        onClick={() => onChange(Math.max(0, offset - limit))}
      />
      <Button
        icon="right"
        aria-label="Next page"
        disabled={offset + limit >= total}
        onClick={() => onChange(offset + limit)}
      />
      <span className="small muted" role="status">
        {from}–{to} of {of}
      </span>
    </div>
  );
}
