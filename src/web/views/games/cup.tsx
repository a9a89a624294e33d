import { useEffect, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Match, Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { useIdentity } from "../../client/sign-in.ts";
import { Button, Empty, Loaded } from "../../ui/index.ts";
import { attempt } from "../attempt.ts";
import { PairingList } from "../pairings/pairing-list.tsx";
import { PlayerDialog } from "../player/player-dialog.tsx";
import { movesForAll, runsTheEvent } from "../roles.ts";
import { currentStage, type EventProps, openedStages } from "../stages.tsx";
import { useHonours, useQualifying } from "../standings/qualifying.tsx";
import { StandingsTable } from "../standings/standings-table.tsx";
import { isOpen, sideOf } from "../words.ts";
import { GameBoard } from "./game-board.tsx";
import { ResetCup } from "./reset-cup.tsx";

const LONGEST_LIST = 32;

/** An event whose games are played in the page: the board, the pairings with their running scores, and the table. */
export function Cup({ event, highlight }: EventProps) {
  const organiser = runsTheEvent(useIdentity(event.id).data);
  const advance = () => attempt(event.id, { type: "advance" });
  if (event.status === "registration") {
    return (
      <Empty
        icon="grid"
        title="Play has not started"
        action={
          organiser && (
            <Button variant="primary" onClick={advance}>
              Start play
            </Button>
          )
        }
      >
        The board appears here with the first match.
      </Empty>
    );
  }
  return (
    <div className="cup">
      <Arena event={event} highlight={highlight} />
      <div className="stack">
        <League event={event} highlight={highlight} />
        {organiser && (
          <div className="row">
            {event.next.action === "next-stage" && (
              <Button variant="primary" onClick={advance}>
                Open the next stage
              </Button>
            )}
            <ResetCup event={event} />
          </div>
        )}
      </div>
    </div>
  );
}

/** Matches between two computers are played as soon as they are due. */
function useComputerMatches(event: Overview, open: readonly Match[]): void {
  const identity = useIdentity(event.id).data;
  const { id } = event;
  const { data: entries } = useQuery(
    "GET /api/tournaments/:id/players",
    movesForAll(identity) ? { params: { id } } : null,
    { live: false },
  );
  const computers = new Set(entries?.filter((entry) => entry.computer).map((entry) => entry.id));
  const unattended = open.find(({ sides }) =>
    sides.every(({ player }) => player && computers.has(player.id)),
  )?.id;
  useEffect(() => {
    if (unattended) void attempt(id, { type: "play-computers" });
  }, [id, unattended]);
}

function Arena({ event, highlight }: EventProps) {
  const identity = useIdentity(event.id).data;
  const stage = currentStage(event.stages);
  const params = { id: event.id };
  const round = stage.knockout ? undefined : Math.max(1, stage.currentRound);
  const listed = useQuery("GET /api/tournaments/:id/matches", {
    params,
    query: { stage: stage.number, round, limit: LONGEST_LIST },
  });
  const playable = useQuery("GET /api/tournaments/:id/matches", {
    params,
    query: { open: true, player: identity?.player ?? undefined, limit: LONGEST_LIST },
  });
  const open = playable.data ?? [];
  useComputerMatches(event, open);

  // A match stays on the board after it ends, until the viewer moves on.
  const [chosen, setChosen] = useState<string>();
  const others = open.filter((match) => match.id !== chosen);
  const upcoming = others.find((match) => sideOf(match, highlight) >= 0) ?? others.at(0);
  const fallback = upcoming ?? listed.data?.find(isOpen) ?? listed.data?.at(-1);
  if (chosen === undefined && fallback && playable.data && identity) setChosen(fallback.id);

  return (
    <>
      <div className="card arena">
        {chosen && (
          <GameBoard
            event={event}
            matchId={chosen}
            after={
              upcoming && (
                <Button variant="primary" onClick={() => setChosen(upcoming.id)}>
                  Next match
                </Button>
              )
            }
          />
        )}
      </div>
      <section className="card flush">
        <h2 className="group-name">{round ? `Round ${round}` : stage.name}</h2>
        <Loaded query={listed}>
          {(matches) => (
            <PairingList
              {...{ stage, matches, highlight }}
              current={chosen}
              onSelect={({ id }) => setChosen(id)}
            />
          )}
        </Loaded>
      </section>
    </>
  );
}

function League({ event, highlight }: EventProps) {
  const [stage] = openedStages(event);
  const standings = useQuery("GET /api/tournaments/:id/standings", {
    params: { id: event.id },
    query: { stage: stage.number, limit: LONGEST_LIST },
  });
  const qualifying = useQualifying(event, stage);
  const note = useHonours(event);
  const [asked, setAsked] = useState<Player>();
  return (
    <section className="card flush">
      <h2 className="group-name">{stage.name}</h2>
      <Loaded query={standings}>
        {(rows) => (
          <StandingsTable
            label="Table"
            {...{ stage, rows, highlight, note }}
            qualifying={qualifying(rows, 0)}
            onSelect={setAsked}
          />
        )}
      </Loaded>
      {asked && (
        <PlayerDialog
          event={event}
          player={asked}
          question="place"
          stage={stage.number}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}
