import { expect, it } from "vitest";
import { terminal } from "./terminal.ts";

const GROUPS = `Date,Group,Home Team,Away Team,Result
1 June,B,Porto,Malmö,1-0
2 June,A,Köln,Leeds,2-1
3 June,A,Oviedo,Köln,3-0
4 June,A,Leeds,Oviedo,1-0
9 June,,Porto,Oviedo,4-0`;

it("ranks plain results by group, in the order of the groups, without the knockout", async () => {
  const { run } = terminal({ "cup.csv": GROUPS });
  const { stdout, stderr } = await run("standings cup.csv --points 3,1,0 --tiebreaks GD,GF --csv");
  expect(stdout).toBe(`group,rank,name,played,won,drawn,lost,for,against,points,GD,GF
A,1,Oviedo,2,1,0,1,3,1,3,2,3
A,2,Leeds,2,1,0,1,2,2,3,0,2
A,3,Köln,2,1,0,1,2,4,3,-2,2
B,1,Porto,1,1,0,0,1,0,3,1,1
B,2,Malmö,1,0,0,1,0,1,0,-1,0
`);
  expect(stderr).toMatch(/^Warning: Row 6: left out/);
});

it("adjusts plain results and an event alike, and leaves the event's file as it was", async () => {
  const { ok, read, table } = terminal({ "cup.csv": GROUPS, "less.csv": "Team;Deduction\noviedo;4" });
  await ok("new cup.json --from cup.csv --rules premier-league");
  const saved = read("cup.json");
  for (const file of ["cup.csv --rules premier-league", "cup.json"]) {
    const rows = await table(`standings ${file} --adjust less.csv`, "group", "rank", "name", "points");
    expect(rows.sort().slice(0, 3)).toEqual(["A 1 Leeds 3", "A 2 Köln 3", "A 3 Oviedo -1"]);
  }
  expect(read("cup.json")).toBe(saved);
});

it("explains a place in plain results by the rules that it is given", async () => {
  const { ok } = terminal({ "cup.csv": GROUPS, "less.csv": "name,points\nLeeds,-1" });
  expect(await ok("explain cup.csv Oviedo --rules premier-league --adjust less.csv")).toMatch(
    /3 points[\s\S]*Ahead of Köln/,
  );
});

const CARDS = `round,player1,player2,wins1,wins2,draws,kind
1,Ada,Ben,2,1,0,match
1,Cy,Di,1,1,1,match
1,Eve,,2,0,0,bye
2,Ada,Eve,2,0,0,match
2,Cy,Ben,0,2,0,match`;

it("gives Magic's rates as fractions, with byes and drops", async () => {
  const { table } = terminal({ "night.csv": CARDS });
  const rows = await table("standings night.csv --rules magic-melee", "name", "points", "OMW", "GW");
  expect(rows.slice(0, 3)).toEqual([
    "Ada 6 0.500000000 0.800000000",
    "Eve 3 1.000000000 0.500000000",
    "Ben 3 0.666666667 0.600000000",
  ]);
});

it("carries on a half-played Swiss from its results, and says who may have left", async () => {
  const { ok, run, table } = terminal({ "night.csv": CARDS });
  const { stderr } = await run("new cup.json --from night.csv --format swiss --rounds 3 --rules magic");
  expect(stderr).toContain('"Di" missed round 2');
  const columns = ["rank", "name", "points", "OMW", "GW", "OGW"];
  expect(await table("standings cup.json", ...columns)).toEqual(
    await table("standings night.csv --rules magic", ...columns),
  );
  await ok("withdraw cup.json Di");
  const pairs = (await table("pair cup.json", "home", "away")).map((pair) => pair.split(" ").sort().join());
  expect(pairs.sort()).toEqual(["Ada,Cy", "Ben,Eve"]);
});

it("carries on a half-played league, and plans the matches that are missing", async () => {
  const { ok, table } = terminal({ "so-far.txt": "Round 1\nA 2-0 B\nC 1-1 D\nRound 2\nA 0-1 C\nB v D" });
  await ok("new cup.json --from so-far.txt --format round-robin");
  const open = await table("matches cup.json --status ready", "home", "away");
  expect(open.map((pair) => pair.split(" ").sort().join("")).sort()).toEqual(["AD", "BC", "BD"]);
});

it("ranks a TRF, with its starting ranks, as it ranks the event that it came from, and carries on from it", async () => {
  const { ok, table } = terminal();
  await ok("new cup.json --players 7 --format dutch --rounds 3", "pair cup.json");
  await ok("report cup.json 1 1-0", "report cup.json 2 draw", "report cup.json 3 -/+");
  await ok("export cup.json --to trf --output cup.trf", "new again.json --from cup.trf");
  const columns = ["rank", "name", "points", "BH/C1", "SB"];
  expect(await table("standings cup.trf", ...columns)).toEqual(await table("standings cup.json", ...columns));
  expect(await table("standings cup.trf", "start_no", "name")).toContain("7 Player 7");
  expect(await ok("pair again.json")).toBe(await ok("pair cup.json"));
});

it("lines up wide characters, and keeps control characters from the terminal", async () => {
  const players = [{ name: "李小龙", rating: 1700 }, { name: "Zoe\u0308 🔥", rating: 950 }, "A\u001b[2Jb"];
  const { ok } = terminal({
    "cup-settings.json": JSON.stringify({ players, stages: [{ format: "swiss" }] }),
  });
  expect(await ok("new cup.json --settings cup-settings.json", "players cup.json")).toBe(`\
Id  Seed  Name    Rating  Status
p1     1  李小龙    1700  active
p2     2  Zoe\u0308 🔥     950  active
p3     3  A\ufffd[2Jb          active
`);
});

it("prints only the list on standard output, and its doubts on standard error", async () => {
  const { run, refused, ok } = terminal({
    "list.csv": "Name;Elo;Mail\nAda;2.105;a@x.org\n007;1500;",
    "chat.txt": "Ada\nBye",
  });
  const { status, stdout, stderr } = await run("players list.csv --json");
  expect([status, JSON.parse(stdout)]).toEqual([0, [{ name: "Ada" }, { name: "007", rating: 1500 }]]);
  expect(stderr).toMatch(/^Warning: Row 2: the rating "2.105"/);
  await refused("players chat.txt", /Row 2: is "Bye" an entrant[\s\S]*--accept/);
  expect(await ok("players chat.txt --accept --csv")).toBe("name,rating\nAda,\nBye,\n");
  expect(await ok("players list.csv --columns name=B,rating= --accept --csv")).toContain("1500,");
});

it("shows the rounds and the tree of a knockout from a number of players", async () => {
  const shown = await terminal().ok("new cup.json --players 13 --format single-elimination");
  expect(shown).toMatch(/4 rounds, 12 matches\n.*\n.* 5\nQuarter-finals +4\nSemi-finals +2\nFinal +1\n/);
  expect(shown.match(/^Bye/gm)).toHaveLength(3);
  expect(shown.match(/^Player \d+/gm)).toHaveLength(13);
});

it("gives every command a help page with an example", async () => {
  const { ok } = terminal();
  const listed = (await ok("--help")).split("Web app:")[0].match(/(?<=^ {2})[a-z][a-z-]+/gm);
  expect(listed.length).toBeGreaterThan(25);
  for (const name of listed) expect(await ok(`help ${name}`)).toContain(`\n  drawsheet ${name} `);
});
