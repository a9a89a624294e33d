import type { Result } from "../../../engine/tournament/options.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { groupName } from "../../views/stages.tsx";
import { roundName, scoreLine, sideName, tableWord } from "../../views/words.ts";
import { idsOf } from "./choices.ts";
import { post } from "./outbox.ts";

/** The players go with the result, so that one sent late cannot land on a table that was paired again. */
export function report(tournament: string, match: Match, result: Result, drops?: string[]): void {
  post(tournament, match, { type: "report", match: match.id, result, players: idsOf(match) }, drops);
}

/** A result's figures, and who it goes to if they do not say. */
export function resultText(match: Match, result: Result): string {
  const winner = match.sides.find((side) => side.player && side.player.id === result.winner);
  return scoreLine({ ...match, result }) + (winner ? `, to ${sideName(winner)}` : "");
}

/** "Board 4 · Round 2", "Match 12 · Semi-finals". */
export function matchTitle(match: Match, stage: StageSummary): string {
  return [
    match.table !== null && `${tableWord(stage)} ${match.table}`,
    match.number !== null && `Match ${match.number}`,
    match.group !== null && groupName(match.group),
    roundName(stage.rounds, match),
  ]
    .filter(Boolean)
    .join(" · ");
}
