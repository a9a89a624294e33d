import { DrawsheetError } from "../../engine/errors.ts";
import { type RuleOptions, resolveRules, type TableInput } from "../../engine/standings/index.ts";
import { type Notice, quote, warning } from "../notices.ts";
import { tableInputOf } from "../trf/table.ts";
import type { Trf } from "../trf/types.ts";

/** A TRF's table. Under a FIDE rule set the file's own points and tie-breaks hold, unless others are given. */
export function trfTable(trf: Trf, options: RuleOptions, notices: Notice[]): TableInput {
  const { rules: name = "fide-2026" } = options;
  const own = /^fide/i.test(name) ? trf : null;
  const points = options.points ?? own?.points;
  const { system } = tableInputOf(trf);
  const tiebreaks = options.tiebreaks ?? own?.tiebreaks?.filter((code) => isKnown(code, notices));
  const rules = resolveRules({ rules: name, points, tiebreaks }, system);
  return { ...tableInputOf({ ...trf, points: rules.points }), rules };
}

function isKnown(code: string, notices: Notice[]): boolean {
  try {
    resolveRules({ tiebreaks: [code] }, "swiss");
    return true;
  } catch (error) {
    if (!(error instanceof DrawsheetError)) throw error;
    notices.push(
      warning(error.code, null, `The file's tie-break ${quote(code)} is unknown, and is left out.`),
    );
    return false;
  }
}
