import type { ReactNode } from "react";
import type { StageSummary } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Loaded, Logo, Name, Notice } from "../../ui/index.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { FittedBracket } from "../../views/bracket/fitted.tsx";
import { stageSheets } from "../../views/bracket/sections.ts";
import { CrosstableGrid, CrosstableKey } from "../../views/crosstable/grid.tsx";
import { SeatTable } from "../../views/pairings/seat-table.tsx";
import { groupsOf } from "../../views/stages.tsx";
import { BestOfNext } from "../../views/standings/best-of-next.tsx";
import { CutNote, useQualifying } from "../../views/standings/qualifying.tsx";
import { byGroup } from "../../views/standings/standings.tsx";
import { StandingsTable, TiebreakKey } from "../../views/standings/standings-table.tsx";
import { groupName } from "../../views/words.ts";
import { usePublicAddress } from "../public-address.ts";
import { MatchTable } from "./match-table.tsx";
import {
  Letterhead,
  roundTarget,
  roundTitle,
  type SheetProps,
  stageTitle,
  useRound,
  useStageMatches,
} from "./parts.tsx";
import { Slips } from "./slips.tsx";

interface Sheet {
  path: string;
  label: string;
  View: (props: SheetProps) => ReactNode;
  /** The stages that have it. Without this it belongs to the event, even before the start. */
  suits?: (stage: StageSummary) => boolean;
  byRound?: boolean;
  enlarges?: boolean;
}

const any = () => true;
const ranked = (stage: StageSummary) => !stage.knockout;

export const SHEETS: Sheet[] = [
  { path: "pairings", label: "Pairings", View: ByTable, suits: any, byRound: true, enlarges: true },
  { path: "names", label: "By name", View: ByName, suits: ranked, byRound: true, enlarges: true },
  { path: "schedule", label: "Schedule", View: Schedule, suits: (stage) => ranked(stage) && !stage.swiss },
  { path: "slips", label: "Result slips", View: Slips, suits: any, byRound: true },
  { path: "standings", label: "Standings", View: Tables, suits: any },
  { path: "crosstable", label: "Crosstable", View: Crosstables, suits: ranked },
  { path: "bracket", label: "Bracket", View: Brackets, suits: (stage) => stage.knockout },
  { path: "poster", label: "QR poster", View: Poster },
];

function ByTable(props: SheetProps) {
  const { event, stage, round, live } = props;
  const pairings = useRound(props);
  // The table has the scores that the round was paired on only until its first result.
  const fresh = round === stage.currentRound && pairings.data?.every(({ bye, result }) => bye || !result);
  const standings = useQuery(
    "GET /api/tournaments/:id/standings",
    stage.swiss && stage.currentRound > 1 && fresh
      ? { params: { id: event.id }, query: { stage: stage.number } }
      : null,
    { live },
  );
  const scores = new Map(standings.data?.map(({ player, points }) => [player.id, points]));
  return (
    <>
      <Letterhead event={event} title={["Pairings", stageTitle(props), roundTitle(props)]} />
      <Loaded query={pairings}>
        {(matches) => <MatchTable label="Pairings" {...{ stage, matches, scores }} />}
      </Loaded>
    </>
  );
}

/** Every round that is planned ahead, for a programme. */
function Schedule(props: SheetProps) {
  const { event, stage } = props;
  return (
    <>
      <Letterhead event={event} title={["Schedule", stageTitle(props)]} />
      <Loaded query={useStageMatches(props)}>
        {(matches) =>
          stage.rounds.map(({ round, name }) => (
            <div key={round} className="kept-together">
              <h3>{name}</h3>
              <MatchTable
                label={name}
                stage={stage}
                matches={matches.filter((match) => match.round === round)}
              />
            </div>
          ))
        }
      </Loaded>
    </>
  );
}

function ByName(props: SheetProps) {
  const seats = useQuery("GET /api/tournaments/:id/seats", roundTarget(props), { live: props.live });
  return (
    <>
      <Letterhead event={props.event} title={["Pairings by name", stageTitle(props), roundTitle(props)]} />
      <Loaded query={seats}>{(data) => <SeatTable stage={props.stage} seats={data} />}</Loaded>
    </>
  );
}

function Tables(props: SheetProps) {
  const { event, stage, live } = props;
  const standings = useQuery(
    "GET /api/tournaments/:id/standings",
    { params: { id: event.id }, query: { stage: stage.number } },
    { live },
  );
  const qualifying = useQualifying(event, stage);
  const moment =
    stage.status === "finished"
      ? "Final"
      : stage.swiss && `${stage.open > 0 ? "During" : "After"} round ${stage.currentRound}`;
  return (
    <>
      <Letterhead event={event} title={["Standings", stageTitle(props), moment]} />
      <TiebreakKey stage={stage} />
      <CutNote event={event} stage={stage} />
      <Loaded query={standings}>
        {(data) =>
          byGroup(stage, data).map(([group, rows]) => (
            <div key={group} className={group === null ? undefined : "kept-together"}>
              {group !== null && <h3>{groupName(group)}</h3>}
              <StandingsTable
                label={group === null ? "Standings" : groupName(group)}
                stage={stage}
                rows={rows}
                qualifying={qualifying(rows, 0)}
              />
            </div>
          ))
        }
      </Loaded>
      {standings.data && <BestOfNext event={event} stage={stage} rows={standings.data} />}
    </>
  );
}

function Crosstables(props: SheetProps) {
  return (
    <>
      <Letterhead event={props.event} title={["Crosstable", stageTitle(props)]} />
      {/* A key comes first: after a table, it can be left alone on a last page. */}
      <CrosstableKey stage={props.stage} />
      {groupsOf(props.stage).map((group) => (
        <GroupCrosstable key={group ?? ""} group={group} {...props} />
      ))}
    </>
  );
}

/** The page holds about this many columns of games at full size; more are printed smaller. */
const COLUMNS_AT_FULL_SIZE = 9;

function GroupCrosstable({ event, stage, group, live }: SheetProps & { group: string | undefined }) {
  const crosstable = useQuery(
    "GET /api/tournaments/:id/crosstable",
    { params: { id: event.id }, query: { stage: stage.number, group } },
    { live },
  );
  const label = group === undefined ? "Crosstable" : groupName(group);
  return (
    <Loaded query={crosstable}>
      {(page) => {
        const columns = stage.swiss ? page.rounds : page.rows.length;
        const shrink = Math.min(1, (2 * COLUMNS_AT_FULL_SIZE) / (columns + COLUMNS_AT_FULL_SIZE));
        return (
          <div
            className={group === undefined ? undefined : "kept-together"}
            style={{ fontSize: `${shrink}em` }}
          >
            {group !== undefined && <h3>{label}</h3>}
            <CrosstableGrid {...{ label, stage, page }} whole />
          </div>
        );
      }}
    </Loaded>
  );
}

function Brackets(props: SheetProps) {
  const { event, stage } = props;
  return (
    <Loaded query={useStageMatches(props)}>
      {(data) =>
        stageSheets(stage, data, 8).map((sheet) => (
          <section key={sheet.name} className="bracket-page">
            <Letterhead event={event} title={[stageTitle(props) || "Bracket", sheet.name]} />
            <FittedBracket matches={sheet.matches} stage={stage} />
          </section>
        ))
      }
    </Loaded>
  );
}

function Poster({ event }: SheetProps) {
  const { address, obstacle } = usePublicAddress(event);
  return (
    <>
      {obstacle && (
        <div className="screen-only">
          <Notice tone="warn">{obstacle}</Notice>
        </div>
      )}
      <section className="poster">
        <h2>
          <Name>{event.name}</Name>
        </h2>
        <p className="poster-call">Your table, your opponent and the standings, live on your phone</p>
        <QrCode text={address} label={`QR code for ${address}`} />
        <p className="name">{address}</p>
        <ol>
          <li>Scan the code</li>
          <li>Find your name</li>
          <li>Keep the page open</li>
        </ol>
        <Logo />
      </section>
    </>
  );
}
