import type { ReactNode } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Board, Match } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { useIdentity } from "../../client/sign-in.ts";
import { Button, classes, Empty, Loaded, Name } from "../../ui/index.ts";
import { roundName, scoreLine, sideName, sideOf, sideScore } from "../words.ts";
import { BOARDS, type GameLook } from "./boards.ts";
import { useFinishedGame, useMoves } from "./use-play.ts";
import "./games.css";

interface GameBoardProps {
  event: Overview;
  matchId: string;
  /** Shown under the announcement once the match is over. */
  after?: ReactNode;
}

/** One match, played or watched live. The key that this browser holds decides who may move. */
export function GameBoard({ event, matchId, after }: GameBoardProps) {
  const query = useQuery("GET /api/tournaments/:id/matches/:matchId/board", {
    params: { id: event.id, matchId },
  });
  return (
    <Loaded query={query}>
      {(board) => {
        const look = BOARDS[board.game];
        if (!look) return <Empty title={`There is no board for ${board.game} in this app`} />;
        return <Series key={matchId} {...{ event, board, look, after }} />;
      }}
    </Loaded>
  );
}

function announcement(
  { match, toMove }: Board,
  shown: number | null,
  viewer: string | null | undefined,
): ReactNode {
  const nameOf = (id: string | null) => <Name>{match.sides[sideOf(match, id)]?.player?.name}</Name>;
  const last = shown === null || shown === match.games.length - 1;
  if (match.status === "done" && last) {
    if (!match.winner) return "The match is over";
    return (
      <>
        {nameOf(match.winner.id)} wins the match {scoreLine(match, sideOf(match, match.winner.id))}
      </>
    );
  }
  if (shown !== null) {
    const { winner, set } = match.games[shown];
    const game = match.games.slice(0, shown + 1).filter((earlier) => earlier.set === set).length;
    return winner === null ? (
      `Game ${game} is drawn`
    ) : (
      <>
        {nameOf(winner)} wins game {game}
      </>
    );
  }
  if (toMove === null) return "Waiting for both players";
  return toMove === viewer ? "Your move" : <>{nameOf(toMove)} to move</>;
}

function Series({
  event,
  board,
  look,
  after,
}: Omit<GameBoardProps, "matchId"> & { board: Board; look: GameLook }) {
  const identity = useIdentity(event.id).data;
  const { shown, pick, resume } = useFinishedGame(board);
  const position = useMoves(event.id, board, identity);
  const { match } = board;
  const over = match.status === "done";
  const opener = shown === null ? board.opener : board.earlier[shown].opener;
  const seats = match.sides.map((side, index) => (
    <div
      key={side.player?.id ?? side.source.label}
      className={classes("seat", shown === null && sideOf(match, board.toMove) === index && "to-move")}
    >
      {opener !== null && look.Mark && <look.Mark player={side.player?.id === opener ? 0 : 1} />}
      <Name>{sideName(side)}</Name>
      {board.computers[index] && <span className="small muted">Computer</span>}
    </div>
  ));
  return (
    <div className="series">
      <h2 className="eyebrow">{roundName(event.stages[match.stage - 1].rounds, match)}</h2>
      <div className="scoreboard">
        {seats[0]}
        <p className="series-score">
          <span className="visually-hidden">Games won: </span>
          {sideScore(match, 0) || 0}–{sideScore(match, 1) || 0}
        </p>
        {seats[1]}
      </div>
      <Games match={match} reviewable={board.earlier.length} shown={shown} onPick={pick} />
      <p className={classes("announcement", over && "over")} role="status">
        {announcement(board, shown, identity?.player)}
      </p>
      <look.Board {...(shown === null ? position : { moves: board.earlier[shown].moves })} />
      <div className="series-after">
        {over ? after : shown !== null && <Button onClick={resume}>Next game</Button>}
      </div>
    </div>
  );
}

interface GamesProps {
  match: Match;
  reviewable: number;
  shown: number | null;
  onPick: (game: number) => void;
}

/** The games of the latest set. Each points to the side that won it, and brings its board back. */
function Games({ match, reviewable, shown, onPick }: GamesProps) {
  const latest = match.games.at(-1)?.set ?? 1;
  const inLatest = match.games.filter((game) => game.set === latest);
  const afresh =
    match.status !== "done" &&
    inLatest.length === match.bestOf &&
    inLatest.every((game) => game.winner === null);
  const set = afresh && shown === null ? latest + 1 : latest;
  const games = match.games.map((game, index) => ({ ...game, index })).filter((game) => game.set === set);
  const numbers = Array.from({ length: Math.max(match.bestOf, games.length) }, (_, index) => index + 1);
  return (
    <div className="row">
      {set > 1 && <span className="small muted">Set {set}</span>}
      {numbers.map((number) => {
        const game = games.at(number - 1);
        if (!game)
          return (
            <span key={number} className="game-chip" aria-hidden="true">
              {number}
            </span>
          );
        const side = sideOf(match, game.winner);
        const words = `Game ${number}: ${side < 0 ? "drawn" : `won by ${sideName(match.sides[side])}`}`;
        return (
          <button
            key={number}
            type="button"
            className={classes("game-chip", side < 0 ? "drawn" : "decided")}
            aria-label={words}
            title={words}
            aria-pressed={game.index === shown}
            disabled={game.index >= reviewable}
            onClick={() => onPick(game.index)}
          >
            {["1–0", "0–1"][side] ?? "="}
          </button>
        );
      })}
    </div>
  );
}
