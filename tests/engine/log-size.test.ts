import { expect, test } from "vitest";
import { LogSize } from "../../src/engine/tournament/log-size.ts";

test("a log is refused by its real size, though the rough bound passes the limit sooner", () => {
  const entry = () => ({ at: 0, command: "clock", text: "x".repeat(50 * 2 ** 20), events: [] });
  const size = new LogSize();
  const entries = [];
  while (entries.length < 5) {
    const next = entry();
    size.requireRoom(entries, next);
    entries.push(next);
  }
  expect(() => size.requireRoom(entries, entry())).toThrow("past the limit of 256 MB");
  expect(() => size.requireRoom(entries, { ...entry(), text: "A small one." })).not.toThrow();
});
