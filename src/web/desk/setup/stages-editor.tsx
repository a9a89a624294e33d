import type { RuleOptions } from "../../../engine/standings/rule-sets.ts";
import type { FormatName, StageOptions } from "../../../engine/tournament/options.ts";
import type { StageSummary } from "../../../engine/views/types.ts";
import { Button, Select } from "../../ui/index.ts";
import { FORMAT_OPTIONS, isKnockout } from "./formats.ts";
import { RuleSetField, TableRules } from "./rules-editor.tsx";
import { SeriesLengths } from "./series-lengths.tsx";
import { SlotLayout } from "./slot-layout.tsx";
import { MainOptions, MoreOptions } from "./stage-options.tsx";

/** How a tournament is played and ranked. */
export type Design = Omit<RuleOptions, "tiebreaks"> & { tiebreaks?: string[]; stages: StageOptions[] };

/** A change of format keeps the options that mean the same in every format. */
function withFormat(
  { name, size, qualifiers, plate, groups, bestOf, series, game }: StageOptions,
  format: FormatName,
): StageOptions {
  return { format, name, size, qualifiers, plate, groups, bestOf, series, game };
}

/** A new rule set brings its own points and tie-breaks. */
function withRuleSet(design: Design, rules: string | undefined): Design {
  const inherit = { points: undefined, tiebreaks: undefined };
  return {
    ...design,
    ...inherit,
    rules,
    stages: design.stages.map((stage) => ({ ...stage, ...inherit, rules: undefined })),
  };
}

/** The likeliest next stage: a knockout of the best, or after one, a plate for the rest. */
function stageAfter(stages: StageOptions[], entrants: number): StageOptions {
  const last = stages[stages.length - 1];
  const format = "single-elimination";
  if (stages.length > 1 && isKnockout(last.format)) return { format, plate: true, name: "Plate" };
  return (last.groups ?? 1) > 1
    ? { format, qualifiers: { perGroup: 2 } }
    : { format, size: entrants > 16 ? 8 : entrants > 4 ? 4 : 2 };
}

interface EditorProps {
  design: Design;
  /** What the stages come to, where that is known. */
  plan?: StageSummary[];
  onChange: (design: Design) => void;
}

export function StagesEditor({ design, plan, onChange }: EditorProps) {
  const { stages } = design;
  const setStages = (changed: StageOptions[]) => onChange({ ...design, stages: changed });
  return (
    <>
      <RuleSetField
        value={stages[0].rules ?? design.rules}
        onChange={(rules) => onChange(withRuleSet(design, rules))}
      />
      {stages.map((stage, index) => {
        const change = (changes: Partial<StageOptions>) =>
          setStages(stages.with(index, { ...stage, ...changes }));
        const opened = (plan?.[index]?.status ?? "waiting") !== "waiting";
        const groupsBefore =
          index === 0 ? 0 : plan?.[index - 1]?.groups.length || (stages[index - 1].groups ?? 1);
        const rounds = plan?.[index]?.rounds ?? [];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a stage is its position
          <fieldset key={index} className="stage stack" aria-label={`Stage ${index + 1}`}>
            <div className="row spread">
              <h3 className="eyebrow">Stage {index + 1}</h3>
              {stages.length > 1 && !opened && (
                <Button
                  variant="quiet"
                  size="small"
                  icon="trash"
                  aria-label={`Remove stage ${index + 1}`}
                  onClick={() => setStages(stages.toSpliced(index, 1))}
                />
              )}
            </div>
            <div className="columns">
              <Select
                label="Format"
                disabled={opened}
                options={FORMAT_OPTIONS}
                value={stage.format}
                onChange={(format) => setStages(stages.with(index, withFormat(stage, format)))}
              />
              <MainOptions
                stage={stage}
                onChange={change}
                groupsBefore={groupsBefore}
                usualRounds={plan?.[index]?.rounds.length}
              />
            </div>
            <details>
              <summary>More options</summary>
              <div className="stack">
                <MoreOptions stage={stage} onChange={change} canBePlate={index > 1} />
              </div>
            </details>
            {isKnockout(stage.format) && rounds.length > 0 && (
              <details>
                <summary>Series length by round</summary>
                <div className="stack">
                  <SeriesLengths stage={stage} onChange={change} rounds={rounds} />
                </div>
              </details>
            )}
            {isKnockout(stage.format) && (groupsBefore > 1 || stage.slots) && !opened && (
              <details>
                <summary>Lay out the bracket yourself</summary>
                <div className="stack">
                  <SlotLayout stage={stage} onChange={change} />
                </div>
              </details>
            )}
            {!isKnockout(stage.format) && (
              <details>
                <summary>Points and tie-breaks</summary>
                <div className="stack">
                  <TableRules inherited={design} stage={stage} onChange={change} />
                </div>
              </details>
            )}
          </fieldset>
        );
      })}
      <div>
        <Button
          icon="plus"
          onClick={() => setStages([...stages, stageAfter(stages, plan?.at(-1)?.entrants || 8)])}
        >
          Add a stage
        </Button>
      </div>
    </>
  );
}
