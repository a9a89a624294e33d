import { useState } from "react";
import type { Result } from "../../../engine/tournament/options.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Badge, Button, Checkbox, Dialog, Name, Notice, NumberField, TextField } from "../../ui/index.ts";
import { GameBoard } from "../../views/games/game-board.tsx";
import { MatchDialog as Reasons } from "../../views/pairings/match-dialog.tsx";
import { isOpen, scoreLine, sideName, tableWord } from "../../views/words.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { execute, Review, review, run } from "../commands/review.tsx";
import { closeDialog, openDialog, useDesk } from "../context.ts";
import { idsOf } from "./choices.ts";
import { isWaiting, post, useSlips } from "./outbox.ts";
import { matchTitle, report, resultText } from "./report.ts";
import { ResultForm, Versus } from "./result-form.tsx";

export const openMatch = (match: Match) => openDialog(<MatchDialog opened={match} />);

/** Opens the match with a refused result already filled in. */
export const reopenMatch = (match: Match, typed?: Result) =>
  openDialog(<MatchDialog opened={match} typed={typed} />);

function MatchDialog({ opened, typed }: { opened: Match; typed?: Result }) {
  const { id, overview, organiser } = useDesk();
  const match =
    useQuery("GET /api/tournaments/:id/matches/:matchId", { params: { id, matchId: opened.id } }).data ??
    opened;
  const stage = overview.stages[match.stage - 1] ?? overview.stages[0];
  const [drops, setDrops] = useState<string[]>([]);
  const [onBoard, setOnBoard] = useState(stage.options.game !== undefined && isOpen(opened));
  // If another scorer's result arrives while this is open, what is typed here is still a report, and conflicts.
  const reporting = isOpen(opened) || isOpen(match);
  const correcting = !reporting && match.result !== null && !match.bye;

  function submit(result: Result) {
    if (correcting) return openDialog(<Correction match={match} result={result} />);
    report(id, match, result, drops);
    closeDialog();
  }

  return (
    <Dialog title={matchTitle(match, stage)} onClose={closeDialog}>
      {match.result && !match.bye && !onBoard && (
        <Notice tone={reporting ? "warn" : "accent"} icon="check">
          Recorded: <strong>{resultText(match, match.result)}</strong>.
          {correcting && " To correct it, enter the right result."}
        </Notice>
      )}
      {onBoard && <GameBoard event={overview} matchId={match.id} />}
      {!onBoard && (reporting || correcting) && (
        <ResultForm key={idsOf(match).join()} {...{ match, stage, typed }} onSubmit={submit}>
          {organiser && reporting && stage.swiss && <Drops match={match} value={drops} onChange={setDrops} />}
        </ResultForm>
      )}
      {!reporting && !correcting && <Versus match={match} stage={stage} />}
      {isOpen(match) && match.bestOf > 1 && !stage.options.game && <Games match={match} />}
      <div className="row dialog-foot">
        {match.manual && <Badge tone="info">Paired by hand</Badge>}
        <Button
          size="small"
          variant="quiet"
          onClick={() => openDialog(<Reasons event={overview} match={match} onClose={closeDialog} />)}
        >
          Why this pairing?
        </Button>
        {onBoard && isOpen(match) && (
          <Button size="small" variant="quiet" onClick={() => setOnBoard(false)}>
            Enter a result instead
          </Button>
        )}
        {organiser && isOpen(match) && <TableActions match={match} stage={stage} />}
        {!match.bye && (match.result !== null || match.games.length > 0) && (
          <Button
            size="small"
            variant="quiet"
            onClick={() =>
              review(
                { type: "clear", match: match.id },
                { title: "Make this match unplayed?", action: "Clear the result", destructive: true },
              )
            }
          >
            Clear the result
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function Correction({ match, result }: { match: Match; result: Result }) {
  const [reason, setReason] = useState("");
  return (
    <Review
      title="Correct this result?"
      action="Correct the result"
      command={{ type: "correct", match: match.id, result, reason: reason.trim() || undefined }}
    >
      <TextField label="Reason (optional)" maxLength={500} value={reason} onChange={setReason} />
    </Review>
  );
}

/** A series, one game at a time. */
function Games({ match }: { match: Match }) {
  const { id } = useDesk();
  const onTheirWay = useSlips(id).flatMap((slip) =>
    isWaiting(slip) && slip.command.type === "report-game" && slip.match.id === match.id
      ? [slip.command.game ?? 0]
      : [],
  );
  const game = Math.max(match.games.length, ...onTheirWay) + 1;
  const won = (winner: string | null) =>
    post(id, match, { type: "report-game", match: match.id, winner, game });
  const [first, second] = match.sides.map((side) => (
    <Button key={side.player?.id} onClick={() => won(side.player?.id ?? null)}>
      <Name>{sideName(side)}</Name>
    </Button>
  ));
  return (
    <fieldset className="games">
      <legend className="field-label">
        Game {game}, best of {match.bestOf}
        {scoreLine(match) && ` (${scoreLine(match)} so far)`}: who won it?
      </legend>
      <div className="versus">
        {first}
        <Button onClick={() => won(null)}>Drawn</Button>
        {second}
      </div>
    </fieldset>
  );
}

function Drops({
  match,
  value,
  onChange,
}: {
  match: Match;
  value: string[];
  onChange: (drops: string[]) => void;
}) {
  return (
    <fieldset className="small">
      <legend className="field-label">Leaving after this match (tick before the result)</legend>
      <div className="columns">
        {idsOf(match).map((player, side) => (
          <Checkbox
            key={player}
            label={`Drop ${sideName(match.sides[side])}`}
            checked={value.includes(player)}
            onChange={(drops) =>
              onChange(drops ? [...value, player] : value.filter((other) => other !== player))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

function TableActions({ match, stage }: { match: Match; stage: StageSummary }) {
  const { id } = useDesk();
  const word = tableWord(stage).toLowerCase();
  return (
    <>
      <Button
        size="small"
        variant="quiet"
        onClick={() => openDialog(<CallDialog match={match} word={word} />)}
      >
        Send to a {word}
      </Button>
      {match.status === "playing" && match.table !== null && (
        <Button
          size="small"
          variant="quiet"
          onClick={() => run(id, { type: "recall", match: match.id }).then(closeDialog)}
        >
          Take off its {word}
        </Button>
      )}
    </>
  );
}

function CallDialog({ match, word }: { match: Match; word: string }) {
  const { id } = useDesk();
  const [table, setTable] = useState<number>();
  return (
    <FormDialog
      title={`Send to a ${word}`}
      action="Call the match"
      onSubmit={() => execute(id, { type: "call", match: match.id, table })}
    >
      <NumberField
        label={`Number of the ${word}`}
        hint="Leave it empty for the first free one."
        min={1}
        value={table}
        onChange={setTable}
      />
    </FormDialog>
  );
}
