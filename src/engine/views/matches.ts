import { computersOf, gameOf, openingSide, sideToMove, turnOf } from "../tournament/board.ts";
import { freeTables, playableMatches } from "../tournament/hall.ts";
import type { Result } from "../tournament/options.ts";
import { currentPhase } from "../tournament/progress.ts";
import { seriesOf } from "../tournament/results.ts";
import { winnerOf } from "../tournament/slots.ts";
import {
  findMatch,
  findPlayer,
  isBye,
  isPlayable,
  type MatchState,
  playersOf,
  publishedRounds,
  type Route,
  requireStageNumber,
  type State,
} from "../tournament/state.ts";
import type { Board, Claim, Match, MatchFilter, Queue, Side, Source } from "./types.ts";

/** Views hand out copies, so that a caller cannot change the log. */
function copyOf(result: Result): Result {
  if ("forfeit" in result) return { ...result, forfeit: [...result.forfeit] };
  return { ...result, score: [...result.score], ...(result.shootout && { shootout: [...result.shootout] }) };
}

function sourceOf({ stage, fixture, feeders, takes }: MatchState, side: number): Source {
  const feeder = feeders[side];
  if (feeder) return { kind: takes[side], match: feeder.id, label: feederLabel(feeder, takes[side]) };
  const slot = fixture.slots[side];
  if ("seed" in slot) {
    const { seats, labels } = stage.groups[fixture.group];
    if (seats[slot.seed - 1])
      return { kind: "seed", seed: slot.seed, label: labels?.[slot.seed - 1] ?? `Seed ${slot.seed}` };
  }
  return "player" in slot && slot.player !== null
    ? { kind: "pairing", label: "Paired" }
    : { kind: "bye", label: "Bye" };
}

function feederLabel(feeder: MatchState, kind: Route): string {
  const { number } = feeder.fixture;
  if (number !== undefined) return `${kind === "winner" ? "Winner" : "Loser"} of ${number}`;
  // A bye has no call number, so the label looks through it to whoever comes out.
  const through = kind === "winner" ? feeder.players.findIndex((id) => id !== null) : -1;
  return through >= 0 ? sourceOf(feeder, through).label : "Bye";
}

export function matchView(state: State, match: MatchState): Match {
  const { fixture, outcome, stage } = match;
  const series = match.games.length > 0 ? seriesOf(state, match) : null;
  const score = outcome ? ("score" in outcome.result ? outcome.result.score : null) : series?.wins;
  const winner = winnerOf(match);
  const sides = match.players.map(
    (id, side): Side => ({
      state: id === undefined ? "pending" : id === null ? "empty" : "filled",
      player: id ? findPlayer(state, id).view : null,
      source: sourceOf(match, side),
      score: score?.[side] ?? null,
    }),
  );
  return {
    id: match.id,
    stage: stage.number,
    round: fixture.round,
    group: stage.groups[fixture.group].name,
    bracket: fixture.bracket ?? null,
    number: fixture.number ?? null,
    table: match.calledTo ?? fixture.table ?? null,
    status: match.status,
    sides,
    result: outcome && copyOf(outcome.result),
    bye: isBye(match),
    winner: winner === null ? null : findPlayer(state, winner).view,
    bestOf: fixture.bestOf ?? 1,
    games: match.games.map((game, index) => ({
      set: series?.setOfGame[index] ?? 1,
      winner: game.winner === null ? null : (match.players[game.winner] ?? null),
    })),
    manual: fixture.manual ?? false,
  };
}

/** Published matches, by stage, round, group and table. */
export function selectMatches(
  state: State,
  { stage, round, status, group, player }: MatchFilter,
): MatchState[] {
  if (stage !== undefined) requireStageNumber(state, stage);
  if (player !== undefined) findPlayer(state, player);
  const onlyOpen = status !== undefined && status !== "done" && status !== "void";
  const wanted = (match: MatchState) =>
    (status === undefined || match.status === status) &&
    (group === undefined || match.stage.groups[match.fixture.group].name === group) &&
    (player === undefined || match.players.includes(player));
  return state.stages
    .filter(({ number }) => number === (stage ?? number))
    .flatMap((opened) =>
      publishedRounds(opened).flatMap((matches, index) => {
        const skipped =
          index + 1 !== (round ?? index + 1) || (onlyOpen && !opened.openByRound.get(index + 1));
        return skipped ? [] : matches.filter(wanted);
      }),
    );
}

export function queueView(state: State): Queue {
  const playable = playableMatches(state);
  const playing = playable
    .filter(({ calledTo }) => calledTo !== null)
    .sort((a, b) => (a.calledTo ?? 0) - (b.calledTo ?? 0));
  const busy = new Set(playing.flatMap(playersOf));
  const next = playable
    .sort((a, b) => (a.fixture.number ?? a.fixture.round) - (b.fixture.number ?? b.fixture.round))
    .filter((match) => {
      const free = playersOf(match).every((id) => !busy.has(id));
      if (free) for (const id of playersOf(match)) busy.add(id);
      return free;
    });
  const view = (match: MatchState) => matchView(state, match);
  return {
    playing: playing.map(view),
    next: next.map(view),
    freeTables: state.settings.tables ? freeTables(state, playing) : [],
  };
}

export function claimsView(state: State): Claim[] {
  if (!state.settings.selfReport || currentPhase(state).length === 0) return [];
  return playableMatches(state).flatMap((match) =>
    match.claims.map(({ player, result }) => ({
      match: matchView(state, match),
      player: findPlayer(state, player).view,
      result: copyOf(result),
    })),
  );
}

export function boardView(state: State, id: string): Board {
  const match = findMatch(state, id);
  const openerOf = (game: number) => match.players[openingSide(state, match, game)];
  const live = isPlayable(match);
  return {
    match: matchView(state, match),
    game: gameOf(state, match).name,
    opener: (live && openerOf(match.games.length)) || null,
    toMove: (live && match.players[sideToMove(state, match)]) || null,
    turn: turnOf(match),
    moves: [...match.moves],
    earlier: match.games.map(({ moves }, game) => ({ opener: openerOf(game) ?? "", moves: [...moves] })),
    computers: computersOf(state, match),
  };
}
