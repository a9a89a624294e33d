import type { CardEntry } from "../../engine/card.ts";
import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { type PointSystem, toMillipoints, unplayedPoints } from "../../engine/points.ts";
import {
  type Entrant,
  type RuleOptions,
  resolveRules,
  type TableInput,
  type TableRules,
} from "../../engine/standings/index.ts";
import { groupBy, nameFinder, nameKey } from "../names.ts";
import { attempt, type Notice, quote, requireSound } from "../notices.ts";
import type { Adjustment } from "./adjustments.ts";
import { cyclesOf, inSwissRounds, requirePlayers, systemOf } from "./rounds.ts";
import { type ByeKind, inScoring, leaderOf, type Outcome, type ResultRow, type SideIndex } from "./types.ts";

export interface GroupTable {
  group: string | null;
  input: TableInput;
}

/** Turns plain results into what `rankTable` needs, for each group. */
export function tablesOf(
  results: readonly ResultRow[],
  options: RuleOptions & { system?: TableInput["system"] },
): GroupTable[] {
  requirePlayers(results);
  const system = options.system ?? systemOf(results, options);
  const rules = resolveRules(options, system);
  const groups = [...groupBy(results, ({ group }) => group)];
  // Results come in order of play, which need not start with group A. Named sections keep the file's order.
  if (groups.every(([group]) => /^(\p{L}+ )?(\p{L}\d?|\d+)$/u.test(group ?? "")))
    groups.sort(([a], [b]) => String(a).localeCompare(String(b), "en", { numeric: true }));
  return groups.map(([group, own]) => {
    const names = [...new Set(own.flatMap(({ players }) => players))];
    const rows = system === "swiss" ? inSwissRounds(own) : own.filter(({ bye }) => bye === null);
    const rounds = rows.reduce((last, row) => (row.result ? Math.max(last, row.round ?? 1) : last), 0);
    if (system === "swiss") requireWithin(Math.ceil((names.length * rounds) / 4), LIMITS.matches, "matches");
    const cards = cardsOf(names, system === "swiss" ? withAbsences(rows, names, rounds) : rows, rules);
    const entrants = names.map(
      (name, index): Entrant => ({
        name,
        rating: null,
        card: cards[index],
        adjustment: 0,
        fairPlay: 0,
        lot: null,
      }),
    );
    return {
      group,
      input: { system, entrants, rounds, cycles: system === "swiss" ? 1 : cyclesOf(rows, rules.name), rules },
    };
  });
}

/** In a Swiss, whoever has no row in a round missed it. A round with no result yet is not in the table. */
function withAbsences(rows: readonly ResultRow[], names: readonly string[], rounds: number): ResultRow[] {
  const byRound = groupBy(rows, ({ round }) => round);
  return Array.from({ length: rounds }, (_, index) => index + 1).flatMap((round) => {
    const own = byRound.get(round) ?? [];
    const present = new Set(own.flatMap(({ players }) => players));
    const absent = names.filter((name) => !present.has(name));
    return own.concat(
      absent.map((name) => ({ ...rows[0], round, players: [name], result: null, bye: "zero" })),
    );
  });
}

function cardsOf(
  names: readonly string[],
  rows: readonly ResultRow[],
  { points, scoring }: TableRules,
): CardEntry[][] {
  const indexes = new Map(names.map((name, index) => [name, index]));
  const cards = names.map((): CardEntry[] => []);
  rows.forEach(({ round, players, result, bye }, sequence) => {
    const sides = players.map((name) => indexes.get(name) ?? 0);
    if (bye) cards[sides[0]].push(byeEntry(round ?? 1, bye, points));
    if (!result) return;
    for (const side of [0, 1] as const) {
      const card = cards[sides[side]];
      const meeting = { round: round ?? card.length + 1, opponent: sides[1 - side], side, sequence };
      card.push({ ...meeting, ...resultEntry(inScoring(result, scoring), side, points) });
    }
  });
  return cards;
}

const NO_SCORE = { scored: 0, conceded: 0, drawnGames: 0 };

const BYES = {
  pairing: { kind: "pairing-bye", outcome: "win" },
  full: { kind: "full-bye", outcome: "win" },
  half: { kind: "half-bye", outcome: "draw" },
  zero: { kind: "zero-bye", outcome: "loss" },
  loss: { kind: "forfeit-loss", outcome: "loss" },
} as const;

function byeEntry(round: number, bye: ByeKind, points: PointSystem): CardEntry {
  const worth = unplayedPoints(BYES[bye].kind, points);
  return { round, opponent: null, side: null, points: worth, ...BYES[bye], ...NO_SCORE };
}

function resultEntry(
  result: Outcome,
  side: SideIndex,
  points: PointSystem,
): Omit<CardEntry, "round" | "opponent" | "side"> {
  if ("forfeit" in result) {
    const outcome = result.forfeit.includes(side) ? "loss" : "win";
    const kind = `forfeit-${outcome}` as const;
    return { kind, outcome, points: unplayedPoints(kind, points), ...NO_SCORE };
  }
  const { score, shootout, drawnGames = 0 } = result;
  const winner = leaderOf(result) ?? result.winner ?? null;
  const outcome = winner === null ? "draw" : winner === side ? "win" : "loss";
  return {
    kind: "played",
    outcome,
    points: toMillipoints(points[outcome]),
    scored: score[side],
    conceded: score[1 - side],
    drawnGames,
    ...(shootout && { shootout: shootout[side] > shootout[1 - side] ? "won" : "lost" }),
  };
}

/** Adds deductions, fair-play scores and lots to the tables' entrants. All or nothing. */
export function adjustTables(tables: readonly GroupTable[], adjustments: readonly Adjustment[]): void {
  const everyone = nameFinder(
    tables.flatMap(({ group, input }) =>
      input.entrants.map((entrant) => ({ name: entrant.name, group, entrant })),
    ),
  );
  const notices: Notice[] = [];
  const changes = adjustments.flatMap((adjustment) => {
    const { row, name, group } = adjustment;
    const entrant = attempt(notices, row, () => {
      const found = everyone
        .all(name)
        .filter((own) => !group || !own.group || nameKey(own.group) === nameKey(group));
      if (found.length === 0)
        refuse("unknown-player", `${quote(name)} is not in the group ${quote(group ?? "")}.`);
      if (found.length > 1) refuse("ambiguous-player", `${quote(name)} is in several groups; say which.`);
      return found[0].entrant;
    });
    return entrant ? [{ entrant, ...adjustment }] : [];
  });
  requireSound(notices);
  for (const { entrant, points, fairPlay, lot } of changes) {
    entrant.adjustment += toMillipoints(points);
    entrant.fairPlay += fairPlay;
    entrant.lot = lot ?? entrant.lot;
  }
}
