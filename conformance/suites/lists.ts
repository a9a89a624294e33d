// Untidy entry lists and results, each with the outcome that the folder's README states.
import { deepStrictEqual, doesNotMatch, match, strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readEntries } from "../../src/files/entries/read.ts";
import { readResults } from "../../src/files/results/read.ts";
import { drawsheet } from "../command-line.ts";
import type { Suite } from "../suite.ts";

function players(path: string, ...flags: string[]) {
  const { status, stdout, stderr } = drawsheet("players", path, "--json", ...flags);
  strictEqual(status, 0, stderr);
  const list: { name: string; rating?: number }[] = JSON.parse(stdout);
  return { list, names: list.map(({ name }) => name), stdout, stderr };
}

const entriesOf = (path: string) => readEntries(readFileSync(path)).entries;

const CASES: Record<string, (path: string) => void> = {
  "excel-german-cp1252.csv"(path) {
    const { list, stderr } = players(path);
    deepStrictEqual(list, [
      { name: "Jörg Müller", rating: 1987 },
      { name: "Jörg Müller", rating: 1544 },
      { name: "Änne Weiß" },
      { name: "Seán O'Neill" },
    ]);
    match(stderr, /Row 5: .*"2\.105"/);
    const [first, , third] = entriesOf(path);
    deepStrictEqual([first.points, third.club], [1.5, "Turm; Abt. Schach"]);
  },

  "excel-utf8-bom-sep.csv"(path) {
    strictEqual(players(path).list.length, 4);
    const { status, stderr } = drawsheet("standings", path);
    strictEqual(status, 1);
    match(stderr, /Row 4: "01\. Jan" .* date/);
    const results = readResults(readFileSync(path)).results.filter(({ row }) => row !== 4);
    deepStrictEqual(
      results.map(({ result }) => result),
      [{ score: [2, 1] }, { score: [3, 3], shootout: [4, 2] }, null],
    );
  },

  "google-forms.csv"(path) {
    const { list, stdout, stderr } = players(path);
    deepStrictEqual(
      list.map(({ rating }) => rating),
      [undefined, 1500, 1835],
    );
    match(stderr, /Row 2: .*kept the later entry, row 5/);
    doesNotMatch(stdout, /@/);
    const [ben, , ada] = entriesOf(path);
    match(ben.details?.["Anything else?"] ?? "", /door\.\nArriving/);
    deepStrictEqual(ada.byes, [1]);
  },

  "pasted-chat-list.txt"(path) {
    const { status, stderr } = drawsheet("players", path);
    strictEqual(status, 1);
    for (const asked of [/Row 1: .*heading/, /Row 3: .*\(paid\)/, /Row 8: "nova".*TSX/, /Row 10: .*"Bye"/]) {
      match(stderr, asked);
    }
    const names = ["TSX | Nova", "kitsune_88", "Big Al", "ÆØN 🔥", "007", "nova", "@Moth", "Bye"];
    deepStrictEqual(players(path, "--accept").names, names);
  },

  "excel-unicode-text-utf16.txt"(path) {
    deepStrictEqual(players(path).names, ["Rovers U11", "Rovers U12", "Динамо"]);
  },
};

const lists: Suite = async (folder, check) => {
  for (const [file, verify] of Object.entries(CASES))
    await check(file, () => verify(join(folder, "lists", file)));
  return `${Object.keys(CASES).length} files checked for their stated outcomes`;
};

export default lists;
