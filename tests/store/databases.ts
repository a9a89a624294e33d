import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, onTestFinished } from "vitest";
import { Tournament } from "../../src/library/tournament.ts";
import { Store } from "../../src/store/store.ts";
import { lacksPostgres, startPostgres, type TestPostgres } from "../support/postgres.ts";

/** A path in a folder that goes when the test ends. */
export function temporaryFile(name = "drawsheet.db"): string {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** One PostgreSQL server for the tests of a file, started when first needed. */
export function sharedPostgres(): () => Promise<TestPostgres> {
  let starting: Promise<TestPostgres> | undefined;
  afterAll(async () => (await starting)?.stop());
  return () => (starting ??= startPostgres());
}

/** Runs the same tests on SQLite and on PostgreSQL. `newDatabase` gives the address of an empty one. */
export function onEachDatabase(tests: (newDatabase: () => Promise<string>) => void): void {
  describe("on SQLite", () => tests(async () => temporaryFile()));
  describe.skipIf(lacksPostgres())("on PostgreSQL", () => {
    const postgres = sharedPostgres();
    tests(async () => (await postgres()).newDatabase());
  });
}

export async function open(target: string): Promise<Store> {
  const store = await Store.open(target);
  onTestFinished(() => store.close());
  return store;
}

export async function load(store: Store, id: string) {
  const replica = await store.load(id);
  if (!replica) throw new Error(`There is no tournament ${id}.`);
  return replica;
}

export const names = (count: number) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

/** A Swiss with its first round paired. */
export function swiss(players = 8, name = "Open"): Tournament {
  const stages = [{ format: "swiss" as const, rounds: 3 }];
  const tournament = Tournament.create({ name, players: names(players), stages, randomSeed: 1 });
  tournament.advance();
  return tournament;
}

export const report = (match: string, score = [1, 0]) => ({
  type: "report" as const,
  match,
  result: { score },
});
