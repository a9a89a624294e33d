import type { PlayerInput } from "../../engine/tournament/options.ts";
import type { Entry } from "./types.ts";

/** What a tournament keeps of a player's private notes. */
const DETAILS = { fields: 100, headerLength: 200, textLength: 2000 };

/** An entry as a tournament takes it. Requests for byes mean something only if the event has a Swiss. */
export function toPlayer(
  { name, rating, club, group, byes, points, details }: Entry,
  { swiss = false } = {},
): Exclude<PlayerInput, string> {
  const notes = Object.entries({ ...details, ...(points !== undefined && { Points: String(points) }) })
    .slice(0, DETAILS.fields)
    .map(([header, text]) => [header.slice(0, DETAILS.headerLength), text.slice(0, DETAILS.textLength)]);
  return {
    name,
    ...(rating !== undefined && { rating }),
    ...(club !== undefined && { club }),
    ...(group !== undefined && { group }),
    ...(swiss && byes && { byes: byes.map((round) => ({ round })) }),
    ...(notes.length > 0 && { details: Object.fromEntries(notes) }),
  };
}
