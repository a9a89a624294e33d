import type { StageOptions } from "../../../engine/tournament/options.ts";
import { Checkbox, NumberField, type Options, Select, TextField } from "../../ui/index.ts";
import { isKnockout, isSwiss } from "./formats.ts";
import { LENGTHS } from "./series-lengths.tsx";

export interface StageProps {
  stage: StageOptions;
  onChange: (changes: Partial<StageOptions>) => void;
}

type KeyOfType<Value> = {
  [Key in keyof StageOptions]-?: NonNullable<StageOptions[Key]> extends Value ? Key : never;
}[keyof StageOptions];

/** Fields bound to a stage's options. An option at its default is left out of the stage. */
function fieldsFor({ stage, onChange }: StageProps) {
  return {
    number: (key: KeyOfType<number>, label: string, placeholder: string) => (
      <NumberField
        label={label}
        min={1}
        placeholder={placeholder}
        value={stage[key]}
        onChange={(value) => onChange({ [key]: value })}
      />
    ),
    choice: <Key extends keyof StageOptions>(
      key: Key,
      label: string,
      options: Options<StageOptions[Key]>,
    ) => (
      <Select
        label={label}
        options={options}
        value={stage[key] ?? options[0][0]}
        onChange={(value) => onChange({ [key]: value })}
      />
    ),
    flag: (key: KeyOfType<boolean>, label: string, usual = false) => (
      <Checkbox
        label={label}
        checked={stage[key] ?? usual}
        onChange={(value) => onChange({ [key]: value === usual ? undefined : value })}
      />
    ),
  };
}

/** What most organisers set. `groupsBefore` counts the groups that feed this stage: 0 for the first. */
export function MainOptions({
  groupsBefore,
  usualRounds,
  ...props
}: StageProps & { groupsBefore: number; usualRounds?: number }) {
  const { stage, onChange } = props;
  const { number, choice } = fieldsFor(props);
  const { size } = stage;
  // A preset gives a size, which after groups is more plainly said per group.
  const qualifiers =
    size && size >= groupsBefore && groupsBefore > 1 && !stage.plate
      ? { perGroup: Math.floor(size / groupsBefore), bestOfNext: size % groupsBefore || undefined }
      : stage.qualifiers;
  const setQualifiers = (to: StageOptions["qualifiers"]) => onChange({ size: undefined, qualifiers: to });
  const afterGroups = qualifiers !== undefined || (groupsBefore > 1 && !stage.plate && !size);
  return (
    <>
      {groupsBefore > 0 && !afterGroups && number("size", "Players who enter", "All")}
      {afterGroups && (
        <NumberField
          label="From each group"
          min={1}
          placeholder="All"
          value={qualifiers?.perGroup}
          onChange={(perGroup) => setQualifiers(perGroup ? { ...qualifiers, perGroup } : undefined)}
        />
      )}
      {afterGroups && qualifiers && (
        <NumberField
          label="Plus best of the next place"
          min={0}
          placeholder="0"
          value={qualifiers.bestOfNext}
          onChange={(bestOfNext) => setQualifiers({ ...qualifiers, bestOfNext })}
        />
      )}
      {isSwiss(stage.format) && stage.rounds !== "open" && (
        <NumberField
          label="Rounds"
          min={1}
          placeholder={String(usualRounds || "")}
          value={stage.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
      )}
      {stage.format === "round-robin" && number("groups", "Groups", "1")}
      {stage.format === "round-robin" && number("cycles", "Times each pair meets", "1")}
      {stage.format !== "dutch" && choice("bestOf", "A match is", LENGTHS)}
    </>
  );
}

export function MoreOptions({ canBePlate, ...props }: StageProps & { canBePlate: boolean }) {
  const { stage, onChange } = props;
  const { number, choice, flag } = fieldsFor(props);
  const { format, series } = stage;
  const grouped = (stage.groups ?? 1) > 1;
  const isSeries = (stage.bestOf ?? 1) > 1;
  return (
    <>
      <div className="columns">
        <TextField
          label="Name of the stage"
          value={stage.name ?? ""}
          onChange={(name) => onChange({ name: name || undefined })}
        />
        {format !== "round-robin" && number("groups", "Groups or sections", "1")}
        {grouped &&
          choice("draw", "Groups are filled", [
            ["snake", "In a snake, by seed"],
            ["pots", "By a draw from pots"],
          ])}
        {isKnockout(format) && <KnockoutOptions {...props} />}
        {format === "swiss" && <SwissOptions {...props} />}
        {format === "dutch" &&
          choice("initialColour", "Top seed starts with", [
            [undefined, "The usual colour"],
            ["white", "White"],
            ["black", "Black"],
          ])}
        {format === "dutch" &&
          choice("acceleration", "Acceleration", [
            [undefined, "None"],
            ["baku", "Baku"],
          ])}
        {isSeries && (
          <Select
            label="A level series"
            options={
              [
                ["draw", isKnockout(format) ? "Goes to sudden death" : "Is a draw"],
                ["first-win", "Goes to the first game won"],
              ] as const
            }
            value={series?.level ?? "draw"}
            onChange={(level) => onChange({ series: { ...series, level } })}
          />
        )}
      </div>
      <div className="stack tight">
        {isSeries && (
          <Checkbox
            label="Play every game, even once the winner is certain"
            checked={series?.playAll ?? false}
            onChange={(playAll) => onChange({ series: { ...series, playAll } })}
          />
        )}
        {(grouped || isSwiss(format)) && flag("keepClubsApart", "Keep players of one club apart")}
        {format === "swiss" && flag("sides", "Balance sides (colours, home and away)", true)}
        {format === "swiss" && (
          <Checkbox
            label="Open-ended: go on until I end it"
            checked={stage.rounds === "open"}
            onChange={(open) => onChange({ rounds: open ? "open" : undefined })}
          />
        )}
        {format === "single-elimination" && flag("thirdPlace", "Play for third place")}
        {isKnockout(format) && flag("byes", "Give top seeds byes, rather than cut the field", true)}
        {canBePlate && flag("plate", "A plate: runs beside the stage before, for those who missed it")}
      </div>
    </>
  );
}

function SwissOptions(props: StageProps) {
  const { number, choice } = fieldsFor(props);
  return (
    <>
      {choice("order", "Within a score group", [
        ["fold", "Top half v bottom half"],
        ["adjacent", "Neighbours meet"],
        ["random", "At random"],
      ])}
      {choice("orderBy", "A score group is ordered by", [
        ["seed", "Seed"],
        ["standings", "The standings"],
      ])}
      {choice("pairBy", "Pair by", [
        ["score", "Score"],
        ["rating", "Elo rating"],
        ["rank", "Place in the table: 1 v 2, 3 v 4"],
      ])}
      {choice("bye", "The bye goes to", [
        ["lowest", "The lowest score"],
        ["random", "Anyone, at random"],
      ])}
      {number("winsToQualify", "Wins that qualify", "No limit")}
      {number("lossesToEliminate", "Losses that eliminate", "No limit")}
    </>
  );
}

function KnockoutOptions(props: StageProps) {
  const { stage } = props;
  const { choice } = fieldsFor(props);
  return (
    <>
      {choice("placement", "First round", [
        ["standard", "Best v worst"],
        ["adjacent", "1 v 2, 3 v 4"],
        ["random", "Drawn at random"],
      ])}
      {stage.format === "double-elimination" &&
        choice("grandFinal", "Grand final", [
          ["reset", "With a reset"],
          ["single", "A single match"],
        ])}
    </>
  );
}
