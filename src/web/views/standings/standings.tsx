import { useState } from "react";
import type { Player, StageSummary, Standing } from "../../../engine/views/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Empty, Search } from "../../ui/index.ts";
import { Gauge, percent } from "../gauge.tsx";
import { Listing } from "../listing.tsx";
import { PlayerDialog, type Question, useChancesOffered } from "../player/player-dialog.tsx";
import { Choice, currentStage, type EventProps, openedStages, useGroup } from "../stages.tsx";
import { formatPoints, groupName } from "../words.ts";
import { BestOfNext } from "./best-of-next.tsx";
import { CutNote, useHonours, useQualifying } from "./qualifying.tsx";
import { StandingsTable, TiebreakKey } from "./standings-table.tsx";

const PAGE = 50;
/** Groups stand side by side while the stage has no more entrants than this. */
const ALL_GROUPS_AT_ONCE = 128;
const OVERALL = 0;

/** The table that people mean: the last one ranked by points while a knockout runs, and the final places at the end. */
export function currentTable(event: EventProps["event"]): StageSummary | null {
  const stages = openedStages(event);
  if (event.status === "finished" && stages.length > 1) return null;
  const tables = stages.filter((stage) => !stage.knockout);
  return currentStage(tables.length > 0 ? tables : stages);
}

/** The rows of each group, in the stage's order; one table where it has no groups. */
export function byGroup(
  stage: StageSummary | null,
  rows: readonly Standing[],
): [string | null, readonly Standing[]][] {
  if (!stage || stage.groups.length === 0) return [[null, rows]];
  const tables = stage.groups.map((group): [string, Standing[]] => [
    group,
    rows.filter((row) => row.group === group),
  ]);
  return tables.filter(([, own]) => own.length > 0);
}

/** Every table of the event, live, with the reason for each place a tap away. */
export function Standings(props: EventProps) {
  if (openedStages(props.event).length > 0) return <OpenStandings {...props} />;
  return (
    <Empty icon="podium" title="No standings yet">
      The table appears here when play begins.
    </Empty>
  );
}

function OpenStandings({ event, highlight, ownGroup }: EventProps) {
  const stages = openedStages(event);
  const [chosen, setChosen] = useState<number>();
  const stage =
    chosen === OVERALL && stages.length > 1
      ? null
      : (stages.find(({ number }) => number === chosen) ?? currentTable(event));
  const together = stage !== null && stage.groups.length > 1 && stage.entrants <= ALL_GROUPS_AT_ONCE;
  const { group, groupChoice } = useGroup(together ? [] : (stage?.groups ?? []), ownGroup);
  const paging = usePaging(together ? ALL_GROUPS_AT_ONCE : PAGE, `${stage?.number} ${group}`);
  const { search, offset } = paging.query;
  const standings = useQuery("GET /api/tournaments/:id/standings", {
    params: { id: event.id },
    query: { stage: stage?.number, group: search ? undefined : group, ...paging.query },
  });
  const [asked, setAsked] = useState<{ player: Player; question: Question }>();
  const qualifying = useQualifying(event, stage);
  const honour = useHonours(event);
  const chances = useChancesOffered(event) && stage?.status === "running";
  const options = stages.map(({ number, name }) => [number, name] as const);

  return (
    <div className="stack">
      <div className="row toolbar">
        {stages.length > 1 && (
          <Choice
            label="Stage"
            options={[[OVERALL, "Overall"], ...options]}
            value={stage?.number ?? OVERALL}
            onChange={setChosen}
          />
        )}
        {groupChoice}
        {stage && !stage.knockout && stage === stages.at(-1) && <Confidence id={event.id} />}
        <Search label="Search the standings" {...paging.search} />
      </div>
      {stage && <CutNote event={event} stage={stage} />}
      <Listing query={standings} paging={paging} empty="Nobody is in this table">
        {(rows) => (
          <div className="group-tables">
            {byGroup(stage, rows)
              .toSorted(([a], [b]) => Number(b === ownGroup) - Number(a === ownGroup))
              .map(([name, own]) => (
                <div key={name} className="card flush">
                  {name !== null && <h2 className="group-name">{groupName(name)}</h2>}
                  <StandingsTable
                    label={name === null ? "Standings" : `Standings of ${groupName(name)}`}
                    {...{ stage, highlight }}
                    rows={own}
                    qualifying={qualifying(own, search ? null : offset)}
                    note={(row) => (
                      <>
                        {honour(row)}
                        {!stage && <Reached event={event} row={row} />}
                      </>
                    )}
                    onSelect={(player) => setAsked({ player, question: "place" })}
                    onChances={chances ? (player) => setAsked({ player, question: "chances" }) : undefined}
                  />
                </div>
              ))}
            {together && !search && !standings.stale && (
              <BestOfNext
                {...{ event, stage, rows, highlight }}
                onSelect={(player) => setAsked({ player, question: "place" })}
              />
            )}
          </div>
        )}
      </Listing>
      <div>
        {stage && <TiebreakKey stage={stage} />}
        <p className="small muted">
          Choose a name to see the reason for its place{chances && ", and what that player needs"}.
        </p>
      </div>
      {asked && (
        <PlayerDialog event={event} stage={stage?.number} {...asked} onClose={() => setAsked(undefined)} />
      )}
    </div>
  );
}

/** In the places of a whole event, how far a player got. */
function Reached({ event, row }: EventProps & { row: Standing }) {
  if (row.stage === null) return null;
  const { name, knockout } = event.stages[row.stage - 1];
  return (
    <span className="reached name">{knockout ? name : `${name} · ${formatPoints(row.points)} pts`}</span>
  );
}

function Confidence({ id }: { id: string }) {
  const { data } = useQuery("GET /api/tournaments/:id/confidence", { params: { id } });
  if (!data) return null;
  return (
    <p className="row small muted">
      <Gauge share={data.confidence} />
      <span>
        <strong>Confidence {percent(data.confidence)}</strong>
        <span className="wide-only"> · places that results alone decide</span>
      </span>
    </p>
  );
}
