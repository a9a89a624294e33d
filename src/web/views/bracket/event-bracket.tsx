import { useState } from "react";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Empty, Loaded, Loading } from "../../ui/index.ts";
import { MatchDialog } from "../pairings/match-dialog.tsx";
import { type EventProps, openedStages, useGroup, useStage } from "../stages.tsx";
import { Bracket } from "./bracket.tsx";

interface EventBracketProps extends EventProps {
  /** In place of showing the match and its reasons. */
  onSelect?: (match: Match) => void;
}

/** The event's knockouts, live. */
export function EventBracket(props: EventBracketProps) {
  const stages = openedStages(props.event).filter((stage) => stage.knockout);
  if (stages.length > 0) return <OpenBracket {...props} stages={stages} />;
  return (
    <Empty icon="bracket" title="The bracket is not drawn yet">
      It appears here as soon as the knockout begins.
    </Empty>
  );
}

function OpenBracket({
  event,
  highlight,
  ownGroup,
  onSelect,
  stages,
}: EventBracketProps & { stages: StageSummary[] }) {
  const { stage, stageChoice } = useStage(stages);
  const { group, groupChoice } = useGroup(stage.groups, ownGroup);
  const [shown, setShown] = useState<Match>();
  const matches = useQuery("GET /api/tournaments/:id/matches", {
    params: { id: event.id },
    query: { stage: stage.number, group },
  });
  return (
    <div className="stack">
      {(stages.length > 1 || stage.groups.length > 1) && (
        <div className="row">
          {stageChoice}
          {groupChoice}
        </div>
      )}
      {matches.stale ? (
        <Loading />
      ) : (
        <Loaded query={matches}>
          {(data) => (
            <Bracket matches={data} stage={stage} highlight={highlight} onSelect={onSelect ?? setShown} />
          )}
        </Loaded>
      )}
      {shown && <MatchDialog event={event} match={shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}
