import type { Seat } from "../../../api/types.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { Badge, classes, Name, Table } from "../../ui/index.ts";
import { RowLink } from "../row-link.tsx";
import { isChess, scoreLine, sideName, sideWords, tableWord } from "../words.ts";
import { hasColours, Piece } from "./pairing-list.tsx";

interface SeatTableProps {
  stage: StageSummary;
  seats: readonly Seat[];
  highlight?: string | null;
  onSelect?: (match: Match) => void;
}

/** Pairings by name: a line for each player. */
export function SeatTable({ stage, seats, highlight, onSelect }: SeatTableProps) {
  const words = sideWords(stage);
  return (
    <Table label="Pairings by name" className="rows seats">
      <thead>
        <tr>
          <th>Name</th>
          <th className="num">{tableWord(stage)}</th>
          {words && <th className="seat-side">Side</th>}
          <th>Opponent</th>
          <th className="num wide-only">Result</th>
        </tr>
      </thead>
      <tbody>
        {seats.map(({ player, side, match }) => (
          <tr key={`${match.id} ${side}`} className={classes(player.id === highlight && "mine")}>
            <th scope="row">
              <RowLink onSelect={onSelect && (() => onSelect(match))}>{player.name}</RowLink>
            </th>
            <td className="num strong">{match.table ?? "–"}</td>
            {words && (
              <td className="seat-side">
                {hasColours(match) && isChess(stage) && <Piece side={side} />}{" "}
                {hasColours(match) && (
                  <span className={classes(isChess(stage) && "spelt-out")}>{words[side]}</span>
                )}
              </td>
            )}
            <td>
              <Name>{sideName(match.sides[1 - side])}</Name>{" "}
              {match.manual && <Badge tone="warn">By hand</Badge>}
            </td>
            <td className="num wide-only">{scoreLine(match, side)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
