// Events for the public pages' tests, made through the API as an organiser would make them.
import { AWKWARD_NAMES } from "../support/browser.ts";

export { createEvent, numbered } from "../support/event.ts";

export const PLAIN_NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus"];

/** Thirteen, so that a Swiss has a bye and a bracket has empty slots. */
export const FIELD = [...PLAIN_NAMES, ...AWKWARD_NAMES].map((name, seed) => ({
  name,
  rating: 2100 - 40 * seed,
  details: { email: `private${seed}@example.org` },
}));
