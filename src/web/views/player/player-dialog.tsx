import { useState } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { useIdentity } from "../../client/sign-in.ts";
import { Dialog, Loaded, Segments } from "../../ui/index.ts";
import { runsTheEvent } from "../roles.ts";
import { currentStage } from "../stages.tsx";
import { Chances } from "./chances.tsx";
import { MatchHistory } from "./match-history.tsx";
import { WhyThisPlace } from "./why-this-place.tsx";
import "./player.css";

export type Question = "place" | "chances" | "matches";

/** Chances are for a stage whose end is known. An organiser sees them even when players may not. */
export function useChancesOffered(event: Overview): boolean {
  const allowed = runsTheEvent(useIdentity(event.id).data) || !event.hideChances;
  return allowed && event.status === "running" && currentStage(event.stages).options.rounds !== "open";
}

interface PlayerDialogProps {
  event: Overview;
  player: Player;
  question: Question;
  /** The stage whose table is to be explained; by default the furthest that the player reached. */
  stage?: number;
  onClose: () => void;
}

/** The answers to one player's questions. */
export function PlayerDialog({ event, player, stage, onClose, ...opening }: PlayerDialogProps) {
  const [question, setQuestion] = useState(opening.question);
  const chances = useChancesOffered(event);
  const questions: [Question, string][] = [
    ["place", "Why this place?"],
    ["matches", "Matches"],
  ];
  if (chances) questions.splice(1, 0, ["chances", "What do I need?"]);
  const params = { id: event.id, playerId: player.id };
  const view = useQuery(
    "GET /api/tournaments/:id/players/:playerId",
    question === "matches" ? { params } : null,
  );
  const place = useQuery(
    "GET /api/tournaments/:id/players/:playerId/explanation",
    question === "place" ? { params, query: { stage } } : null,
  );
  return (
    <Dialog title={player.name} onClose={onClose} wide>
      <div className="questions">
        <Segments label="Question" options={questions} value={question} onChange={setQuestion} />
      </div>
      {question === "place" && <Loaded query={place}>{(data) => <WhyThisPlace explanation={data} />}</Loaded>}
      {question === "chances" && chances && <Chances event={event} player={player} />}
      {question === "matches" && (
        <Loaded query={view}>{(data) => <MatchHistory event={event} view={data} />}</Loaded>
      )}
    </Dialog>
  );
}
