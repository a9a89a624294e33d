// Ratings across tournaments. The worker remembers each tournament's rated games, and goes when it is idle.
import { createHash } from "node:crypto";
import type { Paging } from "../../api/routes.ts";
import type { RatingMethod } from "../../api/types.ts";
import { rateEvents } from "../../engine/ratings/careers.ts";
import type { RatedEvent, Ratings } from "../../engine/ratings/types.ts";
import { ratedEventOf } from "../../library/ratings.ts";
import { fromLog, type Tournament } from "../../library/tournament.ts";
import { paged } from "../paging.ts";
import type { JobContext } from "./jobs.ts";

export interface Version {
  id: string;
  epoch: string;
  revision: number;
}

/** Which tournaments count, oldest first. */
export interface Basis {
  method?: RatingMethod;
  versions: Version[];
}

const MOST_KEPT = 4;
const known = new Map<string, Version & { event: RatedEvent }>();
const rated = new Map<string, Ratings>();

/** An entry's `ref` is private, and may be an e-mail address, so its digest stands in for it. */
function ratedInPublic(tournament: Tournament, id: string): RatedEvent {
  const event = ratedEventOf(tournament, id);
  const refs = new Set(
    tournament.entries().flatMap((entry) => [entry, ...entry.replaced].map(({ ref }) => ref)),
  );
  const keyOf = (key: string) =>
    refs.has(key) ? `ref-${createHash("sha256").update(key).digest("hex").slice(0, 24)}` : key;
  return {
    ...event,
    players: event.players.map((player) => ({ ...player, key: keyOf(player.key) })),
    games: event.games.map((game) => ({
      ...game,
      players: [keyOf(game.players[0]), keyOf(game.players[1])],
    })),
  };
}

function ratingsOf({ method, versions }: Basis): Ratings {
  const events = versions.map(({ id }) => {
    const found = known.get(id);
    if (!found) throw new Error(`The worker has not been given tournament ${id}.`);
    return found;
  });
  const key = JSON.stringify([method, events.map(({ id, epoch, revision }) => [id, epoch, revision])]);
  if (!rated.has(key) && rated.size >= MOST_KEPT) rated.clear();
  const ratings =
    rated.get(key) ??
    rateEvents(
      events.map(({ event }) => event),
      method,
    );
  rated.set(key, ratings);
  return ratings;
}

export const RATING_JOBS = {
  /** Those that the worker must be given first. */
  unrated: ({ versions }: Basis) =>
    versions.filter(({ id, epoch, revision }) => {
      const held = known.get(id);
      return held?.epoch !== epoch || held.revision < revision;
    }),

  takeGames({ entries, ...version }: Version & { entries: string[] }) {
    const tournament = fromLog(entries.map((entry) => JSON.parse(entry)));
    known.set(version.id, { ...version, event: ratedInPublic(tournament, version.id) });
  },

  leaderboard: ({ basis, page }: { basis: Basis; page: Paging }) => ({
    ...paged(ratingsOf(basis).leaderboard, page, (row) => [row]),
  }),

  career: ({ basis, player }: { basis: Basis; player: string }) => ratingsOf(basis).player(player),

  /** Best first. Without a rated game, a player counts with their entry's rating; without that, last. */
  seedOrder(basis: Basis, { tournament }: JobContext) {
    const ratings = new Map(ratingsOf(basis).leaderboard.map(({ key, rating }) => [key, rating]));
    // Each entry's holders are listed in turn, the present one last.
    const holders = ratedInPublic(tournament(), "").players;
    let present = -1;
    const field = tournament()
      .entries()
      .map(({ id, seed, rating, replaced }) => {
        present += replaced.length + 1;
        return { id, seed, rating: ratings.get(holders[present].key) ?? rating ?? -Number.MAX_VALUE };
      });
    return field.sort((a, b) => b.rating - a.rating || a.seed - b.seed).map(({ id }) => id);
  },
};
