import { expect, test } from "vitest";
import { pairTrf } from "../../src/files/trf/pair.ts";
import { CLUB, field, file, line, refusal } from "./support.ts";

function boards(...lines) {
  const { pairs, bye } = pairTrf(file(...lines));
  return [...pairs.map(({ white, black }) => `${white}-${black}`), ...(bye ? [bye] : [])].join(" ");
}

test.each([
  ["round 1", [field(5), "142 3", "152 W"], "1-3 4-2 5"],
  ["the other initial colour", [field(4), "XXR 3", "XXC black1"], "3-1 2-4"],
  ["an absent player", [field(5), "142 3", "152 W", "XXZ 1"], "2-4 5-3"],
  ["a bye asked for later", [field(4), "142 3", "152 W", "240 H   2    1"], "1-3 4-2"],
  ["a forbidden pair", [field(4), "142 3", "152 W", "XXP 1 3"], "1-4 3-2"],
  ["a pair forbidden later", [field(4), "142 3", "152 W", "260   2   3    1    3"], "1-3 4-2"],
  ["the order of the lines", [field(4).reverse(), "142 3", "XXC rank white1"], "1-3 4-2"],
  ["Baku by its code", [field(6), "142 5", "152 W", "192 FIDE_DUTCH_2026_BAKU"], "1-3 4-2 5-6"],
  [
    "virtual points over the code",
    [field(4), "142 5", "152 W", "192 FIDE_DUTCH_BAKU", "XXA    1  0.0"],
    "1-3 4-2",
  ],
])("pairs %s", (_, lines, expected) => {
  expect(
    boards(...lines)
      .split(" ")
      .sort(),
  ).toEqual(expected.split(" ").sort());
});

test("infers the initial colour from the first player who took part", () => {
  const played = [line(1, 0, ["0000 - Z"]), line(2, 1, ["3 b 1"]), line(3, 0, ["2 w 0"]), line(4, 0)];
  const rest = ["142 3", "XXZ 2 3"];
  expect(boards(played, rest)).toBe("4-1");
  expect(boards(played, rest, "152 W")).toBe("1-4");
});

const open = [line(1, 0, ["2 w  "]), line(2, 0, ["1 b  "]), line(3, 0), line(4, 0), "142 3"];

test("pairs past an open game only if the file gives it a value", () => {
  expect(refusal(() => pairTrf(file(open))).code).toBe("trf-result-missing");
  expect(boards(open, "162  X 0.5")).toBe("3-1 2-4");
});

test.each([
  ["trf-no-round-count", [CLUB]],
  ["trf-no-round-left", [CLUB, "142 2"]],
  ["trf-no-initial-colour", [field(4), "142 3"]],
  ["trf-other-system", [CLUB, "142 3", "192 FIDE_DUBOV"]],
  ["trf-other-system", [CLUB, "142 3", "013 Team"]],
  ["trf-no-players", ["Name,Rating"]],
  ["no-legal-pairing", [field(2), "142 3", "152 W", "XXP 1 2"]],
])("refuses with %s", (code, lines) => {
  expect(refusal(() => pairTrf(file(...lines))).code).toBe(code);
});
