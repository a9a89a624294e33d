import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { type RuleOptions, resolveRules, type TableInput } from "../../engine/standings/index.ts";
import { groupBy } from "../names.ts";
import { fault, type Notice, quote, requireSound, warning } from "../notices.ts";
import type { ResultRow } from "./types.ts";

/** Results that stand alone, with no event behind them, must name their players. */
export function requirePlayers(results: readonly ResultRow[]): void {
  if (results.length === 0) refuse("no-rows", "The file holds no results.");
  requireWithin(new Set(results.flatMap(({ players }) => players)).size, LIMITS.entrants, "entrants");
  requireSound(
    results.flatMap(({ row, players: [home, away] }) => {
      if (home === undefined) return [fault("missing-name", row, "it does not name the players.")];
      return home === away ? [fault("plays-self", row, `${quote(home)} is on both sides.`)] : [];
    }),
  );
}

/** A round robin if everyone in each group meets, and always under football's rules. */
export function systemOf(results: readonly ResultRow[], options: RuleOptions): TableInput["system"] {
  const { scoring } = resolveRules(options, "swiss");
  if (scoring === "goals") return "round-robin";
  if (scoring === "games" && results.some(({ bye }) => bye)) return "swiss";
  return allMeet(results) ? "round-robin" : "swiss";
}

const allMeet = (results: readonly ResultRow[]) =>
  [...groupBy(results, ({ group }) => group).values()].every((rows) => {
    const { size } = new Set(rows.flatMap(({ players }) => players));
    const pairs = rows.flatMap(({ players }) => (players.length === 2 ? players.toSorted().join("\n") : []));
    return new Set(pairs).size === (size * (size - 1)) / 2;
  });

/**
 * Gives each row a round, and sorts by it. Where the file names none, a row is in the first round after both of
 * its players' earlier rows. Refuses anyone who plays twice in a round.
 */
export function inSwissRounds(results: readonly ResultRow[]): (ResultRow & { round: number })[] {
  const lastRound = new Map<string, number>();
  const booked = new Map<string, number>();
  const notices: Notice[] = [];
  const rows = results.map((result) => {
    const round = result.round ?? 1 + Math.max(...result.players.map((name) => lastRound.get(name) ?? 0));
    for (const name of result.players) {
      const earlier = booked.get(`${round}\n${name}`);
      if (earlier !== undefined) {
        const text = `${quote(name)} already has round ${round} in row ${earlier}. Tell two entrants of one name apart, or give the format if it is no Swiss.`;
        notices.push(fault("plays-twice", result.row, text));
      }
      booked.set(`${round}\n${name}`, result.row);
      lastRound.set(name, Math.max(round, lastRound.get(name) ?? 0));
    }
    return { ...result, round };
  });
  requireSound(notices);
  return rows.sort((a, b) => a.round - b.round);
}

/** How often the pair that meets most often meets. La Liga's head-to-head waits for a return match still to come. */
export function cyclesOf(results: readonly ResultRow[], rules?: string | null): number {
  const least = rules === "la-liga" && !allMeet(results) ? 2 : 1;
  const meetings = groupBy(
    results.filter(({ bye }) => !bye),
    ({ players }) => players.toSorted().join("\n"),
  );
  return [...meetings.values()].reduce((most, { length }) => Math.max(most, length), least);
}

/** A cup's list of matches goes on into the knockout, whose rows have no group and belong in no group's table. */
export function withoutUngrouped(results: readonly ResultRow[], notices: Notice[]): readonly ResultRow[] {
  const stages = new Set(results.flatMap(({ stage, group }) => (group === null ? [] : [stage])));
  const ungrouped = new Set(results.filter(({ stage, group }) => group === null && stages.has(stage)));
  const [first] = ungrouped;
  if (!first) return results;
  const text = `left out ${ungrouped.size > 1 ? `this and ${ungrouped.size - 1} more rows` : "this row"}, for want of a group.`;
  notices.push(warning("no-group", first.row, text));
  return results.filter((result) => !ungrouped.has(result));
}
