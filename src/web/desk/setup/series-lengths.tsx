import type { StageOptions } from "../../../engine/tournament/options.ts";
import type { RoundOutline } from "../../../engine/views/types.ts";
import { type Options, Select } from "../../ui/index.ts";
import type { StageProps } from "./stage-options.tsx";

export const LENGTHS: Options<number> = [
  [1, "One game"],
  ...[2, 3, 5, 7, 9].map((games) => [games, `Best of ${games}`] as const),
];

type Rule = NonNullable<StageOptions["bestOfByRound"]>[number];

const isSingle = (bracket: Rule["bracket"]) => bracket === "final" || bracket === "third-place";

/** A series length for each round of a bracket. Rounds count from the end, so a semi-final stays one as the field grows. */
export function SeriesLengths({ stage, onChange, rounds }: StageProps & { rounds: RoundOutline[] }) {
  const rules = stage.bestOfByRound ?? [];
  return (
    <div className="columns">
      {rounds.map(({ name, round, bracket: line }) => {
        const bracket = line ?? undefined;
        const last = rounds.findLast((other) => other.bracket === line)?.round ?? round;
        const fromEnd = round - last - 1;
        const fromFinal =
          round - Math.max(...rounds.map((other) => (other.bracket === "losers" ? 0 : other.round))) - 1;
        const concerns = (rule: Rule) =>
          rule.bracket
            ? rule.bracket === bracket && (isSingle(bracket) || [round, fromEnd].includes(rule.round))
            : bracket !== "losers" && bracket !== "third-place" && [round, fromFinal].includes(rule.round);
        const others = rules.filter((rule) => !concerns(rule));
        return (
          <Select<number | undefined>
            key={`${bracket} ${round}`}
            label={name}
            options={[[undefined, "Like the rest"], ...LENGTHS]}
            value={rules.findLast(concerns)?.bestOf}
            onChange={(bestOf) =>
              onChange({ bestOfByRound: bestOf ? [...others, { round: fromEnd, bracket, bestOf }] : others })
            }
          />
        );
      })}
    </div>
  );
}
