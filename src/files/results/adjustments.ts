import { refuse } from "../../engine/errors.ts";
import { LIMITS } from "../../engine/limits.ts";
import { GROUP_HEADERS, NAME_HEADERS, TEAM_HEADERS } from "../entries/columns.ts";
import { tidyName } from "../names.ts";
import { attempt, type Notice, quote } from "../notices.ts";
import { isBlank, parseNumber } from "../numbers.ts";
import { anyOf, type TableKind } from "../sheets/header.ts";
import { withWholeNames } from "../sheets/name-columns.ts";
import { readSheet } from "../sheets/read.ts";
import { expectationOf, isNote, toTable } from "../sheets/table.ts";
import type { FileContent } from "../text.ts";

/** What scores alone cannot tell a table. */
export interface Adjustment {
  row: number;
  name: string;
  group: string | null;
  /** Added to the points, so a deduction is negative. */
  points: number;
  /** Higher is better. */
  fairPlay: number;
  /** The lowest ranks first. */
  lot: number | null;
}

type Field = "name" | "group" | "points" | "deduction" | "fairPlay" | "lot";

const ADJUSTMENTS: TableKind<Field> = {
  headers: [
    ["name", NAME_HEADERS],
    ["name", TEAM_HEADERS],
    ["name", anyOf("club")],
    ["group", GROUP_HEADERS],
    ["points", anyOf("points pts punkte (points?)?adjust(ment)? bonus")],
    ["deduction", anyOf("(points?)?deduct(ion|ed) penalty (punkt)?abzug")],
    ["fairPlay", anyOf("fair(play)?(points|score)? conduct")],
    ["lot", anyOf("lots? los")],
  ],
  isEnough: (mapping) => mapping.has("name") && mapping.size > (mapping.has("group") ? 2 : 1),
  needs: 'Adjustments need a header with "name", and with "points", "fair_play" or "lot".',
  limit: LIMITS.entrants,
  unit: "adjustments",
};

export function readAdjustments(content: FileContent): { adjustments: Adjustment[]; notices: Notice[] } {
  const sheet = withWholeNames(readSheet(content, expectationOf(ADJUSTMENTS, {}), {}));
  const { rows, cell, notices } = toTable(sheet, ADJUSTMENTS, {});
  const adjustments = rows
    .filter((row) => !isNote(row))
    .flatMap((row) => {
      const number = (field: Field) => {
        const text = cell(row, field);
        if (isBlank(text)) return null;
        const value = parseNumber(text);
        return value !== null && Math.abs(value) <= 1e6
          ? value
          : refuse("invalid-number", `${quote(text)} is not a plain number.`);
      };
      const adjustment = attempt(notices, row.number, () => ({
        row: row.number,
        name: tidyName(cell(row, "name")) || refuse("missing-name", "there is no name."),
        group: tidyName(cell(row, "group")) || null,
        points: (number("points") ?? 0) - Math.abs(number("deduction") ?? 0),
        fairPlay: number("fairPlay") ?? 0,
        lot: number("lot"),
      }));
      return adjustment ?? [];
    });
  return { adjustments, notices };
}
