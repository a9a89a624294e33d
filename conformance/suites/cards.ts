// The worked numbers of the Magic Tournament Rules, Appendix C. Real events are checked in results.ts.
import { ok } from "node:assert";
import { explainPlace, rankTable } from "../../src/engine/standings/index.ts";
import { table } from "../../tests/standings/tables.ts";
import { readRecords } from "../csv.ts";
import type { Suite } from "../suite.ts";

/** Matches against strangers that give a player this record of wins, losses and draws. */
function matchesFor(name: string, record: string): string[] {
  const [wins, losses, draws] = record.split("-").map(Number);
  const scores = [...Array(wins).fill("2-0"), ...Array(losses).fill("0-2"), ...Array(draws).fill("1-1")];
  return scores.map((score, index) => `${name} ${score} ${name}-${index}`);
}

/** Each opponent's record includes a match against A. */
function againstOpponents(records: string[]): string[] {
  return records.flatMap((record, index) => {
    if (record === "bye") return ["A U"];
    const [first, ...rest] = matchesFor(`B${index}`, record);
    return [first.replace(/\S+$/, "A"), ...rest];
  });
}

function ownMatches(input: string): string[] {
  const matches = matchesFor("A", input.split(" ")[0]);
  return input.includes("bye") ? matches.with(0, "A U") : matches;
}

const series = (input: string): string[] => input.split(" ").map((score, index) => `A ${score} B${index}`);
const event = (matches: string[], code: string) => table(matches, { rules: "magic", tiebreaks: [code] });
const rowOfA = (matches: string[], code: string) =>
  rankTable(event(matches, code)).find((row) => row.entrant === 0);

const QUANTITIES: Record<string, (input: string) => number | null | undefined> = {
  match_points: (input) => rowOfA(ownMatches(input), "MW")?.points,
  match_win: (input) => rowOfA(ownMatches(input), "MW")?.tiebreaks[0].value,
  game_win: (input) => rowOfA(series(input), "GW")?.tiebreaks[0].value,
  opponents_match_win: (input) => rowOfA(againstOpponents(input.split(" ")), "OMW")?.tiebreaks[0].value,
  game_points: (input) => explainPlace(event(series(input), "GW"), 0).tiebreaks[0].terms[0].amount,
};

const cards: Suite = async (folder, check) => {
  const examples = readRecords(folder, "cards/mtr-appendix-c.csv");
  for (const { quantity, input, "exact_with_0.33_floor": exact } of examples) {
    await check(`${quantity} of ${input}`, () => {
      const [numerator, denominator = 1] = exact.split("/").map(Number);
      const value = QUANTITIES[quantity](input);
      ok(Math.abs((value ?? Number.NaN) - numerator / denominator) < 1e-11, `${value} is not ${exact}`);
    });
  }
  return `${examples.length} worked numbers of the Magic Tournament Rules`;
};

export default cards;
