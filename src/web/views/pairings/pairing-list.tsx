import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { Badge, classes } from "../../ui/index.ts";
import { Spoken } from "../spoken.tsx";
import {
  describeMatch,
  groupName,
  hasWon,
  isChess,
  roundName,
  sideName,
  sideOf,
  sideScore,
  tableWord,
} from "../words.ts";
import "./pairings.css";

interface ListProps {
  stage: StageSummary;
  matches: readonly Match[];
  highlight?: string | null;
  /** The id of the match that is being shown elsewhere on the page. */
  current?: string;
  onSelect?: (match: Match) => void;
}

/** Pairings by table. Where there is room the two sides face each other; otherwise one is above the other. */
export function PairingList({ matches, ...rest }: ListProps) {
  return (
    <ol className="plain pairings">
      {matches.map((match) => (
        <li key={match.id}>
          <Pairing match={match} {...rest} />
        </li>
      ))}
    </ol>
  );
}

function Pairing({
  match,
  stage,
  highlight,
  current,
  onSelect,
}: Omit<ListProps, "matches"> & { match: Match }) {
  const className = classes(
    "pairing",
    match.status,
    match.bye && "bye",
    sideOf(match, highlight) >= 0 && "mine",
  );
  const table = match.table === null ? "" : `${tableWord(stage)} ${match.table}: `;
  const label = table + describeMatch({ ...match, table: null }) + (match.manual ? ", paired by hand" : "");
  const content = (
    <>
      <span className="pairing-table">
        {match.table ?? (match.number === null ? "" : `#${match.number}`)}
      </span>
      <PairedSide match={match} index={0} chess={isChess(stage)} />
      <span className="pairing-versus">{match.bye ? "" : sideScore(match, 0) ? "–" : "v"}</span>
      <PairedSide match={match} index={1} chess={isChess(stage)} />
      <span className="pairing-notes">
        {match.manual && <Badge tone="warn">By hand</Badge>}
        {match.status === "playing" && <Badge tone="accent">In play</Badge>}
        {match.status === "void" && <Badge>Not played</Badge>}
        {match.group !== null && <span>{groupName(match.group)}</span>}
        {stage.knockout && <span>{roundName(stage.rounds, match)}</span>}
      </span>
    </>
  );
  if (!onSelect) {
    return (
      <div className={className} role="img" aria-label={label}>
        {content}
      </div>
    );
  }
  return (
    <button
      type="button"
      className={className}
      aria-current={match.id === current || undefined}
      onClick={() => onSelect(match)}
    >
      <Spoken as={label}>{content}</Spoken>
    </button>
  );
}

/** A game that was not played has no colours. */
export const hasColours = ({ bye, result }: Match): boolean => !bye && !(result && "forfeit" in result);

export function Piece({ side }: { side: number }) {
  return <span className={side === 0 ? "piece white" : "piece black"} />;
}

function PairedSide({ match, index, chess }: { match: Match; index: number; chess: boolean }) {
  const side = match.sides[index];
  const outcome = match.winner && !match.bye && (hasWon(match, side) ? "won" : "lost");
  return (
    <span className={classes("pairing-side", index === 0 ? "first" : "second", side.state, outcome)}>
      {chess && hasColours(match) && <Piece side={index} />}
      <bdi className="name">{sideName(side)}</bdi>
      {side.player?.rating !== undefined && (
        <span className="pairing-rating">{Math.round(side.player.rating)}</span>
      )}
      <span className="pairing-score">{sideScore(match, index)}</span>
    </span>
  );
}
