import type { Overview } from "../../../api/types.ts";
import type { Match } from "../../../engine/views/types.ts";
import { currentStage } from "../../views/stages.tsx";

/** What is typed to score a match: its number, then one key, or a space and a score. */
export interface Entry {
  number: number;
  /** `#12` is the bracket's match 12, whatever is on table 12. */
  ofMatch: boolean;
  key?: string;
  score: string;
}

/** `null` for anything else, which is a name to search for. */
export function parseEntry(text: string): Entry | null {
  const [, hash, digits, key, score = ""] = /^\s*(#?)([1-9]\d{0,5})(?:([^\d\s])|\s+(.*))?$/.exec(text) ?? [];
  return digits ? { number: Number(digits), ofMatch: hash === "#", key, score } : null;
}

/** A bracket goes by its match numbers, unless matches are called to tables. */
export const goesByMatchNumber = ({ stages, tables }: Overview) => currentStage(stages).knockout && !tables;

/** The one match that an entry can mean, as a filter for the server. */
export function filterFor({ number, ofMatch }: Entry, overview: Overview) {
  if (ofMatch || goesByMatchNumber(overview)) return { number, open: true };
  // Stations are used again and again, so a number means whoever is on it now.
  if (overview.tables) return { table: number, open: true };
  const stage = currentStage(overview.stages);
  return { table: number, stage: stage.number, round: stage.currentRound };
}

export function findEntry(entry: Entry, overview: Overview, matches: readonly Match[]): Match | undefined {
  const { number, table, stage, round } = filterFor(entry, overview);
  if (number) return matches.find((match) => match.number === number);
  return matches.find(
    (match) => match.table === table && (!stage || (match.stage === stage && match.round === round)),
  );
}
