import { useState } from "react";
import type { Overview } from "../../../api/types.ts";
import { Button, Dialog, Segments, TextArea } from "../../ui/index.ts";
import { attempt } from "../attempt.ts";

export function ResetCup({ event }: { event: Overview }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="undo" onClick={() => setAsking(true)}>
        Reset the cup
      </Button>
      {asking && <ResetDialog id={event.id} onClose={() => setAsking(false)} />}
    </>
  );
}

function ResetDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [same, setSame] = useState(true);
  const [names, setNames] = useState("");
  const players = names.split("\n").filter((name) => name.trim());
  async function reset(): Promise<void> {
    if (await attempt(id, { type: "reset", players: same ? undefined : players })) onClose();
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" type="submit" disabled={!same && players.length < 2}>
        Reset
      </Button>
    </>
  );
  return (
    <Dialog title="Reset the cup?" onClose={onClose} onSubmit={reset} actions={actions}>
      <p>Every game, result and point is cleared. Undo, at the organiser’s desk, brings them back.</p>
      <Segments
        label="Players"
        options={[
          [true, "Same players"],
          [false, "New players"],
        ]}
        value={same}
        onChange={setSame}
      />
      {!same && (
        <TextArea
          label="Names"
          hint="One on each line, at least two."
          rows={6}
          value={names}
          onChange={setNames}
        />
      )}
    </Dialog>
  );
}
