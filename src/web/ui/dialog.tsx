import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";
import { classes } from "./text.ts";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Called for Enter in a field, and for a button of type `submit`. */
  onSubmit?: () => void;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The focus goes to `data-autofocus`, the first field or the main button, and comes back. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const first = (selector: string) => dialog?.querySelector<HTMLElement>(selector);
    (
      first("[data-autofocus]") ??
      first("input:enabled, select, textarea") ??
      first(".primary[type=submit]")
    )?.focus();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel
    <dialog
      ref={ref}
      className={classes("dialog", wide && "wide")}
      aria-labelledby={heading}
      onPointerDown={({ target, currentTarget, clientX, clientY }) => {
        const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
        const outside = clientX < left || clientX > right || clientY < top || clientY > bottom;
        pressedOutside.current = target === currentTarget && outside;
      }}
      // A tap on the backdrop closes it, unless it holds a form that would be lost.
      onClick={({ target, currentTarget }) => {
        if (!actions && pressedOutside.current && target === currentTarget) onClose();
      }}
      onCancel={(event) => {
        // A file picker's cancel event bubbles up to here, as does an inner dialog's.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        <div className="row">
          <h2 className="grow" id={heading}>
            {title}
          </h2>
          <Button variant="quiet" icon="close" aria-label="Close" onClick={onClose} />
        </div>
        {children}
        {actions && <div className="row dialog-actions">{actions}</div>}
      </form>
    </dialog>
  );
}
