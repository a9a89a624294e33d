import type { Notice as FileNotice } from "../../../files/notices.ts";
import type { Preview, TableOptions } from "../../../files/sheets/table.ts";
import { Checkbox, Select, Table } from "../../ui/index.ts";
import { Messages } from "./messages.tsx";

const ENCODINGS = [
  [undefined, "As detected"],
  ["utf-8", "UTF-8"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["shift_jis", "Japanese"],
  ["gbk", "Chinese"],
] as const;

const HEADERS = [
  [undefined, "As detected"],
  [true, "Headings"],
  [false, "Data"],
] as const;

interface SheetPreviewProps<Field extends string> {
  sheet: Preview<Field>;
  fields: readonly (readonly [Field, string])[];
  /** What becomes of a column that is no field. */
  unused: string;
  options: TableOptions<Field>;
  onChange: (options: TableOptions<Field>) => void;
}

/** The first rows of a file as they were read, with a choice of meaning above each column. */
export function SheetPreview<Field extends string>({
  sheet,
  fields,
  unused,
  options,
  onChange,
}: SheetPreviewProps<Field>) {
  const { source, columns, preview } = sheet;

  function assign(column: number, field: Field | null) {
    const chosen: TableOptions<Field>["columns"] = {};
    for (const [name] of fields) {
      const at =
        name === field
          ? column
          : columns.findIndex((other, index) => other.field === name && index !== column);
      chosen[name] = at < 0 ? null : at;
    }
    onChange({ ...options, columns: chosen });
  }

  return (
    <>
      <div className="card flush">
        <Table label="The first rows of the file" className="sheet">
          <thead>
            <tr>
              {columns.map(({ header, field }, column) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: headings may repeat
                <th key={column}>
                  <Select<Field | null>
                    label={header}
                    options={[[null, unused], ...fields]}
                    value={field}
                    onChange={(to) => assign(column, to)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.slice(0, 4).map((cells, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is its position
              <tr key={row}>
                {cells.map((cell, column) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: a cell is its position
                  <td key={column} className={columns[column].field ? undefined : "muted"}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <div className="columns">
        {source.sheets.length > 1 && (
          <Select
            label="Sheet"
            options={source.sheets.map((name) => [name, name] as const)}
            value={source.sheet ?? ""}
            onChange={(name) => onChange({ sheet: name })}
          />
        )}
        <Select
          label="The first row holds"
          options={HEADERS}
          value={options.header}
          onChange={(header) => onChange({ ...options, header })}
        />
        {source.encoding && (
          <Select<string | undefined>
            label={`Alphabet (read as ${source.encoding})`}
            options={ENCODINGS}
            value={options.encoding}
            onChange={(encoding) => onChange({ ...options, encoding })}
          />
        )}
      </div>
    </>
  );
}

const TONES = { error: "danger", doubt: "warn", warning: "info" } as const;

/** Whether an import may go ahead: no error, and no doubt that the organiser has not accepted. */
export const isSound = (notices: readonly FileNotice[], accepted: boolean) =>
  notices.every(({ severity }) => severity === "warning" || (severity === "doubt" && accepted));

export function FileNotices(props: {
  notices: readonly FileNotice[];
  accepted: boolean;
  onAccept: (accepted: boolean) => void;
}) {
  return (["error", "doubt", "warning"] as const).map((severity) => (
    <Messages
      key={severity}
      tone={TONES[severity]}
      messages={props.notices.filter((notice) => notice.severity === severity).map(({ message }) => message)}
    >
      {severity === "doubt" && (
        <Checkbox
          label="I have checked: take it as it was read"
          checked={props.accepted}
          onChange={props.onAccept}
        />
      )}
    </Messages>
  ));
}
