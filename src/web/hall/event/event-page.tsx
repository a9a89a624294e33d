import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import { Link, navigate } from "../../client/router.tsx";
import { Button, counted, Loading, Tabs } from "../../ui/index.ts";
import { EventBracket } from "../../views/bracket/event-bracket.tsx";
import { Champion } from "../../views/champion.tsx";
import { Crosstable } from "../../views/crosstable/crosstable.tsx";
import { Pairings } from "../../views/pairings/pairings.tsx";
import { RoundClock } from "../../views/round-clock.tsx";
import { currentStage, type EventProps, progressOf } from "../../views/stages.tsx";
import { Standings } from "../../views/standings/standings.tsx";
import { Connection } from "../connection.tsx";
import { Shell } from "../shell.tsx";
import { Entrants, FindName } from "./entrants.tsx";
import { MyCard, MyLine } from "./my-card.tsx";
import { useMe } from "./use-me.ts";

const Cup = lazy(async () => ({ default: (await import("../../views/games/cup.tsx")).Cup }));

interface Page {
  path: string;
  label: string;
  View: (props: EventProps) => ReactNode;
  offered(event: Overview): boolean;
}

const started = (event: Overview) => event.status !== "registration";
const hasGame = (event: Overview) => event.stages.some((stage) => stage.options.game);

const PAGES: Page[] = [
  { path: "play", label: "Play", View: Cup, offered: hasGame },
  { path: "players", label: "Players", View: Entrants, offered: (event) => !started(event) },
  { path: "pairings", label: "Pairings", View: Pairings, offered: started },
  { path: "standings", label: "Standings", View: Standings, offered: started },
  {
    path: "bracket",
    label: "Bracket",
    View: EventBracket,
    offered: (event) => started(event) && event.stages.some((stage) => stage.knockout),
  },
  {
    path: "crosstable",
    label: "Crosstable",
    View: Crosstable,
    offered: (event) => started(event) && event.stages.some((stage) => !stage.knockout),
  },
];

/** Pairings while a round is being played, and the standings between rounds and at the end. */
function openingPage(event: Overview): string {
  if (hasGame(event)) return "play";
  if (!started(event)) return "players";
  return currentStage(event.stages).open > 0 ? "pairings" : "standings";
}

function facts({ players, info, stages, status }: Overview): string {
  const stage = status === "running" && stages.length > 1 && currentStage(stages).name;
  return [counted(players, "player"), stage, info.city, info.startDate].filter(Boolean).join(" · ");
}

export function EventPage({ event, tab }: { event: Overview; tab: string | undefined }) {
  const me = useMe(event.id);
  const [finding, setFinding] = useState(false);
  const pages = PAGES.filter((page) => page.offered(event));
  const shown =
    pages.find(({ path }) => path === tab) ??
    pages.find(({ path }) => path === openingPage(event)) ??
    pages[0];
  const home = `/t/${event.id}`;
  function follow(player: string): void {
    me.choose(player);
    if (tab !== undefined && !hasGame(event)) navigate(home);
  }
  return (
    <Shell
      title={event.name}
      above={
        <>
          {progressOf(event)}
          <Connection id={event.id} running={event.status === "running"} />
        </>
      }
      below={facts(event)}
      aside={
        <>
          {event.status === "running" && <RoundClock clock={event.clock} />}
          {me.id === null && event.players > 0 && shown.path !== "play" && (
            <Button size="large" icon="search" onClick={() => setFinding(true)}>
              Find your name
            </Button>
          )}
        </>
      }
      links={
        <>
          <Link to={`${home}/screen`}>Big screen</Link>
          <Link to={`${home}/print`}>Print</Link>
        </>
      }
    >
      {(tab === undefined || tab === "play") && <Champion event={event} />}
      {me.view &&
        shown.path !== "play" &&
        (tab === undefined || hasGame(event) ? (
          <MyCard event={event} view={me.view} signedIn={me.signedIn} onForget={me.forget} />
        ) : (
          <MyLine event={event} view={me.view} />
        ))}
      {pages.length > 1 && (
        <Tabs
          label="Tournament"
          tabs={pages.map((page) => ({
            to: `${home}/${page.path}`,
            label: page.label,
            current: page === shown,
          }))}
        />
      )}
      <Suspense fallback={<Loading />}>
        <shown.View event={event} highlight={me.id} ownGroup={me.view?.standing?.group} />
      </Suspense>
      {finding && <FindName event={event} onChoose={follow} onClose={() => setFinding(false)} />}
    </Shell>
  );
}
