import type { CrosstablePage } from "../../../api/types.ts";
import type { Crosstable, Player, StageSummary } from "../../../engine/views/types.ts";
import { classes, Table } from "../../ui/index.ts";
import { OUTCOME_WORDS } from "../player/match-history.tsx";
import { RowLink } from "../row-link.tsx";
import { tiebreakColumns } from "../standings/columns.ts";
import { ColumnCells, ColumnHeadings } from "../standings/standings-table.tsx";
import { formatChange, formatPoints, sideWords } from "../words.ts";
import "./crosstable.css";

type Row = CrosstablePage["rows"][number] & Partial<Pick<Crosstable["rows"][number], "fide">>;
type Cell = Row["cells"][number];

/** A round robin of more than this many is shown round by round, like a Swiss. */
const LARGEST_SQUARE = 32;

const UNPLAYED = {
  "forfeit-win": "Won by forfeit",
  "forfeit-loss": "Lost by forfeit",
  "pairing-bye": "Bye",
  "full-bye": "Full-point bye",
  "half-bye": "Half-point bye",
  "zero-bye": "Absent",
};

function describeCell(cell: Cell, stage: StageSummary): string {
  const against = cell.against ? ` against ${cell.against.name}` : "";
  if (cell.kind !== "played") return UNPLAYED[cell.kind] + against;
  const side = cell.side !== null && sideWords(stage)?.[cell.side];
  return `${OUTCOME_WORDS[cell.outcome]} ${cell.scored}–${cell.conceded}${against}${side ? `, ${side}` : ""}`;
}

function cellResult(cell: Cell, stage: StageSummary): string {
  if (cell.kind === "forfeit-win" || cell.kind === "forfeit-loss")
    return cell.kind === "forfeit-win" ? "+" : "−";
  const byScore = cell.kind === "played" && (stage.rules.scoring !== "result" || stage.options.game);
  return byScore ? `${formatPoints(cell.scored)}–${formatPoints(cell.conceded)}` : formatPoints(cell.points);
}

/** A game that was not played has neither a side nor a tint. */
function Game({ cell, stage, square }: { cell: Cell; stage: StageSummary; square: boolean }) {
  const played = cell.kind === "played";
  const side = played && cell.side !== null ? sideWords(stage)?.[cell.side][0].toLowerCase() : "";
  const opponent = cell.opponent === null ? (cell.kind === "zero-bye" ? "–" : "bye") : cell.opponent + 1;
  const words = describeCell(cell, stage);
  return (
    <span
      className={classes("game", played ? `outcome ${cell.outcome}` : "muted")}
      role="img"
      aria-label={words}
      title={words}
    >
      {!square && (
        <span>
          {opponent}
          {side}
        </span>
      )}
      <b>{cellResult(cell, stage)}</b>
    </span>
  );
}

function FideFigures({ row: { fide } }: { row: Row }) {
  const change = fide && fide.games > 0 ? fide.change : null;
  return (
    <>
      <td className="num muted">{fide?.performance ?? "–"}</td>
      <td className="num muted">{change === null ? "–" : formatChange(change)}</td>
    </>
  );
}

interface GridProps {
  label: string;
  stage: StageSummary;
  page: CrosstablePage;
  /** Whether the page holds every row of its table. */
  whole: boolean;
  highlight?: string | null;
  onSelect?: (player: Player) => void;
}

/** All against all as a square; a Swiss round by round, each game naming the opponent's row. */
export function CrosstableGrid({ label, stage, page, whole, highlight, onSelect }: GridProps) {
  const rows: Row[] = page.rows;
  const square = !stage.swiss && whole && rows.length <= LARGEST_SQUARE;
  const headings = Array.from({ length: square ? rows.length : page.rounds }, (_, index) => index + 1);
  const tiebreaks = tiebreakColumns(rows);
  const rated = rows.some(({ player }) => player.rating !== undefined);
  const fide = rated && rows.some((row) => row.fide);
  const gamesUnder = (row: Row, heading: number) =>
    row.cells.filter((cell) => (square ? cell.opponent === heading - 1 : cell.round === heading));
  return (
    <Table label={label} className="rows crosstable">
      <thead>
        <tr>
          <th className="num">No.</th>
          <th className="who">Name</th>
          {rated && <th className="num">Rating</th>}
          {headings.map((heading) => (
            <th key={heading} className="games">
              {square ? heading : `R${heading}`}
            </th>
          ))}
          <th className="num">Pts</th>
          <th className="num">Place</th>
          <ColumnHeadings columns={tiebreaks} />
          {fide && (
            <th className="num">
              <abbr title="Performance rating">Perf.</abbr>
            </th>
          )}
          {fide && (
            <th className="num">
              <abbr title="Rating change, with K = 20, or 10 from 2400">+/−</abbr>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player.id} className={classes(row.player.id === highlight && "mine")}>
            <td className="num muted">{row.index + 1}</td>
            <th scope="row" className="who">
              <RowLink onSelect={onSelect && (() => onSelect(row.player))}>{row.player.name}</RowLink>
            </th>
            {rated && <td className="num muted">{row.player.rating}</td>}
            {headings.map((heading) => (
              <td key={heading} className={classes("games", square && heading === row.index + 1 && "self")}>
                {gamesUnder(row, heading).map((cell) => (
                  <Game key={cell.match ?? cell.round} {...{ cell, stage, square }} />
                ))}
              </td>
            ))}
            <td className="num strong">{formatPoints(row.points)}</td>
            <td className="num">{row.rank}</td>
            <ColumnCells columns={tiebreaks} row={row} />
            {fide && <FideFigures row={row} />}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function CrosstableKey({ stage }: { stage: StageSummary }) {
  const sides = sideWords(stage)
    ?.map((word) => `${word[0].toLowerCase()} ${word}`)
    .join(", ");
  return (
    <p className="small muted">
      {stage.swiss &&
        `Each game shows the opponent’s number${sides ? `, the side (${sides})` : ""} and the result. `}
      + and − are forfeits. Games that were not played have no colour.
      {stage.rules.name?.startsWith("fide") && " Rating changes assume K = 20, or 10 from 2400."}
    </p>
  );
}
