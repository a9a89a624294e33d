import { expect, it } from "vitest";
import { readSlots, readThirds, writeSlots, writeThirds } from "../../src/web/desk/setup/slot-text.ts";

it.each(["1A v 2B\n3* v bye", "1a vs. 2b\r\n\r\n 3* - Bye ", "1A\t2B\n3*\tBYE\n", "1A, 2B\r3*;bye"])(
  "reads the layout %j",
  (text) => {
    expect(readSlots(text)).toEqual(["1A", "2B", "3*", null]);
    expect(writeSlots(readSlots(text))).toBe("1A v 2B\n3* v bye");
  },
);

it.each(["groups,1B,1C\nAD,A,D", "\ufeff\t1B\t1C\r\nDA\t3A\t3D\r\n", "Groups; 1b; 1c\n\nad; a; d"])(
  "reads the thirds %j",
  (text) => {
    const table = { AD: { "1B": "A", "1C": "D" } };
    expect(readThirds(text)).toEqual(table);
    expect(readThirds(writeThirds(table))).toEqual(table);
  },
);

it("names the line that it cannot read", () => {
  expect(() => readSlots("1A v 2B\n\n1B")).toThrow("Line 3");
  expect(() => readThirds("groups 1B 1C\nAD A")).toThrow("Line 2");
  expect(() => readThirds("AD A D")).toThrow("heading");
});
