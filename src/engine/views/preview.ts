import type { Command, SingleCommand } from "../tournament/commands.ts";
import type { TournamentLog } from "../tournament/log.ts";
import { currentPhase } from "../tournament/progress.ts";
import type { State } from "../tournament/state.ts";
import { matchView, selectMatches } from "./matches.ts";
import { championOf, standingsView } from "./standings.ts";
import type { HistoryEntry, Match, Place, Preview, Standing } from "./types.ts";

const TAKES_DEPENDENTS: readonly Command["type"][] = [
  "correct",
  "clear",
  "adjust",
  "lot",
  "reinstate",
  "request-bye",
  "cancel-bye",
];

/** A preview is how the organiser learns what depends on a change, so it must not be refused for that. */
const voiding = (command: SingleCommand): SingleCommand =>
  TAKES_DEPENDENTS.includes(command?.type) && !("dependents" in command && command.dependents)
    ? Object.assign({}, command, { dependents: "void" })
    : command;

/** Overall places would mix groups, so while groups are being played each player's place is that in their own. */
function placesOf(state: State): Standing[] {
  const grouped = currentPhase(state).filter(({ groups }) => groups.length > 1);
  return [
    ...standingsView(state, {}),
    ...grouped.flatMap(({ number }) => standingsView(state, { stage: number })),
  ];
}

function snapshot(state: State) {
  return {
    matches: new Map(selectMatches(state, {}).map((match) => [match.id, matchView(state, match)])),
    standings: new Map(placesOf(state).map((row) => [row.player.id, row])),
    champion: championOf(state),
  };
}

const essence = (match: Match | undefined): string =>
  JSON.stringify(match && [match.status, match.sides.map(({ player }) => player?.id), match.result]);

const placeOf = (row: Place | undefined): Place | null =>
  row ? { rank: row.rank, points: row.points } : null;

export function previewOf(log: TournamentLog, given: Command, at: number): Preview {
  const command = given?.type === "undo" || given?.type === "batch" ? given : voiding(given);
  const { text, voided, after } = log.suppose(command, at, (text, voided) => ({
    text,
    voided: new Set(voided),
    after: snapshot(log.state),
  }));
  const before = snapshot(log.state);
  const isLost = ({ id, result, games }: Match) =>
    voided.has(id) || (!after.matches.has(id) && (result !== null || games.length > 0));
  const players = [...new Map([...after.standings, ...before.standings]).values()].map(
    ({ player }) => player,
  );
  return {
    text,
    dependents: [...before.matches.values()].filter(isLost),
    matches: [...after.matches.values()].filter(
      (match) => !voided.has(match.id) && essence(match) !== essence(before.matches.get(match.id)),
    ),
    standings: players
      .map((player) => ({
        player,
        before: placeOf(before.standings.get(player.id)),
        after: placeOf(after.standings.get(player.id)),
      }))
      .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after)),
    champion: { before: before.champion, after: after.champion },
  };
}

/** Newest first: at most `limit` entries from before the revision `before`. */
export function historyView(
  log: TournamentLog,
  { limit = Infinity, before = Infinity }: { limit?: number; before?: number },
): HistoryEntry[] {
  const history: HistoryEntry[] = [];
  for (
    let revision = Math.min(log.entries.length, Math.ceil(before) - 1);
    revision > 0 && history.length < limit;
    revision--
  ) {
    const { at, by = null, command, text } = log.entries[revision - 1];
    history.push({ revision, at, by, command, text, undone: log.isUndone(revision - 1) });
  }
  return history;
}
