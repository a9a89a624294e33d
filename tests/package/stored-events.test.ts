// Event files as releases wrote them, each beside what that release showed. Never edit them: add new ones.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { logEntry } from "../../src/engine/tournament/events.ts";
import { LOG_VERSION } from "../../src/engine/tournament/file.ts";
import { Tournament } from "../../src/index.ts";
import { homeWin, playOut } from "../support/play.ts";

const fixtures = new URL("../fixtures/", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, fixtures), "utf8"));
const files = readdirSync(fixtures, { recursive: true }).filter((file) =>
  /^events-\d+.[a-z-]+\.json$/.test(file),
);

test.each(files)("%s opens whole, and can be played to its end", (file) => {
  const cup = Tournament.fromJSON(read(file));
  expect({
    entries: cup.entries(),
    standings: cup.standings(),
    matches: cup.matches(),
    history: cup.history(),
  }).toMatchObject(read(file.replace(".json", ".seen.json")));
  expect(playOut(cup, homeWin).champion).not.toBeNull();
});

test("they hold the current version, and every kind of event", () => {
  const stored = files.map(read);
  expect(stored.map(({ version }) => version)).toContain(LOG_VERSION);
  const held = new Set(
    stored.flatMap(({ log }) => log.flatMap(({ events }) => events.map(({ type }) => type))),
  );
  const kinds = logEntry.shape.events.element.options.map(({ shape }) => shape.type.value);
  expect(kinds.filter((kind) => !held.has(kind))).toEqual([]);
});
