import { DrawsheetError, refuse } from "../../engine/errors.ts";
import type { CommandOf, SingleCommand } from "../../engine/tournament/commands.ts";
import type { Match } from "../../engine/views/types.ts";
import { logOf, type Tournament } from "../../library/tournament.ts";
import { copyOf } from "../event.ts";
import { attempt, type Notice, requireSound } from "../notices.ts";
import { Fixtures, isPlayable, refuseUnpaired, toResult } from "./fixtures.ts";
import type { Outcome, ResultRow } from "./types.ts";

const MOST_FAULTS = 100;

/**
 * The one command that enters these results; it changes nothing itself. Rows without a result are passed over.
 * Each is tried on a copy, so that a final can follow its semi-finals, and every fault is named by its row.
 */
export function resultCommands(tournament: Tournament, results: readonly ResultRow[]): CommandOf<"batch"> {
  if (tournament.status === "registration") refuse("not-started", "Nothing has been paired yet.");
  const copy = copyOf(tournament);
  const log = logOf(copy);
  const fixtures = new Fixtures(copy);
  const played = results.flatMap(({ result, ...row }) => (result ? [{ ...row, result }] : []));
  const choose = meetingChooser(fixtures, played);

  function commandFor(row: ResultRow & { result: Outcome }): SingleCommand {
    const match = choose(row);
    const ids = fixtures.idsOf(row);
    if (
      fixtures.takesAnyResult &&
      ids.length === 2 &&
      !(match && (isPlayable(match) || row.round || row.match))
    ) {
      return { type: "record", players: ids, result: toResult(row.result, ids) };
    }
    if (!match) return refuseUnpaired(row);
    return { type: "report", match: match.id, result: fixtures.resultFor(match, row, row.result) };
  }

  const commands: SingleCommand[] = [];
  const notices: Notice[] = [];
  for (const row of played) {
    if (notices.length >= MOST_FAULTS) break;
    attempt(notices, row.row, () => {
      const command = commandFor(row);
      const entry = log.decide(command, { at: 0 });
      if (!entry) return;
      commands.push(command);
      const changed = log.append(entry).matches?.map((id) => copy.match(id)) ?? copy.matches();
      for (const match of changed) fixtures.update(match);
    });
  }
  for (const row of results.filter(({ bye }) => bye === "pairing")) {
    attempt(notices, row.row, () => requireBye(fixtures, row));
  }
  requireSound(notices);
  return { type: "batch", commands };
}

/** A name alone in a row is a slip unless that player did have the bye, or a rest in a round robin. */
function requireBye(fixtures: Fixtures, row: ResultRow): void {
  if (fixtures.candidates(row).length === 0 && fixtures.isSwissUnderWay) refuseUnpaired(row);
}

/**
 * Two players may meet more than once. A file that repeats earlier results lists their meetings from the first;
 * any other file is about those still to be played.
 */
function meetingChooser(
  fixtures: Fixtures,
  rows: readonly ResultRow[],
): (row: ResultRow) => Match | undefined {
  const isRepeat = (row: ResultRow) => {
    try {
      const candidates = fixtures.candidates(row);
      return candidates.length > 0 && !candidates.some(isPlayable);
    } catch (error) {
      if (error instanceof DrawsheetError) return false;
      throw error;
    }
  };
  const repeatsEarlier = rows.some(isRepeat);
  const taken = new Set<string>();
  return (row) => {
    const candidates = fixtures.candidates(row);
    const free = candidates.filter(({ id }) => !taken.has(id));
    const match = (repeatsEarlier ? free[0] : free.find(isPlayable)) ?? free.at(-1) ?? candidates.at(-1);
    if (match) taken.add(match.id);
    return match;
  };
}
