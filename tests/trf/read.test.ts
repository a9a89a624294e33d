import { describe, expect, test } from "vitest";
import { rankTable } from "../../src/engine/standings/index.ts";
import { standardDate } from "../../src/files/trf/dates.ts";
import { looksLikeTrf, readTrf } from "../../src/files/trf/read.ts";
import { systemOf } from "../../src/files/trf/system.ts";
import { tableInputOf, tiebreaksOf } from "../../src/files/trf/table.ts";
import { CLUB, field, file, line, refusal } from "./support.ts";

const results = (trf) =>
  trf.players.map(({ entries }) => entries.map((entry) => entry?.result ?? ".").join(""));
const game = (first, second, totals = ["", ""]) => [
  line(1, totals[0], [first]),
  line(2, totals[1], [second]),
];

test("reads every field of a player's line", () => {
  const written =
    "001    1 wWGM Ek, Eve                           2301 SWE     1700001 1990/02/03  1.0    1     2 b W";
  const trf = readTrf(file(written, line(2, 0, ["1 w l"])));
  expect(trf.warnings).toEqual([]);
  expect(trf.players[0]).toMatchObject({
    number: 1,
    sex: "w",
    title: "WGM",
    name: "Ek, Eve",
    rating: 2301,
    federation: "SWE",
    fideId: "1700001",
    birthDate: "1990/02/03",
    place: 1,
    entries: [{ opponent: 1, side: 1, result: "W" }],
  });
});

test.each([
  ["bare CR", (text) => text.replaceAll("\n", "\r")],
  ["CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["trailing blanks", (text) => text.replaceAll("\n", "             \n")],
  ["lines in another order", (text) => text.split("\n").reverse().join("\n")],
  [
    "legends and unknown records",
    (text) => `### note\nDDD SSSS sTTT\n1234567890\n062 5 (5)\n112\n999 x\n${text}`,
  ],
  ["a name padded by bytes", (text) => text.replace("Åsa   ", "Åsa")],
  ["a name field that overflows", (text) => text.replace("Ben", "Ben      ")],
  ["decimal commas", (text) => text.replaceAll(".", ",")],
])("reads the same despite %s", (_, change) => {
  const text = change(file(CLUB));
  expect(looksLikeTrf(text)).toBe(true);
  expect(readTrf(text).players).toEqual(readTrf(file(CLUB)).players);
});

test("an entry list is not taken for a TRF", () => {
  expect(looksLikeTrf("001 Ada\n002 Ben\n")).toBe(false);
});

describe("repairs", () => {
  test.each([
    ["TRF06 byes", [line(3, 1, ["0000 - +"]), line(4, 0.5, ["0000 - ="]), line(5, 0, ["-"])], "UHZ", /bye U/],
    ["a half bye only in the total", [line(3, 0.5, ["     -  "])], "H", /Line 3: points that show only/],
    ["a full bye only in the total", [line(3, 1)], "F", /Line 3: points that show only/],
    ["a gap in the ranks", [line(7, 0)], "Z", /Line 3: the starting ranks have a gap/],
    ["a forfeit on one line", [line(3, 1, ["4 w +"]), line(4, 0)], "+-", /Line 4: a forfeit stood only/],
    ["colourless forfeits", [line(3, 0, ["4 - -"]), line(4, 0, ["3 - -"])], "--", /who had White/],
    ["one colour missing", [line(3, 1, ["4 - 1"]), line(4, 0, ["3 w 0"])], "10", /missing colour/],
    ["a penalty", [line(3, 0.5, ["4 b ="]), line(4, 0, ["3 w 0"])], "=0", /½-0/],
    ["a wrong count", ["062 9"], "", /announces 9 players, but lists 2/],
    ["a bye past the last round", ["XXR 1", line(3, 0, ["", "0000 - H"])], "Z", /after the last round/],
  ])("%s", (_, lines, expected, warning) => {
    const trf = readTrf(file(game("2 w 1", "1 b 0", [1, 0]), lines));
    expect(results(trf).slice(2).join("")).toBe(expected);
    expect(trf.warnings.join("\n")).toMatch(warning);
  });

  test("an unstated point system that fits every total", () => {
    const trf = readTrf(file(game("2 w 1", "1 b 0", [3, 0])));
    expect(trf.points).toEqual({ win: 3, draw: 1, loss: 0 });
    expect(trf.warnings[0]).toMatch(/fits 3-1-0/);
  });

  test("runs of spaces that an editor saved as tabs", () => {
    const tabbed = CLUB.map((text) => text.replace(/.{8}/g, (stop) => stop.replace(/ {2,}$/, "\t")));
    expect(readTrf(file(tabbed))).toEqual({
      ...readTrf(file(CLUB)),
      warnings: [expect.stringContaining("tabs were read as spaces")],
    });
  });

  test("a quirk on every line makes one warning", () => {
    const lines = field(50).map((text) => text.replace(/^(.{12}) /, "$1g"));
    expect(readTrf(file(lines)).warnings).toEqual([
      expect.stringMatching(/^Lines 1, 2, 3, 4, 5 and 45 more/),
    ]);
  });

  test.each([
    ["24/09/2010", "2010/09/24"],
    ["28. 07. 2005", "2005/07/28"],
    ["May 9, 2020", "2020/05/09"],
    ["9 May 2020", "2020/05/09"],
    ["2008-2-1", "2008/02/01"],
    ["2011.25.02", "2011/02/25"],
    ["10.09.13", null],
    ["1990", null],
  ])("the date %s", (written, date) => expect(standardDate(written)).toBe(date));
});

test.each([
  ["two winners", game("2 w 1", "1 b 1"), "trf-contradiction", 1],
  ["a win against a forfeit", game("2 w 1", "1 b -"), "trf-contradiction", 1],
  ["a result on one line only", game("2 w =", "1 b  "), "trf-contradiction", 1],
  ["two Whites", game("2 w 1", "1 w 0"), "trf-contradiction", 1],
  ["a game that is not mirrored", game("", "1 b 0"), "trf-contradiction", 2],
  ["an opponent and a bye", game("2 w 1", "1 b U"), "trf-contradiction", 2],
  ["a game against oneself", game("1 w =", ""), "trf-contradiction", 1],
  ["an unknown opponent", game("", "9 w 1"), "trf-unknown-player", 2],
  ["an unknown result", game("2 w 1", "1 b x"), "trf-bad-field", 2],
  ["shifted columns", game("2 w 1", "1 b  0"), "trf-bad-field", 2],
  ["a wrong total", game("2 w 1", "1 b 0", [1, 0.5]), "trf-wrong-total", 2],
  ["a repeated rank", [line(1, 0), line(1, 0)], "trf-duplicate-player", 2],
  ["two lengths", ["142 5", "XXR 7", ...CLUB], "trf-contradiction", 2],
  ["too few planned rounds", ["142 1", ...CLUB], "trf-contradiction", 1],
  ["two initial colours", ["152 W", "XXC black1", ...CLUB], "trf-contradiction", 2],
  ["a bye for nobody", [...CLUB, "240 H   3    9"], "trf-unknown-player", 6],
  ["an unknown point value", [...CLUB, "162  Q 1.0"], "trf-bad-field", 6],
])("refuses %s with the line", (_, lines, code, number) => {
  const error = refusal(() => readTrf(file(lines)));
  expect(error).toMatchObject({ code, details: { line: number } });
  expect(error.message).toMatch(new RegExp(`^Line ${number}: `));
});

test.each([
  ["players", field(9999).concat(line(1, 0))],
  ["rounds", [line(1, 0, Array(1000).fill("0000 - Z"))]],
  ["matches", [line(1, "900", Array(900).fill("0000 - U")), ...field(500).slice(1)]],
  ["virtual points", [...field(3000), "250       1.0   1 999    1 3000"]],
  ["forbidden pairs", [...field(2000), "250       1.0   1 999    1 2000", ...Array(1001).fill("XXP 1 2")]],
])("refuses too many %s", (what, lines) => {
  const error = refusal(() => readTrf(file(lines)));
  expect(error.code).toBe("limit-exceeded");
  expect(error.message).toContain(what);
});

describe("the older and the newer record say the same", () => {
  const meaning = (lines) => ({ ...readTrf(file(field(4), lines)), warnings: [] });
  test.each([
    [["XXR 9"], ["142 9"]],
    [["XXC black1"], ["152 B"]],
    [["XXZ 2 4"], ["240 Z   1    2    4"]],
    [["XXP 1 2 4"], ["260   1 999    1    2    4"]],
    [["XXA    1  1.0  1.0", "XXA    2  1.0  1.0"], ["250       1.0   1   2    1    2"]],
    [["BBW  3.0", "BBD  1.0", "BBU  2.0"], ["162  W 3.0    D 1.0    P 2.0"]],
    [["XXS W=3 D=1"], ["162  W 3.0    D 1.0    P 1.0"]],
    [["BBZ  0.5", "BBF  0.5"], ["162  A 0.5"]],
    [["202 BH,SB"], ["212 PTS,BH,SB"]],
  ])("%s", (older, newer) => {
    expect(meaning(older)).toEqual(meaning(newer));
    expect(meaning(older)).not.toEqual(meaning([]));
  });
});

describe("tables", () => {
  const points = (lines) => {
    const rows = rankTable(tableInputOf(readTrf(file(lines))));
    return rows.toSorted((a, b) => a.entrant - b.entrant).map((row) => row.points);
  };

  test("count penalties, revalued results and values by colour", () => {
    expect(points([...game("2 w 1", "1 b 0"), "299          -0.5    1    1"])).toEqual([0.5, 0]);
    expect(points([...game("2 w +", "1 b -"), "299 +         0.5"])).toEqual([0.5, 0]);
    expect(points([...game("2 w =", "1 b ="), "XXS WD=1 BD=1.5"])).toEqual([1, 1.5]);
  });

  test("leave out a round that has no result yet, and byes still to come", () => {
    const lines = [...game("2 w  ", "1 b  "), line(3, 0, ["0000 - U", "0000 - H"])];
    expect(points(lines)).toEqual([0, 0, 0]);
  });

  test("follow the file's tie-breaks, and say which are unknown", () => {
    const trf = readTrf(file(CLUB, "202 SB,XYZ,BH/C1"));
    expect(tableInputOf(trf).rules.tiebreaks).toEqual(["SB", "BH/C1"]);
    expect(tiebreaksOf(trf).warnings).toEqual([expect.stringContaining("XYZ")]);
  });

  const berger = [
    line(1, "", ["4 w 1", "2 w 1"]),
    line(2, "", ["3 w 1", "1 b 0"]),
    line(3, "", ["2 b 0", "4 b 1"]),
    line(4, "", ["1 b 0", "3 w 0"]),
  ];
  test.each([
    ["record 192", [...CLUB, "092 Swiss", "192 BERGER_ROUNDROBIN"], "round-robin", 1],
    ["record 092", [...berger, "092 Individual: Swiss-System"], "swiss", 1],
    ["a Berger table under way", [...berger, "XXR 6"], "round-robin", 2],
    ["everyone having met", game("2 w 1", "1 b 0"), "round-robin", 1],
    ["neither", CLUB, "swiss", 1],
  ])("know the system by %s", (_, lines, system, cycles) => {
    expect(systemOf(readTrf(file(lines)))).toEqual({ system, cycles });
  });
});
