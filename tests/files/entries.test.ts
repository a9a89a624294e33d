import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readEntries } from "../../src/files/entries/read.ts";
import { requireSound } from "../../src/files/notices.ts";
import { writeCsv } from "../../src/files/sheets/csv.ts";
import { writeWorkbook } from "../../src/files/sheets/workbook.ts";
import { awkwardName } from "./names.ts";

const people = (content, options = {}) =>
  readEntries(content, options).entries.map(({ name, rating }) => [name, rating]);
const names = (content) => readEntries(content).entries.map(({ name }) => name);
const notices = (content) =>
  readEntries(content).notices.map(({ severity, code, row }) => [severity, code, row]);

describe("an entry list reads the same", () => {
  const clean = "name,rating\nJörg Šimek,1987\n007,\nAda Lane,1544.5\n";
  const expected = [
    ["Jörg Šimek", 1987],
    ["007", undefined],
    ["Ada Lane", 1544.5],
  ];

  it.each<[string, string | Uint8Array]>([
    ["clean", clean],
    ["in UTF-16 with tabs", Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le")],
    ["in Windows-1252", Buffer.from(clean.replace("Š", "\x8a"), "latin1")],
    ["with old Mac line ends", clean.replaceAll("\n", "\r")],
    ["with a sep= line", `sep=~\r\n${clean.replaceAll(",", "~")}`],
    ["with decimal commas", clean.replaceAll(",", ";").replace(".5", ",5")],
    ["under titles", `Players\n"Club night, 2026"\n\n${clean}`],
    [
      "with empty rows and columns",
      ",,,\n,name,,rating\n,Jörg Šimek,,1987\n,,,\n,007,,\n,Ada Lane,,1544.5\n,,,\n",
    ],
    ["with no header", clean.slice(12)],
    ["with no header, numbered", "1\tJörg Šimek\t1987\n2\t007\n3\tAda Lane\t1544.5"],
    ["with synonyms", clean.replace("name,rating", " PLAYER_NAME , Elo (FIDE)")],
    ["with a header in a language that is not known", clean.replace("name,rating", "Pelaaja,Vahvuus")],
    ["with the name in two columns", "Name;Vorname;DWZ\nŠimek;Jörg;1987\n007;;\nLane;Ada;1544,5"],
    ["with a form's questions", clean.replace("name,rating", "What's your name?,Your current chess rating")],
    ["lined up with spaces", "Name        Rating\nJörg Šimek    1987\n007\nAda Lane    1544.5"],
    ["with a title and no header", `Spring Open 2026\n\n${clean.slice(12)}`],
    ["numbered, with no header", "1. Jörg Šimek, 1987\n2. 007,\n3. Ada Lane, 1544.5"],
    ["with a total", `${clean}Total,3531.5\n`],
    ["as Markdown", "| Name | Rating |\n|---|--:|\n| Jörg Šimek | 1987 |\n| 007 | |\n| Ada Lane | 1544.5 |"],
    ["with 007 guarded", clean.replace("007", '"=""007"""')],
    ["as JSON", JSON.stringify({ players: expected.map(([name, rating]) => ({ name, rating })) })],
    ["as JSON lines", expected.map(([name, rating]) => JSON.stringify({ name, rating })).join("\n")],
    ["as JSON arrays, fenced", `\`\`\`json\n${JSON.stringify(expected)}\n\`\`\``],
  ])("%s", (_, content) => {
    expect(people(content)).toEqual(expected);
    requireSound(readEntries(content).notices);
  });
});

describe("a pasted list", () => {
  it.each([
    ["Sign-ups:\n1. Ada\n2) Ben (paid)\n3 - Cy\n\n• Di 🔥\n- 007\n", ["Ada", "Ben", "Cy", "Di 🔥", "007"]],
    ["Friday cup\n1. Ada\n2. Ben", ["Ada", "Ben"]],
    ["1 Ada\n2 Ben", ["Ada", "Ben"]],
    [
      "1. FC Köln\n1860 München\nSchalke 04\nTSV 1860",
      ["1. FC Köln", "1860 München", "Schalke 04", "TSV 1860"],
    ],
    ["1. 1. FC Köln\n2. Mainz", ["1. FC Köln", "Mainz"]],
    ["Lane, Ada\nMüller, Jörg", ["Lane, Ada", "Müller, Jörg"]],
    ["[TSX] Nova\nTSX | Moth", ["[TSX] Nova", "TSX | Moth"]],
    ["Player 101\nPlayer 102\nPlayer 103", ["Player 101", "Player 102", "Player 103"]],
    ['"Big" Al\nBen', ['"Big" Al', "Ben"]],
    ["Name\nAda\nBen", ["Ada", "Ben"]],
    ["Ada\nBen\nTeam\nCy", ["Ada", "Ben", "Team", "Cy"]],
    ["Ada, Ben, Cy, Di", ["Ada", "Ben", "Cy", "Di"]],
    ["=1+1\n<b>\n-x", ["=1+1", "<b>", "-x"]],
  ])("%j", (text, expected) => {
    expect(names(text)).toEqual(expected);
  });

  it("may carry ratings", () => {
    expect(people("Ada (1820)\nBen")).toEqual([
      ["Ada", 1820],
      ["Ben", undefined],
    ]);
    expect(people("1. Ada 1820\n2. Ben - 950")).toEqual([
      ["Ada", 1820],
      ["Ben", 950],
    ]);
  });
});

describe("what is unclear", () => {
  it("leaves an optional value out, with its row", () => {
    const list = "name;rating;byes\nAda;2.105;R1 and 3\nBen;unrated;maybe\nCy;strong;2-4\nDi;~1500;none";
    expect(readEntries(list).entries.map(({ rating, byes }) => [rating, byes])).toEqual([
      [undefined, [1, 3]],
      [undefined, undefined],
      [undefined, [2, 3, 4]],
      [1500, undefined],
    ]);
    expect(notices(list)).toEqual([
      ["warning", "unreadable-rating", 2],
      ["warning", "unreadable-byes", 3],
      ["warning", "unreadable-rating", 4],
      ["warning", "estimated-rating", 5],
    ]);
  });

  it("stops the import where it concerns who plays, unless it is accepted", () => {
    const list = readEntries("TSX | Nova\nnova\nBye\nada@example.org");
    expect(list.notices.map(({ severity, row }) => [severity, row])).toEqual(
      [2, 3, 4].map((row) => ["doubt", row]),
    );
    expect(() => requireSound(list.notices)).toThrow(/^Row 2: "nova" may be/);
    requireSound(list.notices, { accept: true });
  });

  it("keeps namesakes and siblings, and the later of two submissions", () => {
    const form = "Name,E-mail,Elo\nAda,a@x.org,1\nBen,a@x.org,2\nada,A@x.org,3\nBen,b@x.org,4";
    const { entries, duplicates } = readEntries(form);
    expect(entries.map(({ rating }) => rating)).toEqual([2, 3, 4]);
    expect(duplicates).toEqual([
      { rows: [2, 4], reason: "resubmitted" },
      { rows: [3, 5], reason: "same-name" },
    ]);
    expect(entries[0].details).toEqual({ "E-mail": "a@x.org" });
  });

  it("never takes a column of addresses for the names", () => {
    expect(names("a@x.org,Ada\nb@x.org,Ben")).toEqual(["Ada", "Ben"]);
  });
});

it("takes the columns that it is told to", () => {
  const list = "Name,Gamer,Elo,Blitz\nAda,ace,1800,1700";
  expect(people(list, { columns: { name: "gamer", rating: "D" } })).toEqual([["ace", 1700]]);
  expect(people(list, { columns: { name: 1, rating: null } })).toEqual([["ace", undefined]]);
  expect(() => people(list, { columns: { name: "Nick" } })).toThrow(/no column "Nick"/);
});

it("orders by a column of seeds", () => {
  expect(names("Seed,Team\n2,Rovers\n,City\n1,United")).toEqual(["United", "Rovers", "City"]);
});

it("finds the entrants of a table of results", () => {
  expect(names("Heim;Gast;Ergebnis\nAda;Ben;01. Jan\nCy;ada;1:0\nAda;Cy;")).toEqual(["Ada", "Ben", "Cy"]);
});

it("names each limit", () => {
  const list = (size: number) => Array.from({ length: size }, (_, index) => `P${index}`).join("\n");
  expect(names(list(20_000))).toHaveLength(20_000);
  expect(() => names(list(20_001))).toThrow(/limit of 20,000 entrants/);
  expect(() => names(`name,rating\n${"a,1\n".repeat(1e6)}`)).toThrow(/limit of 20,000 entrants/);
  expect(() => names(`a${",".repeat(9e6)}b`)).toThrow(/limit of/);
  expect(() => requireSound(readEntries("x".repeat(201)).notices, { accept: true })).toThrow(
    /200 characters/,
  );
  expect(names(`name,rating\nAda,1\n${",\n".repeat(1e6)}`)).toEqual(["Ada"]);
});

it("reads back any list that it wrote", async () => {
  const row = fc.tuple(awkwardName, fc.option(fc.integer({ min: 1, max: 3000 })));
  const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
    const table = { title: "Players", header: ["name", "rating"], rows };
    const expected = rows.map(([name, rating]) => [name, rating ?? undefined]);
    expect(people(Buffer.from(writeCsv(table, { forExcel: true })))).toEqual(expected);
    expect(people(await writeWorkbook([table]))).toEqual(expected);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

it.each(["1 - Ada\n2 - Ben", "1️⃣ Ada\n2️⃣ Ben", "a) Ada\nb) Ben", "Ada <a@x.org>\nBen, b@x.org"])(
  "takes only the names from %j",
  (text) => {
    expect(names(text)).toEqual(["Ada", "Ben"]);
    expect(notices(text)).toEqual([]);
  },
);

it("doubts a name that an unquoted comma has cut in two", () => {
  expect(notices("name,rating\nLane, Ada,1900\nBen,1800")).toContainEqual(["doubt", "split-name", 2]);
});

it("refuses a cell longer than a spreadsheet's, with its row", () => {
  for (const length of [40_000, 2_000_000])
    expect(() => names(`name,elo\nAda,1\n${"a ".repeat(length / 2)},1`)).toThrow(/Row 3: .*limit of 32,767/);
});

describe("Ada Lane and Ben Ito are all who are entered", () => {
  it.each([
    "Players:\n1. Ada Lane\n2. Ben Ito",
    "**Players**\n* Ada Lane\n* Ben Ito",
    "Name,Rating\n1. Ada Lane,1900\n2. Ben Ito,1800",
    "Players:\nAda Lane (paid)\nBen Ito (1800)",
    "Winter Open,\nAda Lane,1900\nBen Ito,1800",
    "1 Ada Lane\n3 Ben Ito",
    "01- Ada Lane\n02- Ben Ito",
    "a. Ada Lane\nb. Ben Ito",
    "Club Championship 2026\nAda Lane\nBen Ito",
    "1. Ada Lane - paid\n2. Ben Ito\nSee you at 7!",
    "Name,Rating\nOpen section,\nAda Lane,1900\nU1600 section,\nBen Ito,1500",
    "Parent's first name,Parent's last name,Child's first name,Child's last name\nEve,Lane,Ada,Lane\nKen,Ito,Ben,Ito",
    "Name of the runner,Town\nAda Lane,York\nBen Ito,Hull",
    '{"tournament":{"players":[{"name":{"first":"Ada","last":"Lane"}},{"name":{"first":"Ben","last":"Ito"}}]}}',
    '[\n"Ada Lane", // paid\n"Ben Ito",\n]',
  ])("in %j", (content) => expect(names(content)).toEqual(["Ada Lane", "Ben Ito"]));

  it("unless a waiting list is accepted", () => {
    expect(notices("1. Ada Lane\n2. Ben Ito\nWaiting list:\n1. Cy")).toEqual([["doubt", "waiting-list", 3]]);
  });
});

it.each(["A. Lane\nB. Ito", "Group 1\nGroup 2\nGroup 3", "1 Direction\n1860 München"])(
  "keeps every name in %j whole",
  (content) => expect(names(content)).toEqual(content.split("\n")),
);

it("does not take a school grade for a rating", () => {
  expect(people("Name,Grade\nAda,5")).toEqual([["Ada", undefined]]);
});

it("knows a header with an accent", () => {
  expect(people("Имя,Рейтинг\nАда,1900")).toEqual([["Ада", 1900]]);
});
