import { useMemo, useState } from "react";
import type { ResultField } from "../../../files/results/columns.ts";
import type { ResultTable } from "../../../files/results/read.ts";
import type { TableOptions } from "../../../files/sheets/table.ts";
import { api } from "../../client/api.ts";
import { counted, Loading, Notice } from "../../ui/index.ts";
import { announce, useAnswer } from "../commands/action.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { useDesk } from "../context.ts";
import type { ChosenFile } from "./file-button.tsx";
import { FileNotices, isSound, SheetPreview } from "./sheet-preview.tsx";

const FIELDS: [ResultField, string][] = [
  ["home", "First player"],
  ["away", "Second player"],
  ["result", "Result"],
  ["homeScore", "First player’s score"],
  ["awayScore", "Second player’s score"],
  ["draws", "Drawn games"],
  ["shootout", "Shoot-out"],
  ["homeShootout", "First player’s shoot-out"],
  ["awayShootout", "Second player’s shoot-out"],
  ["winner", "Winner"],
  ["loser", "Loser"],
  ["kind", "Kind of result"],
  ["stage", "Stage"],
  ["round", "Round"],
  ["group", "Group"],
  ["table", "Table"],
  ["match", "Match"],
  ["line", "Whole result"],
];

/** A table of results as the server reads it. `query` has the import read it the same way. */
export function useResultsTable(file: ChosenFile | null, keyOf?: string) {
  const [options, setOptions] = useState<TableOptions<ResultField>>({});
  const [accept, setAccept] = useState(false);
  const query = { options: JSON.stringify(options), accept };
  const question = useMemo(() => file && [file, options], [file, options]);
  const { answer, error, pending } = useAnswer(question, async (signal) => {
    const call = { body: file?.bytes, query: { options: query.options }, keyOf, signal };
    return (await api("POST /api/previews/results", call)) as ResultTable;
  });
  const view = (
    <>
      {!answer && pending && <Loading />}
      {error && <Notice tone="danger">{error}</Notice>}
      {answer && (
        <>
          <strong>{counted(answer.results.length, "match", "matches")} read</strong>
          <SheetPreview
            sheet={answer}
            fields={FIELDS}
            unused="Not used"
            options={options}
            onChange={setOptions}
          />
          <FileNotices notices={answer.notices} accepted={accept} onAccept={setAccept} />
        </>
      )}
    </>
  );
  return {
    query,
    view,
    unreadable: !!error || answer?.results.length === 0,
    sound: !!answer && !pending && isSound(answer.notices, accept),
  };
}

export function ImportResults({ file }: { file: ChosenFile }) {
  const { id, params } = useDesk();
  const { query, view, sound } = useResultsTable(file, id);
  async function send() {
    announce(id, await api("POST /api/tournaments/:id/results", { params, query, body: file.bytes }));
  }
  return (
    <FormDialog
      title={`Results from ${file.name}`}
      action="Enter these results"
      wide
      disabled={!sound}
      onSubmit={send}
    >
      {view}
    </FormDialog>
  );
}
