import { Fragment, type ReactNode } from "react";
import type { Player, StageSummary, Standing } from "../../../engine/views/types.ts";
import { Badge, Button, classes, Name, Table } from "../../ui/index.ts";
import { RowLink } from "../row-link.tsx";
import { type Column, columnsFor, isTrimmed, TRIMMED_COLUMNS } from "./columns.ts";
import { describeTiebreak } from "./tiebreak-names.ts";
import "./standings.css";

export interface StandingsTableProps {
  label: string;
  /** `null` for the places of the whole event. */
  stage: StageSummary | null;
  rows: readonly Standing[];
  highlight?: string | null;
  /** The ids of those in a qualifying place, and what the line under them says. */
  qualifying?: { players: ReadonlySet<string>; line: string | null };
  /** The rows come from different groups, so each shows its group in place of its rank. */
  acrossGroups?: boolean;
  /** Words beside a name, such as "Finalist". */
  note?: (row: Standing) => ReactNode;
  onSelect?: (player: Player) => void;
  onChances?: (player: Player) => void;
}

export function ColumnHeadings({ columns }: { columns: readonly Column[] }) {
  return columns.map(({ code, heading, title, minor }) => (
    <th key={code} className={classes("num", minor && "minor")}>
      <abbr title={title}>{heading}</abbr>
    </th>
  ));
}

/** The figure that puts a row below the one above stands out, unless it is simply the points. */
export function ColumnCells({ columns, row }: { columns: readonly Column[]; row: Standing }) {
  return columns.map(({ code, minor, cell }) => (
    <td
      key={code}
      className={classes(
        "num",
        minor && "minor",
        code === "PTS" ? "strong" : code === row.decidedBy ? "decides" : "muted",
      )}
    >
      {cell(row)}
    </td>
  ));
}

export function StandingsTable(props: StandingsTableProps) {
  const { label, stage, rows, highlight, qualifying, acrossGroups, note, onSelect, onChances } = props;
  const trimmed = acrossGroups && rows.some(isTrimmed);
  const columns = columnsFor(stage, rows).filter(({ code }) => !trimmed || TRIMMED_COLUMNS.has(code));
  const through = (row: Standing) => qualifying?.players.has(row.player.id) === true;
  const lastThrough = rows.findLastIndex(through);
  const shared = (index: number) =>
    [index - 1, index + 1].some((other) => rows[other]?.rank === rows[index].rank);
  return (
    <div className="standings">
      <Table label={label} className="rows">
        <thead>
          <tr>
            <th className="rank">{acrossGroups ? "Group" : <abbr title="Place">#</abbr>}</th>
            <th>Name</th>
            <ColumnHeadings columns={columns} />
            {onChances && (
              <th className="num">
                <span className="visually-hidden">Chances</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={row.player.id}>
              <tr className={classes(row.player.id === highlight && "mine", through(row) && "through")}>
                <td className="rank">
                  {!acrossGroups && shared(index) && <abbr title="Shared place">=</abbr>}
                  {acrossGroups ? row.group : row.rank}
                </td>
                <th scope="row">
                  <RowLink onSelect={onSelect && (() => onSelect(row.player))}>{row.player.name}</RowLink>{" "}
                  {row.player.club && (
                    <span className="club minor">
                      <Name>{row.player.club}</Name>
                    </span>
                  )}{" "}
                  {row.status !== "active" && (
                    <Badge>{row.status === "withdrawn" ? "Withdrawn" : "Disqualified"}</Badge>
                  )}{" "}
                  {note?.(row)}
                </th>
                <ColumnCells columns={columns} row={acrossGroups ? { ...row, ...row.acrossGroups } : row} />
                {onChances && (
                  <td className="num ask">
                    <Button
                      variant="quiet"
                      size="small"
                      aria-label={`Chances of ${row.player.name}`}
                      title="What do I need?"
                      onClick={() => onChances(row.player)}
                    >
                      <span>Chances</span>
                      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
                        <circle cx={12} cy={12} r={9} />
                        <circle cx={12} cy={12} r={4.5} />
                        <circle cx={12} cy={12} r={0.5} />
                      </svg>
                    </Button>
                  </td>
                )}
              </tr>
              {index === lastThrough && index < rows.length - 1 && qualifying?.line && (
                <tr className="cut-line">
                  <td colSpan={columns.length + (onChances ? 3 : 2)}>{qualifying.line}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

/** What the tie-break columns' codes stand for. */
export function TiebreakKey({ stage }: { stage: StageSummary }) {
  const codes = stage.rules.tiebreaks.filter((code) => !code.endsWith("PTS"));
  if (stage.knockout || codes.length === 0) return null;
  const named = codes.map((code) => {
    const label = describeTiebreak(code)?.label;
    return label ? `${label} (${code})` : code;
  });
  return <p className="small muted">Tie-breaks, in order: {named.join(", ")}.</p>;
}
