import { describe, expect, it } from "vitest";
import { rankGroup } from "../../src/files/export/standings.ts";
import { requireSound } from "../../src/files/notices.ts";
import { readAdjustments } from "../../src/files/results/adjustments.ts";
import { findMisspellings } from "../../src/files/results/checks.ts";
import { readResults } from "../../src/files/results/read.ts";
import { formatResult, parseResult } from "../../src/files/results/score.ts";
import { adjustTables, tablesOf } from "../../src/files/results/tables.ts";

function read(content: string) {
  const { results, notices } = readResults(content);
  requireSound(notices);
  return results;
}
const brief = (content: string) =>
  read(content).map(({ players, result, bye }) =>
    [...players, bye ?? (result && formatResult(result))].join(" "),
  );

describe("a score in one cell", () => {
  it.each([
    ["2-1", ["2:1", "2 – 1", "2:1 (1:0)", "2-1 a.e.t.", "2-1-0", "2:1 n.V."]],
    ["½-½", ["1/2-1/2", "0.5-0.5", "0,5:0,5", "=", "draw", "½"]],
    ["2½-1½", ["2.5-1.5", "2 1/2 - 1 1/2"]],
    ["10-12", ["10:12"]],
    ["3-1", ["3-1 (11-9, 9-11, 11-5, 11-3)"]],
    ["1-1-1", []],
    ["1-1", ["1:1 (1:0)"]],
    [
      "3-3 (4-2 pens)",
      ["3:3 (4:2 i.E.)", "3-3, 4-2 on penalties", "3 (4) - 3 (2)", "3-3 (4-2)", "3-3 aet (p 4-2)"],
    ],
    ["+/-", ["+:-", "+--", "1-0 ff", "1F-0F", "3-0 (w/o)"]],
    ["-/+", ["--+", "0-1 forfeit"]],
    ["-/-", ["0-0 ff", "0F-0F"]],
  ])("%s", (plain, others) => {
    for (const cell of [plain, ...others]) expect(formatResult(parseResult(cell)), cell).toBe(plain);
  });

  it.each(["", "-", "-:-", "*", "postponed"])("%j is not played yet", (cell) => {
    expect(parseResult(cell)).toBeNull();
  });

  it.each([
    "01. Jan",
    "02.01.",
    "2/1",
    "2-Jan",
    "Feb-00",
    "2026-02-01",
    "2/1/2026",
    "02:01",
    "2:01:00",
    "46054",
    "2-1-26",
  ])("%s was a score until Excel had it", (cell) =>
    expect(() => parseResult(cell)).toThrow(/turned into a date/),
  );

  it.each(["7-6 4-6 3-6", "21-19, 21-15", "7-6(5) 4-6 3-6"])("%s is not taken for its first set", (cell) => {
    expect(() => parseResult(cell)).toThrow(/several scores/);
  });

  it.each(["2", "-1-0", "2-x", "two-one", "2-1 maybe", "5:4 i.E.", "2-1 (4-2 pens)"])(
    "%s is refused",
    (cell) => {
      expect(() => parseResult(cell)).toThrow(/is not a score/);
    },
  );
});

describe("results read the same", () => {
  it.each([
    "round,home,away,home_score,away_score\n1,Ada Lane,Ben,1,0\n2,Cy,Ada Lane,0,1",
    "Cup\n\nRunde;Heim;Gast;Ergebnis\n1;Ada Lane;Ben;1:0\n;;;\n2;Cy;ADA  lane;0:1",
    "Rd\tWhite\tResult\tBlack\nR1\tAda Lane\t1-0\tBen\nR2\tCy\t0-1\tAda Lane",
    "Team,Goals,Goals,Team\nAda Lane,1,0,Ben\nCy,0,1,Ada Lane",
    "Home,Result,,Away\nAda Lane,1,0,Ben\nCy,0,1,Ada Lane",
    "Player 1,Player 2,Winner\nAda Lane,Ben,ada lane\nCy,Ada Lane,Ada Lane",
    "Ada Lane,Ben,1,0\nCy,Ada Lane,0,1",
    "Ada Lane,1,0,Ben\nCy,0,1,Ada Lane",
    "1;Ada Lane;Ben;1-0\n2;Cy;Ada Lane;0-1",
    "Round 1\nAda Lane 1-0 Ben\nRound 2:\nCy v Ada Lane 0:1",
    "\ufeffplayers,winner\r\n#Ada Lane plays #Ben, #Ada Lane wins\r\n\r\n #Cy plays #Ada Lane,#Ada Lane wins ",
    "#Ada Lane plays #Ben\t#Ada Lane wins\n#Cy plays #Ada Lane\t#Ada Lane wins",
    '[{"home":"Ada Lane","away":"Ben","score":[1,0]},{"home":"Cy","away":"Ada Lane","score":"0-1"}]',
  ])("%j", (content) => {
    expect(brief(content)).toEqual(["Ada Lane Ben 1-0", "Cy Ada Lane 0-1"]);
  });

  it("with no header, and names that could be one", () => {
    expect(brief("1,Player 1,Player 2,2,1,0,match\n1,Player 3,,2,0,0,bye")).toEqual([
      "Player 1 Player 2 2-1",
      "Player 3 pairing",
    ]);
  });
});

it("tells the kinds of bye apart", () => {
  const rows = "1,A,,\n1,B,BYE,1-0\n1,C,,½\n1,D,,0\n1,,E,0-1\n1,F,bye,half";
  expect(read(`round,white,black,result\n${rows}`).map(({ bye }) => bye)).toEqual([
    "pairing",
    "pairing",
    "half",
    "zero",
    "pairing",
    "half",
  ]);
});

it("counts a match that is listed twice once", () => {
  expect(brief("round,home,away,result\n1,A,B,2-1\n1,B,A,1-2\n2,A,B,2-1")).toEqual(["A B 2-1", "A B 2-1"]);
});

it.each([
  ["round,home,away,result\n1,A,B,2-1\n1,B,A,2-1", /^Row 3: row 2 has another result/],
  ["sep=;\nhome;away;result\nA;B;1-0\nC;D;01. Jan", /^Row 4: "01. Jan" looks like a score/],
  [
    "home,away,home_score,away_score\nA,B,-1,0\nC,D,1,",
    /^Row 2: "-1" is not a score.*\nRow 3: only one side/,
  ],
  ["home,away,result,winner\nA,B,2-1,B", /^Row 2: the score does not agree/],
  ["home,away,result\nA,,2-1", /^Row 2: it has a score, but only one player/],
  ["#A plays #B, #A wins\n#C plays #D, #E wins", /^Row 2: the winner "E"/],
  ["#A plays #B, #A wins\n#C plays #D, D wins\nnonsense", /^Row 2: .* not a result.*\nRow 3: /],
  ['home,away,result\nA,B,1-0\n"C,D,1-0\n', /^Row 3: a quotation mark/],
])("refuses %j by its row", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

it("doubts a misspelt name, but not one that is only similar", () => {
  const doubts = (rows: string) =>
    findMisspellings(read(`round,home,away,result\n${rows}`)).map(({ row }) => row);
  expect(doubts("1,Arsenal,X,1-0\n2,Arsenal,Y,1-0\n3,Arsenol,Z,1-0")).toEqual([4]);
  expect(doubts("1,Müller,X,1-0\n2,Muller,Y,1-0")).toHaveLength(1);
  expect(doubts("1,Maria,X,1-0\n2,Maria,Y,1-0\n2,Mario,Z,1-0")).toEqual([]);
  expect(doubts("1,Rovers A,X,1-0\n2,Rovers A,Y,1-0\n3,Rovers B,Z,1-0")).toEqual([]);
});

describe("a table from plain results", () => {
  const table = (tables) =>
    tables.flatMap(rankGroup).map(({ rank, player, points }) => `${rank} ${player.name} ${points}`);
  const league = read("home,away,result\nA,B,1-1\nB,C,2-2 (5-4 pens)\nC,A,1-1");

  it("keeps shoot-outs out, and takes deductions and lots", () => {
    const tables = tablesOf(league, { rules: "premier-league" });
    expect(table(tables)).toEqual(["1 B 2", "1 C 2", "3 A 2"]);
    adjustTables(tables, readAdjustments("Team;Points;Lot\na;−1,5;\nB;;2\nC;;1").adjustments);
    expect(table(tables)).toEqual(["1 C 2", "2 B 2", "3 A 0.5"]);
    expect(() => adjustTables(tables, readAdjustments("name,points\nZ,1").adjustments)).toThrow(
      /Row 2: Nobody/,
    );
  });

  it("scores a Swiss bye, and not a round robin's rest", () => {
    const rounds = "round,white,black,result\n1,A,B,1-0\n1,C,,\n2,C,A,½-½\n2,B,,";
    expect(table(tablesOf(read(rounds), {}))).toEqual(["1 A 1.5", "1 C 1.5", "3 B 1"]);
    expect(table(tablesOf(read(`${rounds}\n3,B,C,0-1`), {})).at(-1)).toBe("3 B 0");
  });

  it("refuses a player who is at two tables of a Swiss round", () => {
    expect(() => tablesOf(read("round,home,away,result\n1,A,B,1-0\n1,A,C,1-0"), {})).toThrow(
      /Row 3: "A" already/,
    );
  });
});

it.each([
  "1. Lane, Ada 1-0 Ben\n2. Cy 0,5-0,5 Di\n3. Eve 0-1 Fay",
  "Lane, Ada beat Ben\nCy drew with Di\nEve plays Fay, Fay wins",
  "Home;Away;Result\nLane, Ada;Ben;H\nCy;Di;D\nEve;Fay;A",
  "White;Black;Result\nLane, Ada;Ben;White wins\nCy;Di;Draw\nEve;Fay;L",
  "Player;Opponent;Result\nLane, Ada;Ben;Lane, Ada won 1-0-0\nCy;Di;½\nEve;Fay;Fay won 1-0-0",
  "Table  Home       Result  Away  Note\n    1  Lane, Ada  1-0     Ben\n       Cy         ½-½     Di\n    3  Eve        0-1     Fay",
])("reads %j", (text) => {
  expect(brief(text)).toEqual(["Lane, Ada Ben 1-0", "Cy Di ½-½", "Eve Fay 0-1"]);
});

it.each([
  "Players,Winner,Remarks\n#Ada plays #Ben, #Ben wins,checked\n#Cy plays #Di, draw,",
  "Winner,Players\n #Ben wins,#Ada plays #Ben\n draw,#Cy plays #Di",
])("reads the sentences in %j", (text) => {
  expect(brief(text)).toEqual(["Ada Ben 0-1", "Cy Di ½-½"]);
});

it("does not take the A of Player A for an away win", () => {
  expect(() => read("Player A,Player B,Result\nAda,Ben,A")).toThrow(/Row 2: "A" is not a score/);
});

it("carries a group or a round that is written once down its rows, and no other", () => {
  const places = (text) =>
    read(`group,round,home,away,result\n${text}`).map(({ group, round }) => `${group} ${round}`);
  expect(places("B,1,a,b,1-0\n,,c,d,1-0\nA,2,e,f,1-0\n,,g,h,1-0")).toEqual(["B 1", "B 1", "A 2", "A 2"]);
  expect(places("A,1,a,b,1-0\nA,1,c,d,1-0\n,,a,c,1-0")).toEqual(["A 1", "A 1", "null null"]);
});

describe("Ada Lane wins 2-1", () => {
  it.each([
    "White first name,White last name,Black first name,Black last name,Result\nAda,Lane,Ben,,2-1",
    "White,White pts,Result,Black,Black pts\nAda Lane,3,2-1,Ben,3",
    "Home,Away,Home points,Away points,Home goals,Away goals\nAda Lane,Ben,3,0,2,1",
    "Visitor,PTS,Home,PTS\nBen,1,Ada Lane,2",
    "Vorname,Name,Ergebnis,Vorname,Name\nAda,Lane,2-1,Ben,",
    "First name 1,Last name 1,First name 2,Last name 2,Result\nAda,Lane,Ben,,2-1",
    "Club league 2025-26 results\n\nAda Lane 2-1 Ben",
    "Match,Result\nAda Lane v Ben,2-1",
    "Home,Away,Result\nAda Lane,Ben,'2-1",
    "Sat 12 Aug\nAda Lane 2, Ben 1",
    "Round 1 (Tuesday)\nAda Lane beat Ben 2-1",
    '[{"home":{"name":"Ada Lane","score":2},"away":{"name":"Ben","score":1}}]',
    '{"rounds":[{"matches":[{"players":["Ada Lane","Ben"],"score":{"home":2,"away":1}}]}]}',
  ])("in %j", (content) => expect(brief(content)).toEqual(["Ada Lane Ben 2-1"]));
});

it.each([
  ["Ada lost to Ben 2-1", "Ada Ben 1-2"],
  ["home,away,home_score,away_score,result\nAda,Ben,1,1,1-1 (4-2 pens)", "Ada Ben 1-1 (4-2 pens)"],
  ["Open Arms lost to Ben", "Open Arms Ben 0-1"],
  ["Ada - bye", "Ada pairing"],
  ["White,Black,Result\nAda,Ben,0", "Ada Ben 0-1"],
  ["Player,Opponent,Result\nAda,Ben,Loss", "Ada Ben 0-1"],
])("reads %j", (content, expected) => expect(brief(content)).toEqual([expected]));

it.each([
  ["home,away,home_score,away_score\nAda,Ben,0,5,0,5", /Row 2: a decimal comma/],
  ["White,White score,Result,Black,Black score\nAda,2,0-1,Ben,2", /Row 2: the two scores do not agree/],
  ["Ada def. Ben 6-4 6-3", /Row 1: .* is not a result/],
  ["Week 1 Day 2", /Row 1: .* is not a result/],
])("does not guess at %j", (content, message) => expect(() => read(content)).toThrow(message));

it("does not put a cup's knockout into its last group", () => {
  const results = read("group,home,away,result\nA,Ada,Ben,1-0\nB,Cy,Di,1-0\n,Ada,Cy,1-0");
  expect(results.map(({ group }) => group)).toEqual(["A", "B", null]);
});

it("keeps the group whose heading is above the header", () => {
  const results = read("Group A\nhome,away,score\nAda,Ben,2-1\nGroup B\nhome,away,score\nCy,Di,0-0");
  expect(results.map(({ group }) => group)).toEqual(["A", "B"]);
});

it("reads adjustments with split names and an accountant's negatives", () => {
  const { adjustments } = readAdjustments("First name,Last name,Points\nAda,Lane,(1.5)\nBen,Ito,2-");
  expect(adjustments.map(({ name, points }) => [name, points])).toEqual([
    ["Ada Lane", -1.5],
    ["Ben Ito", -2],
  ]);
});
