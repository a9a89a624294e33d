import { type ReactNode, useEffect, useMemo, useSyncExternalStore } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { FittedBracket } from "../../views/bracket/fitted.tsx";
import { stageSheets } from "../../views/bracket/sections.ts";
import { Champion, hasWinners } from "../../views/champion.tsx";
import { WatchedBoard } from "../../views/games/featured.tsx";
import { PairingList } from "../../views/pairings/pairing-list.tsx";
import { currentRound, matchFilter } from "../../views/pairings/pairings.tsx";
import { SeatTable } from "../../views/pairings/seat-table.tsx";
import { RoundClock } from "../../views/round-clock.tsx";
import { currentStage, groupsOf, openedStages } from "../../views/stages.tsx";
import { useHonours, useQualifying } from "../../views/standings/qualifying.tsx";
import { currentTable } from "../../views/standings/standings.tsx";
import { StandingsTable } from "../../views/standings/standings-table.tsx";
import { groupName, isOpen, tableWord } from "../../views/words.ts";
import { EntryTable } from "../event/entrants.tsx";
import { Reel, type Turning } from "./reel.tsx";

/** Lines that fit one screen; screen.css sizes the type to match. */
const LINES = 12;
/** With more players than this, the pairings are also shown by name. */
const CROWD = 2 * LINES;
const LARGEST_SMALL_GROUP = 5;

/** `most` is the number of sheets after which a ranked list gives way to the next panel. */
type PanelProps = Turning & { event: Overview; most: number };

interface Panel {
  name: string;
  title: string;
  View: (props: PanelProps) => ReactNode;
  /** Whether the event has it at all, and whether it is worth its turn now. */
  offered(event: Overview): boolean;
  topical(event: Overview): boolean;
}

const always = () => true;
const started = (event: Overview) => event.status !== "registration";
const stageOf = (event: Overview) => currentStage(event.stages);
const inPlay = (event: Overview) => started(event) && stageOf(event).open > 0;
/** Whether matches wait to be called to a table, instead of having one from the pairing. */
const called = (event: Overview) => event.tables !== null && !stageOf(event).swiss;
const knockouts = (event: Overview) => openedStages(event).filter((stage) => stage.knockout);

export const PANELS: Panel[] = [
  {
    name: "champion",
    title: "Champion",
    View: ChampionPanel,
    offered: hasWinners,
    topical: always,
  },
  {
    name: "players",
    title: "Players",
    View: PlayersPanel,
    offered: (event) => !started(event),
    topical: always,
  },
  {
    name: "board",
    title: "On the board",
    View: BoardPanel,
    offered: (event) => inPlay(event) && stageOf(event).options.game !== undefined,
    topical: always,
  },
  {
    name: "queue",
    title: "Tables",
    View: QueuePanel,
    offered: (event) => inPlay(event) && event.tables !== null,
    topical: called,
  },
  {
    name: "pairings",
    title: "Pairings",
    View: PairingsPanel,
    offered: started,
    topical: (event) => inPlay(event) && !called(event) && !stageOf(event).options.game,
  },
  {
    name: "names",
    title: "Pairings by name",
    View: NamesPanel,
    offered: (event) => started(event) && !stageOf(event).knockout,
    topical: (event) => inPlay(event) && !called(event) && stageOf(event).entrants > CROWD,
  },
  {
    name: "bracket",
    title: "Bracket",
    View: BracketPanel,
    offered: (event) => knockouts(event).length > 0,
    topical: always,
  },
  {
    name: "standings",
    title: "Standings",
    View: StandingsPanel,
    offered: started,
    topical: (event) => !inPlay(event) || (!stageOf(event).knockout && stageOf(event).currentRound > 1),
  },
  {
    name: "clock",
    title: "Round clock",
    View: ClockPanel,
    offered: (event) => event.clock !== null,
    topical: () => false,
  },
];

const wide = matchMedia("(min-width: 60rem) and (min-aspect-ratio: 3/2)");
function watchWidth(onChange: () => void) {
  wide.addEventListener("change", onChange);
  return () => wide.removeEventListener("change", onChange);
}
const useColumns = () => (useSyncExternalStore(watchWidth, () => wide.matches) ? 2 : 1);

function inColumns<Row>(
  rows: readonly Row[],
  draw: (rows: readonly Row[], first: number) => ReactNode,
): ReactNode {
  return [0, LINES].map(
    (first) => first < rows.length && <div key={first}>{draw(rows.slice(first, first + LINES), first)}</div>,
  );
}

const page = (sheet: number, limit: number) => ({ offset: sheet * limit, limit });
const ONE = { limit: 1 };

function Still({ onSheets, children }: Turning & { children: ReactNode }) {
  useEffect(() => onSheets(1), [onSheets]);
  return <div className="still">{children}</div>;
}

function ChampionPanel({ event, ...turning }: PanelProps) {
  return (
    <Still {...turning}>
      <Champion event={event} />
    </Still>
  );
}

function ClockPanel({ event, ...turning }: PanelProps) {
  return (
    <Still {...turning}>
      <RoundClock clock={event.clock} />
    </Still>
  );
}

function BoardPanel({ event, ...turning }: PanelProps) {
  return (
    <Still {...turning}>
      <WatchedBoard event={event} />
    </Still>
  );
}

/** Who is at which table, and then who should stand by. */
function QueuePanel({ event, ...turning }: PanelProps) {
  const lines = LINES - 1;
  const { data: queue } = useQuery("GET /api/tournaments/:id/queue", {
    params: { id: event.id },
    query: { limit: Math.max(lines, event.tables ?? 0) },
  });
  const playing = queue?.playing ?? [];
  const lists = Array.from({ length: Math.ceil(playing.length / lines) }, (_, sheet) => ({
    title: `Called to a ${tableWord(stageOf(event)).toLowerCase()}`,
    matches: playing.slice(sheet * lines, (sheet + 1) * lines),
  }));
  if (queue?.next.length)
    lists.push({ title: "Up next: please stand by", matches: queue.next.slice(0, lines) });
  return (
    <Reel count={lists.length} {...turning}>
      {(sheet) => (
        <div>
          <h3>{lists[sheet].title}</h3>
          <PairingList stage={stageOf(event)} matches={lists[sheet].matches} />
        </div>
      )}
    </Reel>
  );
}

function PlayersPanel({ event, ...turning }: PanelProps) {
  const limit = LINES * useColumns();
  return (
    <Reel count={Math.ceil(event.players / limit)} {...turning}>
      {(sheet) => <Players event={event} paging={page(sheet, limit)} />}
    </Reel>
  );
}

interface SheetProps {
  event: Overview;
  paging: { offset: number; limit: number };
}

function Players({ event, paging }: SheetProps) {
  const { data = [] } = useQuery("GET /api/tournaments/:id/players", {
    params: { id: event.id },
    query: paging,
  });
  return inColumns(data, (entries) => <EntryTable entries={entries} checkIn={event.checkIn} />);
}

function roundOf(event: Overview, paging: object) {
  const stage = stageOf(event);
  return { params: { id: event.id }, query: { ...matchFilter(stage, currentRound(stage)), ...paging } };
}

function PairingsPanel({ event, most, ...turning }: PanelProps) {
  const { total } = useQuery("GET /api/tournaments/:id/matches", roundOf(event, ONE));
  return (
    <Reel count={Math.min(Math.ceil(total / LINES), stageOf(event).knockout ? Infinity : most)} {...turning}>
      {(sheet) => <Matches event={event} paging={page(sheet, LINES)} />}
    </Reel>
  );
}

function Matches({ event, paging }: SheetProps) {
  const { data = [] } = useQuery("GET /api/tournaments/:id/matches", roundOf(event, paging));
  return (
    <div>
      <PairingList stage={stageOf(event)} matches={data} />
    </div>
  );
}

function NamesPanel({ event, ...turning }: PanelProps) {
  const limit = LINES * useColumns();
  const { total } = useQuery("GET /api/tournaments/:id/seats", roundOf(event, ONE));
  return (
    <Reel count={Math.ceil(total / limit)} {...turning}>
      {(sheet) => <Seats event={event} paging={page(sheet, limit)} />}
    </Reel>
  );
}

function Seats({ event, paging }: SheetProps) {
  const { data = [] } = useQuery("GET /api/tournaments/:id/seats", roundOf(event, paging));
  return inColumns(data, (seats) => <SeatTable stage={stageOf(event)} seats={seats} />);
}

/** Small groups share a sheet, two to a column; any other table runs over as many sheets as it needs. */
function StandingsPanel({ event, most, ...turning }: PanelProps) {
  const stage = currentTable(event);
  const columns = useColumns();
  const groups = stage ? groupsOf(stage) : [undefined];
  const largest = useLargestTable(event, stage);
  const together = groups.length > 1 && largest <= LARGEST_SMALL_GROUP ? 2 * columns : 1;
  const limit = groups.length > 1 ? LINES - 1 : LINES;
  const sheetsEach = Math.min(Math.ceil(largest / limit), most);
  return (
    <Reel count={Math.ceil(groups.length / together) * sheetsEach} {...turning}>
      {(sheet) => {
        const first = Math.floor(sheet / sheetsEach) * together;
        return (
          <div
            className={together > 1 ? "screen-groups" : undefined}
            style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
          >
            {groups.slice(first, first + together).map((group) => (
              <Ranking
                key={group ?? ""}
                {...{ event, stage, group }}
                paging={page(sheet % sheetsEach, limit)}
              />
            ))}
          </div>
        );
      }}
    </Reel>
  );
}

function useLargestTable(event: Overview, stage: StageSummary | null): number {
  const grouped = stage !== null && stage.groups.length > 1;
  const target = { params: { id: event.id }, query: { stage: stage?.number } };
  const { data = [] } = useQuery("GET /api/tournaments/:id/standings", grouped ? target : null, {
    live: false,
  });
  if (!grouped) return stage?.entrants ?? event.players;
  const sizes = new Map<string | null, number>();
  for (const { group } of data) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return Math.max(0, ...sizes.values());
}

function Ranking({
  event,
  stage,
  group,
  paging,
}: SheetProps & { stage: StageSummary | null; group: string | undefined }) {
  const { data: rows } = useQuery("GET /api/tournaments/:id/standings", {
    params: { id: event.id },
    query: { stage: stage?.number, group, ...paging },
  });
  const qualifying = useQualifying(event, stage);
  const note = useHonours(event);
  if (!rows) return null;
  const label = group === undefined ? "Standings" : groupName(group);
  return (
    <div>
      {group !== undefined && <h3>{label}</h3>}
      <StandingsTable {...{ label, stage, rows, note }} qualifying={qualifying(rows, paging.offset)} />
    </div>
  );
}

function BracketPanel({ event, ...turning }: PanelProps) {
  const stage = currentStage(knockouts(event));
  const { data } = useQuery("GET /api/tournaments/:id/matches", {
    params: { id: event.id },
    query: { stage: stage.number },
  });
  const sheets = useMemo(() => (data ? topicalSheets(stage, data) : []), [data, stage]);
  return (
    <Reel count={sheets.length} {...turning}>
      {(sheet) => (
        <div className="screen-bracket">
          {sheets[sheet].name && <h3>{sheets[sheet].name}</h3>}
          <FittedBracket matches={sheets[sheet].matches} stage={stage} />
        </div>
      )}
    </Reel>
  );
}

/** The parts of the draw where something is being played, and at the end its closing rounds. */
function topicalSheets(stage: StageSummary, matches: readonly Match[]) {
  return stageSheets(stage, matches, 8).filter((sheet) =>
    sheet.matches.some(stage.open > 0 ? isOpen : ({ bracket }) => bracket === "final"),
  );
}
