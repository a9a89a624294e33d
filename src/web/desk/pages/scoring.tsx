import { counted, Empty } from "../../ui/index.ts";
import { RoundClock } from "../../views/round-clock.tsx";
import { currentStage } from "../../views/stages.tsx";
import { useDesk } from "../context.ts";
import { Claims } from "../results/claims.tsx";
import { OpenTables } from "../results/open-tables.tsx";

/** A scorer's screen: the tables still playing, and little else. */
export function Scoring() {
  const { overview } = useDesk();
  const { status, next, clock } = overview;
  if (next.action !== "play") {
    return (
      <Empty
        icon={status === "finished" ? "trophy" : "clock"}
        title={status === "finished" ? "The event is over" : "Nothing to score yet"}
      >
        {status === "finished"
          ? "Thank you for scoring."
          : "The tables appear here as soon as the next round is published."}
      </Empty>
    );
  }
  return (
    <div className="stack narrow">
      <div className="row spread">
        <h2>{counted(currentStage(overview.stages).open, "result")} to come</h2>
        <RoundClock clock={clock} />
      </div>
      <Claims />
      <OpenTables />
    </div>
  );
}
