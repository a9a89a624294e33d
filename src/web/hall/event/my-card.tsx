import { useState } from "react";
import type { Overview, PlayerView } from "../../../api/types.ts";
import type { Match } from "../../../engine/views/types.ts";
import { Link } from "../../client/router.tsx";
import { Badge, Button, Icon, LinkButton, Name } from "../../ui/index.ts";
import { MatchDialog } from "../../views/pairings/match-dialog.tsx";
import { Piece } from "../../views/pairings/pairing-list.tsx";
import { OUTCOME_WORDS, outcomeFor } from "../../views/player/match-history.tsx";
import { PlayerDialog, type Question, useChancesOffered } from "../../views/player/player-dialog.tsx";
import { currentStage } from "../../views/stages.tsx";
import {
  formatPoints,
  groupName,
  isChess,
  isOpen,
  ordinal,
  roundName,
  scoreLine,
  sideName,
  sideOf,
  sideWords,
  tableWord,
} from "../../views/words.ts";
import { SelfReport } from "./self-report.tsx";
import "./my-card.css";

const FORM_LENGTH = 9;

interface CardProps {
  event: Overview;
  view: PlayerView;
}

/** One player's day: where to sit, against whom, and how it is going. */
export function MyCard({
  event,
  view,
  signedIn,
  onForget,
}: CardProps & { signedIn: boolean; onForget: () => void }) {
  const [question, setQuestion] = useState<Question>();
  const [explained, setExplained] = useState<Match>();
  const chances = useChancesOffered(event) && view.standing?.stage === currentStage(event.stages).number;
  const { player, current, standing } = view;
  const playable = current && isOpen(current) ? current : null;
  const onBoard = playable && event.stages[playable.stage - 1].options.game;
  return (
    <section className="card flush my-card" aria-label="Your tournament">
      <div className="my-name">
        <h2>
          <Name>{player.name}</Name>
        </h2>
        <Button variant="quiet" size="small" onClick={onForget}>
          {signedIn ? "Sign out" : "Not you?"}
        </Button>
      </div>
      <div className="my-match" role="status">
        {current ? (
          <Seat event={event} match={current} playerId={player.id} />
        ) : (
          <Interval event={event} view={view} />
        )}
      </div>
      {standing && <Record event={event} view={view} onOpen={() => setQuestion("matches")} />}
      {(standing || current) && (
        <div className="row my-actions">
          {onBoard && (
            <LinkButton variant="primary" to={`/t/${event.id}/play`}>
              Go to the board
            </LinkButton>
          )}
          {playable && !onBoard && signedIn && event.selfReport && (
            <SelfReport event={event} view={view} match={playable} />
          )}
          {playable && (
            <Button size="small" onClick={() => setExplained(playable)}>
              Why this opponent?
            </Button>
          )}
          {standing && (
            <Button size="small" onClick={() => setQuestion("place")}>
              Why this place?
            </Button>
          )}
          {chances && (
            <Button size="small" onClick={() => setQuestion("chances")}>
              What do I need?
            </Button>
          )}
          {playable && !onBoard && !signedIn && event.selfReport && (
            <p className="small muted">
              To report your own result, open your personal link from the organiser.
            </p>
          )}
        </div>
      )}
      {question && <PlayerDialog {...{ event, player, question }} onClose={() => setQuestion(undefined)} />}
      {explained && <MatchDialog event={event} match={explained} onClose={() => setExplained(undefined)} />}
    </section>
  );
}

/** The card in one line, which leaves a phone's screen to the view that was asked for. */
export function MyLine({ event, view }: CardProps) {
  const { player, current, claim } = view;
  const place = current && placeOf(event, current);
  const opponent = current?.sides[1 - sideOf(current, player.id)];
  return (
    <Link className="card my-line" to={`/t/${event.id}`}>
      {place && <strong>{place.join(" ")}</strong>}
      <span className="grow">
        <b>
          <Name>{player.name}</Name>
        </b>{" "}
        {opponent ? (
          <>
            v <Name>{sideName(opponent)}</Name>
          </>
        ) : (
          `· ${situation(event, view)[0]}`
        )}
      </span>
      {claim && claim.player.id !== player.id && <Badge tone="warn">To confirm</Badge>}
      <Icon name="right" />
    </Link>
  );
}

/** Where to go: the table, or the number by which the match will be called. */
function placeOf(event: Overview, { stage, table, number }: Match): [string, number] | null {
  if (table !== null) return [tableWord(event.stages[stage - 1]), table];
  return number === null ? null : ["Match", number];
}

function Seat({ event, match, playerId }: { event: Overview; match: Match; playerId: string }) {
  const stage = event.stages[match.stage - 1];
  const side = sideOf(match, playerId);
  const opponent = match.sides[1 - side];
  const word = sideWords(stage)?.[side];
  const place = placeOf(event, match);
  return (
    <>
      {place && (
        <p className="my-table">
          <span>{place[0]}</span> <strong>{place[1]}</strong>
        </p>
      )}
      <div className="grow">
        <p className="eyebrow">{roundName(stage.rounds, match)}</p>
        <p className="my-opponent">
          <span className="muted">v</span> <Name>{sideName(opponent)}</Name>
        </p>
        <p className="muted">
          {word && isChess(stage) && <Piece side={side} />}{" "}
          {word && `You ${isChess(stage) ? `have ${word}` : side === 0 ? "are at home" : "are away"}`}
          {match.table === null &&
            event.tables !== null &&
            isOpen(match) &&
            ` Wait to be called to a ${tableWord(stage).toLowerCase()}.`}
          {match.status === "playing" && ` ${scoreLine(match, side)}`}
        </p>
      </div>
    </>
  );
}

function lastWords({ player, matches }: PlayerView): string {
  const last = matches.findLast((match) => match.status === "done");
  const outcome = last && outcomeFor(last, player.id);
  if (!last || !outcome) return last ? "You have a bye" : "No match yet";
  const side = sideOf(last, player.id);
  return `You ${OUTCOME_WORDS[outcome].toLowerCase()} ${scoreLine(last, side)}`;
}

/** What to tell a player who has no match now: a heading, and a line under it. */
function situation(event: Overview, view: PlayerView): [string, string] {
  const { player, standing } = view;
  if (player.status !== "active")
    return [
      player.status === "withdrawn" ? "You have withdrawn" : "Disqualified",
      "Your results so far stand.",
    ];
  if (event.status === "registration") {
    if (event.checkIn && !player.checkedIn)
      return ["Please check in", "Only those who have checked in will be paired."];
    return ["You are entered", "Your first match will appear here."];
  }
  if (event.champion?.id === player.id) return ["You are the champion", "Congratulations!"];
  if (event.status === "finished")
    return [
      standing ? `You finished ${ordinal(standing.rank)}` : "The event is over",
      "Thank you for playing.",
    ];
  const stage = currentStage(event.stages);
  const out = stage.knockout || (standing?.stage ?? 0) < stage.number;
  return [
    lastWords(view),
    out || !stage.swiss ? "You have no match to play." : "Your next pairing will appear here.",
  ];
}

function Interval({ event, view }: CardProps) {
  const [heading, line] = situation(event, view);
  return (
    <div className="grow">
      <p className="my-opponent">{heading}</p>
      <p className="muted">{line}</p>
    </div>
  );
}

function Record({ event, view, onOpen }: CardProps & { onOpen: () => void }) {
  const { standing, player } = view;
  if (!standing || standing.stage === null) return null;
  const form = view.matches.filter((match) => match.status === "done").slice(-FORM_LENGTH);
  return (
    <dl className="my-record">
      <div>
        <dt>{standing.group === null ? "Place" : groupName(standing.group)}</dt>
        <dd>{form.length > 0 ? ordinal(standing.rank) : "–"}</dd>
      </div>
      {!event.stages[standing.stage - 1].knockout && (
        <div>
          <dt>Points</dt>
          <dd>{formatPoints(standing.points)}</dd>
        </div>
      )}
      {form.length > 0 && (
        <div>
          <dt>Results</dt>
          <dd>
            <button type="button" className="my-form" aria-haspopup="dialog" onClick={onOpen}>
              <span className="visually-hidden">Your matches: </span>
              {form.map((match) => {
                const outcome = outcomeFor(match, player.id);
                const word = outcome ? OUTCOME_WORDS[outcome] : "Bye";
                return (
                  <span
                    key={match.id}
                    className={`outcome ${outcome ?? "draw"}`}
                    role="img"
                    aria-label={word}
                  >
                    {word[0]}
                  </span>
                );
              })}
            </button>
          </dd>
        </div>
      )}
    </dl>
  );
}
