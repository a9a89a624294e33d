import { groupBy, isOneSlipApart, looseKey, nameKey } from "../names.ts";
import { doubt, fault, type Notice, quote, warning } from "../notices.ts";
import { type ResultRow, reversed } from "./types.ts";

/** Spells each name as most rows do, where rows differ only in case or spacing. */
export function unifySpelling(results: ResultRow[]): void {
  const players = commonestSpellings(results.flatMap(({ players }) => players));
  const groups = commonestSpellings(
    results.flatMap(({ group }) => group ?? []),
    groupKey,
  );
  for (const result of results) {
    result.players = result.players.map((name) => players.get(name) ?? name);
    result.group &&= groups.get(result.group) ?? result.group;
  }
}

const groupKey = (name: string) => nameKey(name.replace(/^group /i, ""));

function commonestSpellings(names: readonly string[], keyOf = nameKey): Map<string, string> {
  const uses = groupBy(names, (name) => name);
  const spellings = new Map<string, string>();
  for (const variants of groupBy(uses.values(), ([name]) => keyOf(name)).values()) {
    const [commonest] = variants.reduce((best, variant) => (variant.length > best.length ? variant : best));
    for (const [name] of variants) spellings.set(name, commonest);
  }
  return spellings;
}

/** Some sites list a match once for each player. A pair meets once in a round, so it is counted once. */
export function withoutRepeats(results: readonly ResultRow[], notices: Notice[]): ResultRow[] {
  const seen = new Map<string, ResultRow>();
  return results.filter((current) => {
    const { row, stage, group, round, match, players, result, bye } = current;
    if (round === null || players.length === 0) return true;
    const key = JSON.stringify([stage, group, round, match, players.toSorted()]);
    const earlier = seen.get(key);
    if (!earlier || (earlier.result === null && earlier.bye === null && result !== null)) {
      seen.set(key, current);
      return true;
    }
    const turned = result && earlier.players[0] !== players[0] ? reversed(result) : result;
    if (bye === earlier.bye && (!result || JSON.stringify(turned) === JSON.stringify(earlier.result))) {
      notices.push(warning("repeated-result", row, `it repeats row ${earlier.row}, and is counted once.`));
    } else {
      const text = `row ${earlier.row} has another result for ${players.map(quote).join(" and ")} in round ${round}.`;
      notices.push(fault("contradictory-result", row, text));
    }
    return false;
  });
}

const SHORTEST_CHECKED = 5;
/** Beyond this many look-alikes they are a series, such as "Team A" to "Team Z". */
const MOST_ALIKE = 4;
/** Keeps the work linear. */
const LARGEST_BUCKET = 200;

interface Entrant {
  name: string;
  key: string;
  rows: ResultRow[];
}

/**
 * With no entry list to check against, a misspelt name would become one more entrant. Two names are doubted if
 * they never play each other or in the same round, and differ only in accents, punctuation or order; or by one
 * slip, where one of them appears just once.
 */
export function findMisspellings(results: readonly ResultRow[]): Notice[] {
  const appearances = results.flatMap((result) => result.players.map((name) => ({ name, result })));
  const entrants = [...groupBy(appearances, ({ name, result }) => `${result.group}\n${name}`).values()].map(
    (own): Entrant => ({
      name: own[0].name,
      key: looseKey(own[0].name),
      rows: own.map(({ result }) => result),
    }),
  );
  // One slip leaves the start or the end of a name as it was.
  const buckets = [0, 1].flatMap((end) => [
    ...groupBy(entrants, ({ key, rows }) => {
      const part = end ? key.slice(-2) : key.slice(0, 2);
      return `${rows[0].group}\n${key.replace(/\D/g, "")}\n${part}`;
    }).values(),
  ]);
  const notices = new Map<Entrant, Notice>();
  for (const bucket of buckets.filter(({ length }) => length < LARGEST_BUCKET)) {
    for (const rare of bucket) {
      const near = bucket.filter((other) => other !== rare && couldBeMeant(rare, other));
      const meant = near.length > MOST_ALIKE ? undefined : near.find((other) => neverClash(rare, other));
      if (!meant || notices.has(meant)) continue;
      const text = `is ${quote(rare.name)} the same entrant as ${quote(meant.name)} in row ${meant.rows[0].row}?`;
      notices.set(rare, doubt("likely-misspelling", rare.rows[0].row, text));
    }
  }
  return [...notices.values()];
}

function couldBeMeant(rare: Entrant, other: Entrant): boolean {
  if (rare.key === other.key) return rare.rows.length <= other.rows.length;
  const isOnce = rare.rows.length === 1 && other.rows.length > 1;
  return isOnce && rare.key.length >= SHORTEST_CHECKED && isSlip(rare.key, other.key);
}

function neverClash(a: Entrant, b: Entrant): boolean {
  const rounds = new Set(a.rows.map(({ round }) => round));
  return b.rows.every(
    ({ round, players }) => !players.includes(a.name) && (round === null || !rounds.has(round)),
  );
}

/** "Rovers A" and "Rovers B", or "Rovers II" and "Rovers III", are different teams. */
function isSlip(a: string, b: string): boolean {
  const marks = (key: string) =>
    key
      .split(" ")
      .filter((word) => /^(.|[ivx]+)$/.test(word))
      .join();
  return isOneSlipApart(a, b) && marks(a) === marks(b);
}
