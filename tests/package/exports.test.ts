// Everything listed here is a promise for good: add to it with care, and never take away.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandSchema } from "../../src/engine/tournament/commands.ts";
import { Tournament } from "../../src/index.ts";
import { ROOT, runProgram } from "../support/installed.ts";

const words = (text) => text.split(/\s+/).filter(Boolean).sort();

const EXPORTS = {
  drawsheet: {
    values: "DrawsheetError Tournament pairTrf rate",
    types: `Board Chance ChanceOptions Claim Command Crosstable Draft Entry HistoryEntry Match MatchFilter
      PairingExplanation PlaceExplanation Player PlayerInput PlayerRating Preview Queue RatingOptions Ratings
      Result Settings Side StageOptions Standing Summary Tie Tiebreak TiebreakPlayer TiebreakResult
      TournamentFile TournamentOptions TrfPairing`,
  },
  "drawsheet/files": {
    values: "exportTournament importResults importTournament readPlayers",
    types: "Exported ExportOptions ReadOptions",
  },
  "drawsheet/planner": { values: "openPlanner", types: "PairingRow Planner StandingRow" },
  "drawsheet/tourney": {
    values: "default module.exports",
    types: "Decision Match Options Player Round Standing TiebreakKey",
  },
};

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const entryOf = (module) => module.replace("drawsheet", ".");

test("the package has these entry points", () => {
  expect(Object.keys(manifest.exports)).toEqual([...Object.keys(EXPORTS).map(entryOf), "./package.json"]);
});

test.each(Object.entries(EXPORTS))("%s exports what is listed", (module, { values, types }) => {
  const loaded = runProgram(`console.log(...Object.keys(await import("${module}")))`);
  expect(words(loaded)).toEqual(words(values));

  const declarations = readFileSync(join(ROOT, manifest.exports[entryOf(module)].types), "utf8");
  const declared = [
    ...declarations.matchAll(/^export (?:type )?\{(.*?)\}|^export (?:declare )?\w+ (\w+)/gms),
  ].flatMap(
    ([, list, name]) => name ?? list.split(",").flatMap((item) => /([\w.]+)"?\s*$/.exec(item)?.[1] ?? []),
  );
  expect(declared.sort()).toEqual(words(`${values} ${types}`));
});

test("a Tournament has these members and commands", () => {
  expect(Object.getOwnPropertyNames(Tournament.prototype).sort()).toEqual(
    words(`addPlayer advance board champion chances claims confidence constructor correct crosstable draft
      entries execute explainPairing explainRank history match matches name players preview queue report
      reportGame reset revision settings standings status summary ties toJSON undo withdraw`),
  );
  expect(commandSchema.options.map(({ shape }) => shape.type.value).sort()).toEqual(
    words(`add-player adjust advance batch call cancel-bye check-in claim clear clock configure correct
      discard-draft disqualify draft edit-player finish force-pair give-bye lot move pair-by-hand play-computers
      re-pair recall record reinstate remove-player report report-game request-bye reset seed start substitute
      swap undo withdraw`),
  );
});

test("require gives the same classes as import", () => {
  const program = `
    const same = async (module, required, name) => console.log(required === (await import(module))[name]);
    same("drawsheet", require("drawsheet").Tournament, "Tournament");
    same("drawsheet/files", require("drawsheet/files").readPlayers, "readPlayers");
    same("drawsheet/planner", require("drawsheet/planner").openPlanner, "openPlanner");
    same("drawsheet/tourney", require("drawsheet/tourney"), "default");`;
  expect(words(runProgram(program, "program.cjs"))).toEqual(Array(4).fill("true"));
});

test.each(["drawsheet", "drawsheet/tourney"])("%s loads no server, database or Node module", (module) => {
  const hook = `import { writeSync } from "node:fs";
    export function resolve(name, context, next) {
      if (!name.startsWith(".")) writeSync(1, name + " ");
      return next(name, context);
    }`;
  const loaded = runProgram(`
    import { register } from "node:module";
    register("data:text/javascript," + encodeURIComponent(${JSON.stringify(hook)}));
    await import("${module}");`);
  expect(words(loaded)).toContain("zod");
  expect(words(loaded).filter((name) => ![module, "zod", "glicko2-lite"].includes(name))).toEqual([]);
});
