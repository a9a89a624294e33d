import { type ReactNode, useEffect, useRef } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Board, Match } from "../../../engine/views/types.ts";
import { useIdentity } from "../../client/sign-in.ts";
import { Button, classes, Empty, Loaded, Name } from "../../ui/index.ts";
import { roundName, sideName, sideOf, sideScore } from "../words.ts";
import { BOARDS, type GameLook } from "./boards.ts";
import { useBoard, useFinishedGame, useMoves } from "./use-play.ts";
import "./games.css";

interface GameBoardProps {
  event: Overview;
  matchId: string;
  /** Shown under the board once the match is over. */
  after?: ReactNode;
  /** Shown in place of the board if the match is no more, as after an undo. */
  gone?: ReactNode;
  /** Puts the keyboard on the board when it appears. */
  autoFocus?: boolean;
  /** Nobody moves here, whatever key this browser holds. */
  readOnly?: boolean;
}

/** One match, played or watched live. The key that this browser holds decides who may move. */
export function GameBoard({ matchId, gone, ...rest }: GameBoardProps) {
  const query = useBoard(rest.event.id, matchId);
  if (gone && query.error?.status === 404) return gone;
  return (
    <Loaded query={query}>
      {(board) => {
        const look = BOARDS[board.game];
        if (!look) return <Empty title={`There is no board for ${board.game} in this app`} />;
        return <Series key={matchId} {...rest} board={board} look={look} />;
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
    const side = sideOf(match, match.winner.id);
    return (
      <>
        {nameOf(match.winner.id)} wins the match {sideScore(match, side)}–{sideScore(match, 1 - side)}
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

/** Why a match with a level score has a winner, or why it goes on after a whole set. */
function ruling({ match }: Board, shown: number | null): string | null {
  const set = match.games.filter((game) => game.set === match.games.at(-1)?.set);
  const first = set.findIndex((game) => game.winner !== null);
  if (match.status !== "done") {
    const afresh = shown === match.games.length - 1 && set.length === match.bestOf && first < 0;
    return afresh ? "Every game was drawn, so a new set begins." : null;
  }
  if (!match.winner || sideScore(match, 0) !== sideScore(match, 1)) return null;
  if (first < 0) return "No game was won, so it was settled by lot or by the organiser.";
  return set[first].winner === match.winner.id
    ? `Level on games, so the first game won decides: game ${first + 1}.`
    : null;
}

const focusBoard = (within: HTMLElement | null) =>
  within?.querySelector<HTMLElement>('button:enabled:not([tabindex="-1"])')?.focus({ preventScroll: true });

function Series(props: Omit<GameBoardProps, "matchId"> & { board: Board; look: GameLook }) {
  const { event, board, look, after, autoFocus, readOnly } = props;
  const keyHolder = useIdentity(event.id).data;
  const identity = readOnly ? undefined : keyHolder;
  const { shown, reviewing, pick, resume } = useFinishedGame(board);
  const position = useMoves(event.id, board, identity);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (autoFocus) focusBoard(table.current);
  }, [autoFocus]);
  function playOn(): void {
    resume();
    focusBoard(table.current);
  }

  const { match } = board;
  const over = match.status === "done";
  const reason = ruling(board, shown);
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
      <div ref={table} className="series-board">
        <look.Board {...(shown === null ? position : { moves: board.earlier[shown].moves })} />
      </div>
      <div className="series-after">
        {reason && <p className="muted">{reason}</p>}
        {over && after}
        {!over && shown !== null && !readOnly && (
          <Button onClick={playOn}>{reviewing ? "Back to the game" : "Next game"}</Button>
        )}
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
        const score = ["1–0", "0–1"][side] ?? "=";
        const words = `Game ${number}: ${side < 0 ? "drawn" : `${score}, won by ${sideName(match.sides[side])}`}`;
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
            {score}
          </button>
        );
      })}
    </div>
  );
}
