import { type ReactNode, useEffect, useRef } from "react";

/** The sheet that a panel is to show, and its way to say how many it has. */
export interface Turning {
  sheet: number;
  onSheets: (count: number) => void;
}

/** Screenfuls one below the other, scrolled to the one whose turn it is. Only it and its neighbours are drawn. */
export function Reel({
  count,
  sheet,
  onSheets,
  children,
}: Turning & { count: number; children: (sheet: number) => ReactNode }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => onSheets(Math.max(1, count)), [count, onSheets]);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const scroll = () =>
      element.scrollTo({ top: sheet * element.clientHeight, behavior: sheet === 0 ? "instant" : "auto" });
    const observer = new ResizeObserver(scroll);
    observer.observe(element);
    return () => observer.disconnect();
  }, [sheet]);

  const drawn = [sheet - 1, sheet, sheet + 1].filter((index) => index >= 0 && index < count);
  return (
    <div ref={frame} className="reel">
      {drawn.map((index) => (
        <div key={index} className="reel-sheet" style={{ top: `${index * 100}%` }} inert={index !== sheet}>
          {children(index)}
        </div>
      ))}
    </div>
  );
}
