import { groupBy, nameKey, tidyName } from "../names.ts";
import { warning } from "../notices.ts";
import { RESULT_TABLE } from "../results/columns.ts";
import { readResults } from "../results/read.ts";
import { mapHeaders } from "../sheets/header.ts";
import type { SheetOptions } from "../sheets/read.ts";
import type { Preview } from "../sheets/table.ts";
import type { FileContent } from "../text.ts";
import type { EntryField } from "./columns.ts";
import type { Entry } from "./types.ts";

/** Whether a header is that of a table of results, which has a column of names for each side. */
export function headsResults(cells: readonly string[]): boolean {
  const mapping = mapHeaders(cells, RESULT_TABLE);
  return mapping.has("home") && mapping.has("away") && RESULT_TABLE.isEnough(mapping);
}

/** Everyone who appears in a table of results. Faults in the results are no reason to refuse the names. */
export function entriesOfResults(
  content: FileContent,
  options: SheetOptions,
): Preview<EntryField> & { entries: Entry[] } {
  const { source, columns, preview, results, notices } = readResults(content, options);
  const appearances = results.flatMap(({ row, players, group }) =>
    players.map((name): Entry => ({ row, name: tidyName(name), ...(group && { group }) })),
  );
  return {
    source,
    columns: columns.map(({ header, field }) => ({
      header,
      field: field === "home" || field === "away" ? "name" : field === "group" ? field : null,
    })),
    preview,
    entries: [...groupBy(appearances, ({ name, group }) => `${group}\n${nameKey(name)}`).values()].map(
      ([first]) => first,
    ),
    notices: [
      warning("results-as-entries", null, "This is a table of results; only the names in it were read."),
      ...notices.map((notice) => ({ ...notice, severity: "warning" as const })),
    ],
  };
}
