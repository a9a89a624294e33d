import { expect, test } from "vitest";
import { readTrf } from "../../src/files/trf/read.ts";
import { workspace } from "../support/cli.ts";
import { CLUB, field, file, line } from "./support.ts";

const START = file(field(5), "142 3", "152 W");

test("-p prints the boards, with the bye last", () => {
  expect(workspace({ "in.trf": START }).run("--dutch", "in.trf", "-p")).toEqual({
    status: 0,
    stdout: "3\n1 3\n4 2\n5 0\n",
    stderr: "",
  });
});

test("bare names for the pairs and the list go beside the input", () => {
  const event = workspace({ "in.trf": Buffer.from(file(CLUB, "142 4"), "latin1") });
  const { stdout, stderr } = workspace().run("--dutch", event.path("in.trf"), "-p", "out.txt", "-l");
  expect(stdout).toBe("");
  expect(stderr).toContain("read as windows-1252");
  expect(event.read("out.txt")).toBe("3\n1 4\n5 2\n3 0\n");
  expect(event.read("in.list").split("\n")).toEqual([
    "",
    "ID\tPts\t---\tPref\tC2\tC14\tC16\t  Cur\t\tR1\tR2\t",
    "",
    " 1\t1.5\t WB\t  w \t Y\t   \t   \t (4W)\t\t 3\t 2\t",
    " 2\t1.5\t BW\t  b \t Y\t   \t   \t (5B)\t\t 4\t 1\t",
    "",
    " 3\t1.0\t BW\t  b \t Y\t  U\t   \t(bye)\t\t 1\t 5\t",
    " 4\t1.0\t  W\t (B)\t N\t  D\t   \t (1B)\t\t 2\t  \t",
    " 5\t1.0\t  B\t (W)\t N\t  D\t  D\t (2W)\t\t  \t 3\t",
    "",
    "",
    "",
  ]);
});

test("with no legal pairing it exits 1, and leaves no earlier pairs behind", () => {
  const event = workspace({ "in.trf": `${START}XXP 1 2 3 4 5\n`, out: "1\n1 2\n" });
  expect(event.run("--dutch", "in.trf", "-p", "out").status).toBe(1);
  expect(event.read("out")).toBe("");
});

test.each([
  [3, ["--dutch", "in.trf"], "one of -p, -c and -g"],
  [3, ["--burstein", "in.trf", "-p"], "Only the Dutch"],
  [3, ["--dutch", "in.trf", "-p", "in.trf"], "overwritten"],
  [3, ["--dutch", "bad.trf", "-c"], "bad.trf: Line 1"],
  [3, ["--dutch", "-g", "bad.trf", "-o", "out"], "not a setting"],
  [4, ["--dutch", "-g", "huge", "-o", "out"], "limit is 9,999"],
  [5, ["--dutch", "missing.trf", "-p"], "Cannot read"],
  [5, ["--dutch", "in.trf", "-p", "no/folder"], "Cannot write"],
])("exits %i for %j", (status, args, message) => {
  const files = { "in.trf": START, "bad.trf": line(1, 1, ["2 w 1"]), huge: "PlayersNumber=10000" };
  expect(workspace(files).run(...args)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("-c lists the boards that differ and exits 6, and can check one round", () => {
  const event = workspace({ "club.trf": file(CLUB, "142 4") });
  const { status, stdout } = event.run("--dutch", "club.trf", "-c");
  expect(status).toBe(6);
  expect(stdout.split("\n")).toEqual([
    "club: Round #1",
    "club: Round #2",
    "  Checker pairings        Tournament pairings ",
    "      5 -   1                  2 -   1",
    "      2 -   3                  3 -   5",
    "",
    "",
    "",
  ]);
  expect(event.ok("-r", "--dutch", "club.trf", "-c", "1")).toMatch(/^Drawsheet \S+\nclub: Round #1\n\n$/);
});

test("-g makes the same event from the same seed, and -c agrees with it", () => {
  const config = "# A small open\nPlayersNumber=18\nRoundsNumber=5\nPointsForWin=3\nDPoints=1\n";
  const event = workspace({ config });
  event.ok("--dutch", "-g", "config", "-b", "-o", "a.trf", "-s", "7");
  event.ok("--dutch", "-g", "config", "-b", "-o", "b.trf", "-s", "7");
  event.ok("--dutch", "a.trf", "-g", "8", "-o", "c.trf");
  expect(event.read("b.trf")).toBe(event.read("a.trf"));
  const [first, modelled] = ["a.trf", "c.trf"].map((name) => readTrf(event.read(name)));
  expect(first).toMatchObject({
    details: { name: "AutoTest Tournament 7" },
    pairedRounds: 5,
    points: { win: 3 },
  });
  expect(first.players.filter((player) => player.virtualPoints[0] === 3000)).toHaveLength(10);
  expect(modelled.players.map(({ rating }) => rating)).toEqual(first.players.map(({ rating }) => rating));
  expect(modelled.players).not.toEqual(first.players);
  expect(event.ok("--dutch", "a.trf", "-c")).toContain("a: Round #5");
});

test("-g keeps a model's acceleration and forbidden pairs", () => {
  const model = file(field(8), "142 2", "XXP 1 3", "250       1.0   1   1    1    4");
  const event = workspace({ model });
  event.ok("--dutch", "model", "-g", "1", "-o", "out");
  const { players } = readTrf(event.read("out"));
  expect(players.slice(0, 2).map(({ entries }) => entries[0].opponent + 1)).toEqual([4, 3]);
});
