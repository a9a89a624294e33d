import { useEffect, useState } from "react";
import type { Result } from "../../../engine/tournament/options.ts";
import { useLive } from "../../client/live.ts";
import { useQuery } from "../../client/query.ts";
import { Button, counted, Dialog, Notice } from "../../ui/index.ts";
import { scoreLine } from "../../views/words.ts";
import { useAction } from "../commands/action.ts";
import { execute } from "../commands/review.tsx";
import { useDesk } from "../context.ts";
import { reopenMatch } from "./match-dialog.tsx";
import { discard, isWaiting, type Slip, useSlips } from "./outbox.ts";
import { matchTitle, resultText } from "./report.ts";
import { Versus } from "./result-form.tsx";

/** What the user must know about the link to the server: unsent results, and those that it did not take. */
export function OutboxNotices() {
  const { id } = useDesk();
  const { connection } = useLive(id);
  const slips = useSlips(id);
  const [putOff, setPutOff] = useState<string[]>([]);
  const unsent = slips.filter(({ state }) => state === "unsent").length;
  const questions = slips.filter((slip) => !isWaiting(slip));
  const asking = questions.find(({ token }) => !putOff.includes(token));
  const Question = asking?.state === "conflict" ? Conflict : Refusal;

  useEffect(() => {
    if (unsent === 0) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsent]);

  return (
    <>
      {(unsent > 0 || connection === "lost") && (
        <Notice tone="warn" icon="offline">
          <strong>{unsent > 0 ? `${counted(unsent, "result")} unsent.` : "No connection."}</strong> Keep
          entering results: they are saved on this device and sent when the server is back.
        </Notice>
      )}
      {questions.length > 0 && !asking && (
        <Notice tone="danger" action={<Button onClick={() => setPutOff([])}>Review</Button>}>
          {counted(questions.length, "result")} that you entered could not be recorded.
        </Notice>
      )}
      {asking && (
        <Question key={asking.token} slip={asking} onClose={() => setPutOff([...putOff, asking.token])} />
      )}
    </>
  );
}

interface QuestionProps {
  slip: Slip;
  onClose: () => void;
}

/** Takes the focus itself: someone who is still typing must not answer by accident. */
function Subject({ slip: { match } }: Pick<QuestionProps, "slip">) {
  const { stages } = useDesk().overview;
  const stage = stages[match.stage - 1] ?? stages[0];
  return (
    <fieldset className="stack" tabIndex={-1} data-autofocus>
      <p className="muted">{matchTitle(match, stage)}</p>
      <Versus match={match} stage={stage} />
    </fieldset>
  );
}

function Conflict({ slip, onClose }: QuestionProps) {
  const { id } = useDesk();
  const { busy, error, perform } = useAction();
  const now = useQuery("GET /api/tournaments/:id/matches/:matchId", {
    params: { id, matchId: slip.match.id },
  }).data;
  if (slip.command.type !== "report") return null;
  const mine = slip.command.result;
  const text = (result?: Result | null) => (result ? resultText(slip.match, result) : "…");

  async function replace() {
    const type = now?.result || now?.games.length ? "correct" : "report";
    await execute(id, { type, match: slip.match.id, result: mine });
    discard(slip);
  }

  return (
    <Dialog title="A different result is already in" onClose={onClose}>
      <Subject slip={slip} />
      <div className="verdicts">
        <div>
          <span className="eyebrow">Recorded</span>
          <strong>{now && !now.result ? `${scoreLine(now) || "Nothing"} so far` : text(now?.result)}</strong>
          <Button variant="primary" onClick={() => discard(slip)}>
            Keep it
          </Button>
        </div>
        <div>
          <span className="eyebrow">You entered</span>
          <strong>{text(mine)}</strong>
          <Button busy={busy} disabled={!now} onClick={() => perform(replace)}>
            Use mine
          </Button>
        </div>
      </div>
      {slip.drops.length > 0 && (
        <Notice tone="warn">The drop that went with your result was not recorded.</Notice>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
    </Dialog>
  );
}

function Refusal({ slip, onClose }: QuestionProps) {
  function enterAgain() {
    discard(slip);
    reopenMatch(slip.match, slip.command.type === "report" ? slip.command.result : undefined);
  }
  return (
    <Dialog
      title="This result was not recorded"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => discard(slip)}>Discard it</Button>
          <Button variant="primary" onClick={enterAgain}>
            Enter it again
          </Button>
        </>
      }
    >
      <Subject slip={slip} />
      <Notice tone="danger">
        {slip.command.type === "report" && <strong>{resultText(slip.match, slip.command.result)}: </strong>}
        {slip.refusal}
      </Notice>
    </Dialog>
  );
}
