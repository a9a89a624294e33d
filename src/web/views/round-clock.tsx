import { useEffect, useReducer } from "react";
import type { Clock } from "../../engine/views/types.ts";
import { serverNow } from "../client/live.ts";
import { classes } from "../ui/index.ts";
import "./round-clock.css";

const CLOSING_SECONDS = 5 * 60;

function digits(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:` : ""}${two(seconds / 60)}:${two(seconds)}`;
}

/** Counts down by the server's time, and then up through the overtime. It takes the size of the text around it. */
export function RoundClock({ clock }: { clock: Clock | null }) {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const endsAt = clock?.endsAt ?? null;
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [endsAt]);
  if (!clock) return null;

  const seconds = Math.ceil((endsAt === null ? (clock.remaining ?? 0) : endsAt - serverNow()) / 1000);
  const state = endsAt === null ? "Paused" : seconds <= 0 ? "Time is up" : "Time left";
  return (
    <div className={classes("round-clock", seconds <= CLOSING_SECONDS && "closing")} role="timer">
      <span className="round-clock-state">{state}</span>
      <span className="round-clock-digits">
        {seconds < 0 && "+"}
        {digits(Math.abs(seconds))}
      </span>
    </div>
  );
}
