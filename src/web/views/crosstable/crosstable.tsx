import { useState } from "react";
import type { Player, StageSummary } from "../../../engine/views/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Empty, Search } from "../../ui/index.ts";
import { Listing } from "../listing.tsx";
import { PlayerDialog } from "../player/player-dialog.tsx";
import { type EventProps, openedStages, useGroup, useStage } from "../stages.tsx";
import { CrosstableGrid, CrosstableKey } from "./grid.tsx";

const PAGE = 50;

/** Every game of a round robin or a Swiss, live. */
export function Crosstable(props: EventProps) {
  const stages = openedStages(props.event).filter((stage) => !stage.knockout);
  if (stages.length > 0) return <OpenCrosstable {...props} stages={stages} />;
  return (
    <Empty icon="grid" title="No crosstable yet">
      It appears here when play begins.
    </Empty>
  );
}

function OpenCrosstable({ event, highlight, ownGroup, stages }: EventProps & { stages: StageSummary[] }) {
  const { stage, stageChoice } = useStage(stages);
  const { group, groupChoice } = useGroup(stage.groups, ownGroup);
  const paging = usePaging(PAGE, `${stage.number} ${group}`);
  const [shown, setShown] = useState<Player>();
  const crosstable = useQuery("GET /api/tournaments/:id/crosstable", {
    params: { id: event.id },
    query: { stage: stage.number, group, ...paging.query },
  });
  const whole = !paging.query.search && !crosstable.stale && crosstable.total <= PAGE;
  return (
    <div className="stack">
      <div className="row toolbar">
        {stageChoice}
        {groupChoice}
        <Search label="Search the crosstable" {...paging.search} />
      </div>
      <Listing query={crosstable} paging={paging} empty="Nobody is in this table">
        {(page) => (
          <div className="card flush">
            <CrosstableGrid label="Crosstable" {...{ stage, page, whole, highlight }} onSelect={setShown} />
          </div>
        )}
      </Listing>
      <CrosstableKey stage={stage} />
      {shown && (
        <PlayerDialog
          event={event}
          player={shown}
          question="matches"
          stage={stage.number}
          onClose={() => setShown(undefined)}
        />
      )}
    </div>
  );
}
