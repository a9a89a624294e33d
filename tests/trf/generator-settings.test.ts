import { expect, test } from "vitest";
import { readGeneratorSettings } from "../../src/files/trf/generator-settings.ts";

test.each(["PlayersNumber=12", "PLAYERSNUMBER = 12 # a dozen", 'playersnumber="12"'])("reads %s", (text) => {
  expect(readGeneratorSettings(text)).toEqual({ PlayersNumber: 12, pointRecords: [], warnings: [] });
});

test("leaves out a setting with no value, and says so", () => {
  expect(readGeneratorSettings("\nRoundsNumber=")).toEqual({
    pointRecords: [],
    warnings: ["Line 2: RoundsNumber has no value, and was left out."],
  });
});

test.each([
  ["Players=12", "not a setting"],
  ["PlayersNumber", 'needs "="'],
  ["PlayersNumber=many", "whole number"],
  ["DrawPercentage=101", "at most 100"],
])("refuses %s", (text, message) => {
  expect(() => readGeneratorSettings(text)).toThrow(message);
});
