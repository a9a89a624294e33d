import { useEffect, useRef, useState } from "react";
import type { Identity } from "../../../api/types.ts";
import type { Match, Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { useIdentity } from "../../client/sign-in.ts";
import { Button, Empty, LinkButton, Loaded } from "../../ui/index.ts";
import { attempt } from "../attempt.ts";
import { PairingList } from "../pairings/pairing-list.tsx";
import { PlayerDialog } from "../player/player-dialog.tsx";
import { movesForAll, runsTheEvent } from "../roles.ts";
import { currentStage, type EventProps, openedStages } from "../stages.tsx";
import { useHonours, useQualifying } from "../standings/qualifying.tsx";
import { StandingsTable } from "../standings/standings-table.tsx";
import { isOpen } from "../words.ts";
import { LONGEST_LIST, nextOnBoard, useFeatured, useOpenMatches } from "./featured.tsx";
import { GameBoard } from "./game-board.tsx";
import { ResetCup } from "./reset-cup.tsx";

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
            <div className="row">
              <Button variant="primary" onClick={advance}>
                Start play
              </Button>
              <LinkButton to={`/desk/${event.id}/players`}>Change the players</LinkButton>
            </div>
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

/** The open matches that need a person. Those between two computers are played as soon as they are due. */
function useMatchesForPeople(id: string, identity: Identity | undefined): Match[] | undefined {
  const open = useOpenMatches(id, identity?.player);
  const atTheDesk = movesForAll(identity);
  const { data: entries } = useQuery(
    "GET /api/tournaments/:id/players",
    atTheDesk ? { params: { id } } : null,
    { live: false },
  );
  const computers = new Set(entries?.filter((entry) => entry.computer).map((entry) => entry.id));
  const isUnattended = ({ sides }: Match) => sides.every(({ player }) => player && computers.has(player.id));
  const due = open?.find(isUnattended)?.id;
  useEffect(() => {
    if (due) void attempt(id, { type: "play-computers" });
  }, [id, due]);
  return !identity || (atTheDesk && !entries) ? undefined : open?.filter((match) => !isUnattended(match));
}

function Arena({ event, highlight }: EventProps) {
  const identity = useIdentity(event.id).data;
  const stage = currentStage(event.stages);
  const round = stage.knockout ? undefined : Math.max(1, stage.currentRound);
  const listed = useQuery("GET /api/tournaments/:id/matches", {
    params: { id: event.id },
    query: { stage: stage.number, round, limit: LONGEST_LIST },
  });
  const open = useMatchesForPeople(event.id, identity);

  // A spectator is led from match to match. For those who play, a match stays on the board until they move on.
  const plays = movesForAll(identity) || Boolean(identity?.player);
  const { featured, moveOn } = useFeatured(plays ? undefined : open, highlight);
  const [chosen, setChosen] = useState<{ id: string; byHand: boolean }>();
  const upcoming = nextOnBoard(open?.filter(({ id }) => id !== chosen?.id) ?? [], highlight);
  const fallback = upcoming ?? listed.data?.find(isOpen) ?? listed.data?.at(-1);
  if (plays && !chosen && open && fallback) setChosen({ id: fallback.id, byHand: false });
  const shown = chosen?.id ?? featured ?? (open && fallback?.id);
  const arena = useRef<HTMLDivElement>(null);

  function choose({ id }: Match): void {
    setChosen({ id, byHand: true });
    arena.current?.scrollIntoView({ block: "nearest" });
  }
  const offer = (match: Match | undefined) =>
    match && (
      <Button variant="primary" onClick={() => choose(match)}>
        Next match
      </Button>
    );

  return (
    <>
      <div ref={arena} className="card arena">
        {shown && (
          <GameBoard
            event={event}
            matchId={shown}
            autoFocus={chosen?.byHand}
            after={chosen ? offer(upcoming) : moveOn}
            gone={<Empty title="That match has been taken back" action={chosen ? offer(fallback) : moveOn} />}
          />
        )}
      </div>
      <section className="card flush">
        <h2 className="group-name">{round ? `Round ${round}` : stage.name}</h2>
        <Loaded query={listed}>
          {(matches) => <PairingList {...{ stage, matches, highlight }} current={shown} onSelect={choose} />}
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
