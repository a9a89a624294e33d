import { useEffect, useMemo, useState } from "react";
import type { PlayerInput } from "../../../engine/tournament/options.ts";
import type { EntryField } from "../../../files/entries/columns.ts";
import type { EntryList } from "../../../files/entries/read.ts";
import type { Entry } from "../../../files/entries/types.ts";
import type { TableOptions } from "../../../files/sheets/table.ts";
import { api } from "../../client/api.ts";
import { createStore } from "../../client/store.ts";
import { Button, Checkbox, counted, Name, Notice, TextArea } from "../../ui/index.ts";
import { useAnswer } from "../commands/action.ts";
import { type ChosenFile, dropTarget, FileButton } from "./file-button.tsx";
import { FileNotices, isSound, SheetPreview } from "./sheet-preview.tsx";

const FIELDS: [EntryField, string][] = [
  ["name", "Name"],
  ["firstName", "First name"],
  ["lastName", "Last name"],
  ["rating", "Rating"],
  ["club", "Club"],
  ["group", "Section or group"],
  ["byes", "Requested byes"],
  ["seed", "Seed"],
];

const MOST_FLAGGED = 30;

export type ListedPlayer = Exclude<PlayerInput, string>;

function toPlayer({ name, rating, club, group, byes, details }: Entry): ListedPlayer {
  return { name, rating, club, group, details, byes: byes?.map((round) => ({ round })) };
}

interface Reading {
  text: string;
  file: ChosenFile | null;
  options: TableOptions<EntryField>;
}

/** A file that was opened on another page, for the next list to start from. */
export const handedList = createStore<ChosenFile | null>(null);

/** Pasted names or a file, read by the server as the organiser types. `keyOf` is the tournament it is for, if any. */
export function useEntryList(keyOf?: string) {
  const [reading, setReading] = useState<Reading>({ text: "", file: handedList.get(), options: {} });
  useEffect(() => handedList.set(null), []);
  const [verdict, setVerdict] = useState({ accepted: false, leftOut: [] as number[] });
  const { text, file, options } = reading;
  const { answer, error, pending } = useAnswer(file || text.trim() ? reading : null, async (signal) => {
    const call = { body: file?.bytes ?? text, query: { options: JSON.stringify(options) }, keyOf, signal };
    return (await api("POST /api/previews/entries", call)) as EntryList;
  });
  const players = useMemo(
    () => answer?.entries.filter(({ row }) => !verdict.leftOut.includes(row)).map(toPlayer) ?? [],
    [answer, verdict.leftOut],
  );
  const notices = answer?.notices.filter(({ row }) => row === null || !verdict.leftOut.includes(row)) ?? [];

  function read(changes: Partial<Reading>) {
    setReading({ ...reading, options: {}, ...changes });
    setVerdict({ accepted: false, leftOut: [] });
  }
  const sound = !pending && !error && isSound(notices, verdict.accepted);
  return { reading, read, verdict, setVerdict, answer, error, notices, players, sound };
}

type ListState = ReturnType<typeof useEntryList>;

export function EntryListField({ list }: { list: ListState }) {
  const { reading, read, verdict, setVerdict, answer, error, notices, players } = list;
  const { text, file, options } = reading;
  const onFile = (chosen: ChosenFile) => read({ file: chosen });
  return (
    <div className="stack" {...dropTarget(onFile)}>
      {!file && (
        <TextArea
          label="Names, one a line"
          placeholder="Paste from a chat or a spreadsheet, or drop a file here"
          rows={8}
          spellCheck={false}
          value={text}
          onChange={(typed) => read({ text: typed })}
        />
      )}
      <div className="row">
        <p className="line-text" role="status">
          <strong>{answer ? `${counted(players.length, "player")} read` : ""}</strong>
          <span className="small muted">
            {file ? <Name>{file.name}</Name> : "Excel, CSV and Google Forms files work as they are."}
          </span>
        </p>
        {file && <Button onClick={() => read({ file: null })}>Paste instead</Button>}
        <FileButton onFile={onFile}>{file ? "Another file" : "Choose a file"}</FileButton>
      </div>
      {error && <Notice tone="danger">{error}</Notice>}
      {answer && (file || answer.columns.length > 1) && (
        <SheetPreview
          sheet={answer}
          fields={FIELDS}
          unused="Private note"
          options={options}
          onChange={(chosen) => read({ options: chosen })}
        />
      )}
      <Flagged list={list} />
      <FileNotices
        notices={notices}
        accepted={verdict.accepted}
        onAccept={(accepted) => setVerdict({ ...verdict, accepted })}
      />
    </div>
  );
}

/** Likely duplicates and doubtful names, each of which can be left out. */
function Flagged({ list: { answer, verdict, setVerdict } }: { list: ListState }) {
  const rows = new Set([
    ...(answer?.duplicates.flatMap(({ rows, reason }) => (reason === "resubmitted" ? [] : rows)) ?? []),
    ...(answer?.notices.flatMap(({ row, severity }) => (severity === "doubt" ? [row] : [])) ?? []),
  ]);
  const flagged = answer?.entries.filter(({ row }) => rows.has(row)).slice(0, MOST_FLAGGED) ?? [];
  if (flagged.length === 0) return null;
  const keep = (row: number, kept: boolean) =>
    setVerdict({
      ...verdict,
      leftOut: kept ? verdict.leftOut.filter((other) => other !== row) : [...verdict.leftOut, row],
    });
  return (
    <fieldset>
      <legend className="field-label">Possible duplicates and doubts: untick any to leave out</legend>
      <div className="columns">
        {flagged.map(({ row, name, club, rating }) => (
          <Checkbox
            key={row}
            label={name}
            hint={[`Row ${row}`, club, rating].filter(Boolean).join(" · ")}
            checked={!verdict.leftOut.includes(row)}
            onChange={(kept) => keep(row, kept)}
          />
        ))}
      </div>
    </fieldset>
  );
}
