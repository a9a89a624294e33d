import type { Settings } from "../../../engine/tournament/options.ts";
import { Checkbox, NumberField } from "../../ui/index.ts";

export type DaySettings = Pick<Settings, "checkIn" | "selfReport" | "lots" | "tables">;

export function DayOptions({
  value,
  onChange,
}: {
  value: DaySettings;
  onChange: (changes: DaySettings) => void;
}) {
  return (
    <>
      <Checkbox
        label="Check players in"
        hint="Only those who are here will start."
        checked={!!value.checkIn}
        onChange={(checkIn) => onChange({ checkIn })}
      />
      <Checkbox
        label="Players report their own results"
        hint="Through a personal link; the opponent or a scorer confirms."
        checked={!!value.selfReport}
        onChange={(selfReport) => onChange({ selfReport })}
      />
      <Checkbox
        label="I settle ties by lot myself"
        hint="Otherwise Drawsheet draws and records a lot where a tie decides who goes on."
        checked={value.lots === "manual"}
        onChange={(manual) => onChange({ lots: manual ? "manual" : "drawn" })}
      />
      <NumberField
        label="Stations, pitches or courts"
        hint="If matches must wait for a free one, say how many there are and get a queue."
        placeholder="Enough for everyone"
        min={1}
        value={value.tables ?? undefined}
        onChange={(tables) => onChange({ tables: tables ?? null })}
      />
    </>
  );
}
