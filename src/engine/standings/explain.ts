import { type Step, stepsFor } from "./catalogue.ts";
import { type Encounter, isEncounter } from "./criterion.ts";
import { placeText } from "./explain-text.ts";
import type { Arithmetic, MiniTableRow, Neighbour, PlaceExplanation } from "./explanation.ts";
import { type Place, Ranking } from "./ranking.ts";
import { Sheet } from "./sheet.ts";
import { type GroupEntrant, sideBySide } from "./table.ts";
import type { Tiebreak } from "./tiebreaks/custom.ts";
import { POINTS } from "./tiebreaks/record.ts";
import type { TableInput } from "./types.ts";
import { Working } from "./working.ts";

/** A ranked table, seen from one player. */
interface Inquiry {
  sheet: Sheet;
  steps: readonly Step[];
  ranking: Ranking;
  player: number;
  /** For each step, who was level with the player when it began. */
  tied: readonly (readonly number[])[];
}

/** Why a player stands where they do: what separates them from each neighbour, and the sums behind it. */
export function explainPlace(
  input: TableInput,
  entrant: number,
  custom?: readonly Tiebreak[],
  unplaced: ReadonlySet<number> = new Set(),
): PlaceExplanation {
  return explain(
    { sheet: new Sheet(input), steps: stepsFor(input.rules.tiebreaks, custom) },
    entrant,
    unplaced,
  );
}

/** The same for the comparison across groups, seen from one of its `tables`. */
export function explainAcrossGroups(
  tables: readonly GroupEntrant[],
  index: number,
  custom?: readonly Tiebreak[],
): PlaceExplanation {
  const table = sideBySide(tables, custom);
  return explain(table, table.field[index], new Set());
}

function explain(
  { sheet, steps, field }: { sheet: Sheet; steps: readonly Step[]; field?: number[] },
  entrant: number,
  unplaced: ReadonlySet<number>,
): PlaceExplanation {
  const ranking = new Ranking(sheet, steps, field);
  const inquiry = { sheet, steps, ranking, player: entrant, tied: ranking.tiedSets(entrant) };
  const places = closedUp(ranking.places, unplaced);
  const position = places.findIndex((place) => place.player === entrant);
  const [above, own, below] = [-1, 0, 1].map((offset) => places[position + offset]);
  const working = new Working(sheet);
  const points = POINTS.value(sheet, entrant, working) ?? 0;
  const facts = {
    player: sheet.named(entrant),
    rank: own.rank,
    points,
    pointTerms: working.terms,
    tiebreaks: steps.flatMap(({ shown }, step) => (shown ? [arithmetic(inquiry, step, entrant)] : [])),
    above: above ? neighbour(inquiry, above, own.step) : null,
    below: below ? neighbour(inquiry, below, below.step) : null,
  };
  return { ...facts, text: placeText(facts) };
}

/** The places without some players. Across a gap, the earliest step that acted in it is what separates. */
function closedUp(places: readonly Place[], unplaced: ReadonlySet<number>): Place[] {
  const kept: Place[] = [];
  let earliest = Infinity;
  for (const { player, step } of places) {
    earliest = Math.min(earliest, step ?? Infinity);
    if (unplaced.has(player)) continue;
    const above = kept.at(-1);
    const isLevel = above !== undefined && earliest === Infinity;
    kept.push({
      player,
      rank: isLevel ? above.rank : kept.length + 1,
      step: above && !isLevel ? earliest : null,
    });
    earliest = Infinity;
  }
  return kept;
}

function arithmetic({ sheet, steps, ranking, tied }: Inquiry, step: number, player: number): Arithmetic {
  const { criterion } = steps[step];
  const value = ranking.value(step, player);
  const working = new Working(sheet);
  if (value !== null) {
    if (isEncounter(criterion)) criterion.explain(sheet, player, tied[step], working);
    else criterion.value(sheet, player, working);
  }
  const { code, label, description } = criterion;
  return { code, label, description, value, terms: working.terms, division: working.division };
}

function neighbour(inquiry: Inquiry, other: Place, step: number | null): Neighbour {
  const { sheet, steps, ranking, player } = inquiry;
  const levelOn = steps
    .slice(0, step ?? undefined)
    .map(({ criterion: { code, label } }, earlier) => ({
      code,
      label,
      value: ranking.value(earlier, player),
    }))
    .filter(({ value }, earlier) => value !== null && value === ranking.value(earlier, other.player));
  const facts = { player: sheet.named(other.player), rank: other.rank, levelOn };
  if (step === null) return { ...facts, decidedBy: null, own: null, theirs: null, miniTables: [] };
  const { criterion } = steps[step];
  return {
    ...facts,
    decidedBy: criterion.code,
    own: arithmetic(inquiry, step, player),
    theirs: arithmetic(inquiry, step, other.player),
    miniTables: isEncounter(criterion) ? miniTables(inquiry, criterion, step, other.player) : [],
  };
}

function miniTables(inquiry: Inquiry, encounter: Encounter, step: number, other: number): MiniTableRow[][] {
  const { sheet, player, tied } = inquiry;
  const tables: MiniTableRow[][] = [];
  encounter.split(sheet, tied[step], (rows) => {
    const members = rows.map((row) => row.player);
    if (!members.includes(player) || !members.includes(other) || rows.every((row) => row.played === 0))
      return;
    tables.push(
      rows.map((row) => {
        const working = new Working(sheet);
        encounter.explain(sheet, row.player, members, working);
        return {
          player: sheet.named(row.player),
          played: row.played,
          points: row.points,
          difference: encounter.reads === "goals" ? row.difference : null,
          for: encounter.reads === "goals" ? row.scored : null,
          atBest: row.atBest ?? null,
          terms: working.terms,
        };
      }),
    );
  });
  return tables;
}
