import { useEffect, useEffectEvent, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import { useLive } from "../../client/live.ts";
import { setQuery, useRoute, useTitle } from "../../client/router.tsx";
import { Button, LinkButton, Name, Select } from "../../ui/index.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { RoundClock } from "../../views/round-clock.tsx";
import { progressOf } from "../../views/stages.tsx";
import { Connection } from "../connection.tsx";
import { usePublicAddress } from "../public-address.ts";
import { PANELS } from "./panels.tsx";
import "./screen.css";

const SECONDS_A_SHEET = 10;
const EVERYTHING = "";
/** In turn with other panels, a long table shows only its top; held by itself, it shows everyone. */
const SHEETS_IN_TURN = 10;
const IDLE_AFTER = 4000;

/** For a projector: it scrolls by itself through whatever matters at this point of the event. */
export function BigScreen({ event }: { event: Overview }) {
  useTitle(event.name, "Big screen");
  const { query } = useRoute();
  const seconds = Math.max(1, Number(query.get("seconds")) || SECONDS_A_SHEET);
  const offered = PANELS.filter((panel) => panel.offered(event));
  const held = offered.find(({ name }) => name === query.get("show"));
  const programme = held ? [held] : offered.filter((panel) => panel.topical(event));
  const [paused, setPaused] = useState(false);
  const { panel, sheet, sheets, setSheets, turn } = useProgramme(
    programme.map(({ name }) => name),
    progressOf(event),
  );
  // Without a connection the next sheet could not be loaded, so this one stays.
  const stopped = useLive(event.id).connection === "lost" || paused;
  useTurning(stopped ? null : seconds, `${panel} ${sheet}`, turn);
  useWakeLock();
  const idle = useIdle();
  const { title, View } = programme.find(({ name }) => name === panel) ?? programme[0];
  const moving = programme.length > 1 || sheets > 1;

  return (
    <div className={idle ? "big-screen idle" : "big-screen"}>
      <header>
        <div className="grow">
          <p className="eyebrow">
            {progressOf(event)}
            <Connection id={event.id} running={event.status === "running"} />
          </p>
          <h1>
            <Name>{event.name}</Name>
          </h1>
        </div>
        {event.status === "running" && panel !== "clock" && <RoundClock clock={event.clock} />}
      </header>
      <main>
        <div className="screen-title">
          <h2>{title}</h2>
          {sheets > 1 && (
            <span>
              {sheet + 1} / {sheets}
            </span>
          )}
          {moving && !stopped && <i key={`${panel} ${sheet}`} style={{ animationDuration: `${seconds}s` }} />}
        </div>
        <View
          key={panel}
          event={event}
          sheet={sheet}
          onSheets={setSheets}
          most={programme.length > 1 ? SHEETS_IN_TURN : Infinity}
        />
      </main>
      <aside>
        <Invitation event={event} />
        <div className="row screen-controls">
          <Select
            label="Show"
            hideLabel
            options={[
              [EVERYTHING, "All in turn"],
              ...offered.map(({ name, title }) => [name, title] as const),
            ]}
            value={held?.name ?? EVERYTHING}
            onChange={(show) => setQuery({ show })}
          />
          <Button
            icon={paused ? "play" : "pause"}
            aria-label={paused ? "Resume" : "Pause"}
            onClick={() => setPaused(!paused)}
          />
          <Button icon="right" aria-label="Next" onClick={turn} />
          {document.fullscreenEnabled && (
            <Button icon="screen" aria-label="Full screen" onClick={toggleFullScreen} />
          )}
          <LinkButton icon="close" aria-label="Leave the big screen" to={`/t/${event.id}`} />
        </div>
      </aside>
    </div>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

/** The panel and the sheet of it that are on show. A new `round` goes back to the beginning. */
function useProgramme(panels: readonly string[], round: string) {
  const start = { round, panel: panels[0], sheet: 0 };
  const [state, setState] = useState(start);
  const [sheets, setSheets] = useState(1);
  const { panel, sheet } = state.round === round && panels.includes(state.panel) ? state : start;
  function turn(): void {
    const next = panels[(panels.indexOf(panel) + 1) % panels.length];
    setState(sheet + 1 < sheets ? { round, panel, sheet: sheet + 1 } : { round, panel: next, sheet: 0 });
  }
  return { panel, sheet: Math.min(sheet, sheets - 1), sheets, setSheets, turn };
}

function useTurning(seconds: number | null, place: string, turn: () => void): void {
  const onTime = useEffectEvent(turn);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each place gets its full time
  useEffect(() => {
    if (seconds === null) return;
    const timer = setInterval(onTime, seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds, place]);
}

/** The controls and the pointer leave the screen while nobody touches it. */
function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function stir(): void {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(setIdle, IDLE_AFTER, true);
    }
    stir();
    for (const type of ["pointermove", "pointerdown"]) addEventListener(type, stir, listeners);
    return () => {
      listeners.abort();
      clearTimeout(timer);
    };
  }, []);
  return idle;
}

/** Keeps the laptop behind the projector awake, where the browser allows it. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

function Invitation({ event }: { event: Overview }) {
  const { address, obstacle } = usePublicAddress(event);
  return (
    <div className="invitation">
      <QrCode text={address} label={`QR code for ${address}`} />
      <p>
        <strong>Scan to follow on your phone</strong>
      </p>
      <p className="address">{address.replace(/^https?:\/\//, "")}</p>
      {obstacle && <p className="address">{obstacle}</p>}
    </div>
  );
}
