import {
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { layOutBracket } from "../../../engine/views/bracket-layout.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { Button } from "../../ui/index.ts";
import { sideOf } from "../words.ts";
import { BracketDrawing } from "./drawing.tsx";
import { BOX, type Direction, neighbour, placeOf, sizeOf } from "./geometry.ts";
import { usePanZoom } from "./use-pan-zoom.ts";

const STEP = 1.25;
/** A bracket opens no smaller than this, so that names can be read. */
const READABLE = 0.85;
const SIDES = [
  ["winners", "Winners"],
  ["losers", "Losers"],
];
const ZOOM_KEYS: Record<string, number | undefined> = { "+": STEP, "=": STEP, "-": 1 / STEP };
const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

interface ViewportProps {
  matches: readonly Match[];
  stage: StageSummary;
  highlight: string | null;
  onSelect: (match: Match) => void;
}

/** A drawing in a frame that pans and zooms. */
export function BracketViewport({ matches, stage, highlight, onSelect }: ViewportProps) {
  const layout = useMemo(() => layOutBracket(matches), [matches]);
  const frame = useRef<HTMLElement>(null);
  const { zoom, setZoom, zoomBy } = usePanZoom(frame);
  const [cursor, setCursor] = useState(0);
  const [measured, setMeasured] = useState(false);
  const { width, height } = sizeOf(layout);

  useLayoutEffect(() => {
    setZoom(Math.max(READABLE, Math.min(1, (frame.current?.clientWidth ?? width) / width)));
    setMeasured(true);
  }, [setZoom, width]);

  const latest = layout.boxes.findLastIndex(({ match }) => sideOf(match, highlight) >= 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it moves for another player or match, not for each zoom or result
  useEffect(() => {
    const element = frame.current;
    if (!element || latest < 0) return;
    const { left, top } = placeOf(layout.boxes[latest]);
    element.scrollTo(
      (left + BOX.width / 2) * zoom - element.clientWidth / 2,
      (top + BOX.height / 2) * zoom - element.clientHeight / 2,
    );
    setCursor(latest);
  }, [highlight, latest, measured]);

  function showAll(): void {
    const element = frame.current;
    if (element) zoomBy(Math.min(1, element.clientWidth / width, element.clientHeight / height) / zoom);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [direction, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (direction) {
      const next = neighbour(layout, cursor, direction);
      setCursor(next);
      frame.current?.querySelector<HTMLElement>(`[data-box="${next}"]`)?.focus();
    } else if (factor) zoomBy(factor);
    else if (event.key === "0") showAll();
    else return;
    event.preventDefault();
  }

  function onClick({ target }: MouseEvent): void {
    const box = target instanceof Element ? target.closest<HTMLElement>("[data-box]") : null;
    if (!box) return;
    setCursor(Number(box.dataset.box));
    onSelect(layout.boxes[Number(box.dataset.box)].match);
  }

  function goTo(side: string): void {
    const index = layout.boxes.findIndex(({ match }) => match.bracket === side);
    const heading = layout.headings.find(({ bracket }) => bracket === side);
    if (heading) frame.current?.scrollTo(0, placeOf(heading).top * zoom);
    setCursor(Math.max(0, index));
  }
  const twoSided = layout.headings.some(({ bracket }) => bracket === "losers");

  return (
    <div className="card flush">
      <div className="row bracket-tools">
        {twoSided &&
          SIDES.map(([side, label]) => (
            <Button key={side} size="small" onClick={() => goTo(side)}>
              {label}
            </Button>
          ))}
        <span className="grow small muted">
          <span className="wide-only">Drag to move; the arrow keys go from match to match</span>
        </span>
        <Button size="small" aria-label="Zoom out" onClick={() => zoomBy(1 / STEP)}>
          −
        </Button>
        <Button size="small" aria-label="Zoom in" onClick={() => zoomBy(STEP)}>
          +
        </Button>
        <Button size="small" onClick={showAll}>
          Fit
        </Button>
      </div>
      <section
        ref={frame}
        className="bracket-frame"
        style={{ height }}
        aria-label="Bracket"
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <BracketDrawing {...{ layout, stage, highlight, cursor }} scale={zoom} />
      </section>
    </div>
  );
}
