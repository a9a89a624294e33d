import { useState } from "react";
import { api } from "../../client/api.ts";
import { navigate } from "../../client/router.tsx";
import { Button, Checkbox, counted, Segments } from "../../ui/index.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { Review } from "../commands/review.tsx";
import { openDialog, useDesk } from "../context.ts";
import { EntryListField, useEntryList } from "../files/entry-list.tsx";

export function DangerZone() {
  const { admin } = useDesk();
  return (
    <section className="card row">
      <div className="line-text">
        <h2>Start again</h2>
        <span className="muted">A reset clears every pairing and result, and can be undone.</span>
      </div>
      <Button onClick={() => openDialog(<ResetDialog />)}>Reset…</Button>
      {admin && (
        <Button icon="trash" onClick={() => openDialog(<DeleteDialog />)}>
          Delete…
        </Button>
      )}
    </section>
  );
}

const FIELDS = [
  [true, "The same players"],
  [false, "Other players"],
] as const;

export function ResetDialog() {
  const list = useEntryList(useDesk().id);
  const [same, setSame] = useState(true);
  const players = same ? undefined : list.players;
  return (
    <Review
      title="Reset the tournament?"
      action="Reset"
      destructive
      command={same || (list.sound && list.players.length > 0) ? { type: "reset", players } : null}
    >
      <Segments label="Who plays" options={FIELDS} value={same} onChange={setSame} />
      {!same && <EntryListField list={list} />}
    </Review>
  );
}

function DeleteDialog() {
  const { params, overview } = useDesk();
  const [sure, setSure] = useState(false);
  async function remove() {
    await api("DELETE /api/tournaments/:id", { params });
    navigate("/");
  }
  return (
    <FormDialog
      title={`Delete ${overview.name}?`}
      action="Delete for good"
      destructive
      disabled={!sure}
      onSubmit={remove}
    >
      <p>
        Its {counted(overview.players, "player")}, results, history and links all go. To keep a copy, export
        the event file first.
      </p>
      <Checkbox label="I understand that this cannot be undone" checked={sure} onChange={setSure} />
    </FormDialog>
  );
}
