import { useState } from "react";
import { useQuery } from "../../client/query.ts";
import { Link } from "../../client/router.tsx";
import { Button, Name } from "../../ui/index.ts";
import { EventBracket } from "../../views/bracket/event-bracket.tsx";
import { Cup } from "../../views/games/cup.tsx";
import { currentStage } from "../../views/stages.tsx";
import { Standings } from "../../views/standings/standings.tsx";
import { formatPoints } from "../../views/words.ts";
import { useDesk } from "../context.ts";
import { RecentChanges } from "../pages/history.tsx";
import { Roster } from "../players/roster.tsx";
import { Claims } from "../results/claims.tsx";
import { openMatch } from "../results/match-dialog.tsx";
import { OpenTables } from "../results/open-tables.tsx";
import { Plan } from "../setup/plan.tsx";
import { ClockCard } from "./clock-card.tsx";
import { NextStep } from "./next-step.tsx";
import { NoShows } from "./no-shows.tsx";
import { DraftEditor, RoundEditor } from "./pairing-editor.tsx";
import { Stations } from "./stations.tsx";
import { Ties } from "./ties.tsx";

/** Showing the leaders has the server rank the whole field after every result. */
const MOST_WITH_LEADERS = 2000;
/** A larger bracket needs the width of the Matches page. */
const MOST_WITH_BRACKET = 16;

/** The one screen of the day: what to do next, and whatever that step needs. */
export function Now() {
  const { overview } = useDesk();
  const { action } = overview.next;
  const stage = currentStage(overview.stages);
  const round = `${stage.number}.${stage.currentRound}`;
  const [editing, setEditing] = useState<string | null>(null);
  const playing = action === "play";
  const byHand = playing && editing === round;

  if (stage.options.game && overview.status !== "registration" && action !== "lots") {
    return (
      <>
        <NextStep onEditRound={() => setEditing(round)} />
        <Cup event={overview} />
      </>
    );
  }
  return (
    <>
      <NextStep onEditRound={() => setEditing(round)} />
      <div className="with-aside">
        <div className="stack">
          <Claims />
          {action === "pair" && <NoShows stage={stage} />}
          {action === "publish" ? <DraftEditor /> : overview.status === "registration" && <Roster />}
          {["lots", "next-stage", "none"].includes(action) && <Ties />}
          {byHand && (
            <RoundEditor
              stage={stage}
              done={
                <Button variant="primary" onClick={() => setEditing(null)}>
                  Done
                </Button>
              }
            />
          )}
          {playing && !byHand && <OpenTables />}
          {playing && stage.knockout && stage.entrants <= MOST_WITH_BRACKET && (
            <EventBracket event={overview} onSelect={openMatch} />
          )}
          {overview.status !== "registration" && !playing && action !== "publish" && (
            <Standings event={overview} />
          )}
        </div>
        <aside className="stack">
          {playing && overview.tables !== null && <Stations />}
          {overview.status === "running" && <ClockCard />}
          {playing &&
            !stage.knockout &&
            stage.groups.length <= 1 &&
            overview.players <= MOST_WITH_LEADERS && <Leaders stage={stage.number} />}
          {overview.status === "registration" && (
            <section className="card stack">
              <h2>The plan</h2>
              <Plan stages={overview.stages} />
            </section>
          )}
          <RecentChanges />
        </aside>
      </div>
    </>
  );
}

function Leaders({ stage }: { stage: number }) {
  const { id, params } = useDesk();
  const { data } = useQuery("GET /api/tournaments/:id/standings", { params, query: { stage, limit: 5 } });
  if (!data?.some((row) => row.points !== 0)) return null;
  return (
    <section className="card stack tight">
      <div className="row spread">
        <h2>Leaders</h2>
        <Link className="small" to={`/desk/${id}/standings`}>
          Full table
        </Link>
      </div>
      <ol className="plain leaders">
        {data.map(({ player, rank, points }) => (
          <li key={player.id}>
            <span className="muted">{rank}</span>
            <Name>{player.name}</Name>
            <strong>{formatPoints(points)}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
