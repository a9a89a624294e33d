import type { ComponentProps } from "react";
import { Link } from "../client/router.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { classes } from "./text.ts";

export interface Look {
  variant?: "primary" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
}

export type ButtonProps = Look & ComponentProps<"button"> & { busy?: boolean };

/** While `busy` it ignores presses but keeps the focus, which a disabled button would lose. */
export function Button({ variant, size, icon, busy, className, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes("button", variant, size, !children && "icon-only", className)}
      aria-busy={busy || undefined}
      title={children ? undefined : rest["aria-label"]}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span className="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & ComponentProps<typeof Link>) {
  const { variant, size, icon, className, children, ...rest } = props;
  return (
    <Link className={classes("button", variant, size, !children && "icon-only", className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
