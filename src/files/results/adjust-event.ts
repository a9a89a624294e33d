import type { CommandOf, SingleCommand } from "../../engine/tournament/commands.ts";
import type { Tournament } from "../../library/tournament.ts";
import { groupBy, nameFinder } from "../names.ts";
import { attempt, type Notice, requireSound } from "../notices.ts";
import type { Adjustment } from "./adjustments.ts";

/** The command that applies a file of adjustments to one stage, and keeps whatever has been played since. */
export function adjustmentCommands(
  tournament: Tournament,
  adjustments: readonly Adjustment[],
  stage = 1,
): CommandOf<"batch"> {
  const finder = nameFinder(tournament.players);
  const notices: Notice[] = [];
  const found = adjustments.flatMap(
    (own) => attempt(notices, own.row, () => ({ ...own, player: finder.one(own.name).id })) ?? [],
  );
  requireSound(notices);
  const where = { stage, dependents: "keep" } as const;
  const changes = found
    .filter(({ points, fairPlay }) => points !== 0 || fairPlay !== 0)
    .map(
      ({ player, points, fairPlay }): SingleCommand => ({
        type: "adjust",
        player,
        points,
        fairPlay,
        reason: "From a file",
        ...where,
      }),
    );
  const drawn = found.filter(({ lot }) => lot !== null).sort((a, b) => (a.lot ?? 0) - (b.lot ?? 0));
  const lots = [...groupBy(drawn, ({ group }) => group).values()].map(
    (tied): SingleCommand => ({ type: "lot", players: tied.map(({ player }) => player), ...where }),
  );
  return { type: "batch", commands: [...changes, ...lots] };
}
