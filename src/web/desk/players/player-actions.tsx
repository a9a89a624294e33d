import type { ReactNode } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Entry } from "../../../engine/views/types.ts";
import type { MenuItem } from "../../ui/index.ts";
import { currentStage } from "../../views/stages.tsx";
import { review } from "../commands/review.tsx";
import { openDialog } from "../context.ts";
import { PersonalLink } from "../share/links.tsx";
import { ByeDialog } from "./bye-dialog.tsx";
import { Adjust, EditPlayer, Leave, Substitute } from "./player-dialogs.tsx";
import { SeedDialog } from "./seeding.tsx";

/** What can be done to an entry at this point of the event. */
export function playerActions({ status, stages }: Overview, entry: Entry): (MenuItem | false)[] {
  const started = status !== "registration";
  const active = entry.status === "active";
  const { swiss, open } = currentStage(stages);
  const midRound = swiss && open > 0;
  const item = (label: string, dialog: ReactNode, destructive = false) => ({
    label,
    destructive,
    onSelect: () => openDialog(dialog),
  });
  return [
    item("Rename or edit", <EditPlayer entry={entry} />),
    !started && item("Move to seed…", <SeedDialog entry={entry} />),
    stages.some((stage) => stage.swiss) && item("Byes", <ByeDialog entry={entry} />),
    started && item("Substitute", <Substitute entry={entry} />),
    started && item("Adjust points", <Adjust entry={entry} />),
    item("Personal link", <PersonalLink player={entry} />),
    !active && {
      label: "Bring back",
      onSelect: () =>
        review(
          { type: "reinstate", player: entry.id },
          {
            title: `Bring ${entry.name} back?`,
            action: "Bring back",
            children: midRound && (
              <p className="muted">
                To give them a table in this round too, use <strong>Change pairings</strong> in the ⋯ menu of
                the Now page.
              </p>
            ),
          },
        ),
    },
    started && active && item("Withdraw", <Leave entry={entry} type="withdraw" />, true),
    started &&
      entry.status !== "disqualified" &&
      item("Disqualify", <Leave entry={entry} type="disqualify" />, true),
    !started && {
      label: "Remove",
      destructive: true,
      onSelect: () =>
        review(
          { type: "remove-player", player: entry.id },
          { title: `Remove ${entry.name}?`, action: "Remove", destructive: true },
        ),
    },
  ];
}
