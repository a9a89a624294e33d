import { useState } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import type { CommandOf } from "../../../engine/tournament/commands.ts";
import type { Settings } from "../../../engine/tournament/options.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Loaded, TextField } from "../../ui/index.ts";
import { review } from "../commands/review.tsx";
import { useDesk } from "../context.ts";
import { DayOptions } from "../setup/day-options.tsx";
import { StagesEditor } from "../setup/stages-editor.tsx";
import { DangerZone } from "./danger.tsx";
import { KeepApart } from "./keep-apart.tsx";

const INFO = [
  ["city", "Place"],
  ["federation", "Federation"],
  ["startDate", "First day"],
  ["endDate", "Last day"],
  ["timeControl", "Time control"],
  ["chiefArbiter", "Chief arbiter or judge"],
] as const;

export default function SettingsPage() {
  const query = useQuery("GET /api/tournaments/:id/settings", { params: useDesk().params });
  return (
    <Loaded query={query}>{(saved) => <SettingsForm key={JSON.stringify(saved)} saved={saved} />}</Loaded>
  );
}

/** Only what differs is sent, with `null` for what was cleared. */
function changesTo(saved: Record<string, unknown>, edited: Settings): CommandOf<"configure">["settings"] {
  const changed = Object.entries(edited).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name]),
  );
  return Object.fromEntries(changed.map(([name, value]) => [name, value ?? null]));
}

function SettingsForm({ saved }: { saved: Settings }) {
  const { overview } = useDesk();
  const [settings, setSettings] = useState(saved);
  const set = (changes: Partial<Settings>) => setSettings({ ...settings, ...changes });
  const changes = changesTo(saved, settings);
  const save = () =>
    review({ type: "configure", settings: changes }, { title: "Save these settings?", action: "Save" });

  return (
    <div className="stack narrow">
      <section className="card stack">
        <h2>The event</h2>
        <TextField
          label="Name"
          maxLength={LIMITS.nameLength}
          value={settings.name}
          onChange={(name) => set({ name })}
        />
        <div className="columns">
          {INFO.map(([fact, label]) => (
            <TextField
              key={fact}
              label={label}
              value={settings.info?.[fact] ?? ""}
              onChange={(text) => set({ info: { ...settings.info, [fact]: text } })}
            />
          ))}
        </div>
      </section>
      <section className="card stack">
        <h2>Stages and rules</h2>
        <StagesEditor design={settings} plan={overview.stages} onChange={set} />
      </section>
      <section className="card stack">
        <h2>On the day</h2>
        <DayOptions value={settings} onChange={set} />
      </section>
      {(overview.status === "registration" || overview.stages.some(({ swiss }) => swiss)) && (
        <KeepApart sets={settings.keepApart ?? []} onChange={(keepApart) => set({ keepApart })} />
      )}
      <DangerZone />
      {Object.keys(changes).length > 0 && (
        <div className="selection row">
          <strong className="grow">Unsaved changes</strong>
          <Button onClick={() => setSettings(saved)}>Discard</Button>
          <Button variant="primary" onClick={save}>
            Review and save
          </Button>
        </div>
      )}
    </div>
  );
}
