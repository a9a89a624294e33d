import { truncateSync } from "node:fs";
import { expect, it } from "vitest";
import { writeEvent } from "../../src/files/event.ts";
import { started } from "../support/play.ts";
import { terminal } from "./terminal.ts";

const CUP = writeEvent(started(4, { format: "single-elimination" }));
const FILES = {
  "cup.json": CUP,
  "one.txt": "Ada",
  "negative.csv": "home,away,home_score,away_score\nP1,P4,1,0\nP2,P3,-1,0",
  "words.csv": "home,away,result\nP1,P4,1-0\nP2,P3,lots",
  "stranger.csv": "home,away,result\nP1,P4,1-0\nP2,Zed,1-0",
  "level.txt": "#P1 plays #P4, #P1 wins\n#P2 plays #P3, draw",
  "date.csv": "home;away;result\nP1;P4;02. Jan",
};

it.each<[string, RegExp]>([
  ["new x.json --players 1 --format swiss", /at least two players/],
  ["new x.json --players 0 --format swiss", /at least two players/],
  ["new x.json --players one.txt --format swiss", /at least two players/],
  ["new x.json --players 2.5 --format swiss", /whole number/],
  ["new x.json --players 20001 --format swiss", /20,000/],
  ["new x.json --players 1000 --format round-robin", /200,000/],
  ["new x.json --players 4 --format ladder", /round-robin, swiss.*not "ladder"/],
  ["new x.json --players 4 --preset ladder", /no preset "ladder"/],
  ["new x.json --players 4 --format swiss --third-place", /needs a single-elimination/],
  ["new x.json --players none.csv --format swiss", /Cannot read none.csv/],
  ["new nowhere/x.json --players 4 --format swiss", /Cannot write nowhere/],
  ["new cup.json --players 4 --format swiss", /exists already/],
  ["report cup.json P1 1-0 Zed", /Nobody is entered as "Zed"/],
  ["report cup.json P1 1-0 P2", /not paired/],
  ["report cup.json P1 -1-0 P4", /is not a score/],
  ["report cup.json P1 x-y P4", /is not a score/],
  ["report cup.json P1 1-1 P4", /needs a winner/],
  ["report cup.json 3 +/-", /Winner of 1 v Winner of 2 does not have two players/],
  ["report cup.json 9 1-0", /no table or match "9"/],
  ["report cup.json negative.csv", /negative.csv: Row 3: "-1" is not a score/],
  ["report cup.json words.csv", /Row 3: "lots" is not a score/],
  ["report cup.json stranger.csv", /Row 3: Nobody is entered as "Zed"/],
  ["report cup.json level.txt", /Row 2: .*needs a winner/],
  ["report cup.json date.csv", /Row 2: .*turned into a date/],
  ["report words.csv cup.json", /./],
  ["pair words.csv", /not an event file/],
  ["withdraw cup.json P1 Zed", /Nobody is entered as "Zed"/],
  ["standings cup.json --rules ludo", /ludo/],
  ["standings cup.json --tiebreaks LUCK", /LUCK/],
  ["standings cup.json --stage 2", /stage 2/],
  ["crosstable cup.json --stage 2", /stage 2/],
  ["set cup.json colour=red", /no setting "colour"/],
  ["export cup.json --to json --output cup.json", /overwrite/],
  ["export cup.json --to trf --output cup.trf", /./],
])("refuses %s, and changes nothing", (line, message) => terminal(FILES).refused(line, message));

it.each<[string, RegExp]>([
  ["new x.json --format swiss", /--players/],
  ["new x.json --players 4", /--format or --preset/],
  ["new x.json --players 4 --format swiss --rounds many", /whole number/],
  ["standings cup.json --points 3,1", /a win, a draw and a loss/],
  ["standings cup.json --csv --json", /cannot be used with/],
  ["standings cup.json --colour", /unknown option/],
  ["export cup.json --to pdf", /trf, csv, xlsx, html, svg, json/],
  ["pair cup.json --swap P1", /two players/],
  ["pair", /missing required argument/],
])("takes %s for a usage error", (line, message) => terminal(FILES).refused(line, message, 2));

it.each<[string, string, RegExp]>([
  ["empty", "", /damaged|is empty/],
  ["cut short", CUP.slice(0, -40), /damaged or cut short/],
  ["altered", CUP.replace('"P3"', '"P9"'), /changed since it was saved/],
  ["without a line", CUP.replace(/\n.*\n/, "\n"), /damaged/],
  ["newer", CUP.replace('"version":1', '"version":2'), /version 2.*Update Drawsheet/],
  ["nested too deep", CUP.replace('"log":[', `"log":[${"[".repeat(40)}`), /limit of 32 levels/],
])("leaves an event file that is %s untouched", async (_, text, message) => {
  const { refused } = terminal({ "cup.json": text });
  for (const line of [
    "pair",
    "report ? 1 1-0",
    "undo",
    "reset",
    "standings",
    "export ? --to html --output a.html",
  ]) {
    await refused(line.includes("?") ? line.replace("?", "cup.json") : `${line} cup.json`, message);
  }
});

it("names the size limit for the kind of file", async () => {
  const { run, path } = terminal({ "list.csv": "name\n", "cup.json": CUP });
  for (const name of ["list.csv", "cup.json"]) truncateSync(path(name), 257 * 2 ** 20);
  expect((await run("players list.csv")).stderr).toContain("limit of 20 MB");
  expect((await run("standings cup.json")).stderr).toContain("limit of 256 MB");
});
