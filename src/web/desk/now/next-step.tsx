import { useEffect, useRef, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Command } from "../../../engine/tournament/commands.ts";
import type { StageSummary } from "../../../engine/views/types.ts";
import { serverNow, useLive } from "../../client/live.ts";
import { useQuery } from "../../client/query.ts";
import { Button, counted, Icon, LinkButton, Menu, type MenuItem, Notice } from "../../ui/index.ts";
import { Champion, hasWinners } from "../../views/champion.tsx";
import { currentStage } from "../../views/stages.tsx";
import { useAction } from "../commands/action.ts";
import { execute, review } from "../commands/review.tsx";
import { openDialog, useDesk } from "../context.ts";
import { ResetDialog } from "../pages/danger.tsx";
import { AddPlayers } from "../players/add-players.tsx";
import { PairByHand } from "./by-hand.tsx";

/** The stage that the next step concerns. */
function stageAhead(overview: Overview): StageSummary {
  const opens = overview.next.action === "start" || overview.next.action === "next-stage";
  return (
    (opens && overview.stages.find(({ status }) => status === "waiting")) || currentStage(overview.stages)
  );
}

/** A Swiss round is drafted first, to be looked over; anything else simply opens. */
function mainStep(overview: Overview): { label: string; command: Command } | null {
  const stage = stageAhead(overview);
  const { action } = overview.next;
  if (action === "publish") return { label: "Publish the round", command: { type: "advance" } };
  if (action !== "start" && action !== "pair" && action !== "next-stage") return null;
  if (stage.swiss) return { label: `Pair round ${stage.currentRound + 1}`, command: { type: "draft" } };
  return {
    label: action === "start" ? "Start the event" : "Open the next stage",
    command: { type: "advance" },
  };
}

function headline({ next }: Overview, { currentRound }: StageSummary): string {
  if (next.action === "publish") return `Look over round ${currentRound + 1}, then publish it.`;
  if (next.action === "pair" && currentRound > 0) return `Every result of round ${currentRound} is in.`;
  return next.text;
}

export function NextStep({ onEditRound }: { onEditRound: () => void }) {
  const { id, overview } = useDesk();
  const { pairingSince } = useLive(id);
  const { busy, error, perform } = useAction();
  const { action } = overview.next;
  const stage = stageAhead(overview);
  const text = headline(overview, stage);
  const band = useRef<HTMLElement>(null);
  useEffect(() => {
    // The last result takes the entry field away. The band, not its button: a key typed ahead must do nothing.
    if (action !== "play" && document.activeElement === document.body)
      band.current?.focus({ preventScroll: true });
  }, [action]);
  const step = mainStep(overview);
  const send = (command: Command) => perform(() => execute(id, command));
  if (overview.status === "finished") return <Finished />;

  const pairs = step?.command.type === "draft";
  const others: (MenuItem | false)[] = [
    pairs && { label: "Pair and publish at once", onSelect: () => send({ type: "advance" }) },
    pairs && { label: "Pair the round by hand", onSelect: () => openDialog(<PairByHand />) },
    action === "publish" && {
      label: "Pair the whole round afresh",
      onSelect: () =>
        review(
          { type: "draft" },
          { title: "Pair afresh, and lose the changes made by hand?", action: "Pair afresh" },
        ),
    },
    action === "publish" && { label: "Discard the draft", onSelect: () => send({ type: "discard-draft" }) },
    action === "play" && stage.swiss && { label: "Change pairings", onSelect: onEditRound },
    action === "play" && { label: "Add a late entry", onSelect: () => openDialog(<AddPlayers />) },
    action === "lots" && {
      label: "Draw every lot for me, and go on",
      onSelect: () => send({ type: "advance", lots: "drawn" }),
    },
    action === "pair" &&
      stage.currentRound > 0 && {
        label: "End the Swiss here",
        onSelect: () =>
          review(
            { type: "finish" },
            { title: `End after round ${stage.currentRound}?`, action: "End the Swiss" },
          ),
      },
  ];

  return (
    <>
      <section ref={band} className="next-step" aria-label="Next step" tabIndex={-1}>
        <div className="next-text">
          <Trail stage={stage} />
          <h2 aria-live="polite">{pairingSince === null ? text : <Pairing since={pairingSince} />}</h2>
          {action === "play" && <Progress stage={stage} />}
          {action === "start" && overview.checkIn && <Absent />}
        </div>
        <div className="row">
          {action === "add-players" && !overview.checkIn && (
            <Button variant="primary" size="large" icon="plus" onClick={() => openDialog(<AddPlayers />)}>
              Add players
            </Button>
          )}
          {step && (
            <Button
              variant="primary"
              size="large"
              busy={busy || pairingSince !== null}
              onClick={() => send(step.command)}
            >
              {step.label}
            </Button>
          )}
          {action === "play" && (
            <LinkButton icon="print" className="wide-only" to={`/t/${id}/print`} target="_blank">
              Print
            </LinkButton>
          )}
          {action === "play" && (
            <LinkButton icon="screen" className="wide-only" to={`/t/${id}/screen`} target="_blank">
              Projector
            </LinkButton>
          )}
          <Menu label="Other steps" variant={undefined} size={step ? "large" : undefined} items={others} />
        </div>
      </section>
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
}

function Trail({ stage }: { stage: StageSummary }) {
  const { stages } = useDesk().overview;
  const length = stage.options.rounds === "open" ? "" : ` of ${stage.rounds.length}`;
  return (
    <ol className="plain trail">
      {stages.map(({ number, name }) => (
        <li key={number} aria-current={number === stage.number ? "step" : undefined}>
          {number > 1 && <Icon name="right" />}
          {name}
          {number === stage.number &&
            !stage.knockout &&
            stage.currentRound > 0 &&
            ` · round ${stage.currentRound}${length}`}
        </li>
      ))}
    </ol>
  );
}

function Progress({ stage }: { stage: StageSummary }) {
  const due = stage.swiss ? (stage.rounds[stage.currentRound - 1]?.matches ?? 0) : stage.matches;
  return <progress aria-label="Results in" max={due} value={Math.max(0, due - stage.open)} />;
}

function Absent() {
  const { params } = useDesk();
  const { total } = useQuery("GET /api/tournaments/:id/entries", {
    params,
    query: { checkedIn: false, limit: 1 },
  });
  if (total === 0) return null;
  return (
    <p className="small">
      {counted(total, "player")} not checked in will be left out, and can be brought back later.
    </p>
  );
}

function Pairing({ since }: { since: number }) {
  const { players } = useDesk().overview;
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((now - since) / 1000);
  return (
    <>
      Pairing {counted(players, "player")}… <span aria-hidden="true">{seconds > 0 && `${seconds} s`}</span>
    </>
  );
}

function Finished() {
  const { id, overview } = useDesk();
  return (
    <>
      {hasWinners(overview) ? (
        <Champion event={overview} />
      ) : (
        <Notice icon="trophy">{overview.next.text}</Notice>
      )}
      <div className="row">
        <LinkButton icon="download" to={`/desk/${id}/export`}>
          Print and export
        </LinkButton>
        <Button icon="undo" onClick={() => openDialog(<ResetDialog />)}>
          Play again
        </Button>
      </div>
    </>
  );
}
