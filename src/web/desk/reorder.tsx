import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Button, Name } from "../ui/index.ts";

export const moved = <Item,>(items: readonly Item[], from: number, to: number): Item[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, items[from]);

/** Reordering by a handle, with mouse, finger or arrow keys. Spread `row` over each row and `handle` over its button. */
export function useReorder(count: number, onMove: (from: number, to: number) => void) {
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);
  const refocus = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    // An element loses the focus when it is moved in the document.
    if (document.activeElement === document.body) refocus.current?.focus();
    refocus.current = null;
  });

  function onPointerMove({ clientY, currentTarget }: PointerEvent) {
    if (!drag) return;
    const rows = [...(currentTarget.closest("[data-drag]")?.parentElement?.children ?? [])];
    const under = rows.findIndex((row) => clientY < row.getBoundingClientRect().bottom);
    const to = under < 0 ? count - 1 : under;
    if (to !== drag.to) setDrag({ from: drag.from, to });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, from: number) {
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: count - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    refocus.current = event.currentTarget;
    if (to >= 0 && to < count && to !== from) onMove(from, to);
  }

  function stateOf(index: number) {
    if (drag?.from === index) return "lifted";
    if (drag?.to === index) return drag.to < drag.from ? "above" : "below";
    return "";
  }

  return {
    row: (index: number) => ({ "data-drag": stateOf(index) }),
    handle: (index: number, name: string) =>
      ({
        variant: "quiet",
        size: "small",
        icon: "grip",
        className: "handle",
        "aria-label": `Move ${name}: drag, or use the arrow keys`,
        onKeyDown: (event: KeyboardEvent<HTMLElement>) => onKeyDown(event, index),
        onPointerDown(event: PointerEvent) {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag({ from: index, to: index });
        },
        onPointerMove,
        onPointerCancel: () => setDrag(null),
        onPointerUp() {
          if (drag && drag.to !== drag.from) onMove(drag.from, drag.to);
          setDrag(null);
        },
      }) as const,
  };
}

interface OrderedListProps<Item> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => string;
  nameOf: (item: Item) => string;
  onChange: (items: Item[]) => void;
  /** Whatever follows an item's name. */
  children?: (item: Item) => ReactNode;
}

export function OrderedList<Item>({
  label,
  items,
  keyOf,
  nameOf,
  onChange,
  children,
}: OrderedListProps<Item>) {
  const move = (from: number, to: number) => onChange(moved(items, from, to));
  const { row, handle } = useReorder(items.length, move);
  return (
    <ol className="plain ordered" aria-label={label}>
      {items.map((item, index) => (
        <li key={keyOf(item)} {...row(index)}>
          <Button {...handle(index, nameOf(item))} />
          <span className="muted">{index + 1}</span>
          <span className="grow">
            <Name>{nameOf(item)}</Name>
          </span>
          {index > 0 && (
            <Button
              variant="quiet"
              size="small"
              icon="up"
              aria-label={`Move ${nameOf(item)} up`}
              onClick={() => move(index, index - 1)}
            />
          )}
          {children?.(item)}
        </li>
      ))}
    </ol>
  );
}
