import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Button, type Look } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";

export interface MenuItem {
  label: string;
  icon?: IconName;
  destructive?: boolean;
  onSelect: () => void;
}

interface MenuProps extends Look {
  /** Names the button when it shows only an icon. */
  label: string;
  items: (MenuItem | false | null | undefined)[];
  children?: ReactNode;
}

const MARGIN = 8;

export function Menu({ label, items, children, ...look }: MenuProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const shown = items.filter((item) => !!item);
  if (shown.length === 0) return null;
  return (
    <>
      <Button
        ref={button}
        {...(children ? look : { variant: "quiet", icon: "more", "aria-label": label, ...look })}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {children}
      </Button>
      {open && button.current && (
        <Popup anchor={button.current} label={label} items={shown} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function Popup(props: { anchor: HTMLElement; label: string; items: MenuItem[]; onClose: () => void }) {
  const { anchor, label, items, onClose } = props;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = ref.current;
    if (!menu) return;
    menu.showPopover?.();
    const { right, bottom } = anchor.getBoundingClientRect();
    menu.style.left = `${Math.max(MARGIN, right - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(MARGIN, Math.min(bottom + 4, innerHeight - menu.offsetHeight - MARGIN))}px`;
    menu.querySelector("button")?.focus({ preventScroll: true });
  }, [anchor]);

  function close() {
    anchor.focus();
    onClose();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.findIndex((item) => item.matches(":focus"));
    const target = { ArrowDown: (at + 1) % buttons.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (target !== undefined) buttons.at(target)?.focus();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={ref}
      className="menu"
      role="menu"
      popover="manual"
      aria-label={label}
      onKeyDown={onKeyDown}
      // Safari does not focus a pressed button, and the blur would close the menu before the click.
      onMouseDown={(event) => event.preventDefault()}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget !== anchor && !currentTarget.contains(relatedTarget)) onClose();
      }}
    >
      {items.map((item) => (
        <button
          key={item.label}
          type="button"
          role="menuitem"
          tabIndex={-1}
          className={item.destructive ? "destructive" : undefined}
          onClick={() => {
            close();
            item.onSelect();
          }}
        >
          {item.icon && <Icon name={item.icon} />}
          {item.label}
        </button>
      ))}
    </div>
  );
}
