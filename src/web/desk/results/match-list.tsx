import { Fragment, memo } from "react";
import type { Match, Side, StageSummary } from "../../../engine/views/types.ts";
import { Badge, Button, classes, Name } from "../../ui/index.ts";
import { groupName } from "../../views/stages.tsx";
import { describeMatch, hasWon, isOpen, roundName, scoreLine, sideName } from "../../views/words.ts";
import { useDesk } from "../context.ts";
import { scoreChoices } from "./choices.ts";
import { openMatch } from "./match-dialog.tsx";
import { isWaiting, type Slip, useSlips } from "./outbox.ts";
import { report } from "./report.ts";

export function TableChip({ match }: { match: Match }) {
  const number = match.table ?? match.number;
  return (
    <span
      className={classes(
        "table-chip",
        match.table === null && "unplaced",
        match.status === "playing" && "in-play",
      )}
    >
      {number === null ? "–" : `${match.table === null ? "#" : ""}${number}`}
    </span>
  );
}

interface MatchListProps {
  matches: Match[];
  label: string;
  /** The id of the match whose number is being typed. */
  pointed?: string;
}

/** Matches as lines of a scoreboard, under a heading wherever the round changes. */
export function MatchList({ matches, label, pointed }: MatchListProps) {
  const { id, overview } = useDesk();
  const slips = new Map(
    useSlips(id)
      .filter(isWaiting)
      .map((slip) => [slip.match.id, slip]),
  );
  const headings = matches.map((match) => {
    if (overview.tables && match.table !== null) return "In play";
    const stage = overview.stages[match.stage - 1];
    const parts = [
      overview.stages.length > 1 && stage?.name,
      roundName(stage?.rounds ?? [], match),
      stage?.swiss && match.group !== null && groupName(match.group),
    ];
    return parts.filter(Boolean).join(" · ");
  });
  return (
    <ul className="plain match-list" aria-label={label}>
      {matches.map((match, index) => (
        <Fragment key={match.id}>
          {headings[index] !== headings[index - 1] && (
            <li className="eyebrow list-heading">{headings[index]}</li>
          )}
          {overview.stages[match.stage - 1] && (
            <MatchRow
              id={id}
              stage={overview.stages[match.stage - 1]}
              match={match}
              slip={slips.get(match.id)}
              pointed={match.id === pointed}
            />
          )}
        </Fragment>
      ))}
    </ul>
  );
}

function SideName({ match, side }: { match: Match; side: Side }) {
  return (
    <span className={classes("side", hasWon(match, side) && "won", !side.player && "muted")}>
      <Name>{sideName(side)}</Name>
      {side.player?.rating !== undefined && (
        <span className="small muted wide-only"> {side.player.rating}</span>
      )}
    </span>
  );
}

interface RowProps {
  id: string;
  match: Match;
  stage: StageSummary;
  slip: Slip | undefined;
  pointed: boolean;
}

const looksOf = ({ match, stage, slip, pointed }: RowProps) =>
  JSON.stringify([match, stage.options, stage.rules.scoring, slip?.token, slip?.state, pointed]);

/** Every result loads the list afresh, and a fast typist must not wait for a hundred rows that have not changed. */
const MatchRow = memo(Row, (before, after) => looksOf(before) === looksOf(after));

function Row({ id, match, stage, slip, pointed }: RowProps) {
  const result = slip?.command.type === "report" ? slip.command.result : match.result;
  const score = scoreLine({ ...match, result });
  const awaited = isOpen(match) && !result;
  const choices = awaited && !score && !stage.options.game ? scoreChoices(match, stage) : [];
  const prompt = stage.options.game ? "Play" : "Result";

  return (
    <li className={classes("match", choices.length > 0 && "has-choices", pointed && "pointed")}>
      <TableChip match={match} />
      <SideName match={match} side={match.sides[0]} />
      <span className="verdict">
        {choices.map((choice) => (
          <Button
            key={choice.keys}
            size="small"
            className="choice"
            aria-label={choice.meaning}
            // The row leaves the list, so the second half of a double click would hit the next table.
            onClick={(event) => event.detail <= 1 && report(id, match, choice.result)}
          >
            {choice.label}
          </Button>
        ))}
        <span className={classes("score", awaited && !score && "awaited")}>
          {score || (awaited ? prompt : match.status === "void" ? "void" : match.bye ? "" : "v")}
        </span>
      </span>
      <SideName match={match} side={match.sides[1]} />
      <span className="marks">
        {slip?.state === "unsent" && <Badge tone="warn">Unsent</Badge>}
        {match.manual && <Badge tone="info">By hand</Badge>}
        {match.group !== null && !stage.swiss && <Badge>{groupName(match.group)}</Badge>}
      </span>
      <button
        type="button"
        className="opener"
        aria-label={`Open: ${describeMatch(match)}`}
        onClick={() => openMatch(match)}
      />
    </li>
  );
}
