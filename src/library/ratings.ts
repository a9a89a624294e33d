import { refuse } from "../engine/errors.ts";
import { rateEvents } from "../engine/ratings/careers.ts";
import type { RatedEvent, RatedGame, RatedPlayer, RatingOptions, Ratings } from "../engine/ratings/types.ts";
import type { TournamentLog } from "../engine/tournament/log.ts";
import { type PlayerState, playersOf } from "../engine/tournament/state.ts";
import { logOf, Tournament } from "./tournament.ts";

/**
 * Ratings across tournaments. A person's key is their `ref`, or else their name. Tournaments are taken by
 * their `info.startDate`, or else by the day of their first result.
 */
export function rate(tournaments: readonly Tournament[], options?: RatingOptions): Ratings {
  if (!Array.isArray(tournaments) || !tournaments.every((tournament) => tournament instanceof Tournament))
    refuse("invalid-input", "Ratings need a list of tournaments. Open a saved one with Tournament.fromJSON.");
  return rateEvents(
    tournaments.map((tournament, index) => ratedEventOf(tournament, String(index))),
    options,
  );
}

/** All that ratings need of one tournament, as plain JSON that is good until its next revision. */
export function ratedEventOf(tournament: Tournament, id: string): RatedEvent {
  const log = logOf(tournament);
  const { settings, players, stages } = log.state;
  const holders = holdersOf(players);
  const played = stages
    .flatMap((stage) => stage.rounds.flat())
    .flatMap((match) => (match.outcome ? [{ match, outcome: match.outcome }] : []))
    .sort((a, b) => a.outcome.sequence - b.outcome.sequence);
  const games = played.flatMap(({ match, outcome: { result, revision, via } }): RatedGame[] => {
    const [home, away] = playersOf(match).map(
      (entry) => holders.get(entry)?.find(({ until }) => revision < until)?.key,
    );
    if (!("score" in result) || home === undefined || away === undefined || home === away) return [];
    const margin = result.score[0] - result.score[1];
    // A shoot-out or a lot leaves a draw, but a level series that its own rule awards is a win.
    const isAwarded = result.winner !== undefined && !result.shootout && via !== "lot";
    const ifLevel = isAwarded ? Number(result.winner === match.players[0]) : 0.5;
    return [
      { players: [home, away], score: margin === 0 ? ifLevel : Number(margin > 0), margin: Math.abs(margin) },
    ];
  });
  return {
    id,
    name: settings.name,
    date: dateOf(log, played[0]?.outcome.revision ?? 0),
    players: [...holders.values()].flat().map(({ key, name, rating }) => ({ key, name, rating })),
    games,
  };
}

/** Someone who held an entry, up to the revision at which a substitute took it over. */
interface Holder extends RatedPlayer {
  rating: number | null;
  until: number;
}

/** By entry. Namesakes in one tournament are different people, so the later ones are numbered. */
function holdersOf(entries: readonly PlayerState[]): Map<string, Holder[]> {
  const entriesByName = new Map<string, Map<string, number>>();
  function keyByName(name: string, entry: string): string {
    const numbers = entriesByName.get(name) ?? new Map<string, number>();
    const number = numbers.get(entry) ?? numbers.size + 1;
    entriesByName.set(name, numbers.set(entry, number));
    return number === 1 ? name : `${name} (${number})`;
  }
  return new Map(
    entries.map(({ id, fields, replaced }) => {
      const people = [
        ...replaced.map((person) => ({ ...person, rating: null })),
        { ...fields, revision: Infinity },
      ];
      const holders = people.map(({ name, ref, rating = null, revision }) => ({
        key: ref ?? keyByName(name.normalize(), id),
        name,
        rating,
        until: revision,
      }));
      return [id, holders];
    }),
  );
}

function dateOf({ state, entries }: TournamentLog, revision: number): string {
  const stated = /^(\d{4})[-/.](\d\d)[-/.](\d\d)/.exec(state.settings.info?.startDate ?? "");
  // A time too far off for a `Date` gives `null` here, where `toISOString` would throw.
  return stated ? stated.slice(1).join("-") : (new Date(entries[revision].at).toJSON()?.slice(0, 10) ?? "");
}
