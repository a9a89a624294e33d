import { type ComponentProps, type ReactNode, useId } from "react";
import { Icon } from "./icon.tsx";
import { classes } from "./text.ts";

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** The label is then for screen readers alone. */
  hideLabel?: boolean;
}

type Controlled<Tag extends "input" | "select" | "textarea", Value> = Labelled &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange: (value: Value) => void };

type Wiring = { id: string; className: string; "aria-describedby": string | undefined };

function Field(props: Labelled & { className?: string; children: (wiring: Wiring) => ReactNode }) {
  const { label, hint, hideLabel, className, children } = props;
  const id = useId();
  return (
    <div className={classes("field", className)}>
      <label className={hideLabel ? "visually-hidden" : "field-label"} htmlFor={id}>
        {label}
      </label>
      {children({ id, className: "input", "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <span className="small muted" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  hideLabel,
  className,
  onChange,
  ...rest
}: Controlled<"input", string>) {
  return (
    <Field {...{ label, hint, hideLabel, className }}>
      {(wiring) => (
        <input autoComplete="off" {...wiring} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

/** An empty field is `undefined`. */
export function NumberField(props: Controlled<"input", number | undefined>) {
  const { value, onChange, ...rest } = props;
  return (
    <TextField
      type="number"
      {...rest}
      value={value === undefined ? "" : String(value)}
      onChange={(text) => onChange(text === "" ? undefined : Number(text))}
    />
  );
}

export function TextArea({
  label,
  hint,
  hideLabel,
  className,
  onChange,
  ...rest
}: Controlled<"textarea", string>) {
  return (
    <Field {...{ label, hint, hideLabel, className }}>
      {(wiring) => <textarea {...wiring} {...rest} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

export function Select<Value>(props: Controlled<"select", Value> & { options: Options<Value> }) {
  const { label, hint, hideLabel, className, options, value, onChange, ...rest } = props;
  return (
    <Field {...{ label, hint, hideLabel, className }}>
      {(wiring) => (
        <select
          {...wiring}
          {...rest}
          value={String(value)}
          onChange={(event) => onChange(options[event.target.selectedIndex][0])}
        >
          {options.map(([option, text]) => (
            <option key={String(option)} value={String(option)}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

type CheckboxProps = Labelled &
  Omit<ComponentProps<"input">, "onChange"> & { checked: boolean; onChange: (checked: boolean) => void };

/** With `type="radio"` and a `name`, a radio button. */
export function Checkbox({ label, hint, hideLabel, onChange, ...rest }: CheckboxProps) {
  return (
    <label className="check">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      <span className={hideLabel ? "visually-hidden" : "name"}>
        {label}
        {hint && <span className="small muted">{hint}</span>}
      </span>
    </label>
  );
}

export function Search({ label, onChange, ...rest }: Controlled<"input", string>) {
  return (
    <div className="search">
      <Icon name="search" />
      <input
        className="input"
        type="search"
        autoComplete="off"
        aria-label={label}
        placeholder={label}
        {...rest}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

/** A choice among a few, all in view. */
export function Segments<Value>(props: {
  label: string;
  options: Options<Value>;
  value: Value;
  onChange: (value: Value) => void;
}) {
  return (
    <fieldset className="segments" aria-label={props.label}>
      {props.options.map(([option, text]) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === props.value}
          onClick={() => props.onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
