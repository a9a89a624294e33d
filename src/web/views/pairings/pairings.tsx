import { useState } from "react";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Empty, Search, Segments, Select } from "../../ui/index.ts";
import { Listing } from "../listing.tsx";
import { type EventProps, GroupFilter, openedStages, useStage } from "../stages.tsx";
import { tableWord } from "../words.ts";
import { MatchDialog } from "./match-dialog.tsx";
import { PairingList } from "./pairing-list.tsx";
import { SeatTable } from "./seat-table.tsx";

const PAGE = 50;

interface PairingsProps extends EventProps {
  /** In place of showing the match and its reasons. */
  onSelect?: (match: Match) => void;
}

/** A round's number; a knockout has no common rounds, so there it is what is to play or has been played. */
export type RoundChoice = number | "open" | "done";

export function roundChoices(stage: StageSummary): [RoundChoice, string][] {
  if (stage.knockout)
    return [
      ["open", "To play"],
      ["done", "Results"],
    ];
  const rounds = stage.rounds.filter(({ round }) => !stage.swiss || round <= stage.currentRound);
  return rounds.map(({ round, name }) => [round, name]);
}

export function currentRound(stage: StageSummary): RoundChoice {
  if (stage.knockout) return stage.open > 0 ? "open" : "done";
  return Math.max(1, stage.currentRound);
}

export function matchFilter(stage: StageSummary, round: RoundChoice) {
  const which = round === "open" ? { open: true } : round === "done" ? { status: round } : { round };
  return { stage: stage.number, ...which };
}

/** The pairings of any round, by table or by name, live. */
export function Pairings(props: PairingsProps) {
  if (openedStages(props.event).length > 0) return <OpenPairings {...props} />;
  return <Empty title="No pairings yet">They appear here as soon as the first round is published.</Empty>;
}

function OpenPairings({ event, highlight, onSelect }: PairingsProps) {
  const { stage, stageChoice } = useStage(openedStages(event));
  const rounds = roundChoices(stage);
  // A new round takes everyone back to it, whatever they were looking at.
  const era = `${stage.number} ${currentRound(stage)}`;
  const [chosen, setChosen] = useState<{ era: string; round: RoundChoice }>();
  const round = chosen?.era === era ? chosen.round : currentRound(stage);
  const [wantsNames, setWantsNames] = useState(false);
  const byName = wantsNames && !stage.knockout;
  const [wantedGroup, setWantedGroup] = useState<string>();
  const group = stage.groups.find((name) => name === wantedGroup);
  const [shown, setShown] = useState<Match>();

  const paging = usePaging(PAGE, `${stage.number} ${round} ${group} ${byName}`);
  const target = {
    params: { id: event.id },
    query: { ...matchFilter(stage, round), group, ...paging.query },
  };
  const matches = useQuery("GET /api/tournaments/:id/matches", byName ? null : target);
  const seats = useQuery("GET /api/tournaments/:id/seats", byName ? target : null);
  const list = { stage, highlight, onSelect: onSelect ?? setShown };
  const roundChoice = {
    label: "Round",
    options: rounds,
    value: round,
    onChange: (to: RoundChoice) => setChosen({ era, round: to }),
  };

  return (
    <div className="stack">
      <div className="row toolbar">
        {stageChoice}
        {stage.knockout ? (
          <Segments {...roundChoice} />
        ) : (
          rounds.length > 0 && <Select hideLabel {...roundChoice} />
        )}
        <GroupFilter stage={stage} value={group} onChange={setWantedGroup} />
        {!stage.knockout && (
          <Segments
            label="Order"
            options={[
              [false, `By ${tableWord(stage).toLowerCase()}`],
              [true, "By name"],
            ]}
            value={byName}
            onChange={setWantsNames}
          />
        )}
        <Search label="Search the pairings" {...paging.search} />
      </div>
      {byName ? (
        <Listing query={seats} paging={paging} empty="No pairings yet">
          {(data) => (
            <div className="card flush">
              <SeatTable seats={data} {...list} />
            </div>
          )}
        </Listing>
      ) : (
        <Listing
          query={matches}
          paging={paging}
          empty={round === "done" ? "No results yet" : "Nothing to play now"}
        >
          {(data) => (
            <div className="card flush">
              <PairingList matches={data} {...list} />
            </div>
          )}
        </Listing>
      )}
      {!onSelect && <p className="small muted">Choose a pairing to see why it was made.</p>}
      {shown && <MatchDialog event={event} match={shown} onClose={() => setShown(undefined)} />}
    </div>
  );
}
