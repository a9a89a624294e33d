// The rows behind the SQL views `match_results` and `player_records`. The log stays the truth: these
// repeat it for the planner's tournaments, and are written in the same transaction as each entry.
import type { LogEntry } from "../engine/tournament/events.ts";
import type { TournamentLog } from "../engine/tournament/log.ts";
import { winnerOf } from "../engine/tournament/slots.ts";
import {
  isDraft,
  type MatchState,
  type PlayerState,
  playersOf,
  type State,
} from "../engine/tournament/state.ts";
import { addToDirectory } from "./directory.ts";
import { type Database, storable } from "./schema.ts";

export const PLANNER = "planner";

/** The `ref` of an entry that stands for a player in the planner's directory. */
export const refOf = (id: number): string => `${PLANNER}:${id}`;

const ROWS_PER_STATEMENT = 500;

/** Events that touch every match that they affect, and remove nothing. */
const ADDITIVE: readonly string[] = [
  "player-added",
  "player-edited",
  "seat-taken",
  "matches-planned",
  "match-changed",
  "sides-swapped",
  "result-recorded",
  "result-cleared",
  "game-recorded",
  "claimed",
  "called",
  "clock-set",
];

function entryOf({ id, fields }: PlayerState) {
  const number = /^planner:([1-9]\d{0,8})$/.exec(fields.ref ?? "")?.[1];
  return { entry: id, name: storable(fields.name), id: number === undefined ? undefined : Number(number) };
}

/** `null` for a match that is unplayed, or that nobody turned up for. */
function resultOf(match: MatchState) {
  if (match.status !== "done" || isDraft(match)) return null;
  const players = playersOf(match);
  const winner = winnerOf(match);
  if (winner === null && match.outcome && "forfeit" in match.outcome.result) return null;
  const first = winner ?? players[0];
  return {
    match_id: match.id,
    winner: first,
    loser: players.find((id) => id !== first) ?? null,
    drawn: Number(winner === null),
  };
}

function changesOf(state: State, { events }: LogEntry) {
  const whole = !events.every(({ type }) => ADDITIVE.includes(type));
  const named = new Set(events.flatMap((event) => ("player" in event ? event.player : [])));
  const matches = whole ? state.stages.flatMap(({ rounds }) => rounds.flat()) : [...new Set(state.touched)];
  return {
    whole,
    entries: (whole || named.size > 0 ? state.players : [])
      .filter(({ id }) => whole || named.has(id))
      .map(entryOf),
    matches: matches.map(({ id }) => id),
    results: matches.flatMap((match) => resultOf(match) ?? []),
  };
}

async function inBatches<Row>(
  rows: readonly Row[],
  write: (batch: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    await write(rows.slice(start, start + ROWS_PER_STATEMENT));
}

/** Brings the rows to where they will be once `entry` is appended to `log`. */
export async function writePlannerRows(
  db: Database,
  tournament_id: string,
  log: TournamentLog,
  entry: LogEntry,
): Promise<void> {
  const { whole, entries, matches, results } = log.after(entry, () => changesOf(log.state, entry));
  const oldEntries = db
    .deleteFrom("planner_entries")
    .where("tournament_id", "=", tournament_id)
    .returning(["entry", "id"]);
  const oldResults = db.deleteFrom("planner_results").where("tournament_id", "=", tournament_id);
  const earlier = whole ? await oldEntries.execute() : [];
  if (whole) await oldResults.execute();
  else {
    await inBatches(entries, async (batch) =>
      earlier.push(
        ...(await oldEntries
          .where(
            "entry",
            "in",
            batch.map(({ entry }) => entry),
          )
          .execute()),
      ),
    );
    await inBatches(matches, (batch) => oldResults.where("match_id", "in", batch).execute());
  }

  const ids = new Map(earlier.map(({ entry, id }) => [entry, id]));
  const rows = [];
  for (const { entry, name, id } of entries) {
    // Someone who was entered in the app joins the directory here.
    rows.push({
      tournament_id,
      entry,
      name,
      id: id ?? ids.get(entry) ?? (await addToDirectory(db, name, PLANNER)).id,
    });
  }
  await inBatches(rows, (batch) => db.insertInto("planner_entries").values(batch).execute());
  await inBatches(results, (batch) =>
    db
      .insertInto("planner_results")
      .values(batch.map((row) => ({ ...row, tournament_id })))
      .execute(),
  );
}
