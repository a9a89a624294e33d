import { useCallback, useRef, useState, useSyncExternalStore } from "react";
import type { QueryOf, ReplyOf, RouteName } from "../../api/routes.ts";
import type { Match } from "../../engine/views/types.ts";
import { ApiError, addressOf, type Reply, request, type Target, tournamentOf } from "./api.ts";
import { keyFor, keys } from "./keys.ts";
import { type Change, channelOf } from "./live.ts";
import { onPublicPage } from "./router.tsx";
import { createStore, useStore } from "./store.ts";

/** The least pause between two loads of one view, in milliseconds. Spectators are many. */
const PAUSE = onPublicPage ? 800 : 250;
const RETRY_PAUSE = 3000;

interface Snapshot<Data> extends Omit<Reply<Data>, "data"> {
  data: Data | undefined;
  error: ApiError | null;
}

interface Patch<Data> {
  apply: (data: Data, results: Match[]) => Data;
  /** Otherwise the patched data only stands in until it has been loaded again. */
  suffices: boolean;
}

const NOTHING = { data: undefined, total: 0, revision: -1, error: null };

/** One address, kept up to date for everything on the page that shows it. */
class View<Data> {
  readonly snapshot = createStore<Snapshot<Data>>(NOTHING);
  readonly #fetch: () => Promise<Reply<Data>>;
  readonly #tournament: string | undefined;
  readonly #patch: Patch<Data> | undefined;
  readonly #onUnused: () => void;
  #users = 0;
  #unwatch: (() => void) | undefined;
  #loading = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** The revision that the next load must reach. */
  #wanted = -1;
  #urgent = false;

  constructor(source: {
    fetch: () => Promise<Reply<Data>>;
    tournament: string | undefined;
    patch?: Patch<Data>;
    onUnused: () => void;
  }) {
    this.#fetch = source.fetch;
    this.#tournament = source.tournament;
    this.#patch = source.patch;
    this.#onUnused = source.onUnused;
  }

  readonly subscribe = (listener: () => void) => {
    const unsubscribe = this.snapshot.subscribe(listener);
    if (this.#users++ === 0) {
      if (this.#tournament) this.#unwatch = channelOf(this.#tournament).watch((change) => this.#hear(change));
      this.reload();
    }
    return () => {
      unsubscribe();
      if (--this.#users > 0) return;
      this.#unwatch?.();
      this.#onUnused();
    };
  };

  readonly reload = () => this.#hear({ revision: Infinity, own: true });

  #hear({ revision, results, own = false }: Change): void {
    const shown = this.snapshot.get();
    if (results && shown.data && this.#patch && revision > shown.revision) {
      const upToDate = this.#patch.suffices && revision === shown.revision + 1;
      const data = this.#patch.apply(shown.data, results);
      this.snapshot.set({ ...shown, data, revision: upToDate ? revision : shown.revision });
      if (upToDate) return;
    }
    this.#wanted = Math.max(this.#wanted, shown.error ? Infinity : revision);
    this.#urgent ||= own;
    void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const behind = this.#wanted > this.snapshot.get().revision;
    if (!behind || this.#users === 0 || this.#loading || (this.#pause && !this.#urgent)) return;
    clearTimeout(this.#pause);
    this.#wanted = -1;
    this.#urgent = false;
    this.#loading = true;
    const pause = await this.#load();
    this.#loading = false;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      void this.#catchUp();
    }, pause);
    void this.#catchUp();
  }

  /** Resolves to the pause before the next load. */
  async #load(): Promise<number> {
    try {
      this.snapshot.set({ ...(await this.#fetch()), error: null });
      return PAUSE;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A break in the connection leaves the last data on show; a refusal takes it away.
      this.snapshot.set({ ...(error.passing ? this.snapshot.get() : NOTHING), error });
      if (error.passing) this.#wanted = Infinity;
      return error.passing ? RETRY_PAUSE : PAUSE;
    }
  }
}

/** A list of matches takes new results in place. That is enough, unless its filter looks at what a result changes. */
function patchFor<Name extends RouteName>(
  route: Name,
  query: QueryOf<Name> | undefined,
): Patch<unknown> | undefined {
  if (route !== "GET /api/tournaments/:id/matches") return undefined;
  const filter: Record<string, unknown> = query ?? {};
  return {
    suffices: ["status", "open", "player", "table", "search"].every((name) => !filter[name]),
    apply(data, results) {
      const changed = new Map(results.map((match) => [match.id, match]));
      return (data as Match[]).map((match) => changed.get(match.id) ?? match);
    },
  };
}

const views = new Map<string, View<unknown>>();
const idle = new View<unknown>({ fetch: async () => NOTHING, tournament: undefined, onUnused() {} });

export interface Query<Data> extends Snapshot<Data> {
  /** The data is that of the last page or search, while the new one loads. */
  stale: boolean;
  reload: () => void;
}

interface QueryOptions {
  /** `false` loads once and ignores later revisions. */
  live?: boolean;
  /** The tournament whose key to send, where the route names none. */
  keyOf?: string;
}

/** A GET route's reply, loaded again as its tournament changes. A `null` target asks for nothing. */
export function useQuery<Name extends RouteName>(
  route: Name,
  target: Target<Name> | null,
  { live = true, keyOf }: QueryOptions = {},
): Query<ReplyOf<Name>> {
  useStore(keys);
  const view = target ? viewOf(route, target, live, keyOf) : idle;
  const snapshot = useSyncExternalStore(view.subscribe, view.snapshot.get) as Snapshot<ReplyOf<Name>>;

  const path = target && addressOf(route, { params: target.params });
  const last = useRef({ path, snapshot });
  const stale = snapshot === NOTHING && last.current.path === path;
  if (!stale) last.current = { path, snapshot };
  return { ...last.current.snapshot, stale, reload: view.reload };
}

function viewOf<Name extends RouteName>(route: Name, target: Target<Name>, live: boolean, keyOf?: string) {
  const tournament = tournamentOf(target);
  const key = keyFor(tournament ?? keyOf);
  const name = JSON.stringify([addressOf(route, target), key, live]);
  const view: View<unknown> =
    views.get(name) ??
    new View<unknown>({
      fetch: () => request(route, { ...target, keyOf }),
      tournament: live ? tournament : undefined,
      patch: patchFor(route, target.query),
      onUnused: () => views.get(name) === view && views.delete(name),
    });
  views.set(name, view);
  return view;
}

/** The search text and page of a list. A new search, or a new `scope`, goes back to the first page. */
export function usePaging(limit: number, scope?: string) {
  const [state, setState] = useState({ search: "", offset: 0, scope });
  const offset = state.scope === scope ? state.offset : 0;
  const setSearch = useCallback((search: string) => setState({ search, offset: 0, scope }), [scope]);
  return {
    query: { search: state.search.trim(), offset, limit },
    /** Spread over `Search`. */
    search: { value: state.search, onChange: setSearch },
    /** Spread over `Pager`. */
    pager: { offset, limit, onChange: (to: number) => setState({ ...state, offset: to, scope }) },
  };
}
