import { useState } from "react";
import type { Entry } from "../../../engine/views/types.ts";
import { Button, NumberField, Select } from "../../ui/index.ts";
import { Review, review } from "../commands/review.tsx";
import { useDesk } from "../context.ts";

export type ByeKind = Entry["byes"][number]["kind"];

export const BYE_LABELS: Record<ByeKind, string> = {
  half: "Half-point bye",
  zero: "Zero-point bye",
  full: "Full-point bye",
  loss: "Loss",
};

export const BYE_OPTIONS = (["half", "zero", "full", "loss"] as const).map(
  (kind) => [kind, BYE_LABELS[kind]] as const,
);

export function ByeDialog({ entry }: { entry: Entry }) {
  const swisses = useDesk().overview.stages.filter(({ swiss }) => swiss);
  const stage = swisses.find(({ status }) => status !== "finished") ?? swisses[swisses.length - 1];
  const [round, setRound] = useState<number | undefined>(stage.currentRound + 1);
  const [kind, setKind] = useState<ByeKind>("half");
  const [points, setPoints] = useState<number>();
  const player = entry.id;
  const cancel = ({ stage, round }: Entry["byes"][number]) =>
    review(
      { type: "cancel-bye", player, stage, round },
      { title: `Cancel the bye in round ${round}?`, action: "Cancel the bye" },
    );

  return (
    <Review
      title={`Byes for ${entry.name}`}
      action="Record the bye"
      command={round ? { type: "request-bye", player, stage: stage.number, round, kind, points } : null}
    >
      {entry.byes.map((bye) => (
        <div key={`${bye.stage}.${bye.round}`} className="row spread">
          Round {bye.round}: {BYE_LABELS[bye.kind].toLowerCase()}
          <Button size="small" onClick={() => cancel(bye)}>
            Cancel round {bye.round}
          </Button>
        </div>
      ))}
      <div className="columns">
        <NumberField
          label="Round"
          hint="A coming round, or one that was missed."
          min={1}
          value={round}
          onChange={setRound}
        />
        <Select label="Counts as" options={BYE_OPTIONS} value={kind} onChange={setKind} />
        <NumberField label="Points, if not the usual" step="any" value={points} onChange={setPoints} />
      </div>
    </Review>
  );
}
