import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { groupBy } from "../../files/names.ts";
import { attempt, inRowOrder, type Notice, quote, requireSound, warning } from "../../files/notices.ts";
import { readResults } from "../../files/results/read.ts";
import { leaderOf, type ResultRow } from "../../files/results/types.ts";
import { decodeText, type FileContent } from "../../files/text.ts";
import { type EloSwissEvent, type Game, gamesOf, isOpen, pairKey, playersIn, winnerOf } from "./event.ts";
import { type IndexFinder, indexFinder } from "./read.ts";

export interface Reported extends Game {
  score: number;
  row: number;
}

/**
 * Enters a results file into the event's rounds, or refuses the whole file. It returns the results that
 * are new, in the file's order, which is the order to rate them in.
 */
export function enterResults(
  event: EloSwissEvent,
  content: FileContent,
): { fresh: Reported[]; notices: Notice[] } {
  const { results, notices } = isBlank(content) ? { results: [], notices: [] } : readResults(content);
  const finder = indexFinder(event);
  const reported = results.flatMap((row) => attempt(notices, row.row, () => reportedIn(row, finder)) ?? []);
  const fresh = withoutCounted(event, reported, notices);
  const byLine = inRowOrder([...notices, ...repeatedLines(fresh)]).map(asLineNotice);
  requireSound(byLine);
  place(event, fresh);
  requireWithin(gamesOf(event).length, LIMITS.matches, "matches");
  return { fresh, notices: byLine };
}

/** Before the first match, a results file may hold nothing at all. */
const isBlank = (content: FileContent): boolean =>
  content.length < 64 && decodeText(content).text.trim() === "";

/** Names begin with # here, so a line that has one is a result gone wrong, and no comment to pass over. */
function asLineNotice(notice: Notice): Notice {
  const message = notice.message.replace(/^Row/, "Line");
  if (notice.code !== "note-skipped" || !/#\S/.test(message)) return { ...notice, message };
  return {
    ...notice,
    severity: "error",
    code: "invalid-result-line",
    message: `Line ${notice.row}: ${FORM}`,
  };
}

const FORM = 'it needs two players and a result, like "#Ada plays #Ben, #Ben wins".';

function reportedIn({ row, players, result }: ResultRow, finder: IndexFinder): Reported {
  if (players.length !== 2 || result === null || "forfeit" in result) {
    refuse("invalid-result-line", FORM);
  }
  const [home, away] = players.map((name) => finder.one(name).index);
  if (home === away) refuse("invalid-result-line", `${quote(players[0])} is on both sides.`);
  const leader = result.winner ?? leaderOf(result);
  return { row, players: [home, away], score: leader === null ? 0.5 : 1 - leader };
}

const resultKey = (game: Game): string => `${pairKey(game)}/${winnerOf(game)}`;

/** Two players may meet again with the same result, but a line pasted twice is likelier. */
function repeatedLines(results: readonly Reported[]): Notice[] {
  return [...groupBy(results, ({ players, score }) => `${players}/${score}`).values()]
    .filter((same) => same.length > 1)
    .map(([first, second]) =>
      warning("repeated-line", second.row, `it repeats line ${first.row}, and counts as another game.`),
    );
}

/** When an event is continued, the file may hold every result so far, or only the new ones. */
function withoutCounted(event: EloSwissEvent, reported: Reported[], notices: Notice[]): Reported[] {
  const games = gamesOf(event);
  const played = games.filter((game) => !isOpen(game));
  const unclaimed = groupBy(played, resultKey);
  const beyondPlayed = reported.filter((result) => !unclaimed.get(resultKey(result))?.pop());
  if (beyondPlayed.length === reported.length - played.length) return beyondPlayed;

  const fixtures = groupBy(games, pairKey);
  return reported.filter((result) => {
    const meetings = fixtures.get(pairKey(result)) ?? [];
    if (meetings.length === 0 || meetings.some(isOpen)) return true;
    attempt(notices, result.row, () => {
      if (!meetings.some((game) => winnerOf(game) === winnerOf(result))) {
        refuse(
          "result-conflict",
          "the earlier output has another result. To correct it, leave out --existing.",
        );
      }
      notices.push(warning("repeated-result", result.row, "the earlier output has it; it is counted once."));
    });
    return false;
  });
}

/** A result fills its fixture, in either order. Players who were not drawn together overrule the draw. */
function place(event: EloSwissEvent, results: readonly Reported[]): void {
  const games = gamesOf(event);
  const drawn = new Set(games.map(pairKey));
  const overruled = results.some((result) => !drawn.has(pairKey(result)));
  if (overruled) dropUnplayed(event);
  const open = groupBy(gamesOf(event).filter(isOpen), pairKey);
  const busy = event.rounds.map(playersIn);
  for (const result of results) {
    const { players, score } = result;
    const fixture = open.get(pairKey(result))?.shift();
    if (fixture) {
      Object.assign(fixture, { players, score });
      continue;
    }
    let round = busy.findIndex((taken) => !taken.has(players[0]) && !taken.has(players[1]));
    if (round < 0) {
      round = event.rounds.push({ games: [], bye: null }) - 1;
      requireWithin(event.rounds.length, MOST_ROUNDS, "rounds");
      busy.push(new Set());
    }
    event.rounds[round].games.push({ players, score });
    busy[round].add(players[0]).add(players[1]);
  }
}

const MOST_ROUNDS = 1000;

function dropUnplayed(event: EloSwissEvent): void {
  event.rounds = event.rounds
    .map((round) =>
      round.games.some(isOpen) ? { games: round.games.filter((game) => !isOpen(game)), bye: null } : round,
    )
    .filter((round) => round.games.length > 0);
}
