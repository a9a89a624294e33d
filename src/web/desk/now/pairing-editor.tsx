import { type ReactNode, useState } from "react";
import type { Command } from "../../../engine/tournament/commands.ts";
import type { Match, Player, StageSummary } from "../../../engine/views/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Badge, Button, Empty, Loaded, Name, Notice, Pager, Search } from "../../ui/index.ts";
import { MatchDialog as Reasons } from "../../views/pairings/match-dialog.tsx";
import { currentStage, groupName } from "../../views/stages.tsx";
import { describeMatch, formatPoints, sideWords } from "../../views/words.ts";
import { useAction } from "../commands/action.ts";
import { execute } from "../commands/review.tsx";
import { closeDialog, openDialog, useDesk } from "../context.ts";
import { PlayerPicker } from "../players/player-picker.tsx";
import { TableChip } from "../results/match-list.tsx";

const PAGE = 100;
/** Scores are shown beside the names while the whole table is cheap to fetch. */
const MOST_WITH_SCORES = 1000;

export function DraftEditor() {
  const { params } = useDesk();
  const { query, search, pager } = usePaging(PAGE);
  const draft = useQuery("GET /api/tournaments/:id/draft", { params, query });
  return (
    <Loaded query={draft}>
      {(data) =>
        data && (
          <>
            {data.notes.map((note) => (
              <Notice key={note} tone="warn">
                {note}
              </Notice>
            ))}
            <Editor
              title={`Draft of round ${data.round}`}
              matches={data.matches}
              unpaired={data.unpaired}
              tools={<Search label="Find a player" {...search} />}
              pager={<Pager {...pager} total={draft.total} />}
            />
          </>
        )
      }
    </Loaded>
  );
}

/** The same changes on a published round, for the tables that have no result yet. */
export function RoundEditor({ stage, done }: { stage: StageSummary; done: ReactNode }) {
  const { params } = useDesk();
  const { query, search, pager } = usePaging(PAGE);
  const round = useQuery("GET /api/tournaments/:id/matches", {
    params,
    query: { ...query, stage: stage.number, round: stage.currentRound },
  });
  return (
    <Loaded query={round}>
      {(matches) => (
        <Editor
          title={`Changing round ${stage.currentRound}`}
          matches={matches.filter(
            (match) => match.bye || match.status === "ready" || match.status === "playing",
          )}
          tools={
            <>
              <Search label="Find a player" {...search} />
              {done}
            </>
          }
          pager={<Pager {...pager} total={round.total} />}
        />
      )}
    </Loaded>
  );
}

interface EditorProps {
  title: string;
  matches: Match[];
  /** Known for a draft only. */
  unpaired?: Player[];
  tools: ReactNode;
  pager: ReactNode;
}

function Editor({ title, matches, unpaired, tools, pager }: EditorProps) {
  const { params, overview } = useDesk();
  const stage = currentStage(overview.stages);
  const [chosen, setChosen] = useState<Player[]>([]);
  const scored = overview.players <= MOST_WITH_SCORES && stage.currentRound > 0;
  const standings = useQuery(
    "GET /api/tournaments/:id/standings",
    scored ? { params, query: { stage: stage.number } } : null,
  );
  const points = new Map(standings.data?.map((row) => [row.player.id, row.points]));
  const isChosen = ({ id }: Player) => chosen.some((other) => other.id === id);
  const toggle = (player: Player) =>
    setChosen(isChosen(player) ? chosen.filter(({ id }) => id !== player.id) : [...chosen, player]);
  const chip = (player: Player) => (
    <Button
      key={player.id}
      variant="quiet"
      className="player-chip"
      aria-pressed={isChosen(player)}
      onClick={() => toggle(player)}
    >
      <Name>{player.name}</Name>
      {player.rating !== undefined && <span className="small wide-only">{player.rating}</span>}
      {points.has(player.id) && (
        <span className="small">
          <strong>{formatPoints(points.get(player.id) ?? 0)}</strong>
        </span>
      )}
    </Button>
  );
  const words = sideWords(stage);

  return (
    <section className="card flush">
      <div className="card-head row">
        <div className="line-text">
          <h2>{title}</h2>
          <span className="small muted">
            {words && `${words[0]} is on the left. `}Select players to change their pairing.
          </span>
        </div>
        {tools}
      </div>
      <ul className="plain">
        {matches.map((match) => (
          <li key={match.id} className="pair">
            <TableChip match={match} />
            {match.sides.map(({ player }) =>
              player ? (
                chip(player)
              ) : (
                <span key="bye" className="muted no-player">
                  Bye
                </span>
              ),
            )}
            <span className="marks">
              {match.manual && <Badge tone="info">By hand</Badge>}
              {match.group !== null && <Badge>{groupName(match.group)}</Badge>}
            </span>
            <Button
              variant="quiet"
              size="small"
              icon="info"
              className="why"
              aria-label={`Why this pairing: ${describeMatch(match)}`}
              onClick={() => openDialog(<Reasons event={overview} match={match} onClose={closeDialog} />)}
            />
          </li>
        ))}
      </ul>
      {matches.length === 0 && <Empty title="No tables here">Select two players and pair them.</Empty>}
      {pager}
      {unpaired?.length !== 0 && (
        <div className="card-foot stack tight">
          {unpaired && <h3 className="eyebrow">Not playing this round ({unpaired.length})</h3>}
          {unpaired && <div className="row">{unpaired.slice(0, PAGE).map(chip)}</div>}
          {(!unpaired || unpaired.length > PAGE) && (
            <PlayerPicker label="Select someone who has no table" onPick={toggle} />
          )}
        </div>
      )}
      {chosen.length > 0 && <Changes chosen={chosen} onDone={() => setChosen([])} />}
    </section>
  );
}

function Changes({ chosen, onDone }: { chosen: Player[]; onDone: () => void }) {
  const { id } = useDesk();
  const { busy, error, perform } = useAction();
  const players = chosen.map(({ id }) => id);
  const offers: [string, Command | false][] = [
    ["Give the bye", players.length === 1 && { type: "give-bye", player: players[0] }],
    ["Swap them", players.length === 2 && { type: "swap", players }],
    ["Pair them together", players.length === 2 && { type: "force-pair", players }],
    [
      players.length === 1 ? "Pair this table again" : "Pair their tables again",
      { type: "re-pair", players },
    ],
  ];
  return (
    <div className="selection stack tight">
      <div className="row">
        <strong className="line-text">
          <Name>{chosen.map(({ name }) => name).join(", ")}</Name>
        </strong>
        <div className="row">
          {offers.map(
            ([label, command]) =>
              command && (
                <Button
                  key={label}
                  disabled={busy}
                  onClick={() => perform(() => execute(id, command).then(onDone))}
                >
                  {label}
                </Button>
              ),
          )}
          <Button variant="quiet" icon="close" aria-label="Select nobody" onClick={onDone} />
        </div>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
    </div>
  );
}
