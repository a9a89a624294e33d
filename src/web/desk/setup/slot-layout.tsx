import { useState } from "react";
import { messageOf } from "../../client/api.ts";
import { Notice, TextArea } from "../../ui/index.ts";
import { readSlots, readThirds, writeSlots, writeThirds } from "./slot-text.ts";
import type { StageProps } from "./stage-options.tsx";

export function SlotLayout({ stage, onChange }: StageProps) {
  return (
    <div className="columns">
      <DataField
        label="First round, top to bottom"
        hint="One match a line. 1A won group A; 3* is one of the best thirds. Left empty, Drawsheet keeps group-mates apart."
        placeholder={"1A v 2B\n1C v 3*\n1B v 2A\n2C v 3*"}
        value={stage.slots}
        read={readSlots}
        write={writeSlots}
        onChange={(slots) => onChange({ slots })}
      />
      <DataField
        label="Best-thirds table (optional)"
        hint="Paste it from the regulations: for the groups whose thirds go on, the group that each slot meets."
        placeholder={"groups 1C 2C\nAB A B\nAC A C"}
        value={stage.bestThirds}
        read={readThirds}
        write={writeThirds}
        onChange={(bestThirds) => onChange({ bestThirds })}
      />
    </div>
  );
}

interface DataFieldProps<Data> {
  label: string;
  hint: string;
  placeholder: string;
  value: Data | undefined;
  read: (text: string) => Data;
  write: (data: Data) => string;
  onChange: (data: Data | undefined) => void;
}

/** Shows what was typed for as long as `value` is what that came to. */
function DataField<Data>({ value, read, write, onChange, ...labels }: DataFieldProps<Data>) {
  const [typed, setTyped] = useState<{ text: string; data?: Data; error?: string }>();
  const own = typed?.data === value ? typed : undefined;

  function change(text: string) {
    const next: typeof typed = { text };
    try {
      if (text.trim()) next.data = read(text);
    } catch (error) {
      next.error = messageOf(error);
    }
    setTyped(next);
    onChange(next.data);
  }

  return (
    <div className="stack tight">
      <TextArea
        {...labels}
        rows={6}
        spellCheck={false}
        value={own?.text ?? (value ? write(value) : "")}
        onChange={change}
      />
      {own?.error && <Notice tone="warn">Not used yet. {own.error}</Notice>}
    </div>
  );
}
