// Views for those who run the event. They hold drafts and private details.
import { z } from "zod";
import { tournamentSettings } from "../../engine/tournament/options.ts";
import { atLeast, SCORER_COMMANDS } from "../access.ts";
import { Page, paged, paging, wholeNumber, yesOrNo } from "../paging.ts";
import { route } from "../route.ts";
import * as schemas from "../schemas.ts";
import { playersIn } from "./matches.ts";
import { claimsOf, entriesOf } from "./standings.ts";

export const OFFICE_ROUTES = [
  route("GET /api/tournaments/:id/claims", {
    who: "scorer",
    summary: "Results that a player has reported and nobody has confirmed",
    query: paging,
    reply: z.array(schemas.claim),
    shared: true,
    handle: ({ room, query }) => paged(claimsOf(room), query, ({ match }) => playersIn(match)),
  }),

  route("GET /api/tournaments/:id/history", {
    who: "scorer",
    summary: "Who changed what, newest first. A scorer sees results only",
    query: paging.extend({ before: wholeNumber(1).describe("Only revisions below this one.") }),
    reply: z.array(schemas.historyEntry),
    handle({ room, role, query }) {
      const { before, search, offset = 0, limit } = query;
      const { tournament, replica } = room;
      const isOrganiser = atLeast(role, "organiser");
      // The first page is asked for after every result, and must not cost the whole history.
      if (isOrganiser && !search && limit) {
        const total = Math.min(replica.revision, (before ?? Infinity) - 1);
        return new Page(tournament.history({ before, limit: offset + limit }).slice(offset), total);
      }
      const history = tournament
        .history({ before })
        .filter(({ command }) => isOrganiser || SCORER_COMMANDS.has(command));
      return paged(history, query, ({ text, by }) => [{ name: `${text} ${by ?? ""}` }]);
    },
  }),

  route("GET /api/tournaments/:id/settings", {
    who: "organiser",
    summary: "What the configure command changes",
    reply: tournamentSettings,
    shared: true,
    handle: ({ room }) => room.tournament.settings,
  }),

  route("GET /api/tournaments/:id/entries", {
    who: "organiser",
    summary: "The entrants in seed order, with their private details",
    query: paging.extend({ checkedIn: yesOrNo }),
    reply: z.array(schemas.entry),
    shared: true,
    handle({ room, query }) {
      const entries = entriesOf(room).filter(({ checkedIn }) => checkedIn === (query.checkedIn ?? checkedIn));
      return paged(entries, query, (entry) => [entry]);
    },
  }),

  route("GET /api/tournaments/:id/draft", {
    who: "organiser",
    summary: "The Swiss round that is paired but not published, if any",
    query: paging,
    reply: schemas.draft.nullable(),
    shared: true,
    handle({ room, query }) {
      const draft = room.shared(["draft"], () => room.tournament.draft());
      return draft && paged(draft.matches, query, playersIn).map((matches) => ({ ...draft, matches }));
    },
  }),

  route("GET /api/tournaments/:id/ties", {
    who: "organiser",
    summary: "Ties that decide who goes on, and need a lot",
    reply: z.array(schemas.tie),
    shared: true,
    handle: ({ room }) => room.tournament.ties(),
  }),
];
