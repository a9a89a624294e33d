import type { Identity } from "../../api/types.ts";

export const runsTheEvent = (identity: Identity | undefined): boolean =>
  identity?.role === "admin" || identity?.role === "organiser";

/** Organisers and scorers move for both seats, on one screen. */
export const movesForAll = (identity: Identity | undefined): boolean =>
  runsTheEvent(identity) || identity?.role === "scorer";
