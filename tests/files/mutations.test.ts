import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { DrawsheetError } from "../../src/engine/errors.ts";
import { readEntries } from "../../src/files/entries/read.ts";
import { rankGroup } from "../../src/files/export/standings.ts";
import { readAdjustments } from "../../src/files/results/adjustments.ts";
import { findMisspellings } from "../../src/files/results/checks.ts";
import { readResults } from "../../src/files/results/read.ts";
import { tablesOf } from "../../src/files/results/tables.ts";
import { writeWorkbook } from "../../src/files/sheets/workbook.ts";
import { mutate, mutations } from "./mutate.ts";

const TEXTS = [
  'sep=;\nName;Vorname;Elo;Byes;Mail\nMüller;Jörg;1987;"1, 3";a@x.org\n"O""Neill";Seán;2.105;;\n',
  "Sign-ups:\n1. TSX | Nova\n2) Ben (paid)\n• 007 (1500)\n",
  '{"players":[{"name":"Ada","rating":1800},"Ben",["Cy",3]]}',
  "group,round,home,away,result,winner\nA,1,Ada,Ben,3:3 (4:2 i.E.),Ada\nA,1,Cy,,½,\nA,2,Cy,Ada,+/-,\n",
  "1,Ada,Ben,2,1,0,match\n1,Cy,,2,0,0,bye\n2,Cy,Ada,0,0,3,match\n",
  "Players,Winner\n#Ada plays #Ben, #Ben wins\n#Cy plays #Di, draw\nAda 2-1 Cy\n",
  "group,name,points,fair_play,lot\nA,Ada,-8,-4,1\n",
].map((text) => Buffer.from(text));

function rank(content) {
  const { results } = readResults(content);
  findMisspellings(results);
  return tablesOf(results, {}).map(rankGroup);
}

/** Counts how each reading ended, and lets anything but a refusal fail the test. */
function tally(counts: { read: number; refused: number }, content: Uint8Array) {
  for (const reader of [readEntries, rank, readAdjustments]) {
    try {
      reader(content);
      counts.read++;
    } catch (error) {
      if (!(error instanceof DrawsheetError)) throw error;
      counts.refused++;
    }
  }
}

it("gives a result or a coded refusal for any mutated text", () => {
  const counts = { read: 0, refused: 0 };
  const property = fc.property(fc.constantFrom(...TEXTS), mutations, (sample, edits) =>
    tally(counts, mutate(sample, edits)),
  );
  fc.assert(property, { seed: 7, numRuns: 800 });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(300);
});

it("does so for a mutated workbook, packed or unpacked", async () => {
  const header = ["name", "home", "away", "result"];
  const bytes = await writeWorkbook([{ title: "Results", header, rows: [["Ada", "Ben", "Cy", "1-0"]] }]);
  const parts = unzipSync(bytes);
  const counts = { read: 0, refused: 0 };
  const property = fc.property(fc.constantFrom(...Object.keys(parts)), mutations, (path, edits) => {
    tally(counts, mutate(bytes, edits));
    tally(counts, zipSync({ ...parts, [path]: mutate(parts[path], edits) }));
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(40);
});

it.each([" ", '"', "(", "[", "1", "-", "#a plays #", "a v ", "'", "a@", "\n", "\t", "a,", "{}"])(
  "comes to an end on a long run of %j",
  (piece) => {
    const run = piece.repeat(30_000 / piece.length);
    const counts = { read: 0, refused: 0 };
    for (const text of [
      `${run}x`,
      `name,rating,byes,x\na${run}b,1${run}x,1${run}x,${run}x`,
      `home,away,result\na,b,1${run}x`,
    ]) {
      tally(counts, Buffer.from(text));
    }
    expect(counts.read + counts.refused).toBe(9);
  },
);
