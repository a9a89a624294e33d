import { useState } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import { Select, TextField } from "../../ui/index.ts";
import { groupName } from "../../views/words.ts";
import { useDesk } from "../context.ts";

const LABEL = "Section or group";
/** No name is a lone space, since names are trimmed. */
const ANOTHER = " ";

interface SectionFieldProps {
  value: string | null | undefined;
  onChange: (group: string | null) => void;
  /** A newcomer has to choose among named sections, or would land in whichever is smallest. */
  newcomer?: boolean;
}

/** Existing sections are chosen and not typed, because a slip of the finger would found a new one. */
export function SectionField({ value, onChange, newcomer }: SectionFieldProps) {
  const { stages, status } = useDesk().overview;
  const { groups, options } = stages[0];
  const [naming, setNaming] = useState(groups.length < 2 || (!!value && !groups.includes(value)));
  const before = status === "registration";
  if (groups.length < 2 && !before) return null;

  if (naming) {
    return (
      <TextField
        label={LABEL}
        maxLength={LIMITS.nameLength}
        autoFocus={groups.length > 1 && !value}
        value={value ?? ""}
        onChange={(group) => onChange(group || null)}
      />
    );
  }
  const required = newcomer && options.groups === undefined;
  return (
    <Select
      label={LABEL}
      required={required}
      options={[
        ["", required ? "Choose…" : "Any"],
        ...groups.map((group) => [group, groupName(group)] as const),
        ...(before ? [[ANOTHER, "A new one…"] as const] : []),
      ]}
      value={value ?? ""}
      onChange={(group) => {
        setNaming(group === ANOTHER);
        onChange(group.trim() || null);
      }}
    />
  );
}
