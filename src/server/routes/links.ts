import { z } from "zod";
import type { Link, LinkRole, NewLink } from "../../api/types.ts";
import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { id, name } from "../../engine/tournament/options.ts";
import { type Grant, issueKeys, listKeys, revokeKeys } from "../../store/keys.ts";
import type { Store } from "../../store/store.ts";
import { paged, paging } from "../paging.ts";
import type { Room } from "../room.ts";
import { route } from "../route.ts";
import * as schemas from "../schemas.ts";

const MOST_LINKS = 5 * LIMITS.entrants;

type Wanted = Pick<Link, "role" | "label" | "player">;

function linkOf({ id, role, label, player, createdAt }: Grant): Link {
  return { id, role: role as LinkRole, label, player, createdAt };
}

async function makeLinks(store: Store, { id: tournament }: Room, wanted: Wanted[]): Promise<NewLink[]> {
  const issued = await store.db.transaction().execute(async (db) => {
    requireWithin((await listKeys(db, tournament)).length + wanted.length, MOST_LINKS, "links");
    return issueKeys(
      db,
      wanted.map((link) => ({ ...link, tournament })),
    );
  });
  return issued.map((grant) => {
    const app = grant.role === "organiser" || grant.role === "scorer" ? "desk" : "t";
    return { ...linkOf(grant), key: grant.key, path: `/${app}/${tournament}#key=${grant.key}` };
  });
}

function personalLinks({ tournament }: Room, players: string[] | undefined): Wanted[] {
  const names = new Map(tournament.players.map(({ id, name }) => [id, name]));
  return (players ?? [...names.keys()]).map((player) => {
    const label =
      names.get(player) ?? refuse("unknown-player", `No player has the id ${JSON.stringify(player)}.`);
    return { role: "player", label, player };
  });
}

export const LINK_ROUTES = [
  route("GET /api/tournaments/:id/links", {
    who: "organiser",
    summary: "The links that have been given out, without their keys",
    query: paging.extend({ role: schemas.linkRole.optional() }),
    reply: z.array(schemas.link),
    async handle({ store, room, query }) {
      const grants = (await listKeys(store.db, room.id)).filter(({ role }) => role === (query.role ?? role));
      return paged(grants.map(linkOf), query, ({ label }) => [{ name: label }]);
    },
  }),

  route("POST /api/tournaments/:id/links", {
    who: "organiser",
    summary: "Make a link. Its key is shown only this once",
    body: z
      .strictObject({ role: schemas.linkRole, label: name.optional(), player: id.optional() })
      .refine(
        ({ role, player }) => (role === "player") === (player !== undefined),
        "must name a player for the role player, and for no other",
      ),
    reply: schemas.newLink,
    status: 201,
    async handle({ store, room, body: { role, label, player } }) {
      const [usual] = player
        ? personalLinks(room, [player])
        : [{ label: role[0].toUpperCase() + role.slice(1) }];
      const [link] = await makeLinks(store, room, [
        { role, label: label ?? usual.label, player: player ?? null },
      ]);
      return link;
    },
  }),

  route("POST /api/tournaments/:id/player-links", {
    who: "organiser",
    summary: "Make a personal link for each of these players; by default for all",
    body: z.strictObject({ players: z.array(id).max(LIMITS.entrants).optional() }),
    reply: z.array(schemas.newLink),
    status: 201,
    handle: ({ store, room, body }) => makeLinks(store, room, personalLinks(room, body.players)),
  }),

  route("DELETE /api/tournaments/:id/links/:linkId", {
    who: "organiser",
    summary: "Revoke a link at once, on every node",
    reply: null,
    status: 204,
    async handle({ store, rooms, room, params }) {
      const revoked = await store.amend(room.id, (db) => revokeKeys(db, room.id, "id", [params.linkId]));
      if (revoked === 0) refuse("unknown-link", "There is no such link. It may have been revoked already.");
      rooms.wake(room.id);
      return null;
    },
  }),
];
