import type { Overview } from "../../../api/types.ts";
import type { StageSummary } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Name } from "../../ui/index.ts";
import { matchFilter, type RoundChoice, roundChoices } from "../../views/pairings/pairings.tsx";
import { groupName } from "../../views/words.ts";

export interface SheetProps {
  event: Overview;
  stage: StageSummary;
  round: RoundChoice;
  /** The one group or section to print, on a sheet of one round. */
  only?: string;
  live: boolean;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The time tells two printings on one wall apart. */
export function Letterhead({
  event,
  title,
}: {
  event: Overview;
  title: (string | false | null | undefined)[];
}) {
  return (
    <div className="letterhead">
      <div>
        <p>
          <Name>{event.name}</Name>
        </p>
        <h2>{title.filter(Boolean).join(" · ")}</h2>
      </div>
      <p className="small muted">{WHEN.format(new Date())}</p>
    </div>
  );
}

export const stageTitle = ({ event, stage }: SheetProps) => event.stages.length > 1 && stage.name;

export const roundTitle = ({ stage, round, only }: Pick<SheetProps, "stage" | "round" | "only">) =>
  [only && groupName(only), roundChoices(stage).find(([choice]) => choice === round)?.[1]]
    .filter(Boolean)
    .join(" · ");

export const roundTarget = ({ event, stage, round, only }: SheetProps) => ({
  params: { id: event.id },
  query: { ...matchFilter(stage, round), group: only },
});

export const useRound = (props: SheetProps) =>
  useQuery("GET /api/tournaments/:id/matches", roundTarget(props), { live: props.live });

export const useStageMatches = ({ event, stage, live }: SheetProps) =>
  useQuery(
    "GET /api/tournaments/:id/matches",
    { params: { id: event.id }, query: { stage: stage.number } },
    { live },
  );
