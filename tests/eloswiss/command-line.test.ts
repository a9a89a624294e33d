import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.ts";

const FILES = {
  "tournament.json": '{ "Name": "Cup", "Players": ["A", "B", "C", "D"] }',
  "first.csv": "Players,Winner\n#A plays #B, #B wins\n#C plays #D, #C wins\n",
  "second.csv": "#C plays #B, #B wins\n#A plays #D, #D wins\n",
  "bad.csv": "#A plays #B, #B wins\n#A plays #X, #A wins\n",
};
const SETUP = ["--setup", "tournament.json"];
const ratings = (json) => JSON.parse(json).Players.map(({ Rating }) => Rating.toFixed(6));

test("the positional form writes only with both the switch and a name", () => {
  const event = workspace(FILES);
  expect(event.ok("eloswiss", "", "tournament.json", "out.json")).toBe("EloSwiss Tournament\n");
  expect(existsSync(event.path("out.json"))).toBe(false);
  const stdout = event.ok("eloswiss", "--output", "first.csv", "tournament.json", "out.json", "-v");
  expect(stdout.trimEnd().split("\n")).toHaveLength(3);
  expect(ratings(event.read("out.json"))).toEqual(["990.000000", "1010.000000", "1010.000000", "990.000000"]);
});

test("--existing carries on from the output in a folder", () => {
  const event = workspace(FILES);
  const flags = [...SETUP, "--output", "out/", "--homeadvantage", "--schedule", "next"];
  event.ok(...flags, "--results", "first.csv");
  event.ok(...flags, "--results", "second.csv", "--existing", "--playoff", "Final");
  const json = event.read("out/tournament.json");
  expect(ratings(json)).toEqual(["976.201677", "1023.798323", "996.201677", "1003.798323"]);
  expect(JSON.parse(json).Rounds[2].Matches[0].Players.map(({ Name }) => Name)).toEqual(["B", "D"]);
});

test("the positional form takes --results, and --playoff alone is the largest that fits in 16", () => {
  const event = workspace(FILES);
  const rest = ["tournament.json", "out.json", "--output", "--results", "first.csv", "--playoff"];
  expect(event.run("eloswiss", "second.csv", ...rest).status).toBe(2);
  event.ok("eloswiss", "", ...rest);
  const { Matches } = JSON.parse(event.read("out.json")).Rounds.at(-1);
  expect(Matches.map(({ Player1, Player2 }) => Player1.Name + Player2.Name)).toEqual(["BD", "CA"]);
});

test("the setup file is never overwritten", () => {
  const event = workspace(FILES);
  event.ok(...SETUP, "--output", ".");
  expect(JSON.parse(event.read("tournament.output.json")).RoundCount).toBe(2);
  expect(event.run(...SETUP, "--output", "./tournament.json").status).toBe(1);
  expect(event.read("tournament.json")).toBe(FILES["tournament.json"]);
});

test.each([
  [1, [...SETUP, "--results", "bad.csv"], 'bad.csv: Line 2: Nobody is entered as "X"'],
  [1, ["--setup", "missing.json"], "Cannot read missing.json"],
  [1, [...SETUP, "--existing"], "no earlier output"],
  [2, [...SETUP, "--schedule", "weekly"], "weekly"],
])("exits %i for %j, and writes nothing", (status, args, message) => {
  const event = workspace(FILES);
  expect(event.run(...args, "--output", "out.json")).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(event.path("out.json"))).toBe(false);
});
