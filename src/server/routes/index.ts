import type { Route } from "../route.ts";
import { COMMAND_ROUTES } from "./commands.ts";
import { FILE_ROUTES } from "./files.ts";
import { LINK_ROUTES } from "./links.ts";
import { MATCH_ROUTES } from "./matches.ts";
import { OFFICE_ROUTES } from "./office.ts";
import { PAGE_ROUTES } from "./pages.ts";
import { RATING_ROUTES } from "./ratings.ts";
import { STANDING_ROUTES } from "./standings.ts";
import { SYSTEM_ROUTES } from "./system.ts";
import { TOURNAMENT_ROUTES } from "./tournaments.ts";

/** Everything that the server answers. */
export const ROUTES: readonly Route[] = [
  ...TOURNAMENT_ROUTES,
  ...COMMAND_ROUTES,
  ...MATCH_ROUTES,
  ...STANDING_ROUTES,
  ...OFFICE_ROUTES,
  ...LINK_ROUTES,
  ...FILE_ROUTES,
  ...RATING_ROUTES,
  ...SYSTEM_ROUTES,
  ...PAGE_ROUTES,
];
