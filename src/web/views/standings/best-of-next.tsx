import type { Overview } from "../../../api/types.ts";
import type { StageSummary, Standing } from "../../../engine/views/types.ts";
import { cutOf } from "../stages.tsx";
import { ordinal } from "../words.ts";
import { isTrimmed } from "./columns.ts";
import { useQualified } from "./qualifying.tsx";
import { StandingsTable, type StandingsTableProps } from "./standings-table.tsx";

interface BestOfNextProps extends Pick<StandingsTableProps, "highlight" | "onSelect"> {
  event: Overview;
  stage: StageSummary;
  /** The rows of every group. They list the place that the cut splits best first. */
  rows: readonly Standing[];
}

/** The race across groups for the last places in the next stage, such as that of the best thirds. */
export function BestOfNext({ event, stage, rows, ...rest }: BestOfNextProps) {
  const qualified = useQualified(event, stage);
  const cut = cutOf(event, stage);
  if (!cut?.bestOfNext || rows.every((row) => row.played === 0)) return null;
  const runners = new Set(
    stage.groups.map((name) => rows.find((row) => row.group === name && row.acrossGroups)),
  );
  const race = rows.filter((row) => runners.has(row));
  const leaders = race.filter(({ status }) => status === "active").slice(0, cut.bestOfNext);
  const players = new Set((qualified ?? leaders).map(({ player }) => player.id));
  const label = `Placed ${ordinal(cut.places + 1)}, best first`;
  const line = qualified ? "Those above went on" : "Those above go on, unless a lot has to decide";
  return (
    <div className="card flush kept-together">
      <h2 className="group-name">{label}</h2>
      <StandingsTable
        {...{ label, stage }}
        {...rest}
        rows={race}
        qualifying={{ players, line }}
        acrossGroups
      />
      {race.some(isTrimmed) && (
        <p className="table-note small muted">
          The groups differ in size, so results against the last of a larger group are left out here.
        </p>
      )}
    </div>
  );
}
