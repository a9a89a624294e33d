import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import type { PlayerFields } from "../../../engine/tournament/options.ts";
import type { Entry } from "../../../engine/views/types.ts";
import { Checkbox, NumberField, Select, TextField } from "../../ui/index.ts";
import { currentStage } from "../../views/stages.tsx";
import { FormDialog } from "../commands/form-dialog.tsx";
import { execute, Review } from "../commands/review.tsx";
import { useDesk } from "../context.ts";
import { SectionField } from "./section-field.tsx";

export const SEATS = [
  [null, "A person"],
  ["random", "Computer: random"],
  ["perfect", "Computer: perfect"],
] as const;

export function PlayerForm({
  value,
  onChange,
  children,
}: {
  value: PlayerFields;
  onChange: (value: PlayerFields) => void;
  children?: ReactNode;
}) {
  const { stages } = useDesk().overview;
  const set = (changes: Partial<PlayerFields>) => onChange({ ...value, ...changes });
  const text = { maxLength: LIMITS.nameLength };
  return (
    <>
      <TextField label="Name" required {...text} value={value.name} onChange={(name) => set({ name })} />
      <div className="columns">
        <NumberField
          label="Rating"
          min={0}
          step="any"
          value={value.rating ?? undefined}
          onChange={(rating) => set({ rating: rating ?? null })}
        />
        <TextField
          label="Club"
          {...text}
          value={value.club ?? ""}
          onChange={(club) => set({ club: club || null })}
        />
        {children}
        <NumberField
          label="Fixed table"
          min={1}
          value={value.table ?? undefined}
          onChange={(table) => set({ table: table ?? null })}
        />
        {stages.some(({ options }) => options.game) && (
          <Select<string | null>
            label="Played by"
            options={SEATS}
            value={value.computer ?? null}
            onChange={(computer) => set({ computer })}
          />
        )}
      </div>
    </>
  );
}

export function EditPlayer({ entry }: { entry: Entry }) {
  const { id } = useDesk();
  const [changes, setChanges] = useState<Partial<PlayerFields>>({});
  const before: Record<string, unknown> = { ...entry };
  const keepChanged = (fields: PlayerFields) =>
    setChanges(
      Object.fromEntries(Object.entries(fields).filter(([field, value]) => value !== before[field])),
    );
  const fields = { ...entry, ...changes };
  const details = Object.entries(entry.details);
  return (
    <FormDialog
      title="Edit player"
      action="Save"
      disabled={Object.keys(changes).length === 0}
      onSubmit={() => execute(id, { type: "edit-player", player: entry.id, changes })}
    >
      <PlayerForm value={fields} onChange={keepChanged}>
        <SectionField value={fields.group} onChange={(group) => keepChanged({ ...fields, group })} />
      </PlayerForm>
      {details.length > 0 && (
        <section className="effects small">
          <h3 className="eyebrow">Private: only organisers see this</h3>
          <ul className="plain">
            {details.map(([heading, value]) => (
              <li key={heading} className="name">
                <span className="muted">{heading}</span> {value}
              </li>
            ))}
          </ul>
        </section>
      )}
    </FormDialog>
  );
}

export function Substitute({ entry }: { entry: Entry }) {
  const [by, setBy] = useState<PlayerFields>({ name: "" });
  return (
    <Review
      title={`Substitute for ${entry.name}`}
      action="Substitute"
      command={by.name.trim() ? { type: "substitute", player: entry.id, by } : null}
    >
      <p className="muted">The substitute takes over the place, the score and the matches to come.</p>
      <PlayerForm value={by} onChange={setBy} />
    </Review>
  );
}

export function Leave({ entry, type }: { entry: Entry; type: "withdraw" | "disqualify" }) {
  const stage = currentStage(useDesk().overview.stages);
  const [reason, setReason] = useState("");
  const [strike, setStrike] = useState(false);
  const verb = type === "withdraw" ? "Withdraw" : "Disqualify";
  return (
    <Review
      title={`${verb} ${entry.name}?`}
      action={verb}
      destructive
      command={{ type, player: entry.id, reason: reason.trim() || undefined, strike: strike || undefined }}
    >
      <TextField label="Reason (optional)" maxLength={500} value={reason} onChange={setReason} />
      {stage.format === "round-robin" && (
        <Checkbox
          label="Strike out all their results"
          hint="Otherwise played matches stand, and the rest are walkovers."
          checked={strike}
          onChange={setStrike}
        />
      )}
    </Review>
  );
}

export function Adjust({ entry }: { entry: Entry }) {
  const [points, setPoints] = useState<number>();
  const [fairPlay, setFairPlay] = useState<number>();
  const [reason, setReason] = useState("");
  const complete = reason.trim() !== "" && !!(points || fairPlay);
  return (
    <Review
      title={`Adjust ${entry.name}`}
      action="Adjust"
      command={complete ? { type: "adjust", player: entry.id, points, fairPlay, reason } : null}
    >
      <div className="columns">
        <NumberField label="Points" hint="−3 deducts three." step="any" value={points} onChange={setPoints} />
        <NumberField
          label="Fair play"
          hint="−1 for a yellow card."
          step="any"
          value={fairPlay}
          onChange={setFairPlay}
        />
      </div>
      <TextField label="Reason" required maxLength={500} value={reason} onChange={setReason} />
    </Review>
  );
}
