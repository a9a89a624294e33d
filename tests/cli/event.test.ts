import { describe, expect, it } from "vitest";
import { FORMAT_NAMES } from "../../src/engine/tournament/options.ts";
import { decodeText } from "../../src/files/text.ts";
import { PRESETS } from "../../src/library/presets.ts";
import { records, terminal } from "./terminal.ts";

const SIX = { "six.csv": "name,rating\nAda,1900\nBen,1800\nCy,1700\nDi,1600\nEve,1500\nFay Ito,1400" };
const start = (format: string) => [
  `new cup.json --players six.csv --format ${format} --random-seed 1`,
  "pair cup.json",
];

/** What `pair --csv` gave, with every match won at home, as a German Excel saves it. */
function filledIn(csv: string): string {
  const rows = records(csv).map((row) => (row.away ? { ...row, home_score: "1", away_score: "0" } : row));
  return [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join(";")).join("\r\n");
}

it.each([
  ...FORMAT_NAMES.map((name) => `--format ${name}`),
  ...PRESETS.map(({ name }) => `--preset ${name}`),
])("plays %s to its end through sheets that are filled in", async (how) => {
  const { ok, write, event, table } = terminal();
  await ok(`new cup.json --players 9 ${how} --random-seed 1`);
  for (let sheets = 0; event().status !== "finished"; sheets++) {
    expect(sheets).toBeLessThan(25);
    write("round.csv", filledIn(await ok("pair cup.json --csv")));
    await ok("report cup.json round.csv");
  }
  const expected = event().standings();
  expect(await table("standings cup.json", "rank", "name")).toEqual(
    expected.map(({ rank, player }) => `${rank} ${player.name}`),
  );
});

it("knows its players after a spreadsheet has rewritten their names", async () => {
  const { ok, write, table } = terminal({ "list.txt": "007\nZoë\n=1+1\nSam\nSam\n李小龙" });
  const sheet = await ok("new cup.json --players list.txt --format swiss", "pair cup.json --csv");
  const garbled = decodeText(Buffer.from(filledIn(sheet)), { encoding: "windows-1252" }).text;
  write("round.csv", garbled.replace(";007;", ";7;"));
  await ok("report cup.json round.csv", "report cup.json round.csv");
  expect(await table("matches cup.json", "home", "home_score")).toEqual(
    records(sheet).map(({ home }) => `${home} 1`),
  );
});

it("refuses last round's sheet once the pairing has changed", async () => {
  const { ok, write, refused } = terminal(SIX);
  write("round.csv", filledIn(await ok(...start("swiss"), "pair cup.json --csv")));
  await ok("pair cup.json --swap Ada Ben");
  await refused("report cup.json round.csv", /Row 2/);
});

it.each(["Cy 2-1 Fay Ito", '"Fay Ito" 1:2 cy', 'Cy "Fay Ito" 2-1', '"Cy 2-1 Fay Ito"', "3 2-1"])(
  "takes the result %s",
  async (words) => {
    const { ok, table } = terminal(SIX);
    await ok(...start("swiss"), `report cup.json ${words}`);
    expect(await table("matches cup.json --status done", "home", "home_score", "away_score")).toEqual([
      "Cy 2 1",
    ]);
  },
);

it("takes forfeits, shoot-outs, a named winner and single games", async () => {
  const { ok, event } = terminal(SIX);
  await ok(
    ...start("single-elimination"),
    "report cup.json Di -/+ Eve",
    'report cup.json 2 "1-1 (2-4 pens)"',
  );
  await ok("report cup.json Ada 0-0 Eve --winner Eve", 'report cup.json "#Ben plays #Fay Ito, #Ben wins"');
  expect(
    event()
      .matches({ status: "done" })
      .flatMap(({ bye, winner }) => (bye ? [] : winner.name)),
  ).toEqual([...["Eve", "Fay Ito", "Eve", "Ben"]]);
  await ok("new two.json --players 2 --format single-elimination --best-of 3", "pair two.json");
  await ok("report two.json 1 0-1 --game 1", "report two.json 1 0-1 --game 1");
  expect(event("two.json").champion).toBeNull();
  await ok("report two.json 1 0-1 --game 2");
  expect(event("two.json").champion.name).toBe("Player 2");
});

it("only shows the open matches when asked to pair again", async () => {
  const { ok, read } = terminal(SIX);
  const shown = await ok(...start("swiss"));
  const saved = read("cup.json");
  expect(await ok("pair cup.json")).toBe(shown);
  expect(read("cup.json")).toBe(saved);
});

describe("real life", () => {
  const ROUND = ["report cup.json 1 1-0", "report cup.json 2 1-0", "report cup.json 3 1-0"];
  const pairs = (cup) =>
    (cup.draft()?.matches ?? cup.matches()).map(({ sides }) =>
      sides.map(({ player }) => player?.name).join("-"),
    );

  it("changes a draft by hand, and publishes it", async () => {
    const { ok, event } = terminal(SIX);
    await ok(start("swiss")[0], "enter cup.json Gus", "pair cup.json --draft", "pair cup.json --discard");
    expect(event().draft()).toBeNull();
    await ok("pair cup.json --draft", "pair cup.json --bye Ada", "pair cup.json --force Ben Cy");
    expect(event().matches()).toEqual([]);
    await ok("pair cup.json --swap Cy Di", "pair cup.json");
    expect(event().draft()).toBeNull();
    expect(pairs(event())).toEqual(expect.arrayContaining(["Ben-Di", "Ada-"]));
    await ok("pair cup.json --again Ben Cy");
    expect(event().matches()).toHaveLength(4);
  });

  it("enters, substitutes, renames, withdraws and reinstates", async () => {
    const { ok, table } = terminal({ ...SIX, "late.txt": "Ivy\nJo" });
    await ok(
      start("swiss")[0],
      "enter cup.json Zed",
      "withdraw cup.json Zed --remove",
      "pair cup.json",
      ...ROUND,
    );
    await ok(
      "enter cup.json Gus --missed half",
      "enter cup.json --players late.txt",
      "enter cup.json Hal --replace Ada",
    );
    await ok(
      'edit cup.json Ben --name "Ben Wu" --rating ""',
      "withdraw cup.json Cy Di",
      "reinstate cup.json Di",
    );
    await ok("withdraw cup.json Eve --disqualify");
    expect(await table("players cup.json", "name", "rating", "status")).toEqual([
      ...["Hal  active", "Ben Wu  active", "Cy 1700 withdrawn", "Di 1600 active", "Eve 1500 disqualified"],
      ...["Fay Ito 1400 active", "Gus  active", "Ivy  active", "Jo  active"],
    ]);
    const points = await table("standings cup.json", "name", "points");
    expect(points).toEqual(expect.arrayContaining(["Hal 1", "Gus 0.5", "Ivy 0"]));
    expect(points.at(-1)).toBe("Eve 1");
  });

  it("starts only those who have checked in", async () => {
    const { ok, event } = terminal(SIX);
    await ok(start("swiss")[0], "set cup.json check-in=true", "check-in cup.json Ada Ben Cy");
    await ok("check-in cup.json Cy --cancel", "set cup.json rounds=1", "pair cup.json");
    expect(pairs(event())).toEqual(["Ada-Ben"]);
  });

  it("grants and cancels byes, and records no-shows", async () => {
    const { ok, table } = terminal(SIX);
    await ok(
      start("swiss")[0],
      "bye cup.json Ada 1 2",
      "bye cup.json Ben 1 --kind full",
      "bye cup.json Cy 1",
    );
    await ok(
      "bye cup.json Cy 1 --cancel",
      "pair cup.json",
      "forfeit cup.json Cy Eve",
      "forfeit cup.json Di --withdraw",
    );
    expect((await table("standings cup.json", "name", "points")).sort()).toEqual([
      ...["Ada 0.5", "Ben 1", "Cy 0", "Di 0", "Eve 0", "Fay Ito 1"],
    ]);
    expect(await table("players cup.json", "name", "status")).toContain("Di withdrawn");
  });

  it("previews a correction, asks about what depends on it, and undoes it", async () => {
    const { ok, refused, read, table } = terminal(SIX);
    await ok(...start("single-elimination"), "report cup.json Di 1-0 Eve", "report cup.json Ada 1-0 Di");
    const [saved, before] = [read("cup.json"), await ok("bracket cup.json")];
    await refused("correct cup.json Di 0-1 Eve", /Ada v Di[\s\S]*--dependents/);
    expect(await ok("correct cup.json Di 0-1 Eve --dry-run")).toMatch(
      /lose their result:[\s\S]*Ada +1-0 +Di/,
    );
    expect(read("cup.json")).toBe(saved);
    await ok("correct cup.json Di 0-1 Eve --dependents void");
    expect(await table("matches cup.json --status ready", "home", "away")).toContain("Ada Eve");
    await refused("undo cup.json --revision 4", /nothing was undone/);
    expect(await ok("undo cup.json", "bracket cup.json")).toBe(before);
    await ok("correct cup.json Ada Di --clear");
    expect(await table("matches cup.json --status ready", "home", "away")).toContain("Ada Di");
    expect(await table("history cup.json", "change")).toContainEqual(
      expect.stringMatching(/^\(undone\) Corrected/),
    );
  });

  it("adjusts points, ends a Swiss early, settles a tie by lot and resets", async () => {
    const { ok, event, table, refused } = terminal(SIX);
    await ok(
      ...start("swiss --cut 2 --lots manual"),
      ...ROUND,
      "adjust cup.json Ada --points -2 --reason Late",
    );
    await ok("adjust cup.json Di --points 5 --reason Gift", "finish cup.json");
    expect(await ok("lot cup.json")).toBe("Level: Cy, Eve\n");
    await refused("pair cup.json", /lot/);
    await ok("lot cup.json Eve Cy");
    expect(await table("pair cup.json", "home", "away")).toEqual(["Di Eve"]);
    await ok("reset cup.json --players 4");
    expect([event().status, event().players.length]).toEqual(["registration", 4]);
  });

  it("changes settings, and applies the library's commands", async () => {
    const commands = [{ type: "seed", players: ["p6"] }, { type: "advance" }];
    const { ok, event } = terminal({ ...SIX, "commands.json": JSON.stringify(commands) });
    await ok(
      start("swiss")[0],
      "set cup.json rounds=2 tiebreaks=SB,BH name=Night --next single-elimination,size=2",
    );
    await ok(
      "set cup.json --stage 2 best-of=3",
      'set cup.json --apart "Fay Ito" Cy',
      "apply cup.json commands.json",
    );
    expect(JSON.parse(await ok("set cup.json"))).toMatchObject({
      name: "Night",
      tiebreaks: ["SB", "BH"],
      stages: [{ rounds: 2 }, { size: 2, bestOf: 3 }],
    });
    expect(pairs(event())[0]).toMatch(/^Fay Ito-(?!Cy)/);
  });

  it("answers the players' questions", async () => {
    const { ok, table } = terminal(SIX);
    await ok(...start("swiss --rounds 2"), ...ROUND, "pair cup.json");
    expect(await ok("explain cup.json Ada --round 1")).toMatch(/Ada v Di/);
    expect(await ok("explain cup.json Ada")).toMatch(/^Ada .* 1 point/);
    expect(await ok("crosstable cup.json")).toMatch(/Ada +\dh 1/);
    const chances = await table("chances cup.json --top 2", "probability");
    expect(chances.reduce((sum, chance) => sum + Number(chance), 0)).toBeCloseTo(2, 5);
    expect(await table("ratings cup.json --k 20 --initial 1500", "name", "played")).toContain("Ada 1");
  });
});

it("draws the champion in a column that is no round", async () => {
  const { ok } = terminal();
  expect(await ok("new cup.json --players 2 --format single-elimination")).toMatch(
    /1 round.*Final +Champion/s,
  );
  const tree = await ok("pair cup.json", "report cup.json 1 0-1", "bracket cup.json");
  expect(tree).toContain("#1 ├── Player 2");
  expect((await ok("export cup.json --to svg")).match(/>Player 2</g)).toHaveLength(2);
});
