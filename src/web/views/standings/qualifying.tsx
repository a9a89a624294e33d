import type { Overview } from "../../../api/types.ts";
import type { Match, StageSummary, Standing } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Badge, Icon } from "../../ui/index.ts";
import { type Cut, cutOf, openedStages } from "../stages.tsx";
import { ordinal } from "../words.ts";
import type { StandingsTableProps } from "./standings-table.tsx";

/** Past this many entrants, the next stage is too much to load only to mark a table. */
const LARGEST_LOOK_AHEAD = 128;

function cutLine({ places, bestOfNext }: Cut, grouped: boolean): string {
  const others = bestOfNext > 0 ? `, with the best ${bestOfNext} of those placed ${ordinal(places + 1)}` : "";
  const where = grouped ? " of each group" : "";
  return places === 1 ? `The winner${where} goes on${others}` : `The top ${places}${where} go on${others}`;
}

/** Who went on from a stage, once the next has opened. */
export function useQualified(event: Overview, stage: StageSummary | null): Standing[] | undefined {
  const cut = stage && cutOf(event, stage);
  const settled = cut && cut.to.status !== "waiting" && cut.to.entrants <= LARGEST_LOOK_AHEAD;
  return useQuery(
    "GET /api/tournaments/:id/standings",
    settled ? { params: { id: event.id }, query: { stage: cut.to.number } } : null,
  ).data;
}

/**
 * Marks who goes on: by their places while the stage runs, and by the record once the next has opened.
 * The function takes one table's rows and the number of rows above them, or `null` for a search's finds.
 */
export function useQualifying(event: Overview, stage: StageSummary | null) {
  const cut = stage && cutOf(event, stage);
  const qualified = useQualified(event, stage);
  return (rows: readonly Standing[], offset: number | null): StandingsTableProps["qualifying"] => {
    if (!cut || offset === null || rows.every((row) => row.played === 0)) return undefined;
    const leaders = rows.filter((row) => row.status === "active").slice(0, Math.max(0, cut.places - offset));
    const players = new Set((qualified ?? leaders).map((row) => row.player.id));
    return { players, line: stage.groups.length > 1 ? null : cutLine(cut, false) };
  };
}

export function CutNote({ event, stage }: { event: Overview; stage: StageSummary }) {
  const cut = cutOf(event, stage);
  return cut && stage.groups.length > 1 && <p className="small cut-note">{cutLine(cut, true)}.</p>;
}

function honoursIn(matches: readonly Match[]): Map<string, string> {
  const final = matches.find((match) => match.bracket === "final");
  const feeds = (match: Match) =>
    final?.sides.some(({ source }) => source.kind === "winner" && source.match === match.id);
  const titled = (match: Match | undefined, title: string) =>
    (match?.sides ?? []).flatMap(({ player }) => (player ? [[player.id, title] as const] : []));
  return new Map([
    ...matches.filter(feeds).flatMap((match) => titled(match, "Semi-finalist")),
    ...titled(final, "Finalist"),
  ]);
}

/** A badge for the champion, and for those who reached the final or a semi-final of a closing knockout. */
export function useHonours(event: Overview) {
  const last = openedStages(event).findLast((stage) => !stage.options.plate);
  const wanted =
    last?.format === "single-elimination" && last.groups.length <= 1 && last.entrants <= LARGEST_LOOK_AHEAD;
  const { data } = useQuery(
    "GET /api/tournaments/:id/matches",
    wanted ? { params: { id: event.id }, query: { stage: last.number } } : null,
  );
  const honours = honoursIn(data ?? []);
  return ({ player }: Standing) => {
    if (player.id === event.champion?.id)
      return (
        <Badge tone="warn">
          <Icon name="trophy" />
          Champion
        </Badge>
      );
    const title = honours.get(player.id);
    return title && <Badge tone={title === "Finalist" ? "accent" : "info"}>{title}</Badge>;
  };
}
