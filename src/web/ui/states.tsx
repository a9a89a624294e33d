import { Component, type ReactNode } from "react";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";

export function Empty(props: { icon?: IconName; title: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <div className="state">
      <Icon name={props.icon ?? "list"} />
      <p>
        <strong>{props.title}</strong>
      </p>
      {props.children && <p className="muted">{props.children}</p>}
      {props.action}
    </div>
  );
}

export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <div className="state loading muted" role="status">
      <span className="spinner" />
      {label}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry?: () => void }) {
  return (
    <div role="alert">
      <Empty
        icon="alert"
        title="This could not be shown"
        action={onRetry && <Button onClick={onRetry}>Try again</Button>}
      >
        {error.message}
      </Empty>
    </div>
  );
}

/** A query's data once there is some; until then, the loading or error state. */
export function Loaded<Data>(props: {
  query: { data: Data | undefined; error: Error | null; reload: () => void };
  children: (data: Data) => ReactNode;
}) {
  const { data, error, reload } = props.query;
  if (data !== undefined) return props.children(data);
  return error ? <Failure error={error} onRetry={reload} /> : <Loading />;
}

/** Keeps a fault in one page from leaving the screen blank. */
export class Boundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : this.props.children;
  }
}
