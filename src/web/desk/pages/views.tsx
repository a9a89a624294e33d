import { useState } from "react";
import { Segments } from "../../ui/index.ts";
import { EventBracket } from "../../views/bracket/event-bracket.tsx";
import { Crosstable } from "../../views/crosstable/crosstable.tsx";
import { Pairings } from "../../views/pairings/pairings.tsx";
import { currentStage, openedStages } from "../../views/stages.tsx";
import { Standings } from "../../views/standings/standings.tsx";
import { useDesk } from "../context.ts";
import { Roster } from "../players/roster.tsx";
import { openMatch } from "../results/match-dialog.tsx";

/** Every match of the event. Choosing one opens it, to enter or correct its result. */
export function MatchesPage() {
  const { overview } = useDesk();
  const [drawn, setDrawn] = useState(currentStage(overview.stages).knockout);
  const hasBracket = openedStages(overview).some(({ knockout }) => knockout);
  const View = drawn && hasBracket ? EventBracket : Pairings;
  return (
    <>
      <div className="row spread">
        {hasBracket && (
          <Segments
            label="View"
            options={[
              [true, "Bracket"],
              [false, "List"],
            ]}
            value={drawn}
            onChange={setDrawn}
          />
        )}
        {overview.status !== "registration" && (
          <p className="small muted">Choose a match to enter or correct its result.</p>
        )}
      </div>
      <View event={overview} onSelect={openMatch} />
    </>
  );
}

export function PlayersPage() {
  return (
    <div className="narrow">
      <Roster />
    </div>
  );
}

export function StandingsPage() {
  const { overview } = useDesk();
  const [crossed, setCrossed] = useState(false);
  const hasTable = openedStages(overview).some(({ knockout }) => !knockout);
  const View = crossed && hasTable ? Crosstable : Standings;
  return (
    <>
      {hasTable && (
        <Segments
          label="View"
          options={[
            [false, "Table"],
            [true, "Crosstable"],
          ]}
          value={crossed}
          onChange={setCrossed}
        />
      )}
      <View event={overview} />
    </>
  );
}
