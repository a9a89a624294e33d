import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { NewTournament } from "../../../api/routes.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Settings } from "../../../engine/tournament/options.ts";
import { PRESETS } from "../../../library/presets.ts";
import { api } from "../../client/api.ts";
import { navigate, useTitle } from "../../client/router.tsx";
import { Button, Checkbox, Notice, Select, TextField } from "../../ui/index.ts";
import { BracketViewport } from "../../views/bracket/viewport.tsx";
import { useAction } from "../commands/action.ts";
import { DayOptions, type DaySettings } from "./day-options.tsx";
import { SeatFields, type Seats, useField } from "./field-step.tsx";
import { FORMAT_OPTIONS, FORMATS } from "./formats.ts";
import { outlineOf } from "./outline.ts";
import { Plan } from "./plan.tsx";
import { type Design, StagesEditor } from "./stages-editor.tsx";

interface Start {
  label: string;
  description: string;
  options(fieldSize: number): Design;
}

/** The Dutch system is offered as the preset for a chess open. */
const PLAIN_FORMATS: Start[] = FORMAT_OPTIONS.filter(([format]) => format !== "dutch").map(([format]) => ({
  ...FORMATS[format],
  options: () => ({ stages: [{ format }] }),
}));

const SEEDINGS = [
  ["entry", "In the order of the list"],
  ["rating", "By rating"],
  ["random", "At random"],
] as const;

/** The field that a preset is shaped for until there is a real one. */
const USUAL_FIELD = 16;

export default function Setup() {
  useTitle("New tournament");
  const [name, setName] = useState("");
  const field = useField();
  const [start, setStart] = useState(PLAIN_FORMATS[0]);
  const [edited, setEdited] = useState<Design>();
  const [chosenSeeding, setSeeding] = useState<Settings["seeding"]>();
  const [seats, setSeats] = useState<Seats>({});
  const [day, setDay] = useState<DaySettings>({});
  const { busy, error, perform } = useAction();

  const size = field.players.length;
  const design = useMemo(() => edited ?? start.options(size < 2 ? USUAL_FIELD : size), [edited, start, size]);
  const onBoard = design.stages.some(({ game }) => game);
  const seeding = chosenSeeding ?? (field.players.some(({ rating }) => rating) ? "rating" : "entry");
  const options = useMemo((): NewTournament => {
    const players = field.players.map((player, seat) =>
      onBoard && seats[seat] ? { ...player, computer: seats[seat] } : player,
    );
    return { ...design, name: start.label, seeding, players: players.length > 0 ? players : undefined };
  }, [design, start, seeding, field.players, onBoard, seats]);
  const settled = useDeferredValue(options);
  const { stages, tree, refusal } = useMemo(() => outlineOf(settled), [settled]);

  async function create() {
    const { id } = await api("POST /api/tournaments", {
      body: { ...options, ...day, name: name.trim() || start.label },
    });
    navigate(`/desk/${id}`);
  }

  const startCard = (offer: Start) => (
    <Checkbox
      key={offer.label}
      type="radio"
      name="start"
      label={offer.label}
      hint={offer.description}
      checked={offer === start}
      onChange={() => {
        setStart(offer);
        setEdited(undefined);
      }}
    />
  );

  return (
    <>
      <h1>New tournament</h1>
      <div className="with-aside">
        <div className="stack">
          <Step number={1} title="Who is playing?">
            <TextField
              label="Name of the event"
              placeholder="Club championship"
              maxLength={LIMITS.nameLength}
              value={name}
              onChange={setName}
            />
            {field.view}
          </Step>
          <Step number={2} title="How will they play?">
            <fieldset className="stack tight" aria-label="Format or preset">
              <div className="starts formats">{PLAIN_FORMATS.map(startCard)}</div>
              <h3 className="eyebrow">Or ready-made</h3>
              <div className="starts">{PRESETS.map(startCard)}</div>
            </fieldset>
            {onBoard && <SeatFields players={field.players} value={seats} onChange={setSeats} />}
          </Step>
          <Step number={3} title="Stages and rules">
            <StagesEditor design={design} plan={stages} onChange={setEdited} />
          </Step>
          {tree && (
            <section className="card stack">
              <h2>The tree</h2>
              <BracketViewport
                key={tree.matches.length}
                matches={tree.matches}
                stage={tree.stage}
                highlight={null}
                onSelect={() => {}}
              />
            </section>
          )}
          <Step number={4} title="On the day">
            <Select
              label="Seeding"
              hint="You can still drag players, or seed by earlier events, before the start."
              options={SEEDINGS}
              value={seeding}
              onChange={setSeeding}
            />
            <DayOptions value={day} onChange={(changes) => setDay({ ...day, ...changes })} />
          </Step>
        </div>
        <aside className="card stack pinned" aria-label="The plan">
          <h2>That makes</h2>
          {refusal && <Notice tone="warn">{refusal}</Notice>}
          {stages &&
            (size > 0 ? (
              <Plan stages={stages} />
            ) : (
              <p className="muted">
                Add players to see the rounds and matches, or create it empty and take entries at the door.
              </p>
            ))}
          {!field.sound && size > 0 && <p className="small muted">The list of players needs a look first.</p>}
          {error && <Notice tone="danger">{error}</Notice>}
          <Button
            variant="primary"
            size="large"
            busy={busy}
            disabled={!field.sound || !!refusal}
            onClick={() => perform(create)}
          >
            Create tournament
          </Button>
        </aside>
      </div>
    </>
  );
}

function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <section className="card stack">
      <h2 className="row">
        <span className="step-number">{number}</span>
        {title}
      </h2>
      {children}
    </section>
  );
}
