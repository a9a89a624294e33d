import { createStore, useStore } from "../client/store.ts";
import { Button } from "./button.tsx";
import type { Tone } from "./display.tsx";
import { Icon } from "./icon.tsx";

interface Toast {
  text: string;
  tone?: Tone;
  /** Cut to two lines, for a text that stands in full elsewhere. */
  brief?: boolean;
  action?: { label: string; onSelect: () => void };
}

const current = createStore<Toast | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says one thing at a time: a new toast replaces the last. */
export function toast(text: string, options: Omit<Toast, "text"> = {}): void {
  clearTimeout(timer);
  current.set({ text, ...options });
  timer = setTimeout(() => current.set(null), options.tone === "danger" ? 12_000 : 5000);
}

export function Toasts() {
  const shown = useStore(current);
  return (
    <div className="toasts screen-only" aria-live="polite">
      {shown && (
        <div className={`notice toast tone-${shown.tone ?? "accent"}`}>
          <Icon name={shown.tone === "danger" || shown.tone === "warn" ? "alert" : "check"} />
          <div className={shown.brief ? "brief" : undefined}>{shown.text}</div>
          {shown.action && (
            <Button
              size="small"
              onClick={() => {
                current.set(null);
                shown.action?.onSelect();
              }}
            >
              {shown.action.label}
            </Button>
          )}
          <Button
            size="small"
            variant="quiet"
            icon="close"
            aria-label="Dismiss"
            onClick={() => current.set(null)}
          />
        </div>
      )}
    </div>
  );
}
