import { useState } from "react";
import type { FormatName } from "../../../engine/tournament/options.ts";
import { kindOf } from "../../../files/kind.ts";
import { api, request } from "../../client/api.ts";
import { navigate } from "../../client/router.tsx";
import { Button, counted, Loading, Name, Notice, Select, TextField } from "../../ui/index.ts";
import { useAnswer } from "../commands/action.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { closeDialog } from "../context.ts";
import { handedList } from "../files/entry-list.tsx";
import type { ChosenFile } from "../files/file-button.tsx";
import { Messages } from "../files/messages.tsx";
import { useResultsTable } from "../files/results-table.tsx";
import { FORMAT_OPTIONS } from "../setup/formats.ts";
import { Plan } from "../setup/plan.tsx";
import { RuleSetField } from "../setup/rules-editor.tsx";

export default function OpenFile({ file }: { file: ChosenFile }) {
  // An event file or a TRF says how its tournament is run; a table of results does not.
  const [whole] = useState(() => kindOf(file.bytes) !== "table");
  const table = useResultsTable(whole ? null : file);
  const [name, setName] = useState(file.name.replace(/\.\w+$/, ""));
  const [format, setFormat] = useState<FormatName>();
  const [rules, setRules] = useState<string>();
  const settings = JSON.stringify({ name, rules, stages: format && [{ format }] });
  const call = { body: file.bytes, query: whole ? {} : { ...table.query, settings } };
  const { answer, error, pending } = useAnswer(
    whole || table.sound ? JSON.stringify(call.query) : null,
    (signal) => request("POST /api/previews/tournament", { ...call, signal }),
  );

  async function open() {
    navigate(`/desk/${(await api("POST /api/imports", call)).id}`);
  }

  function startAfresh() {
    handedList.set(file);
    closeDialog();
    navigate("/desk/new");
  }

  return (
    <FormDialog
      title={`Open ${file.name}`}
      action="Open and carry on"
      wide={!whole}
      disabled={!answer || pending}
      onSubmit={open}
    >
      {!whole && (
        <>
          {table.view}
          {table.unreadable && (
            <Notice tone="info" action={<Button onClick={startAfresh}>Set up a tournament</Button>}>
              Is it a list of players?
            </Notice>
          )}
          <div className="columns">
            <TextField label="Name of the event" required value={name} onChange={setName} />
            <Select<FormatName | undefined>
              label="Format"
              options={[[undefined, "Tell from the results"], ...FORMAT_OPTIONS]}
              value={format}
              onChange={setFormat}
            />
            <RuleSetField value={rules} onChange={setRules} />
          </div>
        </>
      )}
      {pending && !answer && !error && <Loading />}
      {error && <Notice tone="danger">{error}</Notice>}
      {answer && (
        <div className="effects stack">
          <p>
            <strong>
              <Name>{answer.data.name}</Name>
            </strong>
            , {counted(answer.data.players, "player")}. {answer.data.next.text}
          </p>
          <Plan stages={answer.data.stages} />
        </div>
      )}
      {answer && <Messages tone="info" messages={answer.warnings} />}
    </FormDialog>
  );
}
