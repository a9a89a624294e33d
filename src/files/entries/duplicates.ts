import { groupBy, looseKey, nameKey } from "../names.ts";
import { doubt, type Notice, quote, warning } from "../notices.ts";
import { isEmail } from "./columns.ts";
import type { Duplicate, Entry } from "./types.ts";

const rowsOf = (entries: readonly Entry[]) => entries.map(({ row }) => row);

/** Flags the rows that may be one entrant, and returns the entries to keep. */
export function checkDuplicates(all: readonly Entry[], notices: Notice[]) {
  const duplicates: Duplicate[] = [];
  const replaced = new Set<Entry>();
  for (const same of groupBy(all, submissionKey).values()) {
    if (same.length === 1) continue;
    const latest = same[same.length - 1];
    duplicates.push({ rows: rowsOf(same), reason: "resubmitted" });
    for (const earlier of same.slice(0, -1)) {
      replaced.add(earlier);
      const text = `${quote(earlier.name)} entered again from the same address; kept the later entry, row ${latest.row}.`;
      notices.push(warning("resubmitted", earlier.row, text));
    }
  }

  const entries = all.filter((entry) => !replaced.has(entry));
  const byName = groupBy(entries, ({ name }) => looseKey(name));
  for (const [first, ...others] of byName.values()) {
    if (others.length === 0) continue;
    const identical = others.every(({ name }) => nameKey(name) === nameKey(first.name));
    duplicates.push({ rows: rowsOf([first, ...others]), reason: identical ? "same-name" : "similar-name" });
    for (const { row, name } of others) {
      const text = `${quote(name)} may be a duplicate of ${quote(first.name)} in row ${first.row}; both were kept.`;
      notices.push(warning("likely-duplicate", row, text));
    }
  }

  for (const tagged of entries) {
    const bare = tagged.name.replace(/^(.*\||\[[^\]]*\]|@)\s*/, "");
    const [other] = (looseKey(bare) !== looseKey(tagged.name) && byName.get(looseKey(bare))) || [];
    if (!other) continue;
    duplicates.push({ rows: rowsOf([tagged, other]).sort((a, b) => a - b), reason: "tag" });
    const text = `${quote(other.name)} may be the same entrant as ${quote(tagged.name)} in row ${tagged.row}.`;
    notices.push(doubt("likely-duplicate", other.row, text));
  }
  return { entries, duplicates };
}

/** The address alone is not enough: a parent enters several children from one. */
function submissionKey(entry: Entry): string | Entry {
  const address = Object.values(entry.details ?? {}).find(isEmail);
  return address ? `${address.toLowerCase()}\n${looseKey(entry.name)}` : entry;
}
