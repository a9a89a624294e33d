import { z } from "zod";
import { count, text } from "../../engine/tournament/options.ts";
import { validate } from "../../engine/tournament/validate.ts";
import type { Tournament } from "../../library/tournament.ts";
import { writeEvent } from "../event.ts";
import { writeCsv } from "../sheets/csv.ts";
import type { OutputTable } from "../sheets/types.ts";
import { writeWorkbook } from "../sheets/workbook.ts";
import { exportTrf } from "../trf/export.ts";
import { requireBrackets } from "./brackets.ts";
import { eventStandings, listedMatches, resultsTable, type Selection } from "./event-tables.ts";
import { eventPage } from "./html.ts";
import { EXPORT_FORMATS, EXPORT_TABLES, type ExportFormat, type ExportTable, MEDIA_TYPES } from "./kinds.ts";
import { matchesTable } from "./matches.ts";
import { standingsTable } from "./standings.ts";
import { bracketSvg } from "./svg.ts";

export interface ExportOptions extends Selection {
  /** `json` and `trf` hold private details, and are for the organiser alone. */
  to: ExportFormat;
  /** By default the standings in a CSV, and a sheet for each in a workbook. */
  what?: ExportTable;
  /** The section that a TRF reports. */
  group?: string;
}

export interface Exported {
  content: string | Uint8Array;
  type: string;
  extension: ExportFormat;
  /** What the format could not hold. */
  warnings: string[];
}

const exportOptions = z.object({
  to: z.enum(EXPORT_FORMATS),
  what: z.enum(EXPORT_TABLES).optional(),
  stage: count.optional(),
  round: count.optional(),
  group: text.optional(),
});

export async function exportTournament(tournament: Tournament, options: ExportOptions): Promise<Exported> {
  const { to, what, stage, round, group } = validate(exportOptions, options, "Cannot export");
  const file = (content: Exported["content"], warnings: string[] = []) => ({
    content,
    type: MEDIA_TYPES[to],
    extension: to,
    warnings,
  });
  const table = (name: ExportTable): OutputTable => {
    if (name === "standings") return standingsTable(eventStandings(tournament, stage));
    if (name === "results") return resultsTable(tournament, { stage, round });
    return matchesTable(tournament, listedMatches(tournament.matches({ stage, round })));
  };
  switch (to) {
    case "csv":
      return file(writeCsv(table(what ?? "standings"), { forExcel: true }));
    case "xlsx":
      return file(await writeWorkbook((what ? [what] : EXPORT_TABLES).map(table)));
    case "html":
      return file(eventPage(tournament).text);
    case "svg":
      return file(bracketSvg(tournament.name, requireBrackets(tournament, stage)).text);
    case "json":
      return file(writeEvent(tournament));
    case "trf": {
      const { text, warnings } = exportTrf(tournament, { stage, group });
      return file(text, warnings);
    }
  }
}
