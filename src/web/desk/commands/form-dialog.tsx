import type { ReactNode } from "react";
import { Button, Dialog, Notice } from "../../ui/index.ts";
import { closeDialog, dialog } from "../context.ts";
import { useAction } from "./action.ts";

export interface FormDialogProps {
  title: string;
  /** What the main button says. */
  action: string;
  destructive?: boolean;
  disabled?: boolean;
  wide?: boolean;
  children?: ReactNode;
}

/** Closes once `onSubmit` has succeeded, unless that opened another dialog. A refusal is shown in place. */
export function FormDialog(props: FormDialogProps & { onSubmit: () => Promise<unknown> }) {
  const { title, action, destructive, disabled, wide, children, onSubmit } = props;
  const { busy, error, perform } = useAction();

  async function submit() {
    const opened = dialog.get();
    await onSubmit();
    if (dialog.get() === opened) closeDialog();
  }

  return (
    <Dialog
      title={title}
      wide={wide}
      onClose={closeDialog}
      onSubmit={() => disabled || busy || perform(submit)}
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button type="submit" variant={destructive ? "danger" : "primary"} busy={busy} disabled={disabled}>
            {action}
          </Button>
        </>
      }
    >
      {children}
      {error && <Notice tone="danger">{error}</Notice>}
    </Dialog>
  );
}
