import { RULE_SETS, resolveRules, TIEBREAKS } from "../../../engine/standings/index.ts";
import type { RuleOptions } from "../../../engine/standings/rule-sets.ts";
import type { StageOptions } from "../../../engine/tournament/options.ts";
import { Button, NumberField, Select } from "../../ui/index.ts";
import { OrderedList } from "../reorder.tsx";
import { isSwiss } from "./formats.ts";

export function RuleSetField(props: {
  value: string | undefined;
  onChange: (rules: string | undefined) => void;
}) {
  return (
    <Select<string | undefined>
      label="Rule set"
      options={[
        [undefined, "Standard: win, draw or loss"],
        ...RULE_SETS.map(({ name, label }) => [name, label] as const),
      ]}
      {...props}
    />
  );
}

const labelOf = (code: string) => {
  const label = TIEBREAKS.find((tiebreak) => tiebreak.code === code)?.label;
  return label ? `${label} (${code})` : code;
};

interface TableRulesProps {
  /** What holds for the whole tournament. */
  inherited: RuleOptions;
  stage: StageOptions;
  onChange: (changes: Partial<StageOptions>) => void;
}

/** A stage's points and tie-breaks. They start as the rule set's, and only what is changed is stored. */
export function TableRules({ inherited, stage, onChange }: TableRulesProps) {
  const swiss = isSwiss(stage.format);
  const rules = stage.rules ?? inherited.rules ?? (stage.format === "dutch" ? "fide-2026" : undefined);
  const base = resolveRules({ rules, points: inherited.points }, swiss ? "swiss" : "round-robin");
  const tiebreaks = stage.tiebreaks ?? inherited.tiebreaks ?? base.tiebreaks;
  const usual = { ...base.points, bye: base.points.bye ?? stage.points?.win ?? base.points.win };
  const elo = { ...inherited.elo, ...stage.elo };

  return (
    <>
      <div className="columns figures-row">
        {(
          [
            ["win", "Win"],
            ["draw", "Draw"],
            ["loss", "Loss"],
            ["bye", "Bye"],
          ] as const
        )
          .slice(0, swiss ? 4 : 3)
          .map(([outcome, label]) => (
            <NumberField
              key={outcome}
              label={label}
              step="any"
              placeholder={String(usual[outcome])}
              value={stage.points?.[outcome]}
              onChange={(worth) => onChange({ points: { ...stage.points, [outcome]: worth } })}
            />
          ))}
      </div>
      <div className="stack tight">
        <span className="field-label">Tie-breaks, in order</span>
        <OrderedList
          label="Tie-breaks"
          items={tiebreaks}
          keyOf={String}
          nameOf={labelOf}
          onChange={(order) => onChange({ tiebreaks: order })}
        >
          {(code) => (
            <Button
              variant="quiet"
              size="small"
              icon="close"
              aria-label={`Remove ${labelOf(code)}`}
              onClick={() => onChange({ tiebreaks: tiebreaks.filter((other) => other !== code) })}
            />
          )}
        </OrderedList>
        <Select
          label="Add a tie-break"
          hideLabel
          options={[
            ["", "Add a tie-break…"],
            ...TIEBREAKS.filter(({ code }) => !tiebreaks.includes(code)).map(
              ({ code }) => [code, labelOf(code)] as const,
            ),
          ]}
          value=""
          onChange={(code) => onChange({ tiebreaks: [...tiebreaks, code] })}
        />
      </div>
      {(tiebreaks.includes("ELO") || stage.pairBy === "rating") && (
        <div className="columns">
          <NumberField
            label="Elo: K factor"
            min={1}
            value={elo.k}
            onChange={(k) => onChange({ elo: { ...elo, k } })}
          />
          <NumberField
            label="Elo: home advantage"
            min={0}
            value={elo.homeAdvantage}
            onChange={(homeAdvantage) => onChange({ elo: { ...elo, homeAdvantage } })}
          />
        </div>
      )}
    </>
  );
}
