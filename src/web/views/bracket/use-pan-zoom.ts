import { type RefObject, useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";

const ZOOM = { least: 0.1, most: 2 };
/** A mouse that moves further than this while pressed is dragging, not clicking. */
const SLOP = 5;

interface Point {
  x: number;
  y: number;
}
type ZoomBy = (factor: number, around?: Point) => void;

/** The frame scrolls natively, which serves touch and wheel; this adds dragging by mouse, pinching and ctrl+wheel. */
export function usePanZoom(frame: RefObject<HTMLElement | null>) {
  const [zoom, setZoom] = useState(1);
  const current = useRef(zoom);
  current.current = zoom;

  const zoomBy: ZoomBy = useCallback(
    (factor, around) => {
      const element = frame.current;
      if (!element) return;
      const edges = element.getBoundingClientRect();
      const x = around ? around.x - edges.left : edges.width / 2;
      const y = around ? around.y - edges.top : edges.height / 2;
      const next = Math.min(ZOOM.most, Math.max(ZOOM.least, current.current * factor));
      const ratio = next / current.current;
      const target = { left: (element.scrollLeft + x) * ratio - x, top: (element.scrollTop + y) * ratio - y };
      flushSync(() => setZoom(next));
      element.scrollTo(target);
    },
    [frame],
  );

  useEffect(() => {
    if (!frame.current) return;
    const listeners = new AbortController();
    listenForDrag(frame.current, listeners.signal);
    listenForPinch(frame.current, zoomBy, listeners.signal);
    return () => listeners.abort();
  }, [frame, zoomBy]);

  return { zoom, setZoom, zoomBy };
}

function listenForDrag(frame: HTMLElement, signal: AbortSignal): void {
  let grip: (Point & { left: number; top: number }) | null = null;
  let dragged = false;

  function press(event: PointerEvent): void {
    dragged = false;
    if (event.pointerType !== "mouse" || event.button !== 0 || event.target === frame) return;
    grip = { x: event.clientX, y: event.clientY, left: frame.scrollLeft, top: frame.scrollTop };
  }
  function drag(event: PointerEvent): void {
    if (!grip) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    dragged ||= Math.hypot(x, y) > SLOP;
    if (dragged) frame.scrollTo(grip.left - x, grip.top - y);
  }
  function release(): void {
    grip = null;
  }
  function swallowClick(event: MouseEvent): void {
    if (dragged) event.stopPropagation();
    dragged = false;
  }

  frame.addEventListener("pointerdown", press, { signal });
  window.addEventListener("pointermove", drag, { signal });
  window.addEventListener("pointerup", release, { signal });
  frame.addEventListener("click", swallowClick, { signal, capture: true });
}

function listenForPinch(frame: HTMLElement, zoomBy: ZoomBy, signal: AbortSignal): void {
  let spread = 0;

  function pinch(event: TouchEvent): void {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const next = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    if (event.type === "touchmove" && spread > 0) zoomBy(next / spread, middle);
    spread = next;
  }
  // A trackpad's pinch arrives as a wheel event with the control key down.
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), {
      x: event.clientX,
      y: event.clientY,
    });
  }

  const options = { signal, passive: false };
  frame.addEventListener("touchstart", pinch, options);
  frame.addEventListener("touchmove", pinch, options);
  frame.addEventListener("wheel", wheel, options);
}
